"""Questions as a spreadsheet for proof-reading, which runs no formula and is imported again without loss."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from spm.content.entries import MARK_LENGTH
from spm.exchange import vocabulary
from spm.exchange.result import MOST_CHOICES
from spm.model import Picture, Question

SHEET = "Questions to proof-read"
_WIDTHS = {"question": 60, "answer": 28, "note": 40, "difficulty": 11, "id": 11, "status": 11}
# Any other field has a column only where a question has an unusual value for it.
_ALWAYS = ("topic", "difficulty", "note", "source", "ignore")
_USUAL = {"status": "ready", "audience": "adults"}
_FOCUS = re.compile(r"(\d+(?:\.\d+)?)%? +(\d+(?:\.\d+)?)")


def headings() -> dict[str, str]:
    return vocabulary.in_language("en", "export")


def usual_separator(language: str) -> str:
    """A Danish Excel expects semicolons between the cells of a CSV file."""
    return str(vocabulary.in_language(language, "spreadsheet")["separator"])


def as_csv(questions: Sequence[Question], separator: str = ",") -> bytes:
    """With the mark that makes Excel read UTF-8. Cells are quoted, so that no other separator can start one."""
    text = io.StringIO()
    rows = ([_guarded(cell) for cell in row] for row in _table(questions)[1])
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(questions: Sequence[Question]) -> bytes:
    """Every cell is text, and stays text when it is edited."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
    from openpyxl.utils import get_column_letter

    fields, rows = _table(questions)
    book = Workbook(write_only=True)
    wrapped = Alignment(wrap_text=True, vertical="top")
    book.add_named_style(NamedStyle("Entry", Font("Calibri", 11), alignment=wrapped, number_format="@"))
    book.add_named_style(NamedStyle("Head", Font("Calibri", 11, b=True), PatternFill("solid", fgColor="F2E8D5")))
    sheet = book.create_sheet(SHEET)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for column, field in enumerate(fields, 1):
        sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS.get(field, 20)
    for number, row in enumerate(rows):
        cells = [WriteOnlyCell(sheet, _escaped(text) or None) for text in row]
        for cell in cells:
            cell.style = "Entry" if number else "Head"
            if cell.value:
                cell.data_type = "s"
        sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _guarded(cell) != cell else cell


def tags_in(cell: str) -> list[str]:
    """Tags are separated by commas, and one that holds a comma is in quotes."""
    return [quoted.replace('""', '"') or bare for quoted, bare in re.findall(r'\s*(?:"((?:[^"]|"")+)"|([^,]+))', cell)]


def cropped(picture: Picture, cell: str) -> Picture:
    """With the focus and the fit of a cell such as "30% 60% cover"."""
    found = _FOCUS.search(cell)
    focus = (min(float(found[1]), 100), min(float(found[2]), 100)) if found else None
    return replace(picture, focus=focus, fit="cover" if "cover" in cell else "contain" if "contain" in cell else None)


def names_a_picture(mark: str) -> bool:
    return len(re.findall(r"[\w.]", mark)) > MARK_LENGTH


def _guarded(text: str) -> str:
    """An apostrophe makes a spreadsheet leave a cell alone. A text that only looks guarded gets one more."""
    return f"'{text}" if _retyped().fullmatch(text.lstrip("'")) else text


@cache
def _retyped() -> re.Pattern[str]:
    """What a spreadsheet would run, or turn into a number, a date or a truth value that looks different."""
    from babel.dates import get_month_names

    months = "|".join({name[:3] for code in vocabulary.languages() for name in get_month_names(locale=code).values()})
    truth, money = (vocabulary.any_of(key, table="spreadsheet") for key in ("truth", "currencies"))
    return re.compile(
        rf"[=+\-@＝＋－＠\t\r].*|(?![1-9]\d{{0,10}}$|0$)(?=.*\d)[\d\s.,:/%$€£()eE+-]+(?:[ap]m|{money})?|{truth}"
        rf"|(?=.*\d)[\d\s.,/-]*(?:{months})[^\W\d]{{0,7}}[\d\s.,/-]*",
        re.IGNORECASE | re.DOTALL,
    )


def _escaped(text: str) -> str:
    """XLSX writes what XML cannot hold as _x0007_, so a text that looks like that is escaped too."""
    return re.sub(
        r"_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]", lambda found: f"_x{ord(found[0]):04X}_", text
    )


def _table(questions: Sequence[Question]) -> tuple[list[str], list[list[str]]]:
    """The field of each column, and the rows, of which the first has the headings."""
    details, names = list(map(_details, questions)), headings()
    # A list has a numbered column for each of its items.
    counts = {key: max([0, *(len(row[key]) for row in details)]) for key in names}
    counts |= {"choice": MOST_CHOICES} | {
        key: max(counts[key], 1) for key in ("question", "answer", "accept", *_ALWAYS)
    }
    columns = [(key, at) for key in names for at in range(counts[key])]
    first = [f"{names[key]} {at + 1}" if key in ("choice", "accept", "formerly") else names[key] for key, at in columns]
    rows = [["".join(row[key][at : at + 1]) or _USUAL.get(key, "") for key, at in columns] for row in details]
    return [key for key, _ in columns], [first, *rows]


def _details(question: Question) -> dict[str, Sequence[str]]:
    """The cells of each field."""
    tags = ('"' + tag.replace('"', '""') + '"' if re.search('[,"]', tag) else tag for tag in question.tags)
    texts = {key: getattr(question, key, "") for key in headings()}
    texts |= {"ignore": ", ".join(question.ignore), "tags": ", ".join(tags)}
    texts |= {"focus": _cropping(question.image), "answer_focus": _cropping(question.answer_image)}
    cells = {
        key: [value.name if isinstance(value, Picture) else "yes" if value is True else value]
        for key, value in texts.items()
        if value and value != _USUAL.get(key)
    }
    lists = {"choice": question.choices, "accept": question.accept, "formerly": question.formerly}
    return {**dict.fromkeys(texts, ()), **cells, **lists}


def _cropping(picture: Picture | None) -> str:
    words = [*(f"{share:g}%" for share in picture.focus or ()), picture.fit] if picture else []
    return " ".join(filter(None, words))
