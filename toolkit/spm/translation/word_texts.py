"""Which of spm's printed words a translation must give."""

from collections.abc import Iterator

from spm.files import TEMPLATES
from spm.model import Edition
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import Words, own_word_places, word_files, words_of
from spm.translation.texts import WORDS, Text

# What a lone deck prints: its cards, their box, a proof, an errata slip and the printer's test.
_OF_A_DECK = (
    *("cards.answer", "cards.roll_again", "cards.accept", "decks.questions", "decks.children", "decks.pack"),
    *("children.pile", "boxes.title", "boxes.several", "boxes.steps", "boxes.holds", "boxes.number", "pieces.glue"),
    *("count", "proof.", "calibration.", "release.", "errata."),
)


def word_texts(edition: Edition, language: str) -> Iterator[Text]:
    """All of them where spm lacks the language, and else those that the edition has reworded.

    The edition's own file of words in that language overrides both. Raises TemplateFaultError.
    """
    source, target = (Theme("", tag, False, edition.folders, "") for tag in (edition.language, language))
    is_shipped = any(path.is_relative_to(TEMPLATES) for path in word_files(target))
    words = words_of(source)
    words_of(target)  # A fault there is raised with its line.
    reworded, given = ({_counting(keys) for keys in own_word_places(theme)} for theme in (source, target))
    is_named = bool(edition.cameraman and edition.cameraman.name)
    for keys, one, many in _leaves(words):
        name = ".".join(keys)
        is_printed = name.startswith(_OF_A_DECK) if edition.lone_deck else is_named or keys[0] != "named"
        if one and is_printed and keys not in given and (keys in reworded or not is_shipped):
            yield Text(WORDS + name, one, edition, "", plural=many, is_built_in=keys not in reworded)


def _counting(keys: tuple[str, ...]) -> tuple[str, ...]:
    return keys[:-1] if keys[-1:] in (("one",), ("many",)) else keys


def _leaves(words: Words, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str, str]]:
    for key, value in words.items():
        if isinstance(value, str):
            yield (*keys, key), value, ""
        elif isinstance(value, dict) and value.keys() == {"one", "many"}:
            yield (*keys, key), str(value["one"]), str(value["many"])
        elif isinstance(value, dict):
            yield from _leaves(value, (*keys, key))
