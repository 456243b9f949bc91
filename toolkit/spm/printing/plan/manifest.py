"""manifest.json: where every card of a build is, and what a reprint needs to know about it."""

import json
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from spm.model import CallError, PrintSettings
from spm.printing.faces.cards import PrintedCard
from spm.printing.paper import sizes
from spm.printing.paper.checksum import digest
from spm.printing.plan.fingerprints import Fingerprinter
from spm.printing.plan.outputs import Output, Spot

NAME = "manifest.json"
FORMAT = 1
_MOST_BYTES = 100_000_000
_HINT = "Give the manifest.json that spm build wrote beside the PDFs that you printed."
JsonObject = dict[str, Any]


@dataclass
class Manifest:
    """`cards` are those in `files`. A reprint adds those that stay in the game (`kept`) and those that go (`discard`).

    `board` is a digest of the board that the editor has, once these files are printed, and `documents` says
    the like of all that is not a card, by name. The first release wrote no `documents`.
    """

    target: str = "home"
    settings: JsonObject = field(default_factory=dict)
    board: str = ""
    files: list[JsonObject] = field(default_factory=list)
    cards: list[JsonObject] = field(default_factory=list)
    kept: list[JsonObject] = field(default_factory=list)
    discard: list[JsonObject] = field(default_factory=list)
    documents: dict[str, JsonObject] | None = None

    def add(self, output: Output, prints: Fingerprinter) -> JsonObject:
        """List a file and its cards, and give the file's entry."""
        self.files.append(
            {"path": output.path, "pages": output.pages, "part": output.part, "digest": digest(output.data)}
        )
        for placed in output.cards:
            where = {"file": output.path, "front": _spot(placed.front), "back": placed.back and _spot(placed.back)}
            self.cards.append(card_record(placed.card, prints, **where))
        return self.files[-1]

    def built_with(self, file: JsonObject) -> JsonObject:
        """The target and settings of one file. A file that `--only` has left as it was may have its own."""
        return {"target": file.get("target", self.target), "settings": file.get("settings", self.settings)}

    def of_another_size(self) -> set[str]:
        """The paths of the files whose cards do not match the rest."""
        odd = set()
        for file in self.files:
            resized = resized_decks(self.built_with(file)["settings"], self.settings)
            if resized and (file.get("part") in resized or file.get("part") not in sizes.DECKS):
                odd.add(file["path"])
        return odd

    def as_json(self) -> bytes:
        head = {"format": FORMAT, "target": self.target, "settings": self.settings, "board": self.board}
        head["documents"] = self.documents or {}
        return json_by_lines(head | {key: getattr(self, key) for key in ("files", "cards", "kept", "discard")})


def json_by_lines(document: JsonObject, nested: Container[str] = ()) -> bytes:
    """One line to a key, and to each record of a list, which is easy on both eyes and diffs.

    The objects under the `nested` keys are written in the same way.
    """

    def written(value: Any, indent: str, *, is_open: bool) -> str:
        inner = indent + "  "
        if is_open:
            lines = (f'{inner}"{key}": {written(part, inner, is_open=key in nested)}' for key, part in value.items())
            return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(inner + json.dumps(part, ensure_ascii=False) for part in value) + f"\n{indent}]"
        return json.dumps(value, ensure_ascii=False)

    return (written(document, "", is_open=True) + "\n").encode("utf-8", "replace")


def card_record(card: PrintedCard, prints: Fingerprinter, **where: object) -> JsonObject:
    what: JsonObject = (
        {"questions": [q.question for q in card.questions]} if card.deck == "questions" else {"name": card.name}
    )
    what |= {"variants": list(card.variants)} if card.variants else {}
    what |= {"featured": True} if card.is_featured else {}
    what |= {"audience": "children"} if card.for_children else {}
    return {"id": card.id, "deck": card.deck, **where, **what, **prints.of(card).as_record()}


def settings_record(settings: PrintSettings) -> JsonObject:
    """`card_mm` has each deck's measures, since an edition may change what a name stands for."""
    return {
        **asdict(settings),
        "back_offset": list(settings.back_offset),
        "deck_sizes": dict(settings.deck_sizes),
        "card_mm": {deck: list(sizes.card_of(settings, deck).size) for deck in sizes.DECKS},
    }


def size_name(record: Mapping[str, Any], deck: str) -> str:
    """What a record of settings calls the size of a deck."""
    return str(record.get("deck_sizes", {}).get(deck, record.get("card_size", "")))


def resized_decks(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    """The decks whose cards differ in size between two records of settings."""
    return [deck for deck in sizes.DECKS if card_measures(one, deck) != card_measures(other, deck)]


def card_measures(record: Mapping[str, Any], deck: str) -> tuple[float, ...]:
    """The first release recorded only names. An unknown one has no measures."""
    with suppress(CallError):
        return tuple(record.get("card_mm", {}).get(deck) or sizes.card_size(size_name(record, deck)).size)
    return ()


def _spot(spot: Spot) -> JsonObject:
    record: JsonObject = {"page": spot.page, "box": [round(edge, 3) for edge in spot.box]}
    return record | {key: value for key, value in (("turn", spot.turn), ("file", spot.file)) if value}


def read_manifest(path: Path) -> Manifest:
    """Raises CallError, with the place of the fault, for all but a whole manifest."""
    path = path / NAME if path.is_dir() else path
    if not path.is_file():
        raise CallError(f"there is no manifest at {path}", _HINT)
    return manifest_in(read_json(path), path)


def read_json(path: Path, what: str = "manifest", hint: str = _HINT) -> Any:
    if path.stat().st_size > _MOST_BYTES:
        raise CallError(f"{path} is too large to be a {what}", hint)
    data = path.read_bytes()
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as fault:
        line = getattr(fault, "lineno", 1)
    if b"".join(data.split(b"\n")[line - 1 : line]).startswith(b"<<<<<<<"):
        raise CallError(
            f"{path}:{line}: git has left a merge conflict in this {what}",
            f"Two versions cannot be mixed. Take the one that was printed: git checkout --ours {path.name}, or "
            "--theirs, in its folder.",
        )
    raise CallError(f"{path}:{line}: the {what} is damaged or is not JSON", hint)


def manifest_in(document: Any, path: Path, what: str = "manifest", hint: str = _HINT) -> Manifest:
    if not isinstance(document, dict) or type(document.get("format")) is not int or "cards" not in document:
        raise CallError(f"{path}:1: this is not a {what} of spm's", hint)
    if document["format"] > FORMAT:
        raise CallError(f"{path}:1: the {what} was written by a later spm", "Upgrade spm.")
    blank = vars(Manifest())
    manifest = Manifest(**{key: document.get(key, value) for key, value in blank.items()})
    if fault := next(_faults(manifest, blank), None):
        raise CallError(f"{path}:{line_with(fault[1], path)}: the {what} is damaged at {fault[0]}", hint)
    return manifest


def line_with(value: object, path: Path) -> int:
    """The first line of the file that has a key or a record as spm writes it, or else 1."""
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    return text.count("\n", 0, max(text.find(json.dumps(value, ensure_ascii=False)), 0)) + 1


def resembles_manifest(data: bytes) -> bool:
    """Whether this is a manifest, or what damage has left of one: its start, or most of its keys."""
    start = b'{\n  "format": %d,\n  "target"' % FORMAT
    keys = sum(f'"{key}":'.encode() in data for key in ("format", *vars(Manifest())))
    return start.startswith(data.rstrip(b"\0")[: len(start)]) or keys > 4


def _faults(manifest: Manifest, blank: JsonObject) -> Iterator[tuple[str, object]]:
    """What each is called, and its key or record."""
    kinds = {key: type(value) for key, value in blank.items() if value is not None}
    yield from ((f'"{key}"', key) for key, kind in kinds.items() if type(getattr(manifest, key)) is not kind)
    if not (
        manifest.documents is None
        or (isinstance(manifest.documents, dict) and all(map(_is_document, manifest.documents.values())))
    ):
        yield '"documents"', "documents"
    yield from ((f'the setting "{key}"', key) for key in _bad_settings(manifest.settings))
    for number, record in enumerate(manifest.files, 1):
        if not _has_text(record, "path") or "\0" in record["path"] or Path(record["path"]).anchor:
            yield f"file {number}", record
        if not isinstance(record.get("settings", {}), dict) or any(_bad_settings(record.get("settings", {}))):
            yield f"file {number}", record
    for number, record in enumerate((*manifest.cards, *manifest.kept), 1):
        if not _has_text(record, "id", "deck", "digest"):
            yield f"card {number}", record
        texts = record.get("questions") if record["deck"] == "questions" else [record.get("name")]
        counts = _count_of_texts(texts), _count_of_texts(record.get("variants", texts))
        if not 0 < counts[0] == counts[1] <= 6:
            yield f"card {number}", record


def _bad_settings(record: JsonObject) -> Iterator[str]:
    for key, default in settings_record(PrintSettings()).items():
        value = record.get(key, default)
        if key == "back_offset":
            sound = _is_pair(value)
        elif key == "card_mm":
            sound = isinstance(value, dict) and all(map(_is_pair, value.values()))
        elif key == "deck_sizes":
            sound = isinstance(value, dict) and all(isinstance(size, str) for size in value.values())
        else:
            sound = _is_measure(value) if isinstance(default, float) else type(value) is type(default)
        if not sound:
            yield key


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_measure, value))


def _is_document(record: Any) -> bool:
    return _has_text(record, "digest") and type(record.get("room", 0)) is int


def _count_of_texts(value: object) -> int:
    return len(value) if isinstance(value, list) and all(isinstance(text, str) for text in value) else 0


def _has_text(record: object, *keys: str) -> bool:
    return isinstance(record, dict) and all(isinstance(record.get(key), str) for key in keys)


def _is_measure(value: object) -> bool:
    return isinstance(value, int | float) and -1000 < value < 1000
