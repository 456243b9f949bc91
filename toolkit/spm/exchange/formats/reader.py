"""Reading a file by its specification, if it shows that it has one."""

import re
import zipfile

from spm.exchange.containers import tree
from spm.exchange.containers.grid import Grid
from spm.exchange.containers.opening import Contents
from spm.exchange.formats import aiken, anki, gift, opentdb, opentriviaqa, proof_sheet, red
from spm.exchange.limits import refuse
from spm.exchange.result import ImportResult
from spm.exchange.thresholds import HEAD

_DECK = re.compile(r"^(edition|recipes|ingredients|chance):\s*($|\{)|^ +(featured|markup|formerly): ", re.MULTILINE)


def read_specified(contents: Contents, result: ImportResult, as_table: bool = False) -> list[Grid] | None:
    """None if it has none. Otherwise the tables that the format leaves open, such as Anki's notes of many fields.

    `as_table` says that the user has named columns or a row of headings.
    """
    if isinstance(contents, zipfile.ZipFile):
        from spm.exchange.formats import anki_package

        return anki_package.read(contents, result, as_table)
    if not isinstance(contents, str):
        return proof_sheet.read(contents, result, as_table) if isinstance(contents, list) else None
    text, head = contents, contents.lstrip()[:HEAD]
    if head.startswith("<"):
        from spm.exchange.formats import moodle_xml

        if moodle_xml.read(text, head, result):
            return []
        if re.match(r"<(\?xml|!doctype|html|table|quiz)", head, re.IGNORECASE):
            refuse(result.file, "xml")
    if _DECK.search(head) and re.search(r"^(edition|questions):", head, re.MULTILINE):
        refuse(result.file, "deck")
    if tree.is_json(head):
        return [] if not as_table and opentdb.read(text, head, result) else None
    if (tables := proof_sheet.read_text(text, result, as_table)) is not None:
        return tables
    if anki.recognises(head):
        return anki.read(text, result, as_table)
    return [] if not as_table and any(it.read(text, head, result) for it in (opentriviaqa, aiken, gift, red)) else None
