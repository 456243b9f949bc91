"""A finished PO file goes on printing, and a translation's release keeps its deal."""

import json
import re
import shutil

from spm.content.loader import read
from spm.pipeline.ordering import Order
from spm.pipeline.planning import plan_of
from spm.pipeline.translating import translate
from spm.pipeline.validation import validate
from spm.translation.catalogue import PoFile
from spm.translation.texts import texts_of
from tests.released.observing import RELEASES

EDITION = RELEASES / "translation-format-1"


def _messages(folder):
    return PoFile.read(folder / "translations/pl.po", "pl").messages


def test_every_text_is_still_found_and_the_released_cards_are_kept():
    outcome = validate(EDITION, language="pl")
    assert outcome.ok(strict=True), outcome.findings
    texts = {text.source for text in texts_of(outcome.edition)}
    assert [text for text in texts if re.search("[a-z]", re.sub(r"\{.*?\}", "", text))] == []
    words = {".".join(word.keys): word.forms for word in outcome.edition.translation.words}
    assert (words["cards.roll_again"], words["count"]) == (("ROLL AGAIN",), ("1 CARD", "{n} CARDS 1", "{n} CARDS 2"))
    plan = plan_of(outcome.edition, Order(jobs=1))
    released = json.loads((EDITION / "releases/pl/1.0.json").read_bytes())["cards"]
    assert [card.id for deck in plan.decks.values() for card in deck] == [card["id"] for card in released]


def test_an_update_keeps_the_message_of_each_of_the_editions_texts(tmp_path):
    for name in ("release-format-1", EDITION.name):
        copy = shutil.copytree(RELEASES / name, tmp_path / name)
    assert translate(read(copy), copy, "pl").ok()
    before, after = (
        {(it.context, it.source, it.strings, it.is_fuzzy, it.obsolete) for it in _messages(folder)}
        for folder in (EDITION, copy)
    )
    assert [it for it in before - after if not it[0].startswith("words.")] == []
