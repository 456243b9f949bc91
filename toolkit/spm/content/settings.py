"""What an `edition` key says, laid over the settings that are inherited."""

import re
from dataclasses import replace
from typing import Any

from spm.model import Edition, HouseRules, PrintSettings
from spm.model.markup import escaped

FRONT_MATTER = ("title", "subtitle", "dedication", "credits")
_MEASURES = re.compile(r"(\d+(?:[.,]\d+)?) *(?:mm)? *[x×] *(\d+(?:[.,]\d+)?) *(?:mm)?", re.IGNORECASE)


def settings(given: dict[str, Any], base: Edition) -> dict[str, Any]:
    """The fields of an Edition. `ignore`, `mark` and `require` are about its own entries, and are not inherited."""
    language, _, region = given.get("language", base.language).replace("_", "-").partition("-")
    topics = given.get("deal", {}).get("topics", base.deal.topics)
    return {
        **_front_matter(given, base),
        "language": language.lower() + (f"-{region}" if region else ""),
        "cover": given.get("cover") or base.cover,
        "mark": given.get("mark", ""),
        "colours": replace(base.colours, **given.get("colours", {})),
        "deal": replace(base.deal, topics=tuple(topics) if isinstance(topics, list) else topics),
        "rules": _rules(dict(given.get("rules", {})), base.rules),
        "printing": _printing(dict(given.get("print", {})), base.printing),
        "seconds": replace(base.seconds, **given.get("seconds", {})),
        "require": tuple(dict.fromkeys(given.get("require", ()))),
        "ignore": tuple(given.get("ignore", ())),
    }


def _front_matter(given: dict[str, Any], base: Edition) -> dict[str, Any]:
    """The texts share one `markup`. Where only some were typed with it, the others are escaped to stay literal."""
    own = given.get("markup", False)
    texts = {key: (given[key], own) if key in given else (getattr(base, key), base.markup) for key in FRONT_MATTER}
    markup = own or any(text and marked for text, marked in texts.values())
    fields: dict[str, Any] = {"markup": markup}
    for key, (typed, marked) in texts.items():
        text = typed if isinstance(typed, str) else "\n".join(typed)
        fields[key] = escaped(text) if markup and not marked else text
    return fields


def _rules(given: dict[str, Any], base: HouseRules) -> HouseRules:
    if "pass" in given:
        given["passing"] = given.pop("pass") or "no"
    if given.get("rounds") == "none":
        given["rounds"] = None
    return replace(base, **given)


def _printing(given: dict[str, Any], base: PrintSettings) -> PrintSettings:
    if "back_offset" in given:
        given["back_offset"] = tuple(map(float, given["back_offset"]))
    if "paper" in given:
        given["paper"] = _size(given["paper"])
    if typed := given.pop("card_size", None):
        sizes = {deck: _size(size) for deck, size in ({"default": typed} if isinstance(typed, str) else typed).items()}
        if "default" in sizes:
            given["card_size"] = sizes.pop("default")
        else:
            sizes = dict(base.deck_sizes) | sizes
        given["deck_sizes"] = tuple(sorted(sizes.items()))
    return replace(base, **given)


def _size(typed: str) -> str:
    """A name as it is, and "63,5 × 88 mm" as "63.5x88"."""
    found = _MEASURES.fullmatch(typed)
    return f"{found[1]}x{found[2]}".replace(",", ".") if found else typed
