"""One game with people. All of its state follows from its saved entries, and nothing is seen before it is saved."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from spm.engine.box import SEATS
from spm.engine.dice import Dice
from spm.engine.game import Game
from spm.simulation.bot import Bot
from spm.simulation.log import Event, LogWriter
from spm.simulation.profiles import Profile
from spm.simulation.square_values import SquareValues
from spm.sitting import entries
from spm.sitting.entries import Complaint, Decided, GameEntry, Opened, Who
from spm.sitting.kit import box_of
from spm.sitting.paused_game import WRONG_AND_SEEN, Due, IllegalPickError, PausedGame
from spm.sitting.refusals import LONGEST_NAME, LONGEST_REMARK, MOST_FLAGS, MOST_PHONES, TableRefusalError, typed_text
from spm.sitting.saved_game import DamagedGameError, SavedGame
from spm.sitting.seating import PAWNS, Seating
from spm.sitting.story import Story

_MOST_JOININGS = 200


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Sitting:
    """Any thread may call it, and reads its fields under `lock`. `step` counts what has changed the views."""

    def __init__(self, saved: SavedGame) -> None:
        assert isinstance(saved.entries[0], Opened)
        self.saved, self.opened = saved, saved.entries[0]
        self.id = saved.path.stem
        self.lock = threading.RLock()
        self.on_change: Callable[[], None] = lambda: None
        self.box = box_of(self.opened.kit, self.opened.questions, self.opened.variant)
        self.paused: PausedGame | None = None
        self._unsaved: list[GameEntry] = []
        self._restore()
        with self._saving():
            pass  # Bots go on where a file was cut off.

    @property
    def is_over(self) -> bool:
        return bool(self.paused and not self.paused.due)

    def seat_with(self, key: str) -> int | None:
        pawn, began = self.seating.pawn_with(key), self.seating.began
        return began.pawns.index(pawn) if began and pawn in began.pawns else None

    def opens(self, key: str) -> bool:
        return key in (self.opened.table, self.opened.invitation) or self.seating.pawn_with(key) is not None

    def decider(self) -> int:
        """An open answer is judged by the nearest person to the reader who has no try to come, or by its giver."""
        assert self.paused and self.paused.due
        due = self.paused.due
        if due.kind != "judge" or self._is_bot(due.seat) or not self.paused.asking:
            return due.seat
        game = self.paused.game
        to_the_right = ((game.seat - n) % game.seats for n in range(1, game.seats + 1))
        able = (seat for seat in to_the_right if not self._is_bot(seat))
        return next((seat for seat in able if seat not in self.paused.asking.waiting), due.seat)

    def must_reveal(self) -> bool:
        due = self.paused and self.paused.due
        return bool(due and due.kind == "judge" and self.decider() == due.seat and not self._revealed)

    def last_judged(self) -> int | None:
        """The place in the story's `answers` of the last open answer that a person gave."""
        picks = (
            (place, self._decisions[pick]) for place, (_, pick, _) in reversed(list(enumerate(self.story.answers)))
        )
        return next((place for place, made in picks if not made.bot and made.pick.startswith(("right", "wrong"))), None)

    def decide(self, key: str, step: int, option: int) -> None:
        with self._saving():
            due = self.paused and self.paused.due
            if not self._due_since <= step <= self.step or not due:
                raise TableRefusalError("past")
            if self.seat_with(key) != self.decider():
                raise TableRefusalError("not_yours")
            picks = ["reveal"] if self.must_reveal() else list(due.options)
            if not 0 <= option < len(picks):
                raise TableRefusalError("no_option")
            if self.must_reveal():
                self._note(entries.Revealed())
            else:
                self._take(due, picks[option])

    def join(self, phone: str, pawn: int, name: str, *, child: bool) -> str:
        """The phone's key. Before the game it may change its mind, and join a pawn that others have."""
        with self._saving():
            earlier, name = self.seating.phones.get(phone), typed_text(name, LONGEST_NAME, "name")
            if earlier and (self.seating.began or (earlier.pawn, earlier.name, earlier.child) == (pawn, name, child)):
                return earlier.key
            if pawn not in PAWNS or not self.seating.is_free(pawn):
                raise TableRefusalError("taken")
            others = [other for other in self.seating.phones_at(pawn) if other is not earlier]
            if len(others) >= MOST_PHONES or self._count(entries.Joined) >= _MOST_JOININGS:
                raise TableRefusalError("full")
            key = earlier.key if earlier else new_key()
            self._note(entries.Joined(pawn, phone, key, name, child))
        return key

    def seat(self, pawn: int, who: Who, name: str | None = None, *, child: bool = False) -> None:
        """Once the game has begun, its pawns stay in it."""
        with self._saving():
            began = self.seating.began
            if pawn not in PAWNS or self.is_over or (began and (who == "nobody" or pawn not in began.pawns)):
                raise TableRefusalError("not_now")
            kept = " & ".join(self.seating.names(pawn)) if began else ""
            name = kept if name is None else typed_text(name, LONGEST_NAME, "name")
            self._note(entries.Seated(pawn, who, new_key() if who == "person" else "", name, child))

    def begin(self) -> None:
        """Bots make up the number (S1)."""
        with self._saving():
            if self.seating.began:
                raise TableRefusalError("not_now")
            if not any(self.seating.who(pawn).who in ("person", "phone") for pawn in PAWNS):
                raise TableRefusalError("seats")
            empty = [pawn for pawn in PAWNS if self.seating.who(pawn).who == "nobody"]
            for pawn in empty[: max(SEATS[0] - (len(PAWNS) - len(empty)), 0)]:
                self._note(entries.Seated(pawn, "bot"))
            seated = [each for each in map(self.seating.who, PAWNS) if each.who != "nobody"]
            self._note(entries.Began([it.pawn for it in seated], [seat for seat, it in enumerate(seated) if it.child]))
            self._start()

    def take_back(self, step: int) -> None:
        """The last open answer is judged again, and all that followed it is undone."""
        with self._saving():
            if step != self.step or not self.paused or (place := self.last_judged()) is None:
                raise TableRefusalError("past")
            seen = any(event.question and event.question.answer for event, _, _ in self.story.answers[place:])
            self._note(entries.TakenBack(self.story.answers[place][1], seen))
            self._start()

    def call_last_round(self) -> None:
        with self._saving():
            if not self.paused or self.is_over:
                raise TableRefusalError("not_now")
            game = self.paused.game
            if game.rules.rounds is None or game.round < game.rules.rounds:
                self._note(entries.LastRound(game.round))
                self.paused.end_after(game.round)

    def flag(self, number: int, complaint: Complaint, remark: str) -> None:
        with self._saving():
            if not self.paused or not 0 <= number < len(self.story.questions):
                raise TableRefusalError("not_now")
            if self._count(entries.Flagged) >= MOST_FLAGS:
                raise TableRefusalError("flags")
            question, remark = self.story.questions[number], typed_text(remark, LONGEST_REMARK, "remark")
            self._note(entries.Flagged(question.key, question.wording, complaint, remark))

    def put_away(self) -> None:
        with self.lock:
            self.saved.add([entries.PutAway()])
            self.close()

    def close(self) -> None:
        if self.paused:
            self.paused.close()

    def log(self) -> list[Event]:
        with self.lock:
            if not self.is_over:
                raise TableRefusalError("not_now")
            paused = self._set_up()
            profiles = [self.opened.skill if self._is_bot(seat) else "person" for seat in range(paused.game.seats)]
            paused.game.watcher = writer = LogWriter(paused.game, self.opened.seed, profiles)
            paused.start(decided.pick for decided in self._decisions)
            return writer.finish()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Bots make their moves, and all is saved. If that fails, the game is as it was."""
        with self.lock:
            step = self.step
            try:
                yield
                self._let_bots_move()
                if self._unsaved:
                    self.saved.add(self._unsaved)
            except BaseException:
                if self._unsaved:
                    self._unsaved = []
                    self._restore()
                raise
            self._unsaved = []
            if self.step != step:
                self.on_change()

    def _restore(self) -> None:
        self.seating, self.step, self.rewrites = Seating(), 0, 0
        self._due_since, self._revealed, self._is_seen = 0, False, False
        self._decisions: list[Decided] = []
        self._last_round: int | None = None
        for entry in self.saved.entries:
            self._apply(entry)
        try:
            self._start()
        except IllegalPickError as fault:
            lines = (line for line, it in enumerate(self.saved.entries, 1) if it is self._decisions[fault.args[0]])
            raise DamagedGameError(self.saved.path, next(lines), "the rules do not allow this decision") from None

    def _note(self, entry: GameEntry) -> None:
        self._unsaved.append(entry)
        self._apply(entry)

    def _apply(self, entry: GameEntry) -> None:
        self.seating.note(entry)
        self.step += not isinstance(entry, entries.Flagged | entries.Ended)
        if isinstance(entry, Decided | entries.TakenBack | entries.Revealed | entries.Began):
            self._due_since, self._revealed = self.step, not isinstance(entry, Decided | entries.Began)
        match entry:
            case Decided():
                self._decisions.append(entry)
                self._is_seen = False
            case entries.TakenBack():
                del self._decisions[entry.keep :]
                self.rewrites, self._is_seen = self.rewrites + 1, entry.seen
            case entries.LastRound():
                self._last_round = entry.round

    def _set_up(self) -> PausedGame:
        began = self.seating.began
        assert began
        paused = PausedGame(Game(self.box, len(began.pawns), self.opened.seed, began.children), self.opened.questions)
        if self._last_round:
            paused.end_after(self._last_round)
        return paused

    def _start(self) -> None:
        self.close()
        self.paused = self._set_up() if self.seating.began else None
        if self.paused:
            self.paused.game.watcher = self.story = Story(self.paused, self.opened.kit.language)
            self.paused.start(decided.pick for decided in self._decisions)

    def _take(self, due: Due, pick: str) -> None:
        assert self.paused and self.seating.began
        tried = None
        if due.kind in ("choice", "judge") and (asking := self.paused.asking):
            right = due.options[pick] in asking.question.right if due.kind == "choice" else due.options[pick]
            tried = entries.Attempt(
                asking.question.key, right, not asking.tries, due.seat in self.seating.began.children
            )
        pick = WRONG_AND_SEEN if pick == "wrong" and self._is_seen else pick
        self._note(Decided(pick, self._is_bot(due.seat), tried))
        self.paused.take(pick)

    def _let_bots_move(self) -> None:
        """Their dice are their own, so that their thinking moves no card."""
        while self.paused and (due := self.paused.due) and self._is_bot(due.seat):
            dice = Dice(self.opened.seed + (len(self._decisions) + 1 << 128))
            skill = self.opened.skill
            bot = Bot(self.paused.game.view(due.seat), Profile(skill, skill), self.box, self._square_values, dice)
            self._take(due, due.pick_of(bot))
        if self.is_over and not entries.ending([*self.saved.entries, *self._unsaved]):
            self._note(self._ended())

    def _ended(self) -> entries.Ended:
        events = [told.public for told in self.story.events if not self._is_bot(told.public.seat)]
        turns, questions, chance = (sum(it.kind == kind for it in events) for kind in ("roll", "ask", "chance"))
        return entries.Ended(turns, questions, chance)

    @cached_property
    def _square_values(self) -> SquareValues:
        return SquareValues(self.box)

    def _is_bot(self, seat: int) -> bool:
        assert self.seating.began
        return self.seating.pawns[self.seating.began.pawns[seat]].who == "bot"

    def _count(self, kind: type[GameEntry]) -> int:
        return sum(isinstance(entry, kind) for entry in self.saved.entries)
