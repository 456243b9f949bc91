"""The question deck for a game on paper: a question, then its answer, and if the reader likes, how it went."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from secrets import randbits

from spm.engine.dice import Dice
from spm.model.entries import AUDIENCES, Audience
from spm.sitting import entries
from spm.sitting.entries import Complaint, Decided, GameEntry, ReadOut
from spm.sitting.kit import Kit, KitQuestion
from spm.sitting.question_order import in_order
from spm.sitting.refusals import LONGEST_REMARK, MOST_FLAGS, TableRefusalError, typed_text
from spm.sitting.saved_game import SavedGame
from spm.sitting.shown import ReaderView, ShownDecision, ShownOption, shown_question

Contents = Callable[[], tuple[Kit, Sequence[KitQuestion]]]


class QuestionReader:
    """It asks from the edition as it is now. `elsewhere` counts the times that games have asked each question."""

    def __init__(self, saved: SavedGame, contents: Contents, elsewhere: Callable[[], Counter[str]]) -> None:
        assert isinstance(saved.entries[0], entries.ReaderOpened)
        self.key, self.contents = saved.entries[0].key, contents
        self.on_change: Callable[[], None] = lambda: None
        self._saved, self._elsewhere, self._lock = saved, elsewhere, threading.Lock()

    @property
    def step(self) -> int:
        return sum(not isinstance(entry, entries.Flagged) for entry in self._saved.entries)

    def view(self) -> ReaderView:
        with self._lock:
            (kit, questions), asked, read, last = self.contents(), self._asked(), self._read_out(), self._last()
            is_answered = not isinstance(last, ReadOut)
            shown = (
                shown_question(read[-1].question, len(read) - 1, kit.language, answered=is_answered) if read else None
            )
            return ReaderView(
                step=self.step,
                decision=ShownDecision("next", list(map(ShownOption, self._picks(questions)))),
                question=shown,
                right=last.pick == "right" if isinstance(last, Decided) else None,
                fresh=Counter(question.audience for question in questions if not asked[question.key]),
            )

    def decide(self, key: str, step: int, option: int) -> None:
        with self._lock:
            questions = self.contents()[1]
            if key != self.key or step != self.step:
                raise TableRefusalError("past")
            if not 0 <= option < len(picks := self._picks(questions)):
                raise TableRefusalError("no_option")
            self._saved.add([self._entry(picks[option], questions)])
        self.on_change()

    def flag(self, number: int, complaint: Complaint, remark: str) -> None:
        with self._lock:
            if not 0 <= number < len(read := self._read_out()):
                raise TableRefusalError("not_now")
            if sum(isinstance(entry, entries.Flagged) for entry in self._saved.entries[-1000:]) >= MOST_FLAGS:
                raise TableRefusalError("flags")
            question, remark = read[number].question, typed_text(remark, LONGEST_REMARK, "remark")
            self._saved.add([entries.Flagged(question.key, question.wording, complaint, remark)])

    def _picks(self, questions: Sequence[KitQuestion]) -> list[str]:
        """An answer may be marked, and marked otherwise, until the next question."""
        last = self._last()
        marks = ["reveal"] if isinstance(last, ReadOut) else ["right", "wrong"] * bool(self._read_out())
        piles = [whom for whom in AUDIENCES if any(question.audience == whom for question in questions)]
        return [*marks, *piles] if isinstance(last, ReadOut) else [*piles, *marks]

    def _entry(self, pick: str, questions: Sequence[KitQuestion]) -> GameEntry:
        if pick == "reveal":
            return entries.Revealed()
        if pick in ("right", "wrong"):
            read = self._read_out()[-1]
            return Decided(
                pick, tried=entries.Attempt(read.question.key, pick == "right", True, read.whom == "children")
            )
        whom: Audience = "children" if pick == "children" else "adults"
        pile = [question for question in questions if question.audience == whom]
        return ReadOut(in_order(pile, self._asked(), Dice(randbits(64)))[0], whom)

    def _asked(self) -> Counter[str]:
        return self._elsewhere() + Counter(read.question.key for read in self._read_out())

    def _read_out(self) -> list[ReadOut]:
        return [entry for entry in self._saved.entries if isinstance(entry, ReadOut)]

    def _last(self) -> GameEntry:
        return next(entry for entry in reversed(self._saved.entries) if not isinstance(entry, entries.Flagged))
