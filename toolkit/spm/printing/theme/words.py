"""The printed words of a language, from templates/words/."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from spm.files import TEMPLATES
from spm.files.addresses import shown
from spm.files.languages import language_of
from spm.model import Finding, Location, error
from spm.model.translation import Translation
from spm.printing.paper.face import with_texts
from spm.printing.theme.cameraman import BLANK, with_name
from spm.printing.theme.theme import Theme

Words = dict[str, Any]

_ENGLISH = TEMPLATES / "words/en.yaml"


class TemplateFaultError(Exception):
    """A template, style sheet or file of words cannot be used."""

    def __init__(self, path: Path | str, line: int, cause: str, hint: str = "") -> None:
        super().__init__(path, line, cause, hint)
        hint = hint or "Fix the file, or remove it to use the built-in one."
        self.finding: Finding = error("template-fault", Location(shown(path), line), cause, hint)


def word_names(theme: Theme) -> list[str]:
    """The names of the files for the edition's language: da-dk before da."""
    tag = theme.language.lower().replace("_", "-")
    return [f"words/{name}.yaml" for name in dict.fromkeys((tag, tag.split("-")[0]))]


def word_files(theme: Theme) -> list[Path]:
    """The files for the edition's language, the most particular first: its own before ours, da-DK before da."""
    names = dict.fromkeys((*word_names(theme), f"words/{language_of(theme.language)}.yaml"))
    return [path for name in names for path in theme.find_all(name)]


@cache
def english_words() -> Words:
    words: Words = _read(_ENGLISH, _ENGLISH.read_bytes())
    return words


def words_of(theme: Theme) -> Words:
    """Each word comes from the most particular file that has it, and in the end from English.

    A translation's words come before all files. If the cameraman has a name, what a file has under `named` overrides
    its other words.
    """
    words = english_words()
    paths = dict.fromkeys((_ENGLISH, *reversed(word_files(theme))))
    layers = [(path, words if path == _ENGLISH else _read(path, theme.read(path))) for path in paths]
    if theme.translation and theme.translation.words:
        layers.append((_ENGLISH, _translated_words(theme.translation)))
    for path, given in layers:
        words = words if given is words else _merged(words, given, path)
        if theme.cameraman:
            named = {key: value for key, value in given.get("named", {}).items() if key != "articles"}
            words = _merged(words, named, path, ("named",))
    if theme.cameraman:
        articles = words["named"]["articles"]
        words = with_texts(words, lambda text: with_name(text, theme.cameraman, articles) if BLANK in text else text)
    return words


def _translated_words(translation: Translation) -> Words:
    """One that counts has all its `forms`, and `plural_forms` has a digit for each number up to 199 that picks one."""
    picks = translation.plural_forms
    words: Words = {"plural_forms": "".join(map(str, picks))}
    for word in translation.words:
        parent = words
        for key in word.keys[:-1]:
            parent = parent.setdefault(key, {})
        text: str | Words = word.forms[0]
        if word.counts:
            text = {"one": word.forms[picks[1]], "many": word.forms[picks[12]], "forms": list(word.forms)}
        parent[word.keys[-1]] = text
    return words


def card_word(theme: Theme, key: str) -> str:
    """One of the words under `cards`. A fault in the words is left for the layout to report."""
    try:
        return str(words_of(theme)["cards"][key])
    except TemplateFaultError:
        return str(english_words()["cards"][key])


def own_word_places(theme: Theme) -> dict[tuple[str, ...], tuple[Path, int, int]]:
    """The file, line and column of each word that the edition gives for itself, by its keys."""

    def places(path: Path, node: yaml.Node | None, keys: tuple[str, ...]) -> Iterator[Any]:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                yield from places(path, value, (*keys, key.value))
        elif node:
            yield keys, (path, node.start_mark.line + 1, node.start_mark.column + 1)

    own = [path for path in reversed(word_files(theme)) if not path.is_relative_to(TEMPLATES)]
    found = dict(place for path in own for place in places(path, word_nodes(path), ()))
    for word in theme.translation.words if theme.translation else ():
        found[word.keys] = Path(word.location.file), word.location.line, word.location.column
    return found


def word_nodes(path: Path) -> yaml.Node | None:
    """A file that `words_of` can read, with the line of each key."""
    node: yaml.Node | None = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    return node


def fill(text: str, **values: object) -> str:
    """Put values in for `{name}`. Unlike `str.format`, this gives a stranger's words no way into the program."""
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text)


def _read(path: Path, data: bytes) -> Any:
    # The C parser is quicker, but a stranger's deep nesting would overflow its stack.
    ours = path.is_relative_to(TEMPLATES) and yaml.__with_libyaml__
    try:
        return yaml.load(data, yaml.CBaseLoader if ours else yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError) as fault:
        mark = getattr(fault, "problem_mark", None)
        cause = getattr(fault, "problem", None) or "it is not YAML in UTF-8"
        raise TemplateFaultError(path, mark.line + 1 if mark else 1, f"the words cannot be read: {cause}") from None


def _merged(under: Any, over: Any, path: Path, keys: tuple[str, ...] = ()) -> Any:
    if not under:
        return over
    if type(under) is not type(over):
        name = f'"{keys[-1]}"' if keys else "the file"
        if isinstance(under, dict):
            hint = f'It holds keys, such as "{next(iter(under))}", each on a line of its own. Add some, or remove it.'
        elif isinstance(under, str):
            hint = 'It is one text. Put it in quotes if it begins with "{" or "[".'
        else:
            hint = "It is a list."
        cause = f"{name} is not laid out as in the built-in words/en.yaml"
        raise TemplateFaultError(path, _line_of(path, keys), cause, hint)
    if isinstance(under, dict):
        return under | {key: _merged(under.get(key), value, path, (*keys, key)) for key, value in over.items()}
    if isinstance(under, list):
        return [_merged(under[0], item, path, keys) if isinstance(under[0], str) else item for item in over]
    return over


def _line_of(path: Path, keys: tuple[str, ...]) -> int:
    node = word_nodes(path)
    line = node.start_mark.line if node else 0
    for name in keys:
        if isinstance(node, yaml.MappingNode):
            key, node = next(pair for pair in reversed(node.value) if pair[0].value == name)
            line = key.start_mark.line
    return line + 1
