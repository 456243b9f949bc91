"""The last words of a build: what to print, and on what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from spm.cli.show.printable import printable
from spm.model import Edition, PrintSettings
from spm.pipeline.ordering import Order
from spm.printing.paper.sizes import paper, resolved
from spm.printing.plan.manifest import NAME


def what_to_print(details: Mapping[str, Any], order: Order, edition: Edition) -> str:
    out, files = Path(details["out"]), details["files"]
    if not files and not details["discard"]:
        return "Nothing has changed, so there is nothing to print." if order.since else "There is nothing to print."
    lines = [f"Wrote {len(files) + 1} file{'s' * bool(files)} to {out}"]
    if order.target == "home" and files:
        settings = resolved(edition, PrintSettings(paper=details["settings"]["paper"]))
        lines += ["", f'Print on {paper(settings.paper).name} at actual size (100 %, not "fit to page"):']
    lines += _table([file for file in files if file["advice"]])
    if order.target == "home" and len(files) > 2:
        boxes = sum(file["sheets"] for file in files if file["path"] == "boxes.pdf")
        more = f", and {boxes} more if you want the boxes" if boxes else " in all"
        lines.append(f"That is {sum(file['sheets'] for file in files) - boxes} sheets{more}.")
    if odd := sorted({path.partition("/")[0] for path in details.get("other_size", ())}):
        lines += ["", f"Left from a build with another card size, so build them again too: {', '.join(odd)}"]
    if details["discard"]:
        lines += [
            "",
            "Throw away these old cards:",
            *_discards(details["discard"]),
            *_on_expanding(details["discard"], edition),
        ]
    lines += ["", *_on_the_pack(details.get("pack")), _on_reprints(details.get("release"), out, order)]
    if "previous" in details:
        lines.append(f"Until then, {details['previous']} still lists the cards that you have.")
    return "\n".join(lines)


def _on_expanding(discard: Sequence[Mapping[str, Any]], edition: Edition) -> list[str]:
    """An expansion's own title gives every card of its game another back."""
    if not 0 < sum(it.origin.inherited for it in edition.recipes) <= sum(card["deck"] == "recipes" for card in discard):
        return []
    return ["", "If this is an expansion, keep them: --pack in place of --since prints just its own cards."]


def _on_the_pack(pack: Mapping[str, Any] | None) -> list[str]:
    return [f'These cards go with "{printable(pack["game"])}".', *map(printable, pack["notes"])] if pack else []


def _on_reprints(release: Mapping[str, Any] | None, out: Path, order: Order) -> str:
    if not release:
        return (
            f"Keep a copy of {out / NAME} once you have printed: with --since, it lets you reprint only what changes.\n"
            "If you will print again for others, spm release keeps the cards and their ids the same."
        )
    name, other = printable(release["name"]), release["other_question_cards"]
    if release["changed"]:
        said = "" if order.since else f", as the {'box says' if order.pack else 'rulebook and the boxes say'}"
        return f"The content has changed since release {name}{said}. spm release makes the next one."
    moved = f" Some of its question cards are too full at this size, so {other:,} here have other ids."
    return f"This {'leads to' if order.since else 'is'} release {name}." + moved * bool(other)


def _table(files: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    width = max((len(file["path"]) for file in files), default=0)
    counted = any(file["sheets"] for file in files)
    for file in files:
        sheets = f"{file['sheets']:>4} sheet{'s' if file['sheets'] != 1 else ' '}" if file["sheets"] else ""
        yield f"  {file['path']:<{width}}{sheets:{11 * counted or 1}}  {file['advice']}"
        if "why" in file:
            yield f"  {'':<{width + (11 * counted or 1)}}  why: {file['why']}"


def _discards(cards: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    def start(text: str) -> str:
        plain = "".join(c if c.isprintable() else " " for c in text)
        return plain if len(plain) <= 60 else plain[:59] + "…"

    for card in cards:
        if card["deck"] == "questions":
            yield f'  question card {start(card["id"])}, which begins "{start(card["questions"][0])}"'
    named = Counter((card["deck"], card["name"]) for card in cards if card["deck"] != "questions")
    for (deck, name), count in named.items():
        yield f'  {start(deck).removesuffix("s")} card "{start(name)}"' + (f", {count} copies" if count > 1 else "")
