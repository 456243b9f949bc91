"""The limits that an import has beside an edition's, and how it refuses a file as a whole."""

import re
from itertools import islice
from typing import NoReturn

from spm.content.limits import ENTRIES
from spm.model import Finding, Location, error

MOST_UNPACKED_BYTES = 100_000_000
MOST_CHARACTERS = 2_000
# How much of a line is searched by a pattern whose time grows faster than the line does.
MOST_SEARCHED = 300
# Some rows are titles and headings.
MOST_ROWS = ENTRIES + 1_000
MOST_CELLS = 3_000_000
MOST_TAGS = 4_000_000
MOST_COLUMNS = 200
MOST_PICTURES = 2_000
MOST_PICTURE_BYTES = 200_000_000

SAVE_AS_EXCEL = "Open it and save it as an Excel workbook (.xlsx) or as CSV, then import that."
SAVE_AS_WORD = "Open it and save it as a Word document (.docx), then import that."
_COPY = "Copy the questions into a spreadsheet with the headings Question and Answer, and import that."
_UNSUPPORTED = {
    "pdf": ("a PDF", _COPY),
    "rtf": ("a word processor's document (.rtf)", SAVE_AS_WORD),
    "picture": ("a picture", _COPY),
    "gz": ("a packed file (.gz)", "Unpack it, and import what it holds."),
    "zip": ("a zip archive", "Unpack it, and import the files in it one by one."),
    "database": ("a database", "Export its questions as CSV, and import that."),
    "xlsb": ("a binary Excel workbook (.xlsb)", SAVE_AS_EXCEL),
    "pptx": ("a PowerPoint presentation (.pptx)", _COPY),
    "numbers": ("a Numbers or Pages document", "Choose File, Export To, Excel, and import that."),
    "doc": ("an old Word document (.doc)", SAVE_AS_WORD),
    "odt": ("an OpenDocument text or presentation", SAVE_AS_WORD),
    "password": ("a document with a password", "Save a copy without the password, and import that."),
    "binary": ("neither text nor a workbook", _COPY),
    "xml": ("a web page, or XML that is not Moodle's", SAVE_AS_EXCEL),
    "recipe-page": (
        "a web page that does not mark up its recipe for programs",
        "Copy the title, the ingredients and the method into a text file, and import that.",
    ),
    "deck": ("a deck already", "Copy it into the edition's folder, where it is read as it is."),
}


class UnreadableError(Exception):
    """Nothing is imported from the file, for the reason in `finding`."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding


def too_large(file: str, excess: str, case: str = "size", most: int = ENTRIES) -> Finding:
    hint = "Split it, and import each part."
    return error("import-too-large", Location(file), f"the file {excess}", hint, case=case, most=most)


def check_size(size: int, limit: int, file: str, verb: str = "unpacks to more than") -> None:
    """`limit` is FILE_BYTES or MOST_UNPACKED_BYTES."""
    if size > limit:
        most = limit // (10**6 if limit % 2**20 else 2**20)
        raise UnreadableError(too_large(file, f"{verb} {most} MB", "megabytes", most))


def refuse_at_sight(text: str, entry: re.Pattern[str], file: str) -> None:
    """Count what marks an entry, which is far quicker than reading up to the limit."""
    if text.count("\n") > 10 * ENTRIES:
        raise UnreadableError(too_large(file, f"has more than {10 * ENTRIES:,} lines"))
    if len(text) > 2 * ENTRIES and next(islice(entry.finditer(text), MOST_ROWS, None), None):
        raise UnreadableError(too_large(file, f"has more than {ENTRIES:,} entries"))


def damaged(file: str, line: int, message: str, hint: str, case: str = "file") -> Finding:
    """The `case` is "file" for one to save again, "syntax" for a line to fix, or "encoding"."""
    return error("import-damaged", Location(file, line), message, hint, case=case, line=line)


def cut_short(file: str) -> UnreadableError:
    return UnreadableError(damaged(file, 1, "the file is cut short or damaged", "Download or save it again."))


def refuse(file: str, kind: str) -> NoReturn:
    what, fix = _UNSUPPORTED[kind]
    message = f"this file cannot be imported, because it is {what}"
    raise UnreadableError(error("import-unsupported", Location(file, 1), message, fix, case=kind))
