"""Moodle's GIFT format: multiple choice, true or false, short answers, numbers and missing words."""

import re
from collections.abc import Callable, Iterator

from spm.exchange.formats import moodle
from spm.exchange.formats.moodle import GradedAnswer
from spm.exchange.limits import refuse_at_sight
from spm.exchange.result import Fault, ImportResult, RawQuestion, tidy
from spm.exchange.rich_text.html import in_language
from spm.exchange.taking import skip, take
from spm.exchange.thresholds import majority
from spm.model.spacing import on_one_line

_ENTRY = re.compile(r"\{(?<!\\\{)")
# While a question is taken apart, each escaped character is replaced by one that no text holds.
_ESCAPES = {sign: chr(0xFDD0 + index) for index, sign in enumerate("\\~=#{}:n")}
_RESTORED = str.maketrans({stand_in: "\n" if sign == "n" else sign for sign, stand_in in _ESCAPES.items()})
_SIGN = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|^\$CATEGORY:|^::[^\n]*::", re.MULTILINE | re.IGNORECASE)
_TITLE = re.compile(r"\s*::.*?::", re.DOTALL)
_MARKUP = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_OPTION = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~]*)")
_LONGEST = 100_000


def _is_gift(head: str, name: str) -> bool:
    """By its name, or if it has GIFT's signs and braces in most paragraphs. Code in a quiz has braces in only some."""
    signs, lines = len(_SIGN.findall(head)), re.sub(r"(?m)^\s*(//|\$CATEGORY:|[=~}]).*", "", head).strip()
    if name.lower().endswith(".gift"):
        return bool(signs) or "{" in head
    # A script writes its variables as ${NAME}, and in a table a separator follows the question.
    if not signs or head.count("${") > signs or re.search(r'\}[^\n{}]*\?"?[,;\t]\S', head):
        return False
    entries = [block for _, block in _blocks(head) if not block.startswith("$")]
    entries = entries if len(entries) > 1 else list(filter(None, lines.split("\n")))
    return not majority("{" not in entry and not entry.startswith("::") for entry in entries)


def read(text: str, head: str, result: ImportResult) -> bool:
    if not _is_gift(head, result.file):
        return False
    result.format = "gift"
    refuse_at_sight(text, _ENTRY, result.file)
    topic = ""
    for line, block in _blocks(text):
        if block.startswith("$CATEGORY:"):
            topic = moodle.topic_of(block.removeprefix("$CATEGORY:"))
            continue
        if len(block) > _LONGEST and block.count("}\n") < len(block) / _LONGEST:
            reason = "it is far too long for a card, or holds a picture"
            result.skip(RawQuestion(line, block), reason, "Shorten it.", "too-long")
            continue
        block = block if result.literal else in_language(block, result.language)
        block = re.sub(r"\\([\\~=#{}:n])", lambda found: _ESCAPES[found[1]], block)
        # Questions that lack the empty line between them.
        for part in re.split(r"(?<=\}\n)", block) if block.count("{") > 1 else [block]:
            _entry(RawQuestion(line, "", topic=topic), part, result)
            line += part.count("\n")
    return True


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Paragraphs without their comments. An empty line among the answers does not end a question."""
    start, lines, inside = 0, list[str](), False
    for number, raw in enumerate([*text.split("\n"), "$CATEGORY:"], 1):
        line = raw.strip()
        if line.startswith("//"):
            continue
        category = line.startswith("$CATEGORY:")
        if lines and (category or (not lines[-1] and line and not (inside and line[0] in "=~#}"))):
            yield start, "\n".join(lines).strip()
            lines, inside = [], False
        if category and raw != "$CATEGORY:":
            yield number, line
        elif not category and (line or lines):
            start = start if lines else number
            lines.append(raw.rstrip())
            braces = re.findall(r"(?<!\\)[{}]", line)
            inside = braces[-1] == "{" if braces else inside


def _entry(raw: RawQuestion, block: str, result: ImportResult) -> None:
    block = block[title.end() :] if (title := _TITLE.match(block)) else block
    markup = found[1] if (found := _MARKUP.match(block)) else "moodle"
    before, opened, rest = block.partition("{")
    body, closed, after = rest.partition("}")
    body, _, feedback = body.partition("####")
    # A full stop after a finished question marks no missing word, and neither does a closing tag.
    ending = tidy(re.sub(r"</\w+>|<br ?/?>", "", after))
    gap = ending and not (ending == "." and before.rstrip().endswith(("?", ".", "!")))
    raw.question = _shown(f"{before}{moodle.GAP}{after}" if gap else before, markup, result)
    raw.note = _shown(feedback, markup, result)
    if not opened:
        skip(raw, result, *moodle.DESCRIPTION)
    elif not closed or "{" in rest:
        reason = "it has more than one gap" if closed and "{" not in body else 'its "{" is never closed'
        skip(raw, result, reason, "A question has one pair of braces. Write other braces as \\{ and \\}.", "syntax")
    elif fault := _answer(raw, body.strip(), markup, result):
        skip(raw, result, *fault)
    else:
        take(raw, result)


def _answer(raw: RawQuestion, body: str, markup: str, result: ImportResult) -> Fault | None:
    """Fill in the answers, or say why a card cannot hold them. The kinds are tried in Moodle's order."""
    if not body:
        return moodle.ESSAY
    if body.startswith("#"):
        return moodle.set_numbers(raw, _graded(body[1:].lstrip().partition("~")[0], _literal))
    if "~" in body:
        return moodle.set_choices(raw, _graded(body, lambda text: _shown(text, markup, result)))
    if body.startswith("=") and "->" in body.partition("#")[0] and body.count("->") > 1:
        return moodle.MATCHING
    word = body.partition("#")[0].strip()
    # To Moodle only capitals are true or false. Nobody means the word "true" as a short answer, but {t} is a letter.
    if word in ("T", "F") or word.upper() in ("TRUE", "FALSE"):
        raw.choices = result.true_and_false()
        raw.answer = raw.choices[word[0] in "Ff"]
        return None
    return moodle.set_short_answers(raw, _graded(body, _literal))


def _graded(body: str, convert: Callable[[str], str]) -> list[GradedAnswer]:
    return [
        GradedAnswer(convert(text.partition("#")[0]), float(weight or 100 * (sign == "=")))
        for sign, weight, text in _OPTION.findall(body if body.startswith(("=", "~")) else f"={body}")
    ]


def _literal(text: str) -> str:
    return on_one_line(text[found.end() :] if (found := _MARKUP.match(text)) else text).translate(_RESTORED)


def _shown(text: str, markup: str, result: ImportResult) -> str:
    if found := _MARKUP.match(text):
        text, markup = text[found.end() :], found[1]
    text = text if markup == "html" else on_one_line(text)
    return moodle.shown(text.translate(_RESTORED), markup, result) if text else ""
