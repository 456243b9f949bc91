"""The Play button, and what people's games say about each row."""

import json
import time
import urllib.error
import urllib.request

import pytest

from spm.sitting.games import Games
from spm.web.play import invitations
from spm.web.studio import actions
from spm.web.studio.refusals import RefusalError
from spm.web.studio.requests import StartPlaying
from tests.web.studio.games import DECK, make_game
from tests.web.studio.running import RunningStudio
from tests.web.studio.saved_games import save_reading


def page_of(address):
    """None if nothing answers."""
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}page.json") as response:
            return json.load(response)
    except (urllib.error.URLError, ConnectionError):
        return None


def test_one_server_answers_until_other_options_are_chosen_or_the_studio_is_killed(samples, tmp_path):
    studio = RunningStudio(make_game(samples, tmp_path), ".")
    try:
        first = studio.post("play", {})
        assert studio.post("play", {}) == first == studio.state()["hosting"]
        assert (page_of(first["address"])["role"], page_of(first["address"])["lan"]) == ("host", False)
        reader = studio.post("play", {"reader": True})["address"]
        assert (page_of(first["address"]), page_of(reader)["only_reader"]) == (None, True)
    finally:
        studio.process.kill()
        studio.process.communicate(timeout=60)
    deadline = time.monotonic() + 30
    while page_of(reader):
        assert time.monotonic() < deadline, "the game outlived the studio"


@pytest.fixture
def press(editor):
    """Starts the server in this process, so it serves only for what is refused."""
    child = editor.workspace.play.child
    child.run = lambda order: child._make_worker()(order, None)
    return lambda **options: actions.play(editor.workspace, StartPlaying(**options))


def test_an_edition_with_an_error_or_an_unfinished_translation_is_not_played(editor, press):
    editor.act("translate", language="da")
    with pytest.raises(RefusalError, match="translation is not finished"):
        press(language="da")
    editor.write(DECK.replace("    answer: Soy\n", ""))
    with pytest.raises(RefusalError, match="has an error"):
        press()
    assert (editor.state().hosting, (editor.folder / "games").exists()) == (None, False)


def test_phones_need_a_network(press, monkeypatch):
    monkeypatch.setattr(invitations, "lan_addresses", list)
    with pytest.raises(RefusalError, match="no network"):
        press(lan=True)


def test_games_that_a_terminal_has_open_are_left_to_it(editor, press):
    games = Games(editor.folder / "games")
    with pytest.raises(RefusalError, match="already open"):
        press()
    assert games.sittings == {}


def test_a_lone_deck_that_states_its_language_is_offered_only_to_a_reader(editor):
    assert not editor.state().only_reader
    editor.write("edition:\n  language: da\n", "edition.yaml")
    editor.validate()
    assert editor.state().only_reader


def tries(editor, text):
    editor.validate()
    editor.workspace.people.follow()
    return editor.state().people.questions.get(editor.row(text)["id"])


def test_tries_and_flags_stand_at_their_row_and_a_correction_settles_a_flag(editor):
    assert tries(editor, "tofu") is None
    save_reading(editor.folder, "tofu", [False] * 9, [("wrong", "It is <b>soya</b>")])
    save_reading(editor.folder, "marzipan", [True, False])
    tofu, marzipan = tries(editor, "tofu"), tries(editor, "marzipan")
    assert (tofu.tries, tofu.right, tofu.proposed_difficulty) == (9, 0, "hard")
    assert (marzipan.tries, marzipan.right, marzipan.proposed_difficulty, marzipan.flags) == (2, 1, None, [])
    assert [(flag.remark, flag.settled) for flag in tofu.flags] == [("It is <b>soya</b>", False)]
    assert not editor.workspace.people.follow()
    editor.change("tofu", answer="Soya", difficulty="hard")
    tofu = tries(editor, "tofu")
    assert (tofu.tries, tofu.proposed_difficulty, tofu.flags[0].settled) == (9, None, True)


def test_a_damaged_game_is_named_and_the_others_count(editor):
    save_reading(editor.folder, "tofu", [True])
    (editor.folder / "games/old.jsonl").write_text("not a game\n{}\n")
    assert tries(editor, "tofu").right == 1
    assert [finding.code for finding in editor.state().people.damaged] == ["damaged-game"]
