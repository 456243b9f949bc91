"""Anki's notes, from its text export or from a package."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from spm.exchange import vocabulary
from spm.exchange.containers.delimited import grid_in
from spm.exchange.containers.grid import Grid, PastedPicture, Row, Unshown, cell_of
from spm.exchange.limits import MOST_CHARACTERS, MOST_SEARCHED
from spm.exchange.result import ImportResult, RawQuestion
from spm.exchange.rich_text import marks
from spm.exchange.rich_text.formulas import with_formulas
from spm.exchange.rich_text.html import from_html, looks_like_html
from spm.exchange.taking import EmbeddedPictures, skip, take
from spm.exchange.thresholds import FEW, SAMPLE, majority
from spm.model import fold

_SETTING = re.compile(r"\s*#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SIGNS = re.compile(r"<br>|</div>|&nbsp;|\{\{c\d+::|\[sound:|<img src")
# A gap: the numbers of its cards, its words and its hint.
_CLOZE = re.compile(r"\{\{c([\d,]+)::((?:(?!\{\{c\d|::|\}\}).)*)(?:::((?:(?!\{\{c\d|\}\}).)*))?\}\}", re.DOTALL)
_TAGS = re.compile(r"(?:\S+ )*\w\S*::\w\S*(?: \S+)*")
_FOOTER = re.compile(r"<a\s[^<>]*>([^<>]+)</a>\s*$")
_SOUND = marks.unprintable("a sound")
_MOST_GAPS, _LONGEST = 50, 30_000


@dataclass(frozen=True, slots=True)
class NoteType:
    """`front` has "{{1}}" where a card shows that field. `back` are the fields that it shows with the answer."""

    names: tuple[str, ...] = ()
    front: str = "{{0}}"
    back: tuple[int, ...] | None = None
    key: str = ""


@dataclass(slots=True)
class Note:
    line: int
    fields: list[str]
    type: NoteType
    deck: str = ""
    tags: list[str] = field(default_factory=list)
    place: str = ""


def recognises(head: str) -> bool:
    """An export from before Anki wrote its settings first is known by its HTML, its gaps or its tags."""
    rows = [line[:MOST_CHARACTERS].split("\t") for line in head.split("\n")[:SAMPLE] if line.strip()]
    if _SETTING.match(head) or not rows or _is_heading(rows[0][0], "question"):
        return bool(_SETTING.match(head))
    formatted = sum(bool(_SIGNS.search("\t".join(row)) or looks_like_html(row[0])) for row in rows)
    about_html = sum(bool(re.search(r"(?i)\b(html|tags?)\b", row[0])) for row in rows)
    return majority(len(row) in (2, 3) for row in rows) and (formatted > about_html or _have_tags(rows))


def _have_tags(rows: list[list[str]]) -> bool:
    return majority(len(row) == 3 and _TAGS.fullmatch(row[2][:MOST_SEARCHED]) for row in rows)


def _is_heading(name: str, *roles: str) -> bool:
    return not vocabulary.folded(*roles, table="headings").isdisjoint(map(fold, (name, *name.split())))


def read(text: str, result: ImportResult, as_table: bool) -> list[Grid]:
    result.format = "anki"
    settings, position = dict[str, str](), 0
    while found := _SETTING.match(text, position):
        # A spreadsheet fills these lines up with its separator.
        settings[found[1]], position = found[2].rstrip(",;\t ").lstrip() or found[2][:1], found.end()
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower(), named[:1].strip('"') or "\t")
    typed = text.split("\n")
    rows = []
    for row in grid_in(text, separator, result).rows:
        cells = [row.cells.get(at, "") for at in range(max(row.cells) + 1)]
        if not typed[row.line - 1].lstrip(" ").startswith("#"):
            rows.append((row.line, cells))
        elif cells[0].endswith("?") and cells[1:]:
            result.skip(RawQuestion(row.line, cells[0]), 'to Anki, "#" starts a comment', "Put it in quotes.", "syntax")
    special = {key: int(at) - 1 for key, at in settings.items() if " column" in key and re.fullmatch("[0-9]{1,3}", at)}
    if "tags column" not in special and _have_tags([cells for _, cells in rows]):
        special["tags column"] = 2
    names, notes = settings["columns"].split(separator) if "columns" in settings else [], []
    for line, cells in rows:
        held = {key: cells[at] for key, at in special.items() if 0 <= at < len(cells)}
        fields, own = ([cell for at, cell in enumerate(row) if at not in special.values()] for row in (cells, names))
        tags = f"{settings.get('tags', '')} {held.get('tags column', '')}".split()
        kind = NoteType(tuple(own), key=held.get("notetype column", ""))
        notes.append(Note(line, fields, kind, held.get("deck column", settings.get("deck", "")), tags))
    return read_notes(notes, result, as_table, html=settings.get("html", "").lower() != "false")


def read_notes(
    notes: list[Note], result: ImportResult, as_table: bool, embedded: EmbeddedPictures | None = None, html: bool = True
) -> list[Grid]:
    """Each note gives its first card. A type whose fields say more, such as choices, is given back as a table."""

    def shown(text: str) -> str:
        if isinstance(text, Unshown):
            return marks.unprintable("a quote that is never closed")
        if result.literal:
            return text
        text = re.sub(r"\[sound:[^\[\]]*\]", _SOUND, text)
        return from_html(text, result.language) if html else with_formulas(text)

    _drop_footer(notes, result)
    votes = Counter[NoteType]()
    for note in notes:
        votes[note.type] += _is_row(note)
    tables: dict[NoteType, Grid] = {}
    for number, note in enumerate(notes, 2):
        front, back, *rest = _sides(note)
        if (as_table or votes[note.type] > 0) and not _CLOZE.search(front):
            header = [Row(1, 1, dict(enumerate(note.type.names)))] if note.type.names else []
            table = tables.setdefault(note.type, Grid(header, counts_rows=not note.place))
            _add_row(table, Row(number if note.place else note.line, note.line, {}), map(shown, note.fields), embedded)
            continue
        topic = re.split("::|\x1f", note.deck)[-1]
        gaps = [(question, answer, [back, *rest]) for question, answer in _gaps(front)]
        for question, answer, remarks in gaps or [(front, back, rest)]:
            raw = RawQuestion(note.line, shown(question), shown(answer), place=note.place, tags=note.tags)
            raw.topic = "" if topic == "Default" else topic
            raw.note = "\n".join(filter(None, (shown(remark).replace(_SOUND, "") for remark in remarks)))
            # A recording beside the words only says them aloud.
            raw.answer = raw.answer.replace(_SOUND, "") if marks.words_only(raw.answer) else raw.answer
            if "image-occlusion:" in front or "{{c" in question:
                skip(raw, result, "its gaps lie on a picture, or overlap", "Write it as a question.", "kind")
            else:
                take(raw, result, embedded)
    return list(tables.values())


def _has_words(text: str) -> bool:
    return bool(re.sub(r"<[^<>]*>|\[sound:[^\[\]]*\]|&nbsp;|\s", "", text))


def _sides(note: Note) -> list[str]:
    """The front, the answer, and the remarks beside it. A lone x or y only asks Anki for a reversed card."""
    texts = dict(enumerate(note.fields))
    front = re.sub(r"\{\{(\d+)\}\}", lambda found: texts.get(int(found[1]), ""), note.type.front)
    back = [texts.get(at, "") for at in (range(1, len(texts)) if note.type.back is None else note.type.back)] or [""]
    front = texts.get(0, "") if note.type.front == "{{0}}" else front
    return [front, back[0], *(text for text in back[1:] if text.strip().lower() not in ("x", "y"))]


def _is_row(note: Note) -> int:
    """1 for a note that is more than a question, an answer and remarks, -1 for one with remarks, and else 0."""
    names, (_, answer, *rest) = dict(enumerate(note.type.names)), _sides(note)
    asked = {int(at) for at in re.findall(r"\{\{(\d+)\}\}", note.type.front)}
    fields = {at: text for at, text in enumerate(note.fields) if _has_words(text)}
    is_named = any(_is_heading(name, "question") for name in names.values())
    if len(asked & fields.keys()) > 1 and "?" not in note.type.front:
        return 1
    if note.type.back is None and is_named and not _is_heading(names[0], "question"):
        return 1
    if not (others := [at for at, text in fields.items() if text in rest and at not in asked]):
        return 0
    if names:
        are_remarks = all(
            _is_heading(names.get(at, ""), "note", "aside") or "xtra" in names.get(at, "") for at in others
        )
        return -1 if are_remarks or not (is_named or note.type.back is None) else 1
    return -1 if answer not in rest and all(fields[at].count(" ") > 1 for at in others) else 1


def _add_row(table: Grid, row: Row, texts: Iterable[str], embedded: EmbeddedPictures | None) -> None:
    for at, text in enumerate(texts):
        for name in marks.pictures_in(text):
            table.pictures.setdefault(row.number, []).append(PastedPicture(at, (embedded and embedded(name)) or name))
        if what := marks.unprintable_in(text):
            row.cells[at] = Unshown(f"it has {what}")
        elif cell := cell_of(marks.words_only(text) if marks.pictures_in(text) else text):
            row.cells[at] = cell
    if row.cells:
        table.rows.append(row)


def _drop_footer(notes: list[Note], result: ImportResult) -> None:
    """A link with the same words that ends most answers is no part of them."""
    links = [_FOOTER.search(note.fields[1][-MOST_CHARACTERS:]) if note.fields[1:] else None for note in notes]
    found = [(note, link) for note, link in zip(notes, links, strict=True) if link]
    if len(found) >= FEW and majority(links) and len({link[1] for _, link in found}) == 1 and not result.literal:
        for note, link in found:
            typed, note.fields[1] = note.fields[1], note.fields[1].removesuffix(link[0])
            result.tidy("footer", note.line, typed, note.fields[1])


def _gaps(text: str) -> list[tuple[str, str]]:
    """A question and its answer for each number among a cloze note's gaps. Gaps that overlap stay as typed."""
    found = _CLOZE.findall(text) if "{{c" in text and len(text) < _LONGEST else []
    cards = list(dict.fromkeys(numbers for numbers, _, _ in found))[:_MOST_GAPS]
    if len(set(every := ",".join(cards).split(","))) < len(every):
        return [(text, "")]

    def asked(card: str) -> str:
        return _CLOZE.sub(lambda gap: gap[2] if gap[1] != card else f"_____ ({gap[3]})" if gap[3] else "_____", text)

    return [(asked(card), ", ".join(words for numbers, words, _ in found if numbers == card)) for card in cards]
