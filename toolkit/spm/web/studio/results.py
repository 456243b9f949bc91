"""What validating the edition says about each row: its findings, and the card that it is on."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import asdict

from spm.checks.entry_index import EntryIndex
from spm.checks.ignoring import without_ignored
from spm.model import Edition, Entry, Finding, Fix, Location, Origin
from spm.pipeline.outcome import Outcome
from spm.pipeline.samples import samples_in
from spm.printing.paper.checksum import digest
from spm.printing.plan.print_plan import PrintPlan
from spm.web.preview.findings import Describer
from spm.web.preview.live import LivePreview
from spm.web.studio.answers import RowFinding, SampleRow, Verdict
from spm.web.studio.inherited import Inherited, place_of
from spm.web.studio.own_decks import OwnDeck, OwnDecks
from spm.web.studio.rows import SINGLE

_MOST_FINDINGS = 2000
_ORDER = ("error", "warning", "advice")
Places = dict[str, tuple[Sequence[Entry], int]]


class KeptResults:
    """Places are looked up in the files as they were when validation began, since the studio may have written since.

    `number` grows whenever a card may look different although its own entry is the same. `board` is the key of the
    last good board's face. `fixes` has each fix that the page was offered, with the id of its finding's row.
    """

    def __init__(self, live: LivePreview, own: OwnDecks, inherited: Inherited) -> None:
        self.findings: list[RowFinding] = []
        self.samples: list[SampleRow] = []
        self.fixes: dict[str, tuple[Fix, str]] = {}
        self.counts = dict.fromkeys(_ORDER, 0)
        self.number, self.board = 0, ""
        self.outcome: Outcome | None = None
        self._live, self._own, self._inherited = live, own, inherited
        self._is_validating = self._is_laid_out = False
        self._decks: dict[Path, OwnDeck] = {}
        self._found: list[Finding] = []
        self._checked: Sequence[Finding] | None = None
        self._index: EntryIndex | None = None
        self._plan: PrintPlan | None = None
        self._places: Places = {}
        self._cards: Places = {}

    @property
    def is_current(self) -> bool:
        """Whether the findings are about the files as they are now."""
        return not self._is_validating and self._decks is self._own.decks

    @property
    def is_laid_out(self) -> bool:
        return self._is_laid_out and self.is_current

    @property
    def verdict(self) -> Verdict:
        """An error is known as soon as it is found. That there is none, only `spm check` can say."""
        if self.is_current and self.counts["error"]:
            return "error"
        if not self.is_current or self._checked is None:
            return "pending"
        return "warning" if self.counts["warning"] else "good"

    def begin(self) -> None:
        self._decks, self._is_validating = self._own.decks, True

    def follow(self) -> None:
        live, outcome = self._live, self._live.outcome
        self._is_validating = False
        if outcome and outcome is not self.outcome:
            self._take(outcome)
        self._found = [*live.errors, *((*outcome.findings, *outcome.advice) if outcome else ())]
        snapshot = live.snapshot if outcome and live.snapshot and live.snapshot.edition is outcome.edition else None
        if snapshot:
            self._found += without_ignored(snapshot.edition, snapshot.findings)
            if snapshot.plan is not self._plan:
                cards = [item.entries for item in snapshot.items if item.deck == "questions"]
                self._plan, self._cards, self.number = snapshot.plan, self._by_id(cards), self.number + 1
                self.board = next((item.keys[0] for item in snapshot.items if item.deck == "board"), "")
        self._is_laid_out = bool(live.errors or (snapshot and snapshot.is_checked))
        self._list_findings()

    def take_check(self, outcome: Outcome, findings: Sequence[Finding]) -> None:
        """What `spm check` found, if the files are still those of the `outcome`."""
        if outcome is self.outcome and self.is_current:
            self._checked = findings
            self._list_findings()

    def beside(self, id_: str, deck: str) -> tuple[tuple[Entry, ...], int]:
        """The others in a row's list, or for a question on its card, and the row's place among them."""
        whole = getattr(self.outcome.edition, deck) if self.outcome and deck != "questions" else ()
        entries, index = (self._cards if deck == "questions" else self._places).get(id_, (whole, len(whole)))
        return (*entries[:index], *entries[index + 1 :]), index

    def placed(self, findings: Iterable[Finding], *, is_stale: bool = False) -> Iterator[RowFinding]:
        """Findings about files that have changed since lead to no row, and have no fix."""
        describer = Describer(self._own.path, self._live.language)
        for finding in findings:
            id_, field = ("", []) if is_stale else self._row_at(finding.location)
            shown = RowFinding(**asdict(describer.finding(finding, quoting=True)), id=id_, field=field)
            shown.cell, shown.card = cell_of(finding), card_to_make(finding)
            if (fix := finding.fix) and not is_stale and not (fix.action == "add" and shown.card):
                shown.fix = digest(ascii((fix, id_)))[:16]
                self.fixes[shown.fix] = fix, id_
            yield shown

    def _list_findings(self) -> None:
        # The preview and the check may measure one picture on different faces.
        every = (*self._found, *(self._checked or ()))
        once = {(it.location, it.code, it.code == "low-resolution" or it.message): it for it in every}
        found = sorted(once.values(), key=lambda it: _ORDER.index(it.severity))
        unprintable = {finding.location for finding in found if finding.code == "no-font-has-it"}
        found = [it for it in found if not (it.code == "missing-character" and it.location in unprintable)]
        self.counts = {severity: sum(finding.severity == severity for finding in found) for severity in _ORDER}
        self.findings = list(self.placed(found[:_MOST_FINDINGS]))

    def _take(self, outcome: Outcome) -> None:
        edition, own = outcome.edition, self._own
        self.outcome, self.number = outcome, self.number + 1
        self._checked, self._index, self.fixes = None, None, {}
        if (bases := {base for base in edition.folders[1:] if own.folder in base.parents}) != set(own.bases):
            own.bases = bases
            own.refresh()
            self._decks = own.decks
        self._inherited.follow(edition)
        self._places = self._by_id(
            (edition.recipes, edition.ingredients, edition.categories, edition.chance, edition.pawns)
        )
        self.samples = [SampleRow(self.id_of(sample.origin), sample.field) for sample in samples_in(edition)]

    def _by_id(self, groups: Sequence[Sequence[Entry]]) -> Places:
        return {self.id_of(entry.origin): (group, index) for group in groups for index, entry in enumerate(group)}

    def id_of(self, origin: Origin) -> str:
        if origin.inherited:
            return self._inherited.by_place.get(place_of(origin), "")
        return self._row_at(origin.where())[0]

    def _row_at(self, location: Location) -> tuple[str, list[str]]:
        """The id of the row at a place, and the keys that lead to the field."""
        if not (deck := self._decks.get(Path(location.file))):
            self._index = self._index or EntryIndex(self.outcome.edition if self.outcome else Edition())
            entry = self._index.entry_at(location)
            return self._inherited.by_place.get(place_of(entry.origin), "") if entry else "", []
        path = () if deck.file.errors else deck.file.path_at(location.line, location.column)
        row = deck.by_path.get(path[:1] if path and path[0] in SINGLE else path[:2])
        return (row.id, [step for step in path[1:] if isinstance(step, str)]) if row else ("", [])


def cell_of(finding: Finding) -> tuple[int, int] | None:
    row, column = finding.facts.get("row"), finding.facts.get("column")
    return (row - 1, column - 1) if isinstance(row, int) and isinstance(column, int) else None


def card_to_make(finding: Finding) -> str:
    is_unknown = finding.code == "unknown-ingredient" and finding.facts.get("case") in ("unknown", "hidden")
    return str(finding.facts["name"]) if is_unknown else ""
