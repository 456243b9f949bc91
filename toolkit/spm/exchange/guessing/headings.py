"""What a column's heading means, from the kinds of word that it is made of."""

import re
import unicodedata
from functools import cache, lru_cache

from spm.exchange import vocabulary
from spm.exchange.thresholds import is_sentence
from spm.exchange.vocabulary import any_quiz_word, asks

# The first rule that fits decides: a role, the kinds of word of which it needs one, and those that it may also have.
# A "label" is a number or a letter. "answer?" is an answer unless another column says that it is the right one.
_ANSWERS, _CHOICES, _POINTS = "answer answers", "choice choices alternative", "letter number index"
_RULES = [
    (role, frozenset(needed.split()), frozenset(f"{needed} {allowed}".split()))
    for role, needed, allowed in (
        ("question", "question", ""),
        ("answer?", "answer", ""),
        ("answer", "right solution", f"{_ANSWERS} {_CHOICES} {_POINTS} id"),
        ("choices", "choice choices answers label", "answer"),
        ("choices", "alternative", "choice choices label"),
        ("answer", "answer", f"{_POINTS} id"),
        ("choices", "label", f"{_ANSWERS} {_CHOICES} number"),
        ("wrong", "wrong false", f"{_ANSWERS} {_CHOICES} label number"),
        ("wrong", "choice choices", "other answer label"),
        ("accept", "accept other alternative", f"{_ANSWERS} right label"),
        ("topic", "topic", "question"),
        ("difficulty", "difficulty", "question"),
        ("note", "note", "answer"),
        ("source", "source", "file"),
        ("image", "picture", "question file"),
        ("answer_image", "picture", "answer solution file"),
        ("kind", "kind", "question"),
        ("id", "id", "question"),
        *((role, role, "") for role in ("status", "author", "tags", "featured", "markup", "audience")),
    )
]
_TOO_VAGUE = ({"false"}, {"other"}, {"other", "label"})
_TALLIES = frozenset(("number", "id", "score", "round"))
_LABEL = re.compile(r"\d{1,2}|[a-jxy]")
_SPELLINGS = (
    str.maketrans({"ø": "oe", "å": "aa", "ä": "ae", "ö": "oe", "ü": "ue"}),
    str.maketrans({"æ": "a"}),
    str.maketrans("", ""),
)
# These only bound the work: no heading comes near the first three, and no listed word goes beyond the others.
_LONGEST, _LONGEST_WORD, _MOST_WORDS, _LONGEST_PHRASE, _SHORTEST_PART = 200, 40, 7, 3, 3
ROUND = re.compile(rf"\W*{any_quiz_word('round')}[ _-]?#?(\d+|[IVX]+\b|[A-H]\b)[\s.:)–—-]*", re.IGNORECASE)
_WORTH = re.compile(rf"\s*[(\[][^()]*\b{any_quiz_word('points')}\b[^()]*[)\]]", re.IGNORECASE)


def topic_in(name: str) -> str:
    """The topic in the name of a round, such as "Fish" in "Round 2: Fish (3 points)"."""
    found = ROUND.match(name)
    return _WORTH.sub("", name[found.end() :] if found else name).strip(" :") or name.strip(" :")


@lru_cache(maxsize=4096)
def words_of(heading: str) -> str:
    """A heading's words in plain lower case, without the advice that templates add: "Answer 1 - max 75 characters"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading))
    text = re.sub(r"\((\d|[A-Fa-f])\)", r" \1", text).replace("#", " no ").strip()
    text = re.split(r"(?<=\S)\s*[(\[]| [-–] (?=\S{3})|\n(?=\S+ \S+ \S)|,", text, maxsplit=1)[0].casefold()
    text = unicodedata.normalize("NFKD", text.replace("ø", "o").replace("æ", "ae"))
    return " ".join(re.findall(r"[^\W_]+", "".join(part for part in text if not unicodedata.combining(part))))


@lru_cache(maxsize=4096)
def kinds_in(heading: str) -> frozenset[str]:
    """The keys under [headings] that list the heading's words, and "label". Empty if one of its words is unknown."""
    parts = [_lexicon().get(part, "label") for part in _parts(heading)]
    return frozenset("label" if kind == "ordinal" else kind for kind in parts) - {"filler"}


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """The role that a heading gives its column, or nothing."""
    if len(heading) > _LONGEST:
        return ""
    if words_of(heading) == "q":
        return "question"
    kinds = kinds_in(heading)
    fitting = (role for role, needed, allowed in _RULES if kinds & needed and kinds <= allowed)
    role = "" if kinds in _TOO_VAGUE else next(fitting, "")
    # "12 34" and "The 5" are cells.
    if kinds == {"label"} and not re.fullmatch(r"[a-jxy\d]|[ao] ?\d{1,2}|[ao] [a-j]", words_of(heading)):
        return ""
    if role in ("answer?", "choices") and (aside := re.search(r"\((\w+)\)", heading)):
        return {"wrong": "wrong", "right": "answer"}.get("".join(kinds_in(aside[1])), role)
    if not role and "/" in heading:
        return role_of(heading.partition("/")[0])
    return role


def is_aside(heading: str) -> bool:
    """Whether a column holds hints or comments, numbers the questions or keeps the score, and so holds no answers."""
    kinds = kinds_in(re.sub(r"(?i)^q\b", "", heading))
    return "aside" in kinds or (bool(kinds & _TALLIES) and kinds <= _TALLIES | {"question"})


def label_of(heading: str) -> str:
    """The letter or the number that it ends in."""
    found = re.search(r"(\d+|\b[a-jx]|(?<=option)[a-f]|(?<=choice)[a-f]|(?<=answer)[a-f])$", words_of(heading))
    return found[0] if found else ""


def families_in(headings: dict[int, str]) -> list[int]:
    """The most columns whose headings differ in a number or a letter at most. In any language, those are choices."""
    stems: dict[str, list[int]] = {}
    for at, text in headings.items():
        if (stem := words_of(text).removesuffix(label_of(text))) and not role_of(text) and not is_aside(stem):
            stems.setdefault(stem, []).append(at)
    return max((columns for columns in stems.values() if len(columns) > 1), key=len, default=[])


def is_label(heading: str) -> bool:
    """A lone letter or digit, which means something only beside other headings."""
    return len(words_of(heading)) == 1 and not is_sentence(heading)


def known_in(cells: dict[int, str]) -> int:
    """How many of a row's cells are known headings, if it is one of headings.

    A question whose answer happens to be "Key" or "A" is not, and neither is "Questions: 2".
    """
    roles = [role_of(text) for text in cells.values() if role_of(text) and not is_label(text)]
    labels = {words_of(text) for text in cells.values() if is_label(text)}
    others = [text for text in cells.values() if not role_of(text)]
    if "q" in labels and (roles or "a" in labels):
        roles.append("question")
    known = len(cells) - len(others) - (sum(text.isdigit() for text in labels) == 1)
    unlike = sum(asks(text) or is_sentence(words_of(text)) or text.isdigit() for text in others)
    names_entries = "question" in roles or any(kinds_in(text) & {"answer", "answers"} for text in cells.values())
    names_entries = names_entries or {"answer", "choices"} <= set(roles)
    return known if len(cells) > 1 and names_entries and (known > unlike + 1 or not unlike) else 0


def language_of_headings(headings: dict[int, str]) -> str:
    """The language that has most of the headings' words. English wins a tie."""
    parts = [part for heading in headings.values() for part in _parts(heading)]
    return max(vocabulary.languages(), key=lambda code: sum(part in _lexicon_of(code) for part in parts))


def _parts(heading: str) -> list[str]:
    """The known words and labels that a heading consists of, or none."""
    words = re.findall(r"\d+|[^\d ]+", words_of(heading)) if len(heading) <= _LONGEST else []
    parts: list[str] = []
    while 0 < len(words) <= _MOST_WORDS:
        size = next((n for n in range(_LONGEST_PHRASE, 1, -1) if " ".join(words[:n]) in _lexicon()), 1)
        word, words = " ".join(words[:size]), words[size:]
        found = [word] if _LABEL.fullmatch(word) or word == "o" else _compound(word)
        if not found:
            return []
        parts += found
    # A letter follows what it labels, so "B answer" is no heading.
    return [] if len(parts) > 1 and parts[0] in "bcdefghijxy" and len(parts[0]) == 1 else parts


def _compound(word: str) -> list[str]:
    """A word as known words that are joined, perhaps by an s, and perhaps end in a choice's letter: "optionb"."""
    lexicon = _lexicon()
    if word in lexicon:
        return [word]
    if lexicon.get(word[:-1]) in ("choice", "answer") and word[-1] in "abcdef" and word[:-1][_SHORTEST_PART:]:
        return [word[:-1], word[-1]]
    for end in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
        if word[:end] in lexicon and len(word) < _LONGEST_WORD:
            for rest in dict.fromkeys((word[end:], word[end:].removeprefix("s"))):
                if len(rest) >= _SHORTEST_PART and (found := _compound(rest)):
                    return [word[:end], *found]
    return []


@cache
def _lexicon() -> dict[str, str]:
    """The kind of each word. Where languages disagree, the first decides."""
    return {word: kind for code in reversed(vocabulary.languages()) for word, kind in _lexicon_of(code).items()}


@cache
def _lexicon_of(code: str) -> dict[str, str]:
    listed = vocabulary.languages()[code]["headings"].items()
    return {
        words_of(word.lower().translate(spelling)): kind
        for kind, words in listed
        for word in words
        for spelling in _SPELLINGS
    }
