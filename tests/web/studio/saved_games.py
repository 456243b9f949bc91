"""Saved games with the tries and flags that a test needs."""

import secrets

from spm.content.loader import load
from spm.pipeline.question_keys import keys_of, wording_of
from spm.sitting import entries
from spm.sitting.kit import KitQuestion
from spm.sitting.saved_game import SavedGame


def save_reading(folder, text, marks=(), flags=()):
    """A reader has asked the question that has this text. `marks` say whether each try was right."""
    questions = load(folder)[0].questions
    question, (key, *_) = next(
        pair for pair in zip(questions, keys_of(questions), strict=True) if text in pair[0].question
    )
    lines = [entries.ReaderOpened(entries.FORMAT, secrets.token_hex(8))]
    for right in marks:
        asked = KitQuestion(key, wording_of(question), question.question, question.answer)
        lines += [entries.ReadOut(asked, "adults"), entries.Decided("right", tried=entries.Attempt(key, right, True))]
    lines += [entries.Flagged(key, wording_of(question), complaint, remark) for complaint, remark in flags]
    (folder / "games").mkdir(exist_ok=True)
    SavedGame(folder / "games" / f"reader-{secrets.token_hex(3)}.jsonl").add(lines)
