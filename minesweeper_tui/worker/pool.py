"""The standard library's process pool, with work that can report progress and be cancelled."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stderr, suppress
from functools import cache, partial
from itertools import count
from multiprocessing import active_children, get_context
from multiprocessing.process import BaseProcess
from threading import Thread

from . import serve
from .work import Answer, Failed, Progress, Work, WorkError, failure

_MOST_WORKERS = 60
"""Windows can wait on no more."""
_WORKER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # Or a `pickle.py` in the current folder would be imported.
    "PYTHONWARNINGS": "ignore",  # Or a game that is killed leaves a warning about semaphores at the prompt.
}

Cancel = Callable[[], None]


class Pool:
    """Workers start as they are needed. If one dies, work under way fails and later work gets new ones."""

    def __init__(self, most_workers: int = 4) -> None:
        self._most_workers = min(most_workers, _MOST_WORKERS)
        self._workers: _Workers | None = None

    def submit(self, work: Work, answer: Callable[[Answer], None]) -> Cancel:
        """Start the work, and give the function that cancels it. `answer` is called on another thread."""
        try:
            with _fit_to_start_processes():
                if self._workers:
                    with suppress(BrokenExecutor):
                        return self._workers.submit(work, answer)
                self._kill_workers()
                self._workers = _Workers(self._most_workers)
                return self._workers.submit(work, answer)
        except (OSError, RuntimeError) as error:
            self._kill_workers()
            answer(_failure(error))
            return lambda: None

    def close(self) -> None:
        """Kill the workers, and answer no more. Python would wait for their work before it exits."""
        if self._workers:
            self._workers.forget_work()
        self._kill_workers()

    def _kill_workers(self) -> None:
        """Their work fails."""
        workers, self._workers = self._workers, None
        if workers:
            workers.kill()


class _Workers:
    """One executor, and the channels to its processes, which a killed process may leave locked."""

    def __init__(self, most: int) -> None:
        context = get_context("spawn")  # A forked process would share this one's open store and its locks.
        self._link = serve.Link(context.SimpleQueue(), context.RawArray("q", serve.CANCEL_SLOTS))
        self._executor = ProcessPoolExecutor(most, context, serve.prepare, (self._link,))
        self._processes: set[BaseProcess] = set()
        self._waiting: dict[int, Callable[[Answer], None]] = {}
        self._numbers = count(1)
        Thread(target=self._pass_on_answers, daemon=True).start()

    def submit(self, work: Work, answer: Callable[[Answer], None]) -> Cancel:
        number, others = next(self._numbers), set(active_children())
        self._waiting[number] = answer
        future = self._executor.submit(serve.perform, number, work)
        self._processes |= set(active_children()) - others
        future.add_done_callback(partial(self._ended, number))
        return partial(self._cancel, number)

    def forget_work(self) -> None:
        self._waiting.clear()

    def kill(self) -> None:
        for process in self._processes:
            process.kill()
        self._executor.shutdown()

    def _cancel(self, number: int) -> None:
        if self._waiting.pop(number, None):
            self._link.cancel(number)

    def _pass_on_answers(self) -> None:
        while True:
            self._answer(*self._link.answers.get())

    def _ended(self, number: int, future: Future[None]) -> None:
        if error := future.exception():
            self._answer(number, _failure(error))

    def _answer(self, number: int, answer: Answer) -> None:
        take = self._waiting.get(number) if isinstance(answer, Progress) else self._waiting.pop(number, None)
        if take:
            take(answer)


def _failure(error: BaseException) -> Failed:
    if isinstance(error, BrokenExecutor):
        return Failed(WorkError("A background process stopped, perhaps for lack of memory."))
    return failure(error)


@contextmanager
def _fit_to_start_processes() -> Iterator[None]:
    """Textual replaces stderr with an object that has no descriptor for a new process to inherit."""
    added = {name: value for name, value in _WORKER_ENVIRONMENT.items() if name not in os.environ}
    os.environ.update(added)
    try:
        with redirect_stderr(sys.__stderr__):
            yield
    finally:
        for name in added:
            del os.environ[name]


@cache
def shared_pool() -> Pool:
    return Pool()
