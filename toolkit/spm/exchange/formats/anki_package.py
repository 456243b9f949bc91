"""An Anki package (.apkg): a zip archive around an SQLite database. The newest kind packs each part with zstandard."""

import io
import json
import re
import sqlite3
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from itertools import count
from urllib.parse import unquote

import zstandard

from spm.content.limits import ENTRIES
from spm.exchange import limits
from spm.exchange.containers.grid import Grid
from spm.exchange.formats.anki import Note, NoteType, read_notes
from spm.exchange.limits import MOST_COLUMNS, MOST_UNPACKED_BYTES, UnreadableError
from spm.exchange.result import ImportResult
from spm.exchange.rich_text.html import from_html

_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_TABLES = ("notes", "cards", "col", "fields", "templates", "decks")
# In thousands of SQLite's steps. Reading the most notes that an import takes needs about a tenth.
_MOST_STEPS = 50_000
_DAMAGE = (sqlite3.Error, zstandard.ZstdError, ValueError, TypeError, LookupError, AttributeError, RuntimeError)
# A field on a card. One that is typed in, spoken or hidden behind a hint is not shown.
_FIELD = re.compile(r"\{\{((?>(?:[\w-]+:)*))([^{}]+)\}\}")


def read(archive: zipfile.ZipFile, result: ImportResult, as_table: bool) -> list[Grid]:
    parts, size = set(archive.namelist()), 0
    collection = next((name for name in _COLLECTIONS if name in parts), None) or limits.refuse(result.file, "zip")
    is_newest, result.format = collection == _COLLECTIONS[0], "anki"

    def unpacked(part: str) -> bytes:
        nonlocal size
        data = archive.read(part)
        if is_newest:
            data = zstandard.ZstdDecompressor().stream_reader(data).read(max(MOST_UNPACKED_BYTES - size, 0) + 1)
        limits.check_size(size := size + len(data), MOST_UNPACKED_BYTES, result.file)
        return data

    @cache
    def embedded(name: str) -> bytes | None:
        with suppress(*_DAMAGE):
            return unpacked(media.get(name) or media[unquote(name)])
        return None

    try:
        notes, media = _notes(unpacked(collection), result, is_newest), dict[str, str]()
        if "media" in parts and is_newest:
            media = {next(_texts(entry)).decode(): str(at) for at, entry in enumerate(_texts(unpacked("media")))}
        elif "media" in parts:
            media = {name: part for part, name in json.loads(unpacked("media")).items()}
    except (*_DAMAGE, MemoryError):
        hint = 'Export it from Anki again, or as "Notes in Plain Text".'
        raise UnreadableError(limits.damaged(result.file, 1, "the Anki package is damaged", hint)) from None
    return read_notes(notes, result, as_table, embedded)


def _notes(database: bytes, result: ImportResult, is_newest: bool) -> list[Note]:
    """The database is opened in memory, and only its plain tables are read, so nothing in it is run."""
    with closing(sqlite3.connect(":memory:")) as connection:
        # SQLite cannot open a database in memory whose header asks for a write-ahead log.
        connection.deserialize(database[:18] + b"\x01\x01" + database[20:])
        steps, select = count(), connection.execute
        connection.set_progress_handler(lambda: next(steps) > _MOST_STEPS, 1000)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_UNPACKED_BYTES // 10)
        connection.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        select("PRAGMA trusted_schema = OFF")
        select("PRAGMA cell_size_check = ON")
        for table in _TABLES if is_newest else _TABLES[:3]:
            kind = select("SELECT sql FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0]
            computed = any(column[6] for column in select(f"PRAGMA table_xinfo({table})"))
            if computed or kind.upper().split()[:2] != ["CREATE", "TABLE"]:
                raise ValueError(table)
        types = {}
        if is_newest:
            decks = dict(select("SELECT id, name FROM decks"))
            for key, config in select("SELECT ntid, config FROM templates WHERE ord = 0").fetchall():
                names = [name for (name,) in select("SELECT name FROM fields WHERE ntid = ? ORDER BY ord", (key,))]
                types[key] = _note_type(names, *(text.decode() for text in list(_texts(config))[:2]))
        else:
            models, named = map(json.loads, select("SELECT models, decks FROM col").fetchone())
            decks = {int(key): deck["name"] for key, deck in named.items()}
            for key, model in models.items():
                card: dict[str, str] = next(iter(model.get("tmpls", ())), {})
                types[int(key)] = _note_type([it["name"] for it in model["flds"]], card.get("qfmt"), card.get("afmt"))
        deck_of = dict(select("SELECT nid, did FROM cards LIMIT ?", (10 * ENTRIES,)))
        notes, size = list[Note](), 0
        for key, kind, fields, tags in select("SELECT id, mid, flds, tags FROM notes"):
            size += len(fields) + len(tags)
            if len(notes) >= ENTRIES or size > MOST_UNPACKED_BYTES:
                excess = f"has more than {ENTRIES:,} entries, or too much text"
                raise UnreadableError(limits.too_large(result.file, excess))
            deck, texts = str(decks.get(deck_of.get(key), "")), fields.split("\x1f", MOST_COLUMNS)
            notes.append(Note(1, texts, types.get(kind, NoteType()), deck, str(tags).split(), f"note {len(notes) + 1}"))
        return notes


def _note_type(names: Sequence[str], front: str | None = None, back: str | None = None) -> NoteType:
    """A template's own words are kept where they ask. Otherwise they are taken for titles and buttons."""
    places = {name: at for at, name in enumerate(names[:MOST_COLUMNS])}

    def numbered(found: re.Match[str]) -> str:
        is_shown = found[2].strip() in places and not re.search("type|hint|tts", found[1])
        return f"{{{{{places[found[2].strip()]}}}}}" if is_shown else ""

    shown, told = (_FIELD.sub(numbered, re.sub(r"(?is)<(script|style).*?</\1>", "", it or "")) for it in (front, back))
    asked, answered = (list(dict.fromkeys(map(int, re.findall(r"\{\{(\d+)\}\}", it)))) for it in (shown, told))
    typed_in = [places[name] for name in re.findall(r"\{\{type:([^{}]+)\}\}", front or "") if name in places]
    if not asked:
        return NoteType(tuple(places))
    if "?" not in from_html(shown):
        shown = "<br>".join(f"{{{{{at}}}}}" for at in asked)
    return NoteType(tuple(places), shown, tuple(at for at in dict.fromkeys(typed_in + answered) if at not in asked))


def _texts(message: bytes) -> Iterator[bytes]:
    """The texts and inner messages of a protocol buffer, in order. Anki's have only numbers besides."""
    file = io.BytesIO(message)

    def number() -> int:
        byte = file.read(1)[0]
        return byte & 0x7F | (number() << 7 if byte & 0x80 else 0)

    while file.tell() < len(message):
        kind, value = number() & 7, number()
        if kind == 2:
            yield file.read(min(value, len(message)))
