import itertools
import multiprocessing
import operator
import os
import time
from functools import partial

import pytest

from spm.workers import Worker, WorkerDiedError, spread


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_results_come_in_the_order_of_the_tasks(jobs):
    assert list(spread(operator.mul, 3, range(40), jobs)) == [3 * n for n in range(40)]
    assert multiprocessing.active_children() == []


def test_a_workers_exception_is_raised_in_its_turn():
    results = spread(operator.truediv, 6, [2, 3, 0, 1], 2)
    assert (next(results), next(results)) == (3, 2)
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert multiprocessing.active_children() == []


def test_a_worker_that_ends_without_an_answer_is_noticed():
    with pytest.raises(WorkerDiedError):
        list(spread(operator.call, os._exit, [1, 1, 1], 2))
    assert multiprocessing.active_children() == []


def test_a_worker_that_was_started_early_is_prepared_and_is_used_once(tmp_path):
    with Worker(partial(map, os.chdir, [tmp_path])) as ready:
        assert list(spread(operator.call, os.path.abspath, ["x"], ready=ready)) == [str(tmp_path / "x")]
        assert list(spread(operator.call, os.path.abspath, ["x"], ready=ready)) == [os.path.abspath("x")]  # noqa: PTH100
    assert multiprocessing.active_children() == []


def test_preparing_ends_when_there_is_work():
    with Worker(itertools.count) as ready:
        assert list(spread(operator.mul, 3, [1, 2], 1, ready)) == [3, 6]


def test_no_task_waits_for_a_worker_that_is_still_warming_up():
    with Worker() as ready:
        assert list(spread(operator.call, time.sleep, [0, 0, 0], 2, ready, warm_up=3600)) == [None] * 3
    assert multiprocessing.active_children() == []
