"""A screen's slow work. It answers in the same way whether it was done at once or in a worker."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from ...engine.errors import MinesweeperError
from ...worker.work import Answer, Done, Progress, Work, try_briefly

T = TypeVar("T")

_INLINE_SECONDS = 0.008
"""Half a frame. Work that ends sooner is not worth a trip to a worker."""


@dataclass
class _Run:
    """One start of a job: its callbacks, and the answers that wait for them."""

    done: Callable[[Any], object]
    failed: Callable[[MinesweeperError], object]
    progress: Callable[[Any], object] | None
    answers: deque[Answer] = field(default_factory=deque)
    cancel: Callable[[], None] | None = None


class Job:
    """At most one piece of work at a time: starting another cancels the last."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._run: _Run | None = None

    @property
    def busy(self) -> bool:
        """True until `done` or `failed` is called."""
        return self._run is not None

    def start(
        self,
        function: Callable[..., T],
        *values: object,
        done: Callable[[T], object],
        failed: Callable[[MinesweeperError], object],
        progress: Callable[[Any], object] | None = None,
        slow: bool = False,
    ) -> None:
        """Work out `function(*values, report)`. The callbacks run later, in `Jobs.deliver`.

        The function and the values must pickle, and the values must not change afterwards. Unless it is
        `slow`, the work is first tried here, so it must call `report` often and be safe to begin twice.
        """
        self.cancel()
        run = self._run = _Run(done, failed, progress)
        work = Work(function, values)
        if not slow and (answers := try_briefly(work, _INLINE_SECONDS)):
            for answer in answers:
                self._receive(run, answer)
        else:
            from ...worker.pool import shared_pool

            run.cancel = shared_pool().submit(work, partial(self._receive, run))

    def cancel(self) -> None:
        """No callback of the last start runs after this."""
        run, self._run = self._run, None
        if run and run.cancel:
            run.cancel()

    def _receive(self, run: _Run, answer: Answer) -> None:
        if run is self._run and (run.progress or not isinstance(answer, Progress)):
            run.answers.append(answer)
            self._wake()

    def _deliver(self) -> bool:
        run = self._run
        if run is None or not run.answers:
            return False
        for _ in range(len(run.answers)):  # Only those here now, however fast more come.
            if run is not self._run:
                break
            answer = run.answers.popleft()
            if isinstance(answer, Progress):
                assert run.progress
                run.progress(answer.value)
                continue
            self._run = None
            if isinstance(answer, Done):
                run.done(answer.value)
            else:
                run.failed(answer.error)
        return True


class Jobs:
    """All the jobs of one screen. `wake` is called from any thread, to ask for `deliver` soon."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._woken = False
        self._jobs: list[Job] = []

    @property
    def busy(self) -> bool:
        return any(job.busy for job in self._jobs)

    def new(self) -> Job:
        self._jobs.append(job := Job(self._wake_once))
        return job

    def deliver(self) -> bool:
        """Run the callbacks that are ready, and say whether there were any."""
        self._woken = False
        delivered = [job._deliver() for job in tuple(self._jobs)]
        return any(delivered)

    def cancel_all(self) -> None:
        for job in self._jobs:
            job.cancel()

    def _wake_once(self) -> None:
        if not self._woken:
            self._woken = True
            self._wake()
