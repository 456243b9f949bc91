"""Weighing all that a file without a specification may be: tables, a tree, or lines in some layout."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from spm.content.limits import ENTRIES
from spm.exchange import taking
from spm.exchange.containers import delimited, tree
from spm.exchange.containers.grid import Grid
from spm.exchange.containers.lines import StyledLine, StyledText, document_in, is_markdown
from spm.exchange.guessing import grids
from spm.exchange.guessing.columns import NoSuchColumnError
from spm.exchange.guessing.guess import Guess
from spm.exchange.guessing.headings import known_in, role_of
from spm.exchange.guessing.score import LITTLE_SHOWS_IT, Candidate, choose, is_asked, is_question, ranked
from spm.exchange.guessing.table_lines import as_lines, is_form, sheets_as_text
from spm.exchange.guessing.tables import SheetTable
from spm.exchange.limits import UnreadableError, refuse_at_sight
from spm.exchange.options import POINTERS, LayoutOverrides
from spm.exchange.result import NO_ANSWER, ImportResult, RawQuestion
from spm.exchange.rich_text import marks
from spm.exchange.thresholds import FEW, HEAD, MANY, MOST, UNSURE, is_sentence, majority, mostly
from spm.exchange.vocabulary import asks, truth_of
from spm.model import CallError
from spm.model.phrasing import listed

_YAML_KEY = re.compile(r"""^( *(?:- +)?\{? *)["']?([^\s:#"'][^:\n"']{0,40})["']?:(?: |$)""", re.MULTILINE)
_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*]*)\*\*(?!\w)")
_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}


def read_text(text: str, result: ImportResult, overrides: LayoutOverrides) -> None:
    head, overrides = text.lstrip()[:HEAD], overrides.of_sheet("")
    if tree.is_json(head) or (result.file.lower().endswith(".json") and '":' in head):
        result.format = "json"
        _read_tree(tree.from_json(text, result), result, overrides)
    elif _is_yaml(head, result.file):
        result.format = "yaml"
        _read_tree(tree.from_yaml(text, result), result, overrides)
    else:
        _read_rows_or_lines(text, result, overrides)


def _is_yaml(head: str, name: str) -> bool:
    """Whether it nests keys, which "Question:" and "Answer:" in a text do not."""
    keys = _YAML_KEY.findall(head)
    if name.lower().endswith((".yaml", ".yml")):
        return bool(keys) or head.startswith(("-", '"'))
    first = next((line for line in head.split("\n") if line.strip() and not line.startswith(("#", "---", "%"))), "")
    nested = {role_of(key) for margin, key in keys if margin and key[0].islower()}
    return bool(
        (_YAML_KEY.match(first) or first.strip() == "-") and nested & {"question", "choices"} and len(nested) > 1
    )


def _read_tree(values: list[tree.Value], result: ImportResult, overrides: LayoutOverrides) -> None:
    from spm.exchange.guessing.trees import tables_in_tree

    for at, table in enumerate(tables_in_tree(values, result)):
        try:
            grids.read_table(table, LayoutOverrides() if at else overrides, result)
        except UnreadableError:
            if not at:
                raise
            for row in table.rows:
                raw = RawQuestion(row.line, max(row.cells.values(), key=len))
                result.skip(raw, "its keys differ from those of the others", "Give it the same keys.", "no-answer")


def _read_rows_or_lines(text: str, result: ImportResult, overrides: LayoutOverrides) -> None:
    result.format = "csv"
    first = _first_tables(text, result, overrides)

    def read_rows(separator: str) -> None:
        # Two columns may be lined up with several tabs.
        is_lined_up = separator == "\t" and list(first[separator].headings) == [0, 1] and not overrides.columns
        rows = re.sub(r"(?<=\S)\t+(?=[^\t\n]+$)", "\t", text, flags=re.MULTILINE) if is_lined_up else text
        read_sheets([delimited.grid_in(rows, separator, result)], result, overrides)

    is_for_text = all(role in POINTERS and name == "answer" for role, name in overrides.columns)
    for separator, table in list(first.items())[:1]:
        is_headed = known_in(table.headings) > bool(table.above) and len(table.above) <= max(len(table.rows), MANY)
        is_headed = is_headed and (not table.above or majority(len(row.cells) > 1 for row in table.sample))
        is_headed = is_headed and not is_form(table.grid)
        if is_headed or overrides.header is not None or not is_for_text:
            read_rows(separator)
            return
    candidates, plain, last_resort = list[Candidate](), list[str](), ""
    for at, (separator, table) in enumerate(first.items()):
        picks = ("--layout", _SEPARATORS.get(separator, separator)) if at or overrides.layout else ()
        own = _table_candidates(table, overrides, result)
        if separator == "\t" and is_form(table.grid):
            own = [it for it in own if it.is_plain and all(map(is_question, it.entries))]
        elif _is_list_of_terms(table, result.file):
            last_resort = "AB" if _are_terms(table) else "BA" * any(it.is_plain for it in own)
            own = [it for it in own if it.is_plain and ("question=A" in it.options or _has_no_terms(it.whole))]
        plain += [separator] * any(it.is_plain for it in own)
        candidates += [replace(it, options=(*picks, *it.options), take=partial(read_rows, separator)) for it in own]
    refuse_at_sight(text, re.compile(r"\?\s|\n\n" if not candidates else r"\n"), result.file)
    markdown, lines = is_markdown(text[:HEAD], result.file), _cards_on_lines(text)
    document = document_in(lines, markdown=markdown, language=result.language, literal=result.literal)
    try:
        read_document(document, result, overrides, candidates, plain)
    except UnreadableError:
        if overrides.layout or not last_resort:
            raise
        columns = (("question", last_resort[0]), ("answer", last_resort[1]))
        result.candidates = []
        read_sheets([delimited.grid_in(text, "\t", result)], result, replace(overrides, columns=columns, header=0))
        for read in result.questions[:1]:
            result.unsure(read.origin.line, read.question, LITTLE_SHOWS_IT, "no-quiz")


def _first_tables(text: str, result: ImportResult, overrides: LayoutOverrides) -> dict[str, SheetTable]:
    """What each separator makes of the first rows, with the best headings first. Markdown has tables of its own."""
    head = text[: text.rfind("\n", 0, HEAD) + 1 or HEAD] if len(text) > HEAD else text
    if result.file.lower().endswith((".md", ".markdown")):
        return {}
    separators = [it for it in delimited.separators_in(text) if overrides.layout in ("", _SEPARATORS.get(it, it))]
    has_rule = re.search(r"^\| ?:?-{3}", head, re.MULTILINE)
    separators = [it for it in separators if (it in _SEPARATORS or it * 2 not in head) and not (it == "|" and has_rule)]
    found = ((it, grids.tables_of(delimited.grid_in(head, it, result), overrides)) for it in separators)
    first = [(separator, tables[0]) for separator, tables in found if tables]
    return dict(sorted(first, key=lambda pair: -known_in(pair[1].headings)))


def likeliest_grid(text: str, result: ImportResult, overrides: LayoutOverrides) -> Grid:
    return delimited.grid_in(text, next(iter(_first_tables(text, result, overrides)), ","), result)


def _table_candidates(table: SheetTable, overrides: LayoutOverrides, result: ImportResult) -> list[Candidate]:
    try:
        return grids.candidates_of(table, overrides, result) if table.rows else []
    except NoSuchColumnError:
        return []


def _is_list_of_terms(table: SheetTable, name: str) -> bool:
    """Quizlet puts a tab after each term. As a table, that could as well be read from right to left."""
    is_bare = not any("?" in text or "\n" in text for texts in table.values.values() for text in texts)
    return name.lower().endswith(".txt") and table.grid.separator == "\t" and len(table.values) == 2 and is_bare


def _are_terms(table: SheetTable) -> bool:
    """Words that do not recur, each with a sentence or a letter. A figure or "True" is rather an answer."""
    terms, given = table.values.values()
    is_worded = all(sum(map(str.isalpha, term)) > 1 and truth_of(term) is None for term in terms)
    is_answered = all(is_sentence(text) or (len(text) == 1 and text.isalpha()) for text in given)
    return len(set(terms)) == len(terms) == len(given) > 1 and is_worded and is_answered


def _has_no_terms(entries: list[Guess]) -> bool:
    """A term does not recur, and its definition does not ask."""
    return len({entry.answer for entry in entries}) <= UNSURE * len(entries) or all(map(is_question, entries))


def _cards_on_lines(text: str) -> str:
    """A text of one line has a separator between its cards too."""
    if "\n" in text.strip() or len(text) > ENTRIES:
        return text
    between = {found[0] for found in re.finditer(r"([;|#/~@$%^&*=-])\1+|;", text)}
    separator = min(sorted(between), key=lambda sign: (text.count(f"?{sign}"), -len(sign)), default="")
    return text.replace(separator, "\n") if separator and f"?{separator}" not in text else text


def read_sheets(sheets: list[Grid], result: ImportResult, overrides: LayoutOverrides) -> None:
    """Where they are no tables of questions, they may be typed as a text is, or have a sheet of answers."""
    if not overrides.names_a_table and any(map(is_form, sheets)) and _read_as_text(sheets, result):
        return
    try:
        grids.read_grids(sheets, result, overrides)
    except UnreadableError:
        may_be_text = len(sheets) > 1 or all(len(row.cells) <= 2 for sheet in sheets for row in sheet.rows)
        if overrides.names_a_table or result.questions or not (may_be_text and _read_as_text(sheets, result)):
            raise


def _read_as_text(sheets: list[Grid], result: ImportResult) -> bool:
    from spm.exchange.guessing import documents

    text = sheets_as_text(sheets, result.format)
    found = documents.candidates_of(text, text.lines, LayoutOverrides(), result) if text.blocks else []
    for best in ranked(found)[:1]:
        if best.is_quiz and best.evidence.resolved >= MOST and mostly(entry.answer_named for entry in best.whole):
            result.candidates = []
            result.findings = [
                it for it in result.findings if it.code != "sheet-not-imported" or it.facts["case"] == "hidden"
            ]
            choose([replace(best, options=())], result).take()
            return True
    return False


def read_document(
    document: StyledText,
    result: ImportResult,
    overrides: LayoutOverrides,
    others: Sequence[Candidate] = (),
    separators: Sequence[str] = (),
) -> None:
    """Its tables are read as sheets are. `others` read the same text as rows, which `separators` divide plainly."""
    # A table with headings is spared the compiling of its patterns.
    from spm.exchange.guessing import documents

    document = _with_markdown_read(document, result)
    lines: list[StyledLine] = []
    tables: list[Grid] = []
    for block in document.blocks:
        if isinstance(block, StyledLine):
            lines.append(block)
        elif _holds_questions(block, overrides, result, len(lines)):
            tables.append(block)
        else:
            lines += as_lines(block, keeps_rows=document.format != "docx")
    own = documents.candidates_of(document, lines, overrides, result) if lines else []
    for sign in () if overrides.layout else separators:
        own = [one for one in own if not majority(_joins_rows(entry, sign) for entry in one.whole)]
    candidates = [*others, *own]
    if overrides.layout:
        names = dict.fromkeys(it.options[1] for it in candidates if it.options[:1] == ("--layout",))
        if not (candidates := [it for it in candidates if it.options[:2] == ("--layout", overrides.layout)]):
            raise CallError(f'the file cannot be read with --layout "{overrides.layout}"', f"Give {listed(names)}.")
    if tables:
        result.format = document.format
        grids.read_grids(tables, result, overrides, document.picture)
        candidates = [one for one in candidates if majority(it.is_sure or is_asked(it.question) for it in one.whole)]
        candidates = [one for one in candidates if one.is_quiz]
        for line in () if candidates else lines:
            if asks(line.text) and not line.heading and not line.code:
                taking.skip(RawQuestion(line.number, line.text), result, *NO_ANSWER)
            else:
                result.unread += len(line.text)
    elif document.format != "text":
        result.format = document.format
    if candidates:
        choose(candidates, result, forced=bool(overrides.layout)).take()
        if tables:
            result.questions.sort(key=lambda question: question.origin.line)


def _joins_rows(entry: Guess, separator: str) -> bool:
    """Whether it takes a whole row for the answer to the row above, or for one of its choices."""
    start, is_divided, _ = entry.answer.partition(separator)
    is_next = is_divided or (entry.choices and not entry.labels)
    is_row = is_divided == "\t" or (is_divided == separator and is_sentence(start))
    return bool(is_next) and (separator in entry.question or is_row)


def _with_markdown_read(document: StyledText, result: ImportResult) -> StyledText:
    """Markdown is often pasted into Word as it is."""
    if document.format != "docx" or result.literal or sum(bool(_BOLD.search(it.text)) for it in document.lines) < FEW:
        return document
    for line in document.lines:
        if level := re.match("(#+) ", plain := marks.without_strong(line.text)):
            line.heading, line.text = len(level[1]), plain[level.end() :]
        line.text = _BOLD.sub(lambda found: marks.strong(found[1]), line.text).removeprefix("**")
        line.runs = line.runs if plain == marks.without_strong(line.text) else ()
        result.tidy("markdown", line.number, plain, marks.without_strong(line.text))
    return document


def _holds_questions(grid: Grid, overrides: LayoutOverrides, result: ImportResult, lines_before: int) -> bool:
    """Within much text, only a table that has headings or asks does."""
    for table in [] if is_form(grid) else grids.tables_of(grid, overrides)[:1]:
        if candidates := _table_candidates(table, overrides, result):
            best = ranked(candidates)[0]
            is_worded = any(not entry.question.isdigit() for entry in best.whole)
            stands_out = len(grid.rows) > lines_before or majority(map(is_question, best.whole))
            return is_worded and stands_out and best.is_quiz and grids.holds_questions(table, candidates)
    return False
