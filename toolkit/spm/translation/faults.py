"""What is missing, outdated or wrong in a translation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from spm.content.entries import MARK_LENGTH
from spm.content.yaml.invisibles import CONTROL
from spm.model import Category, Entry, Finding, Ingredient, Question, Recipe, advice, fold, warning
from spm.model.markup import spans
from spm.model.phrasing import listed, quoted
from spm.printing.theme.cameraman import BLANK
from spm.translation.texts import WORDS, Text, TextKey
from spm.translation.worksheet import TextPair, Worksheet, is_printed

_LONGEST = 2000
_BLANKS = re.compile(r"\{+[^{}]{1,40}\}+")
_EXAMPLES = {"italic": "*italic*", "bold": "**bold**", "sub": "H~2~O", "sup": "10^3^", "code": "`code`"}
_STOPPING = ("translation-missing", "translation-outdated", "translation-broken", "translation-clash")


def faults_in(sheet: Worksheet) -> dict[TextKey, Finding]:
    """A text has one fault at most."""
    found = {key: fault for key, pair in sheet.pairs.items() if (fault := _fault(sheet, pair))}
    unusable = stopped(found)
    done = [text for text in sheet.texts if text.key not in unusable]
    return found | dict(_clashes(sheet, done))


def stops(finding: Finding) -> bool:
    """Whether the text cannot be printed as it is translated."""
    return finding.code in _STOPPING


def stopped(faults: dict[TextKey, Finding]) -> set[TextKey]:
    return {key for key, fault in faults.items() if stops(fault)}


def findings_of(
    sheet: Worksheet, faults: dict[TextKey, Finding], *, is_printing: bool, drafts: bool = False
) -> list[Finding]:
    """They are warnings until the language is to be printed."""
    found = [fault for key, fault in faults.items() if drafts or is_printed(sheet.pairs[key].text)]
    return [replace(fault, severity="error") if is_printing and stops(fault) else fault for fault in found]


def _fault(sheet: Worksheet, pair: TextPair) -> Finding | None:
    if pair.state == "done" and (fault := _broken(sheet, pair) or _lost_markup(sheet, pair)):
        return fault
    if pair.state == "done" and not (pair.is_changed and pair.text.is_built_in):
        return None
    text, place, language = pair.text, sheet.place(pair), sheet.language
    update = f'Run "spm translate --language {language}". Then'
    if pair.state == "done" or _is_new_word(sheet, pair):
        message = f"spm has added or reworded {quoted(text.source)} since the translation was made"
        return advice("translation-new-words", place, message, f"{update} translate it.", text=text.source)
    if pair.state == "missing":
        hint = f"{update} translate it." if not pair.own or pair.is_changed else "Write the translation here."
        hint += " Fill in each plural form." if text.plural else ""
        message = f'{quoted(text.source)} has no translation into "{language}"'
        return warning("translation-missing", place, message, hint, text=text.source, language=language)
    first = f"{update} correct" if pair.is_changed else "Correct"
    hint = f'{first} the translation and remove its "fuzzy" flag ("Needs work" in Poedit).'
    if pair.previous is None:
        message = f"the translation of {quoted(text.source)} is marked as needing work"
    else:
        before, now = _differing(pair.previous, text.source)
        message = f"this translates {quoted(before)}, but the source has become {quoted(now)}"
    return warning("translation-outdated", place, message, hint, text=text.source, language=language)


def _differing(before: str, now: str) -> tuple[str, str]:
    """From shortly before the first difference, so that cutting them short does not hide it."""
    same = next((at for at, pair in enumerate(zip(before, now, strict=False)) if len(set(pair)) > 1), None)
    start = min(len(before), len(now)) if same is None else same
    return (before, now) if start < 50 else (f"…{before[start - 25 :]}", f"…{now[start - 25 :]}")


def _is_new_word(sheet: Worksheet, pair: TextPair) -> bool:
    """A newer spm may add one, and a finished translation must go on printing."""
    text = pair.text
    if not text.is_built_in or text.kind.startswith(f"{WORDS}named.") or pair.used:
        return False
    return any(("cards" if sheet.edition.lone_deck else "rules") in file.word_groups for file in sheet.files)


def _broken(sheet: Worksheet, pair: TextPair) -> Finding | None:
    text, place = pair.text, sheet.place(pair)
    if text.plural and len(pair.strings) != (needed := sheet.files[0].form_count):
        message = f"the language has {needed} plural forms, and this message has {len(pair.strings)}"
        hint = f'Give msgstr[0] to msgstr[{needed - 1}], or correct "Plural-Forms" at the top of the file.'
        return warning("translation-broken", place, message, hint, case="forms", count=needed)
    for index, string in enumerate(pair.strings):
        if "#-#-#-#-#" in string:
            message = "two translations were joined here, as msgcat does where they differ"
            return warning("translation-broken", place, message, "Keep one, without the #-#-# lines.", case="joined")
        if found := CONTROL.search(string):
            message = f"the translation has an invisible control character (U+{ord(found[0]):04X})"
            return warning("translation-broken", place, message, "Remove it.", case="control")
        if len(string) > (limit := max(MARK_LENGTH if text.kind == "mark" else _LONGEST, len(text.source))):
            message = f"the translation has {len(string):,} characters, and the limit is {limit:,}"
            return warning("translation-broken", place, message, "Shorten it.", case="long", limit=limit)
        if (text.is_word or BLANK in text.source) and (fault := _wrong_blanks(sheet, pair, index)):
            return fault
    return None


def _wrong_blanks(sheet: Worksheet, pair: TextPair, form: int) -> Finding | None:
    text, place = pair.text, sheet.place(pair)
    typed, filled = (
        _BLANKS.findall(pair.strings[form]),
        tuple(dict.fromkeys(_BLANKS.findall(text.plural or text.source))),
    )
    # A form that serves one number alone may spell it out.
    is_single = bool(text.plural) and sheet.files[0].plural_forms[1:].count(form) <= 1
    if unknown := [blank for blank in typed if blank not in filled]:
        message = f"{unknown[0]} is not filled in, so it would be printed as it stands"
        hint = f"Keep {listed(filled, 'and')} untranslated." if filled else "Remove the braces."
        return warning("translation-broken", place, message, hint, case="unknown-blank", blank=unknown[0].strip("{}"))
    if lost := [blank for blank in filled if blank not in typed and not (is_single and blank == "{n}")]:
        message = f"the translation has lost {lost[0]}, so what goes there is not printed"
        return warning(
            "translation-broken", place, message, "Put it back.", case="lost-blank", blank=lost[0].strip("{}")
        )
    return None


def _lost_markup(sheet: Worksheet, pair: TextPair) -> Finding | None:
    text = pair.text
    if not text.entry.markup or text.is_word:
        return None
    before, after = ({style for span in spans(it) for style in span.styles} for it in (text.source, pair.strings[0]))
    if not (lost := sorted(before - after)):
        return None
    example = _EXAMPLES[lost[0]]
    message = f"{quoted(text.source)} has markup like {example}, and its translation has none"
    hint = 'Put it back. If that is meant, add the comment "# ignore: translation-markup" to the message.'
    return warning("translation-markup", sheet.place(pair), message, hint, example=example)


def _clashes(sheet: Worksheet, done: list[Text]) -> Iterator[tuple[TextKey, Finding]]:
    """Names that must differ, and a question's choices. A text that is not translated stands as it is."""
    fields: dict[int, dict[str, Text]] = {}
    for text in done:
        fields.setdefault(id(text.entry), {})[text.field] = text
    edition = sheet.edition
    for deck in (edition.categories, edition.ingredients, edition.recipes):
        cards: tuple[Category | Ingredient | Recipe, ...] = deck
        yield from _alike(sheet, [(it, it.name, fields.get(id(it), {}).get("name")) for it in cards], is_name=True)
    for question in edition.questions:
        if question.choices and (own := fields.get(id(question))):
            choices = [(question, it, own.get(f"choices.{n}")) for n, it in enumerate(question.choices)]
            yield from _alike(sheet, choices, is_name=False)
            for n, accepted in enumerate(question.accept):
                wrong = [choice for choice in choices if fold(choice[1]) != fold(question.answer)]
                yield from _alike(sheet, [*wrong, (question, accepted, own.get(f"accept.{n}"))], is_name=False)


def _alike(
    sheet: Worksheet, items: Sequence[tuple[Entry, str, Text | None]], *, is_name: bool
) -> Iterator[tuple[TextKey, Finding]]:
    seen: dict[str, str] = {}
    for entry, source, text in sorted(items, key=lambda item: item[2] is not None):
        string = sheet.pairs[text.key].strings[0] if text else source
        other = seen.setdefault(_told_by(entry, string), source)
        if text and other != source and _told_by(entry, other) != _told_by(entry, source):
            place = sheet.place(sheet.pairs[text.key])
            message = f"{quoted(other)} and {quoted(source)} are both {quoted(string)} in this language"
            if is_name:
                hint = "Give each a name of its own, since the game tells them apart by name."
                yield text.key, warning("translation-clash", place, message, hint, case="name", other=other)
            else:
                hint = 'Word one otherwise. If the question does not work in this language, give it "only_in".'
                yield text.key, warning("translation-clash", place, message, hint, case="choice", other=other)


def _told_by(entry: Entry, text: str) -> str:
    """Capitals may be all that tells short choices apart, as CO and Co, and so may markup, as 2^10^ and 210."""
    if isinstance(entry, Question):
        return text if len(text) < 3 else fold(text)
    return fold(entry.plain(text))
