"""Printing, test games and balancing: what is made, what counts as printed, and what is said of it."""

import io
import json
import multiprocessing
import zipfile
from types import SimpleNamespace

import pytest

from spm.content.recounting import Recount
from spm.pipeline import balance
from spm.pipeline.outcome import Outcome
from spm.web.studio.child import Child
from spm.web.studio.downloads import built_archive
from spm.web.studio.refusals import RefusalError
from spm.web.studio.tasks import TaskRunner

PARTS = ["questions", "chance"]


def build(editor, only=PARTS, **options):
    job = editor.run("build", only=only, playtest=False, **options)
    assert job.built, job.findings
    return [file.path for file in job.built.files]


def releases(editor):
    found = [json.loads(file.read_bytes()) for file in editor.folder.glob("releases/*.json")]
    return sorted(found, key=lambda release: release["number"])


def test_fault_14_only_what_was_listed_counts_as_printed(editor):
    build(editor, [*PARTS, "pieces"])
    assert build(editor, ["pieces"]) == ["pieces.pdf"]
    editor.act("mark-printed")
    assert build(editor, since=True) == ["questions.pdf", "chance.pdf"]
    build(editor, ["chance"])
    editor.act("mark-printed")
    assert build(editor, since=True) == ["questions.pdf"]
    assert [list(release["documents"]) for release in releases(editor)] == [["pieces"], ["pieces"]]


def test_files_that_are_no_longer_those_on_the_page_are_not_marked(editor, spm):
    build(editor)
    shown = editor.state().jobs["build"].id
    build(editor, ["chance"])
    with pytest.raises(RefusalError, match="nothing was marked"):
        editor.act("mark-printed", job=shown)
    spm("build", editor.folder, "--out", editor.folder / "output", "--only", "pieces", "--no-playtest")
    with pytest.raises(RefusalError, match="nothing was marked"):
        editor.act("mark-printed")
    assert (editor.state().jobs["build"].built, releases(editor)) == (None, [])


@pytest.mark.parametrize(
    "other", [{"target": "press"}, {"paper": "letter"}, {"card_size": "tarot"}, {"layout": "fold"}]
)
def test_fault_15_another_target_paper_or_size_gives_the_whole_files(editor, other):
    build(editor, ["chance"])
    editor.act("mark-printed")
    assert build(editor, ["chance"], since=True) == []
    assert (editor.folder / "output/chance.pdf").exists()
    assert build(editor, ["chance"], since=True, **other) == ["chance.pdf"]
    assert "the whole game" in editor.state().jobs["build"].built.notices[0]


def test_fault_16_the_files_and_the_cards_to_throw_away_outlive_the_studio(editor):
    build(editor)
    editor.act("mark-printed")
    editor.change("tofu", answer="Soya")
    build(editor, since=True)
    before = editor.state().jobs["build"].built
    editor.restart()
    job = editor.state().jobs["build"]
    assert (job.built, job.stale, len(before.discard)) == (before, False, 1)
    assert zipfile.ZipFile(io.BytesIO(built_archive(editor.workspace).body)).namelist() == [
        "questions.pdf",
        "errata.pdf",
    ]
    editor.act("mark-printed", job=job.id)
    assert (editor.state().printed.current, build(editor, since=True)) == (True, [])
    assert [(release["format"], release["number"]) for release in releases(editor)] == [(1, 1), (1, 2)]


def test_marking_makes_one_release_that_undo_takes_back(editor, spm):
    build(editor)
    editor.act("mark-printed")
    editor.act("mark-printed")
    [release] = releases(editor)
    editor.change("tofu", answer="Soya")
    diff = spm("diff", editor.folder, "--against", release["release"], "--no-playtest", "--format", "json")
    assert [change["fields"]["answer"]["after"] for change in json.loads(diff.stdout)["changes"]] == ["Soya"]
    editor.act("undo")
    editor.act("undo")
    assert (releases(editor), editor.state().printed) == ([], None)


def test_a_shops_print_does_not_replace_the_record_of_one_at_home(editor):
    build(editor, ["chance"])
    editor.act("mark-printed")
    build(editor, ["chance"], paper="letter")
    editor.act("mark-printed")
    assert build(editor, ["chance"], since=True) == []


def test_a_printed_json_serves_as_the_first_print_and_is_kept_in_step(editor):
    build(editor)
    printed = editor.folder / "printed.json"
    printed.write_bytes((editor.folder / "output/manifest.json").read_bytes())
    editor.change("tofu", answer="Soya")
    assert editor.state().printed
    assert build(editor, since=True) == ["questions.pdf"]
    editor.act("mark-printed")
    [release] = releases(editor)
    assert json.loads(printed.read_bytes())["kept"] == release["cards"]
    assert build(editor, since=True) == []


def test_the_printing_advice_is_in_the_pages_language(editor):
    editor.change("edition", language="da")
    editor.validate()
    build(editor, ["chance"])
    assert "karton" in editor.state().jobs["build"].built.files[0].advice


def test_fault_17_a_few_games_are_no_judgement(editor):
    assert not editor.run("playtest", games=20).played.is_judged


@pytest.fixture
def proposed(editor, monkeypatch):
    """The search is slow, and has tests of its own."""

    def propose(edition, minutes, *arguments, **options):
        standing = {"minutes": {"median": 45}}
        details = {"before": standing, "after": standing, "changes": [], "board": None}
        return SimpleNamespace(
            edition=edition,
            board=None,
            recounts=[Recount(edition.ingredient("Eggs"), 7)],
            outcome=lambda written: Outcome(edition, (), details),
        )

    monkeypatch.setattr(balance, "propose", propose)
    return editor.run("balance", minutes=45)


def test_a_balance_is_written_only_when_it_is_accepted_and_is_one_step(editor, proposed):
    before = editor.edition().ingredient("Eggs").copies
    editor.act("accept-balance", job=proposed.id)
    assert (proposed.offer, editor.edition().ingredient("Eggs").copies) == (True, 7)
    editor.act("undo")
    assert editor.edition().ingredient("Eggs").copies == before != 7


def test_fault_17_a_stale_balance_cannot_be_accepted(editor, proposed):
    editor.change("edition", rules={"rounds": "9"})
    assert not editor.state().jobs["balance"].offer
    with pytest.raises(RefusalError, match="changed since"):
        editor.act("accept-balance", job=proposed.id)
    assert "balance.yaml" not in editor.files()


def test_work_that_is_asked_for_as_the_studio_ends_leaves_no_process_behind():
    before, child = set(multiprocessing.active_children()), Child(TaskRunner)
    child.close()
    with pytest.raises(RefusalError):
        child.run(None)
    assert set(multiprocessing.active_children()) <= before
