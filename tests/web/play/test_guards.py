"""Who may do what, on a server that the test has started."""

import http.client
import json
import re
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest

from spm.web.play.rate_limit import BURST, REQUESTS_A_SECOND, RateLimit
from spm.web.play.routes import MOST_BODY_BYTES, MOST_SCREENS
from tests.web.play.running import PHONES, serving

PEOPLE = ["person"] * 3


@pytest.fixture(scope="module")
def server(samples, tmp_path_factory):
    """The tests share it, and each starts its own games."""
    with serving(samples, tmp_path_factory.mktemp("play")) as running:
        yield running


def test_the_host_s_routes_answer_only_on_loopback(server):
    assert server.ask(f"{server.host}api/games").status == 200
    assert server.ask(f"{server.host}api/games", at=PHONES).status == 403
    forged = {"Host": f"127.0.0.1:{server.port}", "X-Forwarded-For": "127.0.0.1"}
    assert server.ask(f"{server.host}api/games", at=PHONES, **forged).status == 403


def test_a_guest_s_key_opens_only_its_seat(server):
    game = server.start(seats=PEOPLE)
    mine, step = game["seats"][1], server.view(game["table"])["step"]
    assert [bool(hand) for hand in server.call(f"{mine}api/view", at=PHONES)["hands"]] == [False, True, False]
    for path in (mine, game["table"]):
        assert server.ask(f"{path}api/decide", {"step": step, "option": 0}, at=PHONES).status == 409
        for route in ("games", f"games/{game['game']}", f"games/{game['game']}/log"):
            assert server.ask(f"{path}api/{route}").status == 404
        assert server.ask(f"{path}api/games", {"seats": PEOPLE}).status == 405
    assert server.ask(f"{mine[:-2]}/api/view").status == server.ask("/").status == 403
    assert server.view(game["table"])["step"] == step


def test_an_invitation_only_joins(server):
    table = server.start()["table"]
    [invitation] = server.call(f"{table}api/invitations")["invitations"]
    path = re.fullmatch(rf"http://{PHONES}:{server.port}(/.+/)", invitation["address"])[1]
    assert [server.ask(f"{path}api/{route}", {}, at=PHONES).status for route in ("decide", "flag")] == [405, 405]
    seat = server.call(f"{path}api/join", {"phone": "a" * 16, "pawn": 2}, at=PHONES)["path"]
    assert (server.view(seat)["pawn"], server.view(path)["pawn"]) == (2, None)
    assert server.ask(f"{seat}api/join", {"phone": "b" * 16, "pawn": 3}, at=PHONES).status == 405


@pytest.mark.parametrize("headers", [{"Host": "quiz.example"}, {"Origin": "http://quiz.example"}, {"Origin": None}])
def test_another_site_s_request_is_refused(server, headers):
    assert server.ask(f"{server.host}api/games", {"seats": PEOPLE}, **headers).status == 403


def test_the_log_waits_for_the_end(server):
    game = server.start(seats=PEOPLE)
    assert server.ask(f"{server.host}api/games/{game['game']}/log").status == 409


def test_no_route_reads_a_file_by_name(server):
    game = server.start(seats=PEOPLE)
    board = server.call(f"{game['table']}page.json")["box"]["board"]["picture"]
    assert server.ask(f"{game['table']}pictures/{board}").body.startswith(b"RIFF")
    saved = f"{game['game']}.jsonl"
    for name in (f"pictures/../{saved}", f"pictures/..%2F{saved}", saved, "edition.yaml", "../edition.yaml"):
        assert server.ask(f"{game['table']}{name}").status == 404
    assert server.ask(f"{server.host}api/games/..%2Fedition/log").status == 404


@pytest.mark.parametrize(
    "request_",
    [
        {"seats": ["person"] * 7},
        {"seats": ["bot"] * 3},
        {"seats": PEOPLE, "names": ["x" * 25, "", ""]},
        {"seats": PEOPLE, "pawns": [1, 1, 2]},
        {"seats": PEOPLE, "children": [3]},
        {"seats": PEOPLE, "seed": "five"},
        {"seets": PEOPLE},
        b"[" * 4000,
    ],
)
def test_a_bad_request_is_refused_and_leaves_no_game(server, request_):
    before = set(server.folder.glob("games/*"))
    response = server.ask(f"{server.host}api/games", request_)
    assert response.status == 400 and json.loads(response.body)["error"]["message"]
    assert set(server.folder.glob("games/*")) == before


def test_a_large_body_is_refused_before_it_is_sent(server):
    seat = server.start(seats=PEOPLE)["seats"][0]
    assert server.ask(f"{seat}api/flag", b"", **{"Content-Length": str(MOST_BODY_BYTES + 1)}).status == 413


def test_one_key_holds_only_so_many_waiting_requests(server):
    game = server.start(seats=PEOPLE)
    step = server.view(game["table"])["step"]
    with ThreadPoolExecutor(MOST_SCREENS + 1) as pool:
        waiting = [pool.submit(server.call, f"{game['table']}api/view?after={step}") for _ in range(MOST_SCREENS + 1)]
        wait(waiting, return_when=FIRST_COMPLETED)
        server.call(f"{game['seats'][0]}api/decide", {"step": step, "option": 0})
    assert sorted(each.result()["step"] - step for each in waiting) == [0] + [1] * MOST_SCREENS


def test_a_phone_that_floods_is_refused_and_the_others_are_not(server):
    flood = http.client.HTTPConnection("127.0.0.3", server.port, source_address=("127.0.0.3", 0))

    def status():
        flood.request("GET", "/no-key/api/view")
        (response := flood.getresponse()).read()
        return response.status

    assert next(sent for sent in range(20 * BURST) if status() == 429) >= BURST - 1
    assert server.ask("/no-key/api/view", at=PHONES).status == 403


def test_the_rate_limit_fills_up_again():
    now = 0
    limit = RateLimit(lambda: now)
    assert round(sum(limit.allows("a") for _ in range(2 * BURST)), -1) == BURST
    now = 1
    assert round(sum(limit.allows("a") for _ in range(BURST)), -1) == REQUESTS_A_SECOND
