"""A file that `spm release` wrote keeps its deal, and upgrading spm makes no errata for it."""

import json

import spm
from spm.pipeline.diff.comparison import comparing
from spm.pipeline.ordering import Order
from spm.pipeline.planning import plan_of
from tests.released.observing import RELEASES

EDITION = RELEASES / "release-format-1"


def test_its_cards_and_ids_are_kept_and_it_counts_as_unchanged():
    plan = plan_of(spm.load(EDITION), Order(jobs=1))
    released = json.loads((EDITION / "releases/1.0.json").read_bytes())["cards"]
    assert [card.id for deck in plan.decks.values() for card in deck] == [card["id"] for card in released]
    assert plan.release_name == ("1.0", False)


def test_its_content_opens_and_nothing_has_to_be_printed_again():
    with comparing(EDITION, "1.0", Order(playtest=False, jobs=1)) as comparison:
        assert (comparison.changes, comparison.notes) == ([], [])
        assert comparison.outcome().details["reprint"] == {"sheets": 0, "parts": {}, "cards": {}, "discard": {}}
