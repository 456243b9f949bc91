"""Finding the files in an edition's templates folder that nothing uses."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from spm.files import TEMPLATES
from spm.files.addresses import shown
from spm.model import Finding, Location, warning
from spm.model.phrasing import did_you_mean, nearest, quoted
from spm.printing.theme.mentions import NOT_PRINTED, matches, mentions_in, shipped_mentions, shipped_names
from spm.printing.theme.own_files import OwnFile, text_of
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import word_names

# Notes for people, and colour profiles, which are named on the command line.
_EXEMPT = re.compile(
    r"(?i)(^|/)(readme|ofl|ufl|copying|copyright|notice|authors|fontlog)([-_. ][^/]*)?$|licen[cs]e[^/]*$"
    r"|\.(md|icc|icm)$|#$|__MACOSX/"
)
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_BINARY = (*_FONTS, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".heif")
_WORDS = re.compile(r"words/[a-z]{2,3}(-[a-z0-9]+)*\.yaml")


def used_files(theme: Theme, files: Sequence[OwnFile], pictures: Collection[Path]) -> list[OwnFile]:
    """Those that spm asks for by name, the `pictures` that the decks name, and all that these mention in turn."""
    asked = {name for name in shipped_names() if not name.startswith("words/")} | set(word_names(theme))
    pictured = {theme.readable(picture) for picture in pictures}
    waiting = [file for file in files if theme.readable(file.path)]
    found = [file for file in waiting if file.name in asked or theme.readable(file.path) in pictured]
    used: list[OwnFile] = []
    while found:
        used += found
        waiting = [file for file in waiting if file not in found]
        sources = [file for file in found if not file.name.lower().endswith(_BINARY)] if waiting else []
        found = list(dict.fromkeys(file for source in sources for file in _mentioned(source, waiting)))
    return used


def unused_findings(theme: Theme, files: Sequence[OwnFile], used: Collection[OwnFile]) -> Iterator[Finding]:
    is_translated = bool(theme.translation) or any((it / "translations").is_dir() for it in theme.folders[:1])
    for file in files:
        if file in used or _EXEMPT.search(file.name):
            continue
        if not theme.readable(file.path):
            hint = "It is a link that leads out of the edition's folder. Put a copy of the file in its place."
        elif _is_plain_copy(file) or ((file.depth or is_translated) and _WORDS.fullmatch(file.name)):
            # An edition that is extended has a language of its own, and so has each translation.
            continue
        else:
            hint = _hint(theme, file.name)
        message = f"nothing uses {quoted('templates/' + file.name)}, so it changes nothing in print"
        yield warning("unused-template", Location(shown(file.path)), message, hint)


def _mentioned(source: OwnFile, files: Sequence[OwnFile]) -> Iterator[OwnFile]:
    mentions = mentions_in([source.path])
    text = unquote(re.sub(r"(?s)/\*.*?(\*/|\Z)|<!--.*?(-->|\Z)", " ", mentions.text))
    # Ours put together only the names of built-in pictures.
    patterns = {
        re.sub(r"^(\./|.*templates/)", "", p) for p in mentions.path_patterns - shipped_mentions().path_patterns
    }
    for file in files:
        names = (file.name, posixpath.relpath(f"/{file.name}", posixpath.dirname(f"/{source.name}")))
        spelt = (rf"(?:(?<![\w./-])|\./|templates/){re.escape(name)}(?![\w-])" for name in names if name in text)
        if any(re.search(name, text) for name in spelt) or any(matches(p, file.name) for p in patterns):
            yield file


def _is_plain_copy(file: OwnFile) -> bool:
    """An unchanged copy of one of ours holds nothing that could be lost."""
    ours = TEMPLATES / file.name
    return ours.is_file() and text_of(ours) == text_of(file.path)


def _hint(theme: Theme, name: str) -> str:
    words = word_names(theme)
    if _WORDS.fullmatch(name):
        return (
            f'The edition\'s language is "{theme.language}", so its words are read from templates/{words[-1]}. '
            'Rename the file, or set "language" under "edition".'
        )
    if name.startswith(NOT_PRINTED):
        return "Only the templates of what is printed can be replaced. Remove the file."
    if name.lower().endswith(_FONTS):
        return f'Name it in custom.css, or remove it:  @font-face {{ font-family: "Mine"; src: url("{name}"); }}'
    guess: str | None
    if name.lower().endswith((".yaml", ".yml")):
        guess = nearest(name, words) or words[-1]
    else:
        guess = _meant(name, sorted(each for each in shipped_names() if not each.startswith("words/")))
    opening = did_you_mean(guess and f"templates/{guess}")
    return f"{opening}Give it the name of the built-in file that it replaces, use it in a template, or remove it."


def _meant(name: str, known: Sequence[str]) -> str | None:
    """The same file in another folder or of another type, or else one that is spelt much alike."""
    if name == "style.css":
        return "custom.css"
    typed = Path(name.lower())
    moved = [each for each in known if Path(each).name == typed.name]
    if moved:
        return nearest(name, moved) or moved[0]
    stem = nearest(typed.name.partition(".")[0], sorted({Path(each).stem for each in known}))
    alike = [each for each in known if Path(each).stem == stem]
    return nearest(name, alike) or next(iter(alike), None)
