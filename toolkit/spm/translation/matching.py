"""Which message of a PO file belongs to which text, also after the source has changed.

A question's or a recipe's messages share a code in their context, such as "answer 4f2a1c". It is kept when the question
is reworded, so its answers stay translated.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from rapidfuzz.distance import Indel

from spm.model.lookup import Shortlist
from spm.translation.po import Message
from spm.translation.texts import OWNERS, Text, TextKey

_ALIKE = 0.6
_FAMILY = {"question": "question", "answer": "question", "note": "question"}
_FAMILY |= dict.fromkeys(("recipe", "story", "method"), "recipe")
_MOST_SHARING = 8
"""An answer that more questions have says nothing about which was reworded."""


class Match(NamedTuple):
    """The `message` may have been made for an earlier wording, or be obsolete."""

    context: str
    message: Message | None


def matches(texts: Sequence[Text], messages: Sequence[Message]) -> dict[TextKey, Match]:
    """`texts` has each key once. A message goes to one text at most."""
    codes: dict[tuple[str, str], str] = {}
    for family in OWNERS:
        own = [text for text in texts if _FAMILY.get(text.kind) == family]
        codes |= {(family, name): code for name, code in _codes(family, own, messages).items()}
    contexts = [f"{it.kind} {codes[_FAMILY[it.kind], it.owner]}" if it.owner else it.kind for it in texts]
    left = {(message.context, message.source): message for message in messages}
    found = {it.key: Match(ctx, left.pop((ctx, it.source), None)) for it, ctx in zip(texts, contexts, strict=True)}
    new, old = defaultdict(list), defaultdict(list)
    for text in texts:
        if not found[text.key].message:
            new[found[text.key].context].append(text)
    for message in left.values():
        if not message.obsolete and message.context in new:
            old[message.context].append(message)
    for context, orphans in old.items():
        changed = new[str(context)]
        is_sure = bool(changed[0].owner) or len(changed) == len(orphans) == 1
        for text, message in _pairs(changed, orphans, _likeness, least=0 if is_sure else _ALIKE):
            found[text.key] = Match(str(context), message)
    return found


def _codes(family: str, texts: list[Text], messages: Sequence[Message]) -> dict[str, str]:
    """The code of each question or recipe, by its name."""
    names = [text for text in texts if text.kind == family]
    heads = sorted((it for it in messages if (it.context or "").startswith(f"{family} ")), key=lambda it: it.obsolete)
    wanted, codes, taken = {text.source for text in names}, dict[str, str](), set[str]()
    for message in heads:
        if message.source in wanted and message.source not in codes and _code_in(message) not in taken:
            taken.add(codes.setdefault(message.source, _code_in(message)))
    new = [text for text in names if text.source not in codes]
    orphans = [message for message in heads if not message.obsolete and _code_in(message) not in taken]
    if new and orphans:
        for text, message in _reworded(new, orphans, texts, messages):
            if _code_in(message) not in taken:
                taken.add(codes.setdefault(text.source, _code_in(message)))
    taken |= set(map(_code_in, heads))
    for text in new:
        if text.source not in codes:
            code = next(code for attempt in count() if (code := _code_for(text, attempt)) not in taken)
            taken.add(codes.setdefault(text.source, code))
    return codes


def _reworded(
    new: list[Text], orphans: list[Message], texts: list[Text], messages: Sequence[Message]
) -> Iterable[tuple[Text, Message]]:
    """The same id settles it, and having the same answers or method counts as much as being worded alike."""
    parts, old_parts, sharing = defaultdict(set), defaultdict(set), defaultdict(list)
    for text in texts:
        if text.kind not in OWNERS:
            parts[text.owner].add(text.source)
    index_of = {_code_in(message): index for index, message in enumerate(orphans)}
    for message in messages:
        if _code_in(message) in index_of and not (message.obsolete or str(message.context).startswith(OWNERS)):
            old_parts[_code_in(message)].add(message.source)
            sharing[message.source].append(index_of[_code_in(message)])

    def likeness(text: Text, message: Message) -> float:
        if getattr(text.entry, "id", "") and _code_for(text) == _code_in(message):
            return 4
        now, before = parts[text.source], old_parts[_code_in(message)]
        return _likeness(text, message) + 0.4 * len(now & before) / max(len(now | before), 1)

    def likely(text: Text) -> Iterable[int]:
        few = (sharing[part] for part in parts[text.source] if len(sharing[part]) <= _MOST_SHARING)
        return [index_of.get(_code_for(text), 0), *(index for indices in few for index in indices)]

    return _pairs(new, orphans, likeness, least=_ALIKE, likely=likely)


def _pairs(
    texts: list[Text],
    messages: list[Message],
    likeness: Callable[[Text, Message], float],
    *,
    least: float,
    likely: Callable[[Text], Iterable[int]] = lambda text: (),
) -> Iterable[tuple[Text, Message]]:
    """The most alike first. A text is compared with the `likely` messages, and a few that are worded like it."""
    shortlist = Shortlist(message.source for message in messages)
    by_source = {message.source: index for index, message in enumerate(messages)}
    scored = []
    for at, text in enumerate(texts):
        former = (by_source[name] for name in _formerly(text) if name in by_source)
        for index in {*shortlist.near(text.source), *former, *likely(text)}:
            if (score := likeness(text, messages[index])) >= least:
                scored.append((-score, at, index))
    pairs: dict[int, int] = {}
    used: set[int] = set()
    for _, at, index in sorted(scored):
        if at not in pairs and index not in used:
            pairs[at] = index
            used.add(index)
    return [(texts[at], messages[index]) for at, index in pairs.items()]


def _likeness(text: Text, message: Message) -> float:
    return 2 if message.source in _formerly(text) else Indel.normalized_similarity(text.source, message.source)


def _formerly(text: Text) -> tuple[str, ...]:
    return getattr(text.entry, "formerly", ()) if text.field in ("question", "name", "text") else ()


def _code_in(message: Message) -> str:
    return (message.context or "").rpartition(" ")[2]


def _code_for(text: Text, attempt: int = 0) -> str:
    name = getattr(text.entry, "id", "") or text.source
    return hashlib.sha256(f"{attempt} {name}".encode()).hexdigest()[:6]
