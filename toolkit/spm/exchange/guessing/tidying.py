"""From resolved entries to the result: what the whole file shows to be no part of its texts, and what is left over."""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from spm.exchange import taking
from spm.exchange.guessing.guess import Guess
from spm.exchange.result import ImportResult
from spm.exchange.rich_text.formulas import with_formulas
from spm.exchange.rich_text.html import from_html
from spm.exchange.rich_text.marks import as_plain
from spm.exchange.thresholds import FEW, MANY, SAMPLE, counts, more_than_half, mostly, sample
from spm.exchange.vocabulary import any_of, any_quiz_word
from spm.model.phrasing import quoted

_ENTITY = re.compile(r"&#?\w{2,8};")
_KNOWN_TAGS = "a|b|br|code|del|div|em|font|i|img|li|ol|p|pre|s|small|span|strong|sub|sup|table|tbody|td|th|tr|u|ul"
_TAG = re.compile(rf"</?(?:{_KNOWN_TAGS})\b[^<>]*>", re.IGNORECASE)
_FORMATTING = re.compile(rf"[.:?!] ?<br ?/?>|<img\s[^<>]*src=|<({_KNOWN_TAGS})\b[^<>]*>[^<>]+</\1>", re.IGNORECASE)
_ABOUT_HTML = re.compile(rf"\b{any_quiz_word('about_html')}\b", re.IGNORECASE)
_NUMBERED = re.compile(r"Q?(\d{1,4})[.):]\s+(?=\S)")
_NUMBER_LEFT = re.compile(r"[^\w(]{0,3}\d{1,5}(?:[.):]\s|\s\s)")
_SWALLOWED = re.compile(r"\?(?:\n+[^\n?;{}=]{1,40}){2,}$")
_YEAR, _GROUPED_YEAR = re.compile(r"[12]\d{3}"), re.compile(r"[12][,.]\d{3}")
_WORTH = rf"[(\[]\d+(?:[.,]\d+)? ?{any_quiz_word('points')}\.?(?: \w+)?[)\]]"
_POINTS = re.compile(rf"^{_WORTH}:?\s*|(?<=[?.!:…])\s*{_WORTH}|\s{_WORTH}$", re.IGNORECASE)
_FILLER = re.compile(r"[-–—]+|n/a", re.IGNORECASE)
_PREFIX = re.compile(r"[^\W\d][\w.]* ?\d*:\s|[^\w\s\"'“‘„«¿¡(\[$€£<_.…-]+")
_RESIDUE = {
    "script": ("a script", re.compile(r"<(?:script|style)\b.*</(?:script|style)>|^\{[%{] .* [%}]\}$", re.S | re.M)),
    "error": ("a spreadsheet's error", re.compile(rf"^(?:{any_of('errors', table='spreadsheet')}|#{{4,}})$")),
    "question": ("a further question", re.compile(rf"(?i)\?\s+{any_of('answer', table='headings')}:")),
}
_LIST = re.compile(r"\w ?[|;`#\t] ?\w|\w,[^\W\d]|^\[['\"]|\sB[.)] ")


def take_all(
    entries: Sequence[Guess], result: ImportResult, embedded: taking.EmbeddedPictures | None = None, *, plain: bool
) -> None:
    """Import or report each. Texts are `plain` where their format has no markup of its own."""
    if not result.literal:
        _drop_numbers(entries, result)
        for entry in entries:
            _tidy_entry(entry, result)
        for case, change in _escapes(entries, result.language) if plain else ():
            for entry in entries:
                _change(entry, case, change, result)
    _mention_residue([entry for entry in entries if not entry.flaw], result)
    for entry in entries:
        if entry.fault:
            taking.skip(entry, result, *entry.fault)
        else:
            taking.take(entry, result, embedded)


def _drop_numbers(entries: Sequence[Guess], result: ImportResult) -> None:
    if len(entries) < FEW or not mostly(_NUMBERED.match(entry.question) for entry in sample(entries)):
        return
    numbered = [(entry, found) for entry in entries if (found := _NUMBERED.match(entry.question))]
    if counts([int(found[1]) for _, found in numbered]):
        for entry, found in numbered:
            entry.question = entry.question[found.end() :]
            result.tidy("numbers", entry.line, found.string, entry.question)


def _tidy_entry(entry: Guess, result: ImportResult) -> None:
    """Without what the question is worth, and the dashes that fill its last cells. Among signs, a dash is a choice."""
    if ")" in entry.question or "]" in entry.question:
        before, entry.question = entry.question, _POINTS.sub("", entry.question)
        result.tidy("points", entry.line, before, entry.question)
    for texts in (entry.choices, entry.wrong):
        if texts and (not texts[-1] or _FILLER.fullmatch(texts[-1])):
            kept = [text for text in texts if text and (text == entry.answer or not _FILLER.fullmatch(text))]
            if all(any(map(str.isalnum, text)) for text in (entry.answer, *kept)):
                result.tidy("fillers", entry.line, ", ".join(filter(None, texts)), ", ".join(kept))
                texts[:] = kept


def _escapes(entries: Sequence[Guess], language: str) -> Iterator[tuple[str, Callable[[str], str]]]:
    """A program that escapes a character does so everywhere. Where it also stands bare, the escape is the subject."""
    texts = (text for entry in entries for text in (entry.question, entry.answer, *entry.choices, *entry.wrong))
    everything = "\n".join(texts)
    if "\\" in everything:
        escaped = {quote: everything.count(f"\\{quote}") for quote in "\"'"}
        usual = [count for quote, count in escaped.items() if FEW * count > everything.count(quote) or count > SAMPLE]
        if usual and (usual[0] >= FEW or re.search(r'\\"\w.*\\"', everything)):
            yield "backslashes", lambda text: re.sub(r"\\+([\"'])", r"\1", text)
        if re.search(r"\\\(.*[\\^_].*\\\)", everything):
            yield "formulas", lambda text: with_formulas(text) if "\\(" in text else text
    is_formatted = "<" in everything and _FORMATTING.search(everything)
    if is_formatted and more_than_half(len(_TAG.findall(everything)), everything.count("<")):
        yield "html", lambda text: from_html(text, language, formulas=False) if _TAG.search(text) else _decoded(text)
    elif "&" in everything and (entities := Counter(_ENTITY.findall(everything))):
        bare = _ENTITY.sub("", everything)
        if sum(count - min(count, bare.count(html.unescape(name))) for name, count in entities.items()) or (
            entities.total() > FEW * FEW
        ):
            yield "entities", _decoded


def _decoded(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _change(entry: Guess, case: str, change: Callable[[str], str], result: ImportResult) -> None:
    if entry.markup or (case in ("html", "entities") and _ABOUT_HTML.search(_TAG.sub("", entry.question))):
        return

    def changed(text: str) -> str:
        if (after := change(text)) != text:
            result.tidy(case, entry.line, text, as_plain(after))
        return after

    entry.question, entry.answer, entry.note, entry.topic = map(
        changed, (entry.question, entry.answer, entry.note, entry.topic)
    )
    for texts in (entry.choices, entry.wrong, entry.accept):
        texts[:] = map(changed, texts)


def _mention_leftovers(entries: Sequence[Guess], result: ImportResult) -> None:
    """What a question keeps where its number, its choices or its neighbour were not found."""
    left = [(entry, found) for entry in entries if (found := _NUMBER_LEFT.match(entry.question))]
    if left and not result.literal:
        numbers = ", ".join(quoted(found[0].strip()) for _, found in left[:MANY])
        result.unsure(left[0][0].line, left[0][0].question, f"still begins with a number (found: {numbers})", "numbers")
    if entry := next((it for it in entries if not it.choices and _SWALLOWED.search(it.question)), None):
        result.unsure(entry.line, entry.question, "was read as one question, but its lines may be choices", "lines")
    for entry in sample(entries):
        offered = [entry.answer, *entry.choices, *entry.wrong]
        if any(map(_YEAR.fullmatch, offered)) and (odd := next(filter(_GROUPED_YEAR.fullmatch, offered), "")):
            result.unsure(entry.line, odd, "is written unlike the years beside it, as by a cell's format", "year")
            break


def _mention_residue(entries: Sequence[Guess], result: ImportResult) -> None:
    def mention(entry: Guess, text: str, what: str, kind: str) -> None:
        message = f"{quoted(as_plain(text))} {what}"
        hint = "If that is not meant, fix the file and import it again."
        result.doubt(entry.line, message, hint, case="residue", kind=kind, text=as_plain(text))

    some = sample(entries)
    for part in ("question", "answer") if len(some) >= FEW else ():
        starts = [found[0] if (found := _PREFIX.match(getattr(entry, part))) else "" for entry in some]
        start = Counter(starts).most_common(1)[0][0]
        if start and mostly(other == start for other in starts):
            first = some[starts.index(start)]
            mention(first, getattr(first, part), f"begins with {quoted(start)}, as most {part}s do", "prefix")
    lists = [entry for entry in some if not entry.choices and not entry.wrong and _LIST.search(entry.answer)]
    if more_than_half(len(lists), len(some)):
        mention(lists[0], lists[0].answer, "was taken for one answer, but looks like a list, as most do", "list")
    bare = [entry for entry in some if not entry.choices and not entry.wrong]
    keys = [entry for entry in bare if re.fullmatch("[A-F]", entry.answer)]
    keys = bare if {entry.answer for entry in some} == {"0", "1"} else keys
    if keys and mostly(it not in bare or it in keys for it in some):
        what = "was taken for the answer itself, since it has no choices to point at"
        if len(bare) < len(some):
            mention(keys[0], keys[0].answer, what, "code")
        else:
            result.unsure(keys[0].line, keys[0].answer, what, "code")
    _mention_leftovers(entries, result)
    texts = ((entry, text) for entry in entries for text in (entry.question, entry.answer, entry.note))
    suspects = [(entry, text) for entry, text in texts if ":" in text or "#" in text or "</" in text or "{" in text]
    for kind, (what, pattern) in _RESIDUE.items():
        if found_in := next((pair for pair in suspects if pattern.search(pair[1])), None):
            mention(*found_in, f"seems to hold {what}", kind)
