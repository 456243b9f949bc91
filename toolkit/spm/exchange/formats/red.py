"""The trivia lists of Red, the Discord bot: YAML that maps each question to the answers that it accepts."""

import re

from spm.exchange import vocabulary
from spm.exchange.containers.tree import Branch, from_yaml
from spm.exchange.limits import UnreadableError, refuse_at_sight
from spm.exchange.result import ImportResult, RawQuestion
from spm.exchange.rich_text.markdown import from_discord
from spm.exchange.taking import take
from spm.exchange.thresholds import FEW, MOST
from spm.model import fold

_ENTRY = re.compile(r":(?: *\n| +\[)")
_SETTINGS = ("AUTHOR", "AUTHORS", "DESCRIPTION", "CONFIG", "$SCHEMA")
_SIGNED = re.compile(r"^(AUTHORS?|CONFIG|\$schema):|\A(?>(?:#.*\n|\s)*)DESCRIPTION:", re.MULTILINE)
_BEGINS = re.compile(r"(?>(?:(?:#|---|%).*\n|\s)*)(?:\? |.*:(?:\s|$))")
_LIST = re.compile(r"""(?::[^\S\n]*(?:\#.*)?\n(?:[^\S\n]*(?:\#.*)?\n){0,9}|^: )[^\S\n]*-\s|\?["']?:[^\S\n]+\[""", re.M)
# Discord shows what a link leads to, and a short link does not say what that is.
_LINK = re.compile(r"https?://\S|\b(?:bit\.ly|goo\.gl|tinyurl\.com|git\.io|imgur\.com|youtu\.be)/\w", re.IGNORECASE)
_ODD_SPACE = re.compile(r"^[ \xa0]*-?[ \xa0]+|:[ \xa0]++$|^[A-Z]+:\xa0", re.MULTILINE)


def read(text: str, head: str, result: ImportResult) -> bool:
    is_signed, trial = bool(_SIGNED.search(text)), ImportResult(result.file)
    if not _BEGINS.match(head) or not (is_signed or _LIST.search(head)):
        return False
    refuse_at_sight(text, _ENTRY, result.file)
    text = _ODD_SPACE.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text
    try:
        lists = [document for document in from_yaml(text, trial) if isinstance(document, Branch)]
    except UnreadableError:
        if is_signed:
            raise
        return False
    pairs = [(line, *pair) for one in lists for line, pair in zip(one.key_lines, one.pairs, strict=False)]
    pairs = [pair for pair in pairs if pair[1].strip().upper() not in _SETTINGS]
    listed = sum(isinstance(value, list) and all(isinstance(it, str) for it in value) for _, _, value in pairs)
    headings = vocabulary.folded("question", "answer", "answers", "choices", table="headings")
    if any(fold(key) in headings for _, key, _ in pairs[:FEW]) or not (is_signed or listed >= MOST * len(pairs) > 0):
        return False
    result.format = "red"
    result.findings += trial.findings
    # To Discord __init__ is underlined, but a list that has no other markup means a name in a program.
    bare = (re.sub(r"__[a-z]+__", "", key) for _, key, _ in pairs)
    has_markup = not result.literal and any(from_discord(key) != key for key in bare)
    for line, key, value in pairs:
        raw = RawQuestion(line, from_discord(key) if has_markup else key)
        answers = [it if isinstance(it, str) else None for it in (value if isinstance(value, list) else [value])]
        if None in answers:
            result.skip(raw, "its answers are not a plain list", 'Put each on a line that begins with "- ".', "syntax")
        elif _LINK.search(key):
            hint = "If it can do without, remove the link. Otherwise add it to the deck with its picture."
            result.skip(raw, "it links to a picture or a page, which a card cannot show", hint, "picture")
        else:
            raw.answer, *raw.accept = [answer for answer in answers if answer and answer.strip()] or [""]
            take(raw, result)
            result.tidy("markup", line, key, raw.question)
    return True
