"""Fixtures for all tests."""

import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parents[1]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Look for garbage as seldom as the command line does, and never among the tests and their imports."""
    gc.set_threshold(100_000, 50, 20)
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Keep the tests out of the user's cache folder. The workers of one run share a cache, which CI may name."""
    run = tmp_path_factory.getbasetemp()
    shared = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run
    os.environ["SPM_CACHE_DIR"] = os.environ.get("SPM_TEST_CACHE_DIR") or str(shared / "cache")
    os.environ["PYTHONPATH"] = str(ROOT / "toolkit")


@pytest.fixture(scope="session")
def samples():
    return ROOT / "tests/samples"


@pytest.fixture
def cafe(samples, tmp_path):
    """The test's own copy of a small whole edition in one file."""
    return Path(shutil.copyfile(samples / "corner-cafe.yaml", tmp_path / "corner-cafe.yaml"))


@pytest.fixture
def spm(tmp_path):
    """Run the command line as a user would, in the test's folder. No run may end in a fault of spm's own."""

    def run(*arguments, cwd=tmp_path, env=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "spm", *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            cwd=cwd,
            env={**os.environ, "SPM_DEBUG": "1", **(env or {})},
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
