"""The lines of a recipe in a text or a Word document, and what each looks like."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product, zip_longest

from spm.exchange import vocabulary
from spm.exchange.containers.grid import Grid, Marked
from spm.exchange.containers.lines import StyledLine, StyledText
from spm.exchange.limits import MOST_CHARACTERS, MOST_SEARCHED
from spm.exchange.recipes.amounts import ingredient_in, is_group, is_measured, names_food
from spm.exchange.recipes.raw import tidy
from spm.exchange.recipes.thresholds import FULL_LINE, ITEM_WORDS, LABEL_WORDS, NAME_WORDS, TITLE
from spm.exchange.recipes.words import any_of
from spm.exchange.rich_text import marks
from spm.exchange.thresholds import majority

CAPITALS, _BOLD = 6, 7
SECTIONS = ("ingredients", "method", "notes", "equipment")
_SUBTITLE = rf"(?: ?(\([^()]*\))| ((?:{any_of('group')}|\W) [^:.?]{{1,40}}))?"
_HEADINGS = {role: re.compile(rf"\W{{0,4}}{any_of(role)}{_SUBTITLE}\W{{0,4}}", re.I) for role in SECTIONS}
_PEOPLE = rf"(?:(?:{any_of('group')}|{any_of('about')}\.?) ){{0,2}}(\d+(?: ?[-–] ?\d+)?) {any_of('people')}\.?"
PEOPLE = re.compile(_PEOPLE, re.I)
_FACTS = {
    role: re.compile(rf"\W{{0,5}}({any_of(role)})(?: ?: ?| (?=(?:{any_of('about')}\.? )?\d))(.{{1,50}})", re.I)
    for role in ("serves", "time", "part_time")
}
_BULLET = re.compile(r"(?:[-*+–—](?: +|$)|[•·▪◦●▢☐] *|-(?=[^\s-]))(?:\[[ xX]\] *)?")
_NUMBER = re.compile(rf"(?:\d{{1,2}}[.)]|{any_of('step')} \d{{1,2}}[.:)]?)(?: +|$|(?=[A-Z]))", re.I)
_LABEL = rf"(?=\w{{3}}){vocabulary.any_of('answer', 'answers', table='headings')}"
# "Answer: Rice", "Answers" as a heading, and the braces of GIFT.
_ANSWER = re.compile(rf"\b{_LABEL} ?[:=]|^\W*{_LABEL}\W*$|\{{[=~#]", re.I)
# What a static site's generator replaces.
_SHORTCODE = re.compile(r"\{\{[<%].{0,500}?[>%]\}\}")


@dataclass(slots=True)
class RecipeLine:
    """`level` is that of a heading, or 0. `role` names a section's heading or a fact, and `value` is what follows."""

    number: int
    text: str
    level: int = 0
    bullet: bool = False
    numbered: bool = False
    indented: bool = False
    after_gap: bool = False
    role: str = ""
    value: str = ""
    pictures: list[str] = field(default_factory=list)

    @property
    def is_listed(self) -> bool:
        return self.bullet or self.numbered

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @property
    def leads_in(self) -> bool:
        """Whether it is a step that introduces its ingredients, as "Melt in a large pan:" does."""
        return self.text.endswith(":") and self.words > LABEL_WORDS and not is_group(self.text[:-1])

    @property
    def is_prose(self) -> bool:
        most = NAME_WORDS if self.text.endswith((".", "!")) else ITEM_WORDS
        return self.words > most and not is_measured(self.text)

    @property
    def has_amount(self) -> bool:
        return not (self.role or self.level or self.is_prose) and bool(ingredient_in(self.text).amount)

    @property
    def is_food(self) -> bool:
        return is_measured(self.text) or names_food(self.text)

    @property
    def may_be_title(self) -> bool:
        if self.role or self.bullet or not any(map(str.isalpha, self.text)):
            return False
        short = len(self.text) <= TITLE and not self.text.endswith((".", ",", ":")) and ": " not in self.text
        return bool(self.level) or (self.after_gap and short and not is_measured(self.text))

    @property
    def asks(self) -> bool:
        return bool(re.search(r"\?(?![)\w])", self.text))

    @property
    def answers(self) -> bool:
        return bool(_ANSWER.search(self.text[:MOST_SEARCHED]))


def lines_of(document: StyledText) -> list[RecipeLine]:
    lines: list[RecipeLine] = []
    for block in document.blocks:
        for typed in _in_table(block) if isinstance(block, Grid) else [] if block.comment else [block]:
            line = _line(typed, not lines or not lines[-1].text)
            # In Word, a paragraph is never the rest of the one before.
            line.after_gap |= document.format == "docx" and (line.is_prose or bool(line.level))
            if lines and _is_wrapped(lines[-1], line):
                lines[-1].text += f" {line.text}"
            else:
                lines += _classified(line)
    if not any(line.level for line in lines) and majority(not line.text.isupper() for line in lines):
        # In plain text, capitals make a heading.
        for line in lines:
            if line.text.isupper() and line.may_be_title:
                line.level = CAPITALS
    return lines


def _in_table(table: Grid) -> Iterator[StyledLine]:
    """Row by row; or column by column, where each column is a list or a section of its own."""
    first, *rows = table.rows
    if rows and all(len({ingredient_in(it).name for it in row.cells.values()}) == 1 < len(row.cells) for row in rows):
        # The same ingredients, for several numbers of people.
        yield from (StyledLine(row.line, f"- {next(iter(row.cells.values()))}") for row in table.rows)
        return
    amounts = [cell[:1].isnumeric() and "\n" not in cell for cell in first.cells.values()]
    if amounts in ([True, False], [True, False] * 2):
        # An amount and its food, perhaps twice in each row.
        for row, at in product(table.rows, list(first.cells)[::2]):
            own = (cell.split("\n") for column, cell in row.cells.items() if at <= column <= at + 1)
            yield from (StyledLine(row.line, f"- {' '.join(pair)}") for pair in zip_longest(*own, fillvalue=""))
        return
    cells = [(row, at, cell) for row in table.rows for at, cell in row.cells.items()]
    listing = {at for row, at, cell in cells if row is not first and ingredient_in(cell).amount and names_food(cell)}
    sections = sum(any(it.fullmatch(cell) for it in _HEADINGS.values()) for cell in first.cells.values() if cell)
    is_header = not any(re.search(r"\d|\n", cell) or names_food(cell) for cell in first.cells.values())
    if len(listing) > 1 or any("\n" in cell for _, _, cell in cells) or (sections > 1 and first.width == sections):
        for row, _, cell in sorted(cells, key=lambda it: it[1] if is_header or len(listing) > 1 else 0):
            for at, text in enumerate([] if row is first and is_header and not sections else cell.split("\n")):
                shown = marks.strong(text) if isinstance(cell, Marked) else text
                yield StyledLine(row.line, shown, gap=not (at or listing))
    else:
        for at, row in enumerate(rows if is_header else table.rows):
            yield StyledLine(row.line, f"- {' '.join(row.cells.values())}", gap=not at)


def _is_wrapped(before: RecipeLine, line: RecipeLine) -> bool:
    """Whether the line goes on with a paragraph that was broken to fit the page."""
    if line.after_gap or line.is_listed or line.level or before.level or before.role or before.text[MOST_CHARACTERS:]:
        return False
    is_full = len(before.text) > FULL_LINE and before.is_prose
    return is_full and line.text[:1].islower() and not _fact(line.text)


def _line(typed: StyledLine, after_gap: bool) -> RecipeLine:
    marked = _SHORTCODE.sub("", typed.text).strip()
    text = tidy(marks.words_only(marks.as_plain(marked))).lstrip("> ")
    line = RecipeLine(typed.number, text, typed.heading, indented=typed.indent > 0, after_gap=after_gap or typed.gap)
    line.pictures = marks.pictures_in(marked)
    if heading := re.match(r"#{1,6}(?=[^\W\d]\w*(?:$| [^#]))", text):
        line.level, line.text = heading.end(), text.strip("# ")
    elif line.level:
        return line
    elif text.startswith("|"):
        line.bullet, line.text = True, tidy(text.replace("|", " "))
    elif mark := _BULLET.match(text) or _NUMBER.match(text):
        line.bullet, line.numbered, line.text = mark.re is _BULLET, mark.re is _NUMBER, text[mark.end() :]
    elif text and marked.rstrip(":") == marks.strong(marked.rstrip(":")) and not (is_measured(text) or text[TITLE:]):
        line.level = _BOLD
    return line


def _classified(line: RecipeLine) -> Iterator[RecipeLine]:
    """A line may hold several facts, or a heading and the start of its section."""
    pieces = re.split(r" [|·•] |(?<=\w)[.,;] (?=\D)", line.text)
    facts = [_fact(piece) for piece in pieces]
    if all(facts) or (facts := [_fact(line.text)])[0]:
        for role, value in filter(None, facts):
            yield RecipeLine(line.number, line.text, after_gap=line.after_gap, role=role, value=value)
        return
    label, _, rest = line.text.partition(": ")
    for role, pattern in _HEADINGS.items():
        if not line.bullet and len(label) <= TITLE and (found := pattern.fullmatch(label.replace("’", "'"))):
            if line.numbered and rest:
                break
            line.role, line.value, line.text = role, (found[1] or found[2] or "").strip("()-–— "), label
            yield line
            items = re.split(r"[,;] (?![^()]{0,200}\))", rest.rstrip(".")) if role == "ingredients" else [rest]
            yield from (RecipeLine(line.number, item, bullet=role == "ingredients") for item in items if item)
            return
    yield line


def _fact(text: str) -> tuple[str, str] | None:
    if len(text) > TITLE:
        return None
    if people := PEOPLE.fullmatch(re.sub(r"^\W+", "", text).rstrip(":)")):
        return "serves", people[1]
    for role, pattern in _FACTS.items():
        if (found := pattern.fullmatch(text)) and re.match(r"(\S+ ){0,2}\S*\d", found[2]):
            return role, f"{found[1]}: {found[2]}" if role == "part_time" else found[2].rstrip(".")
    return None
