"""An edition's questions counted by topic, difficulty, audience, form and the like, and where the gaps are."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any, get_args

from spm.exchange.vocabulary import in_language, truth_of
from spm.model import Edition, Finding, Question, fold
from spm.model.entries import AUDIENCES, Audience, Difficulty, Status
from spm.model.phrasing import listed, quoted
from spm.pipeline.fact_gaps import doubtful_facts, fact_gaps
from spm.pipeline.games_folder import games_folder
from spm.pipeline.outcome import Outcome
from spm.pipeline.played import peoples_games
from spm.pipeline.validation import read_in

FORMS = ("open", "number", "multiple choice", "true or false", "yes or no", "picture")
DIFFICULTIES: tuple[str, ...] = get_args(Difficulty)
_NUMBER = re.compile(r"[-−]?\d[\d\s.,]*")
# A topic with fewer questions than this is not expected to have every difficulty.
_ENOUGH = 6


def stats(path: Path, *, own: bool = False, games: Path | None = None, language: str | None = None) -> Outcome:
    """Questions of every status are counted. With `own`, inherited ones are not. "" stands for a missing value."""
    reading = read_in(path, language, unfinished=True)
    edition, findings = reading.edition, reading.findings
    questions = [question for question in edition.questions if not (own and question.origin.inherited)]
    inherited = sum(question.origin.inherited for question in questions)
    topics = _spellings(question.plain(question.topic) for question in questions)
    table: dict[str, dict[str, int]] = {}
    for question in questions:
        row = table.setdefault(topics[fold(question.plain(question.topic))], dict.fromkeys((*DIFFICULTIES, ""), 0))
        row[question.difficulty or ""] += 1
    by_topic = _tally(question.plain(question.topic) for question in questions)
    damaged: list[Finding] = []
    played, _ = peoples_games(edition, questions, games or games_folder(path), damaged)
    details = {
        "questions": len(questions),
        "own": len(questions) - inherited,
        "inherited": inherited,
        "featured": sum(question.featured for question in questions),
        "audiences": _in_order(AUDIENCES, (question.audience for question in questions)),
        "audiences_by_difficulty": {
            audience: _in_order((*DIFFICULTIES, ""), (q.difficulty or "" for q in questions if q.audience == audience))
            for audience in AUDIENCES
        },
        "topics": by_topic,
        "difficulties": _in_order((*DIFFICULTIES, ""), (question.difficulty or "" for question in questions)),
        "topics_by_difficulty": {topic: table[topic] for topic in by_topic},
        "forms": _in_order(FORMS, (form_of(question, edition.language) for question in questions)),
        "statuses": _in_order(get_args(Status), (question.status for question in questions)),
        "authors": _tally(question.author for question in questions),
        "tags": _tally(tag for question in questions for tag in _spellings(question.tags).values()),
        "files": dict(Counter(question.origin.file for question in questions)),
        "gaps": list(_gaps(questions, edition, whole=not own)),
        **doubtful_facts(questions, date.today()),
        "played": asdict(played),
    }
    return Outcome(edition, (*(finding for finding in findings if finding.severity == "error"), *damaged), details)


def form_of(question: Question, language: str) -> str:
    """One of FORMS. A word for true may be an ordinary answer too, so it counts only with other evidence."""
    if question.image:
        return "picture"
    answer, words = question.plain(question.answer), in_language(language, "words")
    if question.choices:
        if len(question.choices) != 2 or {truth_of(question.plain(it)) for it in question.choices} != {True, False}:
            return "multiple choice"
        is_yes_or_no = fold(answer) in map(fold, (*words["yes"], *words["no"]))
        return "yes or no" if is_yes_or_no else "true or false"
    if fold(answer) in map(fold, (*words["true"], *words["false"])):
        asked = fold(question.question)
        if "?" not in asked or all(any(fold(word) in asked for word in words[key]) for key in ("true", "false")):
            return "true or false"
    return "number" if _NUMBER.fullmatch(answer) else "open"


def _spellings(names: Iterable[str]) -> dict[str, str]:
    """The most usual spelling of each name."""
    return {fold(name): name for name, _ in reversed(Counter(names).most_common())}


def _tally(names: Iterable[str]) -> dict[str, int]:
    """The largest first, and those with no name last."""
    given = list(names)
    spellings = _spellings(given)
    counts = Counter(spellings[fold(name)] for name in given)
    return dict(sorted(counts.items(), key=lambda pair: (not pair[0], -pair[1], fold(pair[0]))))


def _in_order(order: Sequence[str], names: Iterable[str]) -> dict[str, int]:
    counts = Counter(names)
    return {name: counts[name] for name in order}


def _gaps(questions: Sequence[Question], edition: Edition, *, whole: bool) -> Iterator[dict[str, Any]]:
    for name in ("topic", "difficulty"):
        if count := sum(not getattr(question, name) for question in questions):
            yield _gap(f"no-{name}", f"{_have(count)} no {name}.", count)
    for kind, what, count in fact_gaps(questions, edition, date.today()):
        yield _gap(kind, f"{_have(count)} {what}.", count)
    ready = [question for question in questions if question.status == "ready"]
    if count := len(questions) - len(ready):
        yield _gap("not-ready", f"{_have(count)} the status draft or review, and will not be printed.", count)
    dealt = edition.deal.topics if whole and not isinstance(edition.deal.topics, str) else ()
    for audience in AUDIENCES:
        pile = [question for question in questions if question.audience == audience]
        yield from _topic_gaps(pile, dealt if audience == "adults" else (), audience)


def _topic_gaps(questions: Sequence[Question], dealt: Sequence[str], audience: Audience) -> Iterator[dict[str, Any]]:
    """Each pile has topics and difficulties of its own. Those `dealt` to the die's numbers count even if empty."""
    ready = [question for question in questions if question.status == "ready"]
    names = {fold(topic): topic for topic in dealt}
    names |= _spellings(question.plain(question.topic) for question in questions if question.topic)
    by_topic: dict[str, list[Question]] = {key: [] for key in sorted(names)}
    for question in ready:
        if question.topic:
            by_topic[fold(question.plain(question.topic))].append(question)
    average = sum(map(len, by_topic.values())) / max(len(by_topic), 1)
    used = {question.difficulty for question in ready}
    for key, those in by_topic.items():
        topic, has = names[key], {question.difficulty for question in those}
        name = quoted(topic) + " for children" * (audience == "children")
        if 2 * len(those) < average or not those:
            message = f"{name} has {len(those):,} ready, where the average topic has {average:,.0f}."
            yield _gap("thin-topic", message, len(those), topic)
        elif len(those) >= _ENOUGH and None not in has and (lacking := [it for it in DIFFICULTIES if it in used - has]):
            yield _gap("missing-difficulty", f"{name} has no {listed(lacking)} question.", 0, topic)


def _have(count: int) -> str:
    return "1 question has" if count == 1 else f"{count:,} questions have"


def _gap(kind: str, message: str, count: int, topic: str = "") -> dict[str, Any]:
    return {"kind": kind, "topic": topic, "count": count, "message": message}
