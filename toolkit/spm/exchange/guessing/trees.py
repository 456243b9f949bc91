"""JSON and YAML as tables: a row for each record, and a column for each key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from spm.content.limits import ENTRIES
from spm.exchange.containers.grid import Grid, Row
from spm.exchange.containers.tree import Branch, Truth, Value
from spm.exchange.guessing.choices import are_ticks, count_from_start, is_tick
from spm.exchange.guessing.guess import Items
from spm.exchange.guessing.headings import is_aside, kinds_in, label_of, role_of, topic_in, words_of
from spm.exchange.guessing.tables import SheetTable
from spm.exchange.limits import MOST_COLUMNS, UnreadableError, too_large
from spm.exchange.result import ImportResult
from spm.exchange.thresholds import majority
from spm.exchange.vocabulary import asks, languages, quiz_words
from spm.files.languages import language_of
from spm.model.spacing import trimmed

_ANSWERING = ("answer", "answer?", "choices", "wrong")


@dataclass(slots=True)
class TreeRecord:
    """`cells` are by the path of their keys, such as "answers.correct"."""

    cells: dict[str, str]
    line: int
    topic: str


def tables_in_tree(documents: list[Value], result: ImportResult) -> list[SheetTable]:
    """Records that have their answer under a key of their own, such as a tie-breaker, are a second table."""
    reader = _TreeReader(result.language)
    records = list(reader.records(documents, "", 1)) or list(reader.any_records(documents, 1))
    if len(records) > ENTRIES:
        raise UnreadableError(too_large(result.file, f"has more than {ENTRIES:,} entries"))
    keys = dict.fromkeys(key for record in records for key in record.cells)
    answering = {key for key in keys if role_of(key) in _ANSWERING}
    usual = {key for record in records if not answering.isdisjoint(record.cells) for key in record.cells}
    odd = {key for key in keys if usual and key not in usual and not role_of(key) and not is_aside(key)}
    groups: tuple[list[TreeRecord], list[TreeRecord]] = [], []
    for record in records:
        is_odd = not odd.isdisjoint(record.cells) and answering.isdisjoint(record.cells)
        groups[is_odd and "question" in map(role_of, record.cells)].append(record)
    return [_as_table(group) for group in groups if group]


def _as_table(records: list[TreeRecord]) -> SheetTable:
    keys = list(dict.fromkeys(key for record in records for key in record.cells))[: MOST_COLUMNS - 1]
    topic = next((key for key in keys if role_of(key) == "topic"), "topic")
    if topic not in keys and any(record.topic for record in records):
        keys.append(topic)
    columns = {key: at for at, key in enumerate(keys)}
    rows = []
    for number, record in enumerate(records, 2):
        cells = {topic: record.topic} | record.cells if record.topic else record.cells
        rows.append(Row(number, record.line, {columns[key]: text for key, text in cells.items() if key in columns}))
    headings = {at: key for key, at in columns.items() if not key.startswith("#")}
    rows = [row if row.cells else replace(row, cells={0: " "}) for row in rows]
    return SheetTable(
        Grid(rows, counts_rows=False), rows, Row(1, rows[0].line, headings) if headings else None, headings
    )


@dataclass(slots=True)
class _TreeReader:
    language: str

    def records(self, value: Value, topic: str, line: int) -> Iterator[TreeRecord]:
        """Whatever has a question and holds no other records, with its siblings in a list."""
        if isinstance(value, list):
            found = [list(self.records(item, topic, line)) for item in value]
            if any(found) or not any(isinstance(item, str) and asks(item) for item in value[:2]):
                lines = (getattr(item, "line", line) for item in value)
                are_entries = any(
                    [it.line for it in records] == [own] for records, own in zip(found, lines, strict=True)
                )
                are_entries = are_entries or majority(len(records) == 1 for records in found)
                for item, records in zip(value, found, strict=True):
                    yield from records or (
                        [self.record(item, topic, line)] if are_entries and not isinstance(item, str) else []
                    )
            elif len(value) > 1 and not all(isinstance(item, str) and asks(item) for item in value):
                yield self.record(value, topic, line)
        elif isinstance(value, Branch):
            yield from self._in_branch(value, topic)

    def _in_branch(self, branch: Branch, topic: str) -> Iterator[TreeRecord]:
        asked = next((inner for key, inner in branch.pairs if role_of(key) == "question"), None)
        if isinstance(asked, list) and asked and all(isinstance(item, str) for item in asked):
            lists = {key: inner for key, inner in branch.pairs if isinstance(inner, list) and len(inner) == len(asked)}
            if len(lists) > 1 and majority(isinstance(item, str) and asks(item) for item in asked):
                for row in zip(*lists.values(), strict=True):
                    yield self.record(Branch(list(zip(lists, row, strict=True)), branch.line), topic, branch.line)
                return
        collections = (
            inner for key, inner in branch.pairs if role_of(key) == "question" and not isinstance(inner, str)
        )
        if isinstance(asked, str) and not any(
            isinstance(inner, list) and inner and not isinstance(inner[0], str) for inner in collections
        ):
            yield self.record(branch, topic, branch.line)
            return
        names = (inner for key, inner in branch.pairs if key.lower() in quiz_words("name") or role_of(key) == "topic")
        name = next((inner for inner in names if isinstance(inner, str) and not asks(inner)), "")
        found = []
        for key, inner in branch.pairs:
            holds_one = isinstance(inner, Branch) and any(role_of(name) == "question" for name, _ in inner.pairs)
            if asks(key) and not role_of(key) and not holds_one:
                role = "answer" if isinstance(inner, str) else "answers"
                rest = inner.pairs if isinstance(inner, Branch) else [(role, inner)]
                found.append(self.record(Branch([("question", key), *rest], branch.line), topic, branch.line))
            elif (key.isdigit() or role_of(key) not in (*_ANSWERING, "note")) and not (
                inner is asked and self._is_wording(inner)
            ):
                is_wrapper = _is_wrapper(key) or (len(branch.pairs) == 1 and key in quiz_words("lone_wrapper"))
                found += self.records(inner, topic_in(name if is_wrapper else key) or topic, branch.line)
        if not found and branch.pairs:
            record = self.record(branch, topic, branch.line)
            texts = [(key, text) for key, text in record.cells.items() if not isinstance(text, Items)]
            found = [record] * (len(record.cells) > 1 and any(asks(it) or role_of(k) == "question" for k, it in texts))
        yield from found

    def _is_wording(self, value: Value) -> bool:
        """Whether a question's value is its text with some details, and no collection of questions."""
        if not isinstance(value, Branch):
            return False
        return self._translated(value) is not value or (
            any(key.lower() in quiz_words("wording") for key, _ in value.pairs)
            and not any(role_of(key) in _ANSWERING for key, _ in value.pairs)
        )

    def any_records(self, value: Value, line: int) -> Iterator[TreeRecord]:
        """Where nothing asks: the items of the largest collection."""
        items = [inner for _, inner in value.pairs] if isinstance(value, Branch) else value
        if isinstance(items, str):
            return
        line = value.line if isinstance(value, Branch) else line
        nested = [item for item in items if not isinstance(item, str)]
        if isinstance(value, Branch) and not nested:
            yield from (
                TreeRecord({"#key": key, "#value": trimmed(str(inner))}, line, "") for key, inner in value.pairs if key
            )
        elif len(nested) > 1 and majority(type(item) is type(nested[0]) for item in items):
            yield from (self.record(item, "", line) for item in nested)
        elif nested:
            yield from max((list(self.any_records(item, line)) for item in nested), key=len)

    def record(self, value: Value, topic: str, line: int) -> TreeRecord:
        if not isinstance(value, Branch):
            value = Branch([(f"#{at}", item) for at, item in enumerate(value)], line)
        return TreeRecord(dict(self._cells(value, "")), value.line, topic)

    def _cells(self, branch: Branch, path: str) -> Iterator[tuple[str, str]]:
        for key, given in branch.pairs:
            # The outer key is dropped where only the inner one says anything.
            name = f"{path}.{key}" if path and (role_of(f"{path}.{key}") or role_of(path) or not role_of(key)) else key
            value = self._translated(given)
            if isinstance(value, Branch) and not self._are_choices(value, key):
                yield from self._cells(value, path if key.lower() in quiz_words("wrapper") else name)
            elif cell := self._cell(value):
                yield name, cell
            elif isinstance(value, list) and role_of(name) == "choices":
                yield name, Items.of(["", ""])

    def _translated(self, value: Value) -> Value:
        if not isinstance(value, Branch) or not value.pairs:
            return value
        texts = {language_of(key): inner for key, inner in value.pairs if re.fullmatch(r"[a-z]{2}([-_]\w\w)?", key)}
        if len(texts) < len(value.pairs) or texts.keys().isdisjoint(languages()):
            return value
        return texts.get(self.language) or value.pairs[0][1]

    def _are_choices(self, branch: Branch, key: str) -> bool:
        keys = [inner for inner, _ in branch.pairs]
        if not keys or all(isinstance(inner, Truth) or inner in ("true", "false") for _, inner in branch.pairs):
            return len(keys) > 1
        labels = [label_of(inner) for inner in keys]
        offers = role_of(key) == "choices" and not any(role_of(inner) in ("answer", "wrong") for inner in keys)
        return count_from_start(labels) or labels[0] == "0" or offers

    def _cell(self, value: Value) -> str:
        if isinstance(value, str):
            return value.capitalize() if isinstance(value, Truth) else trimmed(value)
        if isinstance(value, Branch):
            keys, items = [key for key, _ in value.pairs], [inner for _, inner in value.pairs]
            if all(isinstance(item, Truth) or item in ("true", "false") for item in items):
                return Items.of(keys, (), [at for at, item in enumerate(items) if is_tick(str(item))])
            return self._choices(items, [label_of(key) or key.lower() for key in keys])
        if len(value) > 1 and all(isinstance(item, Truth) for item in value):
            return Items.of(list(map(str, value)), (), [at for at, item in enumerate(value) if is_tick(str(item))])
        return self._choices(value, [])

    def _choices(self, items: Sequence[Value], labels: list[str]) -> str:
        """Each is a text, or has one beside a flag or an id."""
        if all(isinstance(item, str) for item in items):
            texts = list(map(self._cell, items))
            return Items.of(texts, labels) if any(texts) else ""
        shown = map(self._translated, items)
        fields = [{"text": self._cell(it)} if isinstance(it, str) else self.record(it, "", 1).cells for it in shown]
        columns = {key: [cells.get(key, "") for cells in fields] for cells in fields for key in cells}
        # A score that one choice alone has is a tick.
        for key, cells in columns.items():
            if "score" in kinds_in(key) and cells.count("0") == len(cells) - 1 > 1:
                columns[key] = [str(int(it != "0")) for it in cells]
        flags = [key for key, it in columns.items() if (are_ticks(it) or {*it} <= {"False", "0"}) and _is_flag(key, it)]
        ids = [key for key, cells in columns.items() if key not in flags and len(columns) > 1 and _is_id(key, cells)]
        worded = [key for key in columns if key not in flags + ids[:1]] or list(columns)
        likely = {key for key in worded if key.lower() in quiz_words("wording") or role_of(key) in _ANSWERING}
        worded.sort(key=lambda key: (key not in likely, role_of(key) == "note"))
        chosen = [next((key for key in worded if cells.get(key)), "") for cells in fields]
        ticked = [at for at, cell in enumerate(columns[flags[0]]) if is_tick(cell)] if flags else []
        marked = [at for at, key in enumerate(chosen) if "right" in kinds_in(key) or at in ticked]
        if len(set(chosen)) == len(chosen) == len(columns) > 1 and all(map(label_of, chosen)):
            labels = list(map(label_of, chosen))
        texts = [cells.get(key, "") for key, cells in zip(chosen, fields, strict=True)]
        return (
            Items.of(texts, [cell.lower() for cell in columns[ids[0]]] if ids else labels, marked) if any(texts) else ""
        )


def _is_wrapper(key: str) -> bool:
    """Whether it only numbers its questions or says that they are questions, and so is no topic."""
    says_so = any(word in quiz_words("wrapper") or role_of(word) == "question" for word in words_of(key).split())
    return bool(says_so or role_of(key) or re.fullmatch(r"[\w-]*\d[\w-]*", key) or not re.search(r"[^\W\d]{2}", key))


def _is_flag(key: str, cells: list[str]) -> bool:
    """Of two choices, one may say "True" and the other "False", and their ids may be 0 and 1."""
    if kinds_in(key) & {"right", "solution"} or (key.startswith("#") and key != "#0"):
        return True
    is_text = key.lower() in quiz_words("wording") or key == "#0" or bool(kinds_in(key) & {"choice", "id", "index"})
    return not is_text and (len(cells) > 2 or not role_of(key))


def _is_id(key: str, cells: list[str]) -> bool:
    labels = [cell.lower().rstrip(".)") for cell in cells]
    is_counted = count_from_start(labels) and (labels[0] != "1" or key.lower() not in quiz_words("wording"))
    return bool(kinds_in(key) & {"id", "letter", "index"}) or key == "key" or is_counted
