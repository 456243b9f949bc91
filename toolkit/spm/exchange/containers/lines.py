"""A text as styled lines and tables, from plain text or Markdown."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from spm.exchange.containers.grid import Grid, Row, cell_of
from spm.exchange.limits import MOST_CHARACTERS, MOST_COLUMNS
from spm.exchange.rich_text.markdown import from_markdown
from spm.exchange.thresholds import FEW

_SUFFIXES = (".md", ".markdown", ".mdx")
_MARKDOWN = re.compile(r"^#{1,6} \S|^ *```|(?<![\w*])\*\*\w[^*\n]*\*\*(?!\w)|^ *[-*] \[[ xX]\] |<details", re.MULTILINE)
_RULE = re.compile(r"([-=*_~#])(?: ?\1){2,}")
_HEADING = re.compile(r"(#{1,6})(?:\s+|$)")
_LISTED = re.compile(r"[-*+•]\s|\w{1,4}[.)]\s|.*\?")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\s*+(?>(?:#.*\n)*)[\w .-]+:.*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_TOML_FRONT_MATTER = re.compile(r"\s*\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+[ \t]*(?:\n|\Z)")
_UNSEEN = re.compile(
    r"<!--(.*?)(?:-->|\Z)|^ *<(style|script)\b[^<>`\n]*>\n.*?(?:</\2>|\Z)|^ {0,3}\[[^\]\n]+\]: \S+$",
    re.DOTALL | re.MULTILINE,
)
_LAYOUT = re.compile(r"</?(?:details|summary|div|ol|ul|li|button|p|center|section|h\d|br|hr)\b[^<>]*>", re.IGNORECASE)
_ONES = re.compile(r"^( {0,3})1\. .*(?>(?:\n++\1 .*)*)(?:\n++(?:\1)1\. .*(?>(?:\n++\1 .*)*))+", re.MULTILINE)
_TABLE_RULE = re.compile(r"\|?(?>(?:\s*+:?-++:?\s*+\|)+)(?:\s*+:?-++:?)?")

Run = tuple[str, frozenset[str]]


@dataclass(slots=True)
class StyledLine:
    """A line that is not empty. Its `text` keeps its bullet, number or letter, and may hold rich_text's marks."""

    number: int
    text: str
    indent: int = 0
    gap: bool = False
    """Whether an empty line, a rule, a heading or a table stands before it."""
    heading: int = 0
    code: bool = False
    """Set within a fenced block, whose lines are as typed and may be empty."""
    comment: bool = False
    """Set for the text of a comment, which no reader sees but which may hide an answer."""
    runs: Sequence[Run] = ()
    """In Word, its pieces, each with what sets it apart, such as "bold", "colour FF0000" and "highlight yellow"."""
    place: str = ""
    """In a workbook, its sheet and its row."""


@dataclass(slots=True)
class StyledText:
    """`format` is "text", "markdown" or "docx". `picture` gives the bytes of one that a mark names, if it has them."""

    blocks: list[StyledLine | Grid]
    format: str = "text"
    front_matter: str = ""
    picture: Callable[[str], bytes | None] | None = field(default=None, repr=False)

    @property
    def lines(self) -> list[StyledLine]:
        return [block for block in self.blocks if isinstance(block, StyledLine)]

    @property
    def tables(self) -> list[Grid]:
        return [block for block in self.blocks if isinstance(block, Grid)]


def is_markdown(text: str, name: str) -> bool:
    """Whether its name says so, or it has Markdown's syntax more than once."""
    found = _MARKDOWN.finditer(text)
    return name.lower().endswith(_SUFFIXES) or bool(next(found, None) and next(found, None))


def front_matter_in(text: str) -> tuple[str, str]:
    """The fields at the top as YAML, and the rest. Empty lines keep each line at its number."""
    if found := _TOML_FRONT_MATTER.match(text):
        import tomllib

        with suppress(ValueError, RecursionError):
            fields = json.dumps(tomllib.loads(found[1]), ensure_ascii=False, default=str)
            return fields, "\n" * found[0].count("\n") + text[found.end() :]
    found = _FRONT_MATTER.match(text)
    if not found or re.search(r"\n\n(?![\w .-]+:|[\s#-])", found[1].strip()):
        return "", text
    return "\n" * text.count("\n", 0, found.start(1)) + found[1], "\n" * found[0].count("\n") + text[found.end() :]


def document_in(text: str, *, markdown: bool, language: str = "en", literal: bool = False) -> StyledText:
    """Headings, rules, tables and fenced blocks are read in plain text too. Only Markdown's words are changed."""
    document, comments = StyledText([], "markdown" if markdown else "text"), dict[int, str]()
    document.front_matter, text = front_matter_in(text) if markdown else ("", text)
    converts = markdown and not literal
    if converts:
        text, comments = _without_unseen(text)
        text = _ONES.sub(_counted, text)

    def shown(typed: str) -> str:
        return from_markdown(typed, language) if converts else typed

    blocks, typed, at, gap = document.blocks, text.split("\n"), 0, True
    while at < len(typed):
        whole, at = typed[at], at + 1
        bare = whole.strip()
        while converts and at < len(typed) and _goes_on(bare, typed[at].strip()):
            bare, at = f"{bare} {typed[at].strip()}", at + 1
        if converts:
            bare = _without_layout(re.sub(r"^(?:>!? ?)+", "", bare)).removesuffix("\\").strip()
        if bare.startswith(("```", "~~~")) and bare.count("```") < 2 and not _RULE.fullmatch(bare[1:]):
            at = _add_code(blocks, typed, at)
        elif "|" in bare and at < len(typed) and _TABLE_RULE.fullmatch(typed[at].strip()):
            at, gap = _add_table(blocks, typed, at - 1, shown), True
        elif not bare or _RULE.fullmatch(bare):
            last = blocks[-1] if bare[:1] in ("=", "-") and not gap else None
            if isinstance(last, StyledLine) and last.gap and not _LISTED.match(last.text):
                last.heading = 1 if bare[0] == "=" else 2
            gap = gap or at not in comments
        else:
            level = _HEADING.match(bare)
            bare = bare[level.end() :].removesuffix(f" {level[1]}") if level else bare
            indent = len(whole[: len(whole) - len(whole.lstrip())].expandtabs(4))
            gap = gap or "\f" in whole
            for part in filter(str.strip, shown(bare).split("\n")):
                blocks.append(StyledLine(at, part, indent, gap, len(level[1]) if level else 0))
                gap = bool(level)
        if at in comments:
            blocks.append(StyledLine(at, comments[at], comment=True))
    return document


def _without_unseen(text: str) -> tuple[str, dict[int, str]]:
    """Without comments, scripts and the targets of links; and the comments, by their lines."""
    comments, line, position = {}, 1, 0
    for found in _UNSEEN.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        if found[1] and found[1].strip():
            comments[line] = " ".join(found[1].split())
    return _UNSEEN.sub(lambda found: "\n" * found[0].count("\n"), text), comments


def _goes_on(item: str, line: str) -> bool:
    """Whether an item of a list breaks off within its bold type or within a sentence."""
    if item[:2] not in ("* ", "- ") or len(item) > MOST_CHARACTERS or re.match(r"[-*+]\s|\w[.)]\s|[\w ]+:|$", line):
        return False
    is_cut = len(item.split()) >= FEW and item[-1] not in "?.:*" and "?" not in line
    is_rest = line[0].islower() or line[0] in "/+„“" or item[-1] == ";"
    return item.count("**") % 2 == line.count("**") % 2 == 1 or (is_cut and is_rest)


def _counted(items: re.Match[str]) -> str:
    """Markdown counts the items of a list, though each is typed as "1."."""
    numbers = count(1)
    return re.sub(rf"(?m)^{items[1]}1(?=\. )", lambda _: f"{items[1]}{next(numbers)}", items[0])


def _without_layout(line: str) -> str:
    if not _LAYOUT.match(line):
        return line
    return _LAYOUT.sub(" ", re.sub(r"(?i)</summary>(?=.*\w\W*<|\s*\w)", "<br>\0", line)).replace("\0", "<br>").strip()


def _add_code(blocks: list[StyledLine | Grid], typed: list[str], at: int) -> int:
    opening = typed[at - 1].expandtabs(4)
    margin = opening[: len(opening) - len(opening.lstrip())]
    while at < len(typed) and not typed[at].lstrip("> \t").startswith(opening.lstrip("> ")[:3]):
        blocks.append(StyledLine(at + 1, typed[at].expandtabs(4).removeprefix(margin).rstrip(), code=True))
        at += 1
    return at + 1


def _add_table(blocks: list[StyledLine | Grid], typed: list[str], at: int, shown: Callable[[str], str]) -> int:
    rows = []
    while at < len(typed) and "|" in typed[at]:
        row, at = typed[at].strip(), at + 1
        if not _TABLE_RULE.fullmatch(row):
            texts = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", row), maxsplit=MOST_COLUMNS)[:MOST_COLUMNS]
            cells = {column: cell for column, text in enumerate(texts) if (cell := cell_of(shown(text.strip())))}
            if cells:
                rows.append(Row(at, at, cells, len(texts)))
    if rows:
        blocks.append(Grid(rows))
    return at
