"""The keys by which games remember an edition's questions."""

from collections import Counter
from collections.abc import Sequence

from spm.model import Question
from spm.printing.paper.checksum import digest


def wording_of(question: Question) -> str:
    """It changes with any correction, and so settles the flags that came before."""
    texts = question.question, question.answer, question.choices, question.accept, question.note
    return digest(ascii((*texts, question.picture_identity)))


def keys_of(questions: Sequence[Question]) -> list[list[str]]:
    """For each, the key that a game gives it now, and then those that it may have had before."""
    identities = [question.identity for question in questions]
    times = Counter(identities)
    every = []
    for question, identity in zip(questions, identities, strict=True):
        # Several may ask "Which is the odd one out?".
        by_answer = digest(identity, question.answer)
        words = [digest(identity), by_answer] if times[identity] == 1 else [by_answer]
        earlier = [digest(question.identity_as(wording)) for wording in question.formerly]
        every.append(list(dict.fromkeys([digest("id", question.id)] * bool(question.id) + words + earlier)))
    return every
