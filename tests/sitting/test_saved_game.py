"""Nothing is lost."""

import errno
import os
import shutil
from codecs import BOM_UTF8

import pytest

from spm.model import CallError
from spm.sitting import entries
from spm.sitting.games import Games
from spm.sitting.saved_game import SavedGame
from tests.sitting.tables import Table


@pytest.fixture
def again(games):
    """Opens the folder as a restart does."""
    opened = [games]

    def restart():
        opened[-1].close()
        opened.append(Games(games.folder))
        return opened[-1]

    yield restart
    opened[-1].close()


def views(table):
    return [table.view(seat) for seat in (None, 0, 2)]


def test_a_restart_at_any_step_gives_the_same_views_under_the_same_keys(games, again):
    table = Table.start(games, "pbp")
    while not table.sitting.is_over:
        before = views(table.steps(3))
        table = Table(again().opened_by(table.key(0)))
        assert views(table) == before


def test_a_file_that_is_cut_off_anywhere_resumes_from_its_last_whole_decision(games, again):
    table, seen = Table.start(games), {}
    for _ in range(8):
        seen[table.sitting.saved.path.stat().st_size - 1] = views(table)
        table.steps(1)
    path = table.sitting.saved.path
    whole = path.read_bytes()
    for size in (*seen, *range(min(seen), max(seen), 23)):
        path.write_bytes(whole[:size])
        table = Table(again().named(path.stem))
        assert views(table) == seen[max(end for end in seen if end <= size)]
        after = views(table.steps(2))
        assert views(Table(again().named(path.stem))) == after


def test_bots_go_on_where_a_file_was_cut_off_among_their_moves(games, again):
    table = Table.start(games, "bbp")
    before, path = table.view(2), table.sitting.saved.path
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-2]))
    assert Table(again().named(path.stem)).view(2) == before


@pytest.mark.parametrize(
    ("damage", "line"),
    [
        (lambda lines: [*lines[:6], lines[6].replace(b'"at":1', b'"at":2'), *lines[7:]], 7),
        (lambda lines: lines[:6] + lines[7:], 7),
        (lambda lines: [*lines[:7], b"<<<<<<< HEAD\n", *lines[7:]], 8),
        (lambda lines: lines[1:], 1),
        (lambda lines: [b"\0" * 500], 1),
        (lambda lines: [], 1),
    ],
)
def test_a_damaged_game_is_named_and_kept_and_the_others_go_on(games, again, damage, line):
    path, other = Table.start(games).steps(6).sitting.saved.path, Table.start(games).sitting.id
    path.write_bytes(damaged := b"".join(damage(path.read_bytes().splitlines(keepends=True))))
    games = again()
    Table.start(games)
    [finding] = games.damaged
    assert (finding.code, finding.location.file, finding.location.line) == ("damaged-game", str(path), line)
    assert path.read_bytes() == damaged and games.named(other)


def test_the_fix_for_a_damaged_game_works(games, again):
    path = Table.start(games).steps(6).sitting.saved.path
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:7] + lines[8:]))
    assert "delete that line and all after it" in again().damaged[0].hint
    path.write_bytes(b"".join(lines[:7]))
    assert Table(again().named(path.stem)).play().view().over


def test_a_decision_that_the_rules_do_not_allow_is_damage(games, again):
    saved = Table.start(games).steps(4).sitting.saved
    saved.add([entries.Decided("pawn 99 99")])
    [finding] = again().damaged
    assert finding.location.line == len(saved.entries) and "rules" in finding.message


def test_a_game_of_a_later_format_asks_for_an_upgrade(games, again):
    SavedGame(games.folder / "later.jsonl").add([entries.ReaderOpened(entries.FORMAT + 1, "key")])
    assert [finding.hint for finding in again().damaged] == ["Upgrade spm."]


def test_a_game_that_an_editor_on_windows_has_saved_goes_on(games, again):
    table = Table.start(games).steps(6)
    before, path = views(table), table.sitting.saved.path
    path.write_bytes(BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    table = Table(again().named(path.stem))
    assert views(table) == before
    after = views(table.steps(2))
    assert views(Table(again().named(path.stem))) == after


def test_a_decision_that_does_not_reach_the_disk_is_not_made(games, again, monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = Table.start(games, "pbp").steps(4)
    before, announced = views(table), []
    table.sitting.on_change = lambda: announced.append(True)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full)
        table.pick(lambda options: options[-1])
    assert (views(table), announced) == (before, [])
    after = views(table.steps(3))
    assert views(Table(again().named(table.sitting.id))) == after


def test_a_folder_of_games_is_private_and_has_one_server(games):
    path = Table.start(games).sitting.saved.path
    assert (path.stat().st_mode & 0o077, (games.folder / ".gitignore").read_text()) == (0, "*\n")
    with pytest.raises(CallError, match="another"):
        Games(games.folder)


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_file_that_is_removed_or_put_back_older_in_mid_game_is_written_whole_again(games, again, is_removed):
    table = Table.start(games).steps(3)
    path = table.sitting.saved.path
    older = path.read_bytes()
    table.steps(3)
    shutil.rmtree(games.folder) if is_removed else path.write_bytes(older)
    after = views(table.steps(3))
    assert views(Table(again().named(path.stem))) == after
