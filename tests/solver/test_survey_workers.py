import os
import time
from contextlib import closing
from functools import partial
from itertools import chain, count

import pytest

from canfield.solver import workers
from canfield.solver.workers import WorkerError, spread
from tests.solver import worker_jobs


def results(*arguments, **options):
    return list(chain.from_iterable(spread(*arguments, **options)))


@pytest.mark.parametrize("size", [0, 1, 5000])
def test_results_come_in_the_order_of_the_items(size):
    assert results(str, range(size), 3) == list(map(str, range(size)))


def test_a_slow_item_holds_up_none_of_its_batch(tmp_path):
    # Item 3 waits for a file, which is made only when all the others have come back.
    gate, found = tmp_path / "gate", []
    for ready in spread(partial(worker_jobs.wait_on_3, gate), range(1000), 2, ordered=False):
        found += ready
        if len(found) == 999:
            gate.touch()
    assert (sorted(found), found[-1]) == (list(range(1000)), 3)


def test_endless_input_is_read_only_so_far_ahead(monkeypatch):
    monkeypatch.setattr(workers, "_WINDOW", 50)
    items, given = count(), 0
    with closing(spread(str, items, 1)) as stream:
        while given < 500:
            given += len(next(stream))
        time.sleep(0.2)
        assert next(items) <= given + 51


def test_a_dead_worker_is_replaced_and_its_work_is_done_again(tmp_path):
    job = partial(worker_jobs.die_once_on_3, tmp_path / "died")
    assert results(job, range(300), 2) == list(range(300))
    assert (tmp_path / "died").exists()


def test_an_item_that_always_kills_its_worker_costs_no_other_item():
    found = results(worker_jobs.die_on_3, range(300), 2, lost=lambda item: "lost")
    assert found == [0, 1, 2, "lost", *range(4, 300)]


def test_a_lost_item_is_an_error_unless_the_caller_says_otherwise():
    with pytest.raises(WorkerError, match="3 workers in a row died on 3"):
        results(os._exit, [3], 1)


def test_an_error_in_the_input_comes_after_the_results_before_it():
    stream = spread(str, (1 // n for n in (1, 0)), 1)
    assert next(stream) == ["1"]
    with pytest.raises(ZeroDivisionError):
        next(stream)
