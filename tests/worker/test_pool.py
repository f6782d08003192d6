"""The pool, with real worker processes."""

import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from queue import SimpleQueue

import pytest

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.worker.pool import Pool
from minesweeper_tui.worker.work import Done, Failed, Progress, Work
from tests.systems import needs_signals

from . import samples
from .processes import has_ended


@pytest.fixture
def pool():
    pool = Pool()
    yield pool
    pool.close()


def begin(pool, function, *values):
    """What cancels the work, and its first answer."""
    answers = SimpleQueue()
    task = pool.submit(Work(function, values), answers.put)
    return task, answers.get(timeout=30)


def answer(pool, function, *values):
    return begin(pool, function, *values)[1]


@pytest.fixture
def single():
    with closing(Pool(1)) as pool:
        yield pool


def test_progress_arrives_in_order_and_before_the_result(pool):
    answers = SimpleQueue()
    pool.submit(Work(samples.count, (50, 0)), answers.put)
    assert [answers.get(timeout=30) for _ in range(50)] == list(map(Progress, range(50)))
    assert answers.get(timeout=30).value != os.getpid()


@needs_signals
def test_work_goes_on_after_an_idle_worker_is_killed(single):
    pid = answer(single, samples.pid).value
    os.kill(pid, signal.SIGKILL)
    assert has_ended(pid)
    assert Done(1) in (answer(single, samples.echo, 1), answer(single, samples.echo, 1))


def test_large_values_arrive_whole(pool):
    value = [bytes(range(256)) * 4000, list(range(50_000))]
    assert answer(pool, samples.echo, value) == Done(value)


def test_each_kind_of_failure_is_told_in_words_and_the_next_task_is_done(pool):
    for work, words in [
        ((samples.die,), "background process stopped"),
        ((samples.exhaust_memory,), "not enough memory"),
        ((samples.crash,), "RuntimeError: bad"),
        ((samples.refuse_in_two_parts,), "this and that"),
        ((samples.unpicklable,), "could not be worked out"),
        ((samples.echo, lambda: None), "could not be worked out"),
    ]:
        error = answer(pool, *work).error
        assert isinstance(error, MinesweeperError) and words in str(error)
        assert answer(pool, samples.echo, 1) == Done(1)


def test_long_work_does_not_hold_up_short_work(pool):
    _, long = begin(pool, samples.until_cancelled)
    assert answer(pool, samples.pid).value != long.value


def test_work_beyond_the_most_workers_waits_its_turn(single):
    answers = SimpleQueue()
    for _ in range(8):
        single.submit(Work(samples.pid, ()), answers.put)
    assert len({answers.get(timeout=30).value for _ in range(8)}) == 1


def test_cancelled_work_leaves_its_worker_for_the_next(single):
    cancel, first = begin(single, samples.until_cancelled)
    single.submit(Work(samples.die, ()), print)()
    cancel()
    assert answer(single, samples.pid).value == first.value


@needs_signals
def test_a_worker_ignores_ctrl_c_and_gives_way_to_the_game(single):
    pid = answer(single, samples.pid).value
    os.kill(pid, signal.SIGINT)
    assert answer(single, samples.count, 0, 0) == Done(pid)
    assert answer(single, samples.surroundings).value["niceness"] >= min(os.nice(0) + 1, 19)


def test_a_worker_has_no_terminal(pool, capfd):
    assert answer(pool, samples.noisy) == Done("")
    assert capfd.readouterr() == ("", "")


def test_a_worker_loads_nothing_from_the_current_folder(pool, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert answer(pool, samples.surroundings).value["package"] == sys.modules["minesweeper_tui"].__file__


def test_a_worker_that_cannot_start_is_a_failure_and_the_next_is_tried(pool, tmp_path, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setenv("PYTHONHOME", str(tmp_path))
        first = answer(pool, samples.pid)
        assert isinstance(first, Failed) and "background process stopped" in str(first.error)
    assert answer(pool, samples.echo, 1) == Done(1)


def test_work_under_way_is_answered_when_its_pool_is_given_up(pool, monkeypatch):
    def no_more_processes(*_):
        raise OSError("Resource temporarily unavailable")

    answers = SimpleQueue()
    pool.submit(Work(samples.until_cancelled, ()), answers.put)
    assert isinstance(answers.get(timeout=30), Progress)
    monkeypatch.setattr(ProcessPoolExecutor, "submit", no_more_processes)
    assert isinstance(answer(pool, samples.pid), Failed)
    assert "background process stopped" in str(answers.get(timeout=5).error)
