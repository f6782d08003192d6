"""Jobs answer in one way, whether the work was quick or slow."""

import os
import subprocess
import sys
from threading import Event

import pytest

from minesweeper_tui.engine.errors import OffBoardError
from minesweeper_tui.ui.screens import jobs as jobs_module
from minesweeper_tui.ui.screens.jobs import Jobs
from tests.worker import samples

either_way = pytest.mark.parametrize("slow", [False, True])


class Owner:
    """Stands in for a screen: it delivers only when it is woken."""

    def __init__(self):
        self.woken = Event()
        self.jobs = Jobs(self.woken.set)
        self.job = self.jobs.new()
        self.results, self.errors, self.progress = [], [], []

    def start(self, *work, job=None, **options):
        callbacks = {
            "done": self.results.append,
            "failed": self.errors.append,
            "progress": self.progress.append,
        }
        (job or self.job).start(*work, **callbacks | options)

    def finish(self):
        while self.jobs.busy:
            assert self.woken.wait(30)
            self.woken.clear()
            self.jobs.deliver()


@pytest.fixture
def owner(monkeypatch):
    monkeypatch.setattr(jobs_module, "_INLINE_SECONDS", 30)  # A busy machine must not make quick work slow.
    owner = Owner()
    yield owner
    owner.jobs.cancel_all()


@either_way
def test_callbacks_run_only_on_delivery(owner, slow):
    owner.start(samples.count, 3, 0, slow=slow)
    assert owner.woken.wait(30)
    assert owner.job.busy and not owner.results and not owner.progress
    owner.finish()
    assert owner.progress == [0, 1, 2]
    assert (owner.results != [os.getpid()]) == slow
    assert not owner.jobs.deliver()


def test_work_that_proves_slow_moves_to_a_worker_and_reports_each_value_once(owner, monkeypatch):
    monkeypatch.setattr(jobs_module, "_INLINE_SECONDS", 0.008)
    owner.start(samples.count, 8, 0.005)
    owner.finish()
    assert owner.progress == list(range(8))
    assert owner.results[0] != os.getpid()


@either_way
def test_progress_needs_no_listener(owner, slow):
    owner.start(samples.count, 3, 0, progress=None, slow=slow)
    owner.finish()
    assert len(owner.results) == 1


@either_way
def test_errors_go_to_failed(owner, slow):
    for work in (samples.refuse, samples.crash):
        owner.start(work, slow=slow)
        owner.finish()
    assert type(owner.errors[0]) is OffBoardError
    assert list(map(str, owner.errors)) == [
        "No such cell.",
        "That could not be worked out (RuntimeError: bad [2J).",
    ]


@either_way
def test_starting_again_drops_the_last_answer(owner, slow):
    owner.start(samples.echo, "old", slow=slow)
    assert owner.woken.wait(30)
    owner.start(samples.echo, "new", slow=slow)
    owner.finish()
    assert owner.results == ["new"]


def test_cancel_all_drops_answers_that_are_ready(owner):
    owner.start(samples.echo, 1)
    owner.start(samples.echo, 2, job=owner.jobs.new())
    owner.jobs.cancel_all()
    assert not owner.jobs.busy and not owner.jobs.deliver() and not owner.results


def test_a_callback_may_cancel_its_own_job(owner):
    owner.start(
        samples.count, 3, 0, progress=lambda value: (owner.progress.append(value), owner.job.cancel())
    )
    owner.finish()
    assert (owner.progress, owner.results) == ([0], [])


def test_a_callback_may_start_its_own_job_again(owner):
    owner.start(samples.echo, 1, done=lambda value: owner.start(samples.echo, value + 1))
    owner.finish()
    assert owner.results == [2]


def test_many_answers_wake_the_screen_once(owner):
    wakes = []
    owner.start(samples.count, 50, 0, job=Jobs(lambda: wakes.append(1)).new())
    assert wakes == [1]


def test_quick_work_loads_nothing_for_processes():
    program = (
        "import sys; from minesweeper_tui.ui.screens.jobs import Jobs\n"
        "Jobs(list).new().start(id, done=print, failed=print)\n"
        "print({'subprocess', 'pickle', 'minesweeper_tui.worker.pool'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
