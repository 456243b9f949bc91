import shutil

import pytest

from tests.web.play.running import RunningPlay


@pytest.fixture(scope="module")
def server(samples, tmp_path_factory):
    """A file's tests share it, and each starts its own games."""
    folder = tmp_path_factory.mktemp("play")
    shutil.copyfile(samples / "short-game.yaml", folder / "edition.yaml")
    running = RunningPlay(folder, ".", "--lan")
    yield running
    running.stop()
