"""Starting an edition: the first files, with hints for VS Code and a workflow for GitHub."""

import json
import os
import re
import subprocess
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

import yaml

from spm.content.loader import read
from spm.files import SCHEMAS, TEMPLATES, write_atomically
from spm.files.languages import language_of
from spm.model import CallError, Edition, fold
from spm.model.phrasing import did_you_mean, listed, nearest
from spm.pipeline.starter_bases import StarterBase, children_pack, default_base, find_base
from spm.version import __version__

_STARTER = TEMPLATES / "starter"
_SCHEMA = "spm.schema.json"
_HINTS = f".vscode/{_SCHEMA}"
# The files that spm reads as decks, in the patterns of yaml-language-server.
_DECKS = ("*.yaml", "*.yml", "!templates/**", "!output/**", "!.github/**", "!.*")


@dataclass(frozen=True, slots=True)
class Started:
    """The files that were written, and those that were already there and are left as they were.

    `inherited_language` is that of the cards which it inherits.
    """

    written: tuple[Path, ...]
    kept: tuple[Path, ...]
    extends: tuple[str, ...]
    language: str
    inherited_language: str


def start(
    folder: Path,
    language: str | None = None,
    extends: Sequence[str] = (),
    *,
    gift: bool = False,
    children: bool = False,
) -> Started:
    """Write a starter. No file is ever overwritten, and a call that is refused writes nothing.

    Unless `extends` names a game, it extends a built-in one in the language, and with `children` their pack too.
    Without `language`, it has that of the first edition in `extends`, or else English. In a language that has no
    starter, its notes are in English.
    """
    languages = sorted(file.parent.name for file in _STARTER.glob("*/edition.yaml"))
    if language is not None and language_of(language) not in languages:
        raise CallError(f'there is no starter in the language "{language}"', _language_hint(language, languages))
    if os.path.lexists(folder) and not folder.is_dir():
        raise CallError(f'"{folder}" is a file, and an edition needs a folder', "Choose another name.")
    for taken in folder.iterdir() if folder.is_dir() else ():
        if taken.name.lower() in ("edition.yaml", "edition.yml"):
            raise CallError(f'"{folder}" is an edition already: it has {taken.name}', "Choose a new folder.")
    bases = [find_base(name, folder) for name in extends]
    editions = [read(base.path).edition for base in bases]
    language = language_of(language) if language else next((edition.language for edition in editions), "en")
    notes = language_of(language) if language_of(language) in languages else "en"
    game = next((edition for edition in editions if not edition.lone_deck), None)
    if game is None:
        bases.insert(0, default_base(notes, quick=gift or children))
        game = read(bases[0].path).edition
    if children and not any(question.for_children for edition in editions for question in edition.questions):
        bases.append(children_pack(language_of(language)))
    bases = list(dict.fromkeys(bases))
    values = _values(folder, language, bases, game)
    written, kept = [], []
    for name, content in _files(notes, values, game if gift else None, children=children).items():
        path = folder / name
        if os.path.lexists(path):
            kept.append(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content.encode() if isinstance(content, str) else content)
            written.append(path)
    return Started(tuple(written), tuple(kept), tuple(base.name for base in bases), language, game.language)


def _language_hint(typed: str, codes: Sequence[str]) -> str:
    """A language may have been typed as its name, in English or in itself."""
    from babel import Locale

    names = {
        name: code for code in codes for name in (code, Locale(code).english_name, Locale(code).display_name) if name
    }
    guess = names.get(nearest(typed, names) or "")
    return f"{did_you_mean(guess)}Choose {listed(f'{code} ({Locale(code).english_name})' for code in codes)}."


def _values(folder: Path, language: str, bases: Sequence[StarterBase], game: Edition) -> dict[str, str]:
    """What each @WORD@ in the starter's files stands for."""
    source, revision = _provenance()
    title, names = _title(folder), [_scalar(base.name) for base in bases]
    return {
        "NAME": title,
        "TITLE": json.dumps(title, ensure_ascii=False),
        "LANGUAGE": _scalar(language),
        "EXTENDS": names[0] if len(names) == 1 else f"[{', '.join(names)}]",
        "CARDS": _card_list(game),
        "SCHEMA": f"./{_HINTS}",
        "SOURCE": source,
        "VERSION": __version__,
        "REVISION": revision,
    }


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[\w./][\w./-]*", text) else json.dumps(text, ensure_ascii=False)


def _card_list(game: Edition) -> str:
    """The cards that a recipe can collect, as comment lines."""
    piles: dict[str, list[str]] = {}
    for card in game.ingredients:
        piles.setdefault(card.category, []).append(card.name)
    lines = (" ".join(f"{category}: {', '.join(names)}".split()) for category, names in piles.items())
    return "\n".join(textwrap.fill(line, 110, initial_indent="#   ", subsequent_indent="#     ") for line in lines)


def _files(notes: str, values: dict[str, str], gift_game: Edition | None, *, children: bool) -> dict[str, str | bytes]:
    """Each file's content, with notes in the language `notes`. A gift is made for the game that it extends."""

    def filled(template: str) -> str:
        return re.sub("@([A-Z]+)@", lambda found: values[found[1]], (_STARTER / template).read_text("utf-8"))

    settings = {"yaml.schemas": {f"./{_HINTS}": _DECKS}}
    files: dict[str, str | bytes] = {
        _HINTS: (SCHEMAS / _SCHEMA).read_text("utf-8"),
        ".vscode/settings.json": json.dumps(settings, indent=2) + "\n",
        ".vscode/extensions.json": json.dumps({"recommendations": ["redhat.vscode-yaml"]}, indent=2) + "\n",
        ".github/workflows/game.yml": filled("workflow.yml"),
        ".gitignore": "/output/\n/games/\n",
        "README.md": filled(f"{notes}/README.md"),
    }
    decks = f"{notes}/gift" if gift_game else notes
    if gift_game:
        files |= {f"photos/{photo.name}": photo.read_bytes() for photo in sorted(_STARTER.glob("photos/*.jpg"))}
        files["recipes.yaml"] = _for_game(filled(f"{decks}/recipes.yaml"), gift_game)
    files["questions.yaml"] = filled(f"{decks}/questions.yaml")
    if children:
        files["children.yaml"] = filled(f"{notes}/children.yaml")
    # Last, so that a run that was cut short can be run again.
    files["edition.yaml"] = filled(f"{decks}/edition.yaml")
    return files


def _for_game(recipes: str, game: Edition) -> str:
    """The example recipe, commented out if the game lacks a card that it needs."""
    (recipe,) = yaml.safe_load(recipes)["recipes"]
    needed = {fold(name) for name in (recipe["utensil"], *(item["name"] for item in recipe["collect"]))}
    if needed <= {fold(card.name) for card in game.ingredients}:
        return recipes
    return re.sub(r"(?m)^  (?! *#)", "  # ", recipes)


def _title(folder: Path) -> str:
    name = "".join(letter for letter in folder.resolve().name if letter.isprintable())
    title = " ".join(re.sub("[-_]", " ", name).split()) or "Quiz"
    return title[0].upper() + title[1:]


def _provenance() -> tuple[str, str]:
    """The address that this spm was installed from, if GitHub could reach it, and its commit. Either may be empty."""
    root = TEMPLATES.parent
    if (root / ".git").exists():
        try:
            head = subprocess.run(["git", "-C", root, "rev-parse", "--verify", "HEAD"], capture_output=True, check=True)
            return "", head.stdout.decode().strip()
        except (OSError, subprocess.CalledProcessError):
            return "", ""
    try:
        source, commit = installed_from(metadata.distribution("spm-toolkit").read_text("direct_url.json"))
    except metadata.PackageNotFoundError:
        source, commit = "", ""
    # The build of a wheel or an sdist writes this file.
    recorded = root / "commit.txt"
    return source, recorded.read_text("utf-8").strip() if recorded.is_file() else commit


def installed_from(record: str | None) -> tuple[str, str]:
    """The public address and the commit in an installer's direct_url.json. A user name or token is left out."""
    origin = json.loads(record or "{}")
    if origin.get("vcs_info", {}).get("vcs") != "git":
        return "", ""
    url = urlsplit(origin["url"])
    address = f"https://{url.netloc.rpartition('@')[2]}{url.path}"
    public = url.scheme == "https" and re.fullmatch(r"[\w.:/~%+-]+", address)
    return address if public else "", origin["vcs_info"]["commit_id"]
