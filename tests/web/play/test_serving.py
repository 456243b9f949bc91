"""`spm play` as a whole process."""

import json
import shutil

import pytest
from PIL import Image

from tests.simulation.referee import Referee
from tests.web.play.running import PHONES, RunningPlay

PICTURED = """questions:
  - {question: "Who is this?", answer: Granny, image: granny.png, answer_image: granny.svg, featured: yes}
"""


@pytest.fixture
def folder(samples, tmp_path):
    text = (samples / "short-game.yaml").read_text("utf-8")
    (tmp_path / "edition.yaml").write_text(text.replace(", featured: yes", ""), "utf-8")
    (tmp_path / "pictured.yaml").write_text(PICTURED)
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "granny.png")
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Granny</title><circle r="9"/></svg>'
    (tmp_path / "granny.svg").write_text(drawing)
    return tmp_path


def test_a_game_outlasts_a_hard_kill_and_the_loss_of_its_edition(folder, spm):
    server = RunningPlay(folder, ".")
    try:
        with pytest.raises(ConnectionRefusedError):
            server.ask(server.host, at=PHONES)
        game = server.start(seats=["person", "person", "person"])
        view = server.play(game, until=lambda view: view["awaited"]["kind"] == "judge")
        paths = [game["table"], *game["seats"]]
        before, asked = list(map(server.view, paths)), view["story"][-1]["question"]
        answer = before[1 + view["awaited"]["seat"]]["decision"]["answer"]
        assert [answer["picture"] in json.dumps(each) for each in before].count(True) == 1
        assert "granny" not in json.dumps(view).lower()
        shutil.move(folder / "granny.png", folder / "moved.png")
        (folder / "edition.yaml").write_text("edition: [")
        old_host, server = server.host, server.restarted()
        assert list(map(server.view, paths)) == before
        pictures = [server.ask(f"{game['table']}pictures/{it['picture']}").body for it in (asked, answer)]
        assert pictures[0].startswith(b"RIFF") and b"circle" in pictures[1] and b"Granny" not in pictures[1]
        assert server.ask(f"{old_host}api/games").status == 403
        refusal = server.ask(f"{server.host}api/games", {"seats": ["person", "bot", "bot"]})
        assert refusal.status == 400 and b"edition.yaml:1" in refusal.body
        winner = server.play(game)["winner"]
        log = server.ask(f"{server.host}api/games/{game['game']}/log").body
    finally:
        server.stop()
    Referee(events := list(map(json.loads, log.splitlines()))).judge()
    assert events[-1]["winner"] == winner


def test_an_edition_with_errors_and_a_lone_deck_say_what_to_do(folder, spm):
    (folder / "granny.png").unlink()
    broken = spm("play", ".", "--no-open")
    assert broken.returncode == 1 and "pictured.yaml:2" in broken.stdout + broken.stderr
    (folder / "deck.yaml").write_text("questions:\n  - {question: Who?, answer: Me}\n")
    lone = spm("play", "deck.yaml", "--no-open")
    assert lone.returncode == 2 and "--reader" in lone.stderr


def test_the_reader_asks_a_lone_deck_and_follows_its_edits(tmp_path):
    (deck := tmp_path / "deck.yaml").write_text("questions:\n  - {question: First?, answer: One}\n")
    server = RunningPlay(tmp_path, "deck.yaml", "--reader")
    try:
        reader = server.call(f"{server.host}api/reader", {})["path"]

        def tap():
            server.call(f"{reader}api/decide", {"step": server.view(reader)["step"], "option": 0})
            return server.view(reader)["question"]

        assert [(it["text"][0]["text"], bool(it["answer"])) for it in (tap(), tap())] == [
            ("First?", False),
            ("First?", True),
        ]
        deck.write_text(deck.read_text() + "  - {question: Second?, answer: Two}\n")
        server = server.restarted()
        assert tap()["text"][0]["text"] == "Second?"
    finally:
        server.stop()
