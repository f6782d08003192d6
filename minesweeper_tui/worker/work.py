"""A piece of work, what it answers, and running it in the current thread."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, Protocol

from ..engine.errors import MinesweeperError

_NOTHING = object()


class Report(Protocol):
    """The last argument of all work. Any call may end the work; one with a value also reports progress."""

    def __call__(self, value: Any = ..., /) -> None: ...


class WorkError(MinesweeperError):
    """The work could not be done, through no fault of what was asked."""


class Work(NamedTuple):
    function: Callable[..., object]
    values: tuple[object, ...]


class Progress(NamedTuple):
    value: object


class Done(NamedTuple):
    value: object


class Failed(NamedTuple):
    error: MinesweeperError


Answer = Progress | Done | Failed
"""Work answers with any number of `Progress`, and then one of the others."""


class _Abandoned(BaseException):
    """Not an `Exception`, so that the work cannot catch it by accident."""


def run(work: Work, unwanted: Callable[[], bool], send: Callable[[Progress], None]) -> Done | Failed | None:
    """How the work ended, or None if it was found to be unwanted."""

    def report(value: object = _NOTHING, /) -> None:
        if unwanted():
            raise _Abandoned
        if value is not _NOTHING:
            send(Progress(value))

    try:
        return Done(work.function(*work.values, report))
    except _Abandoned:
        return None
    except Exception as error:
        return failure(error)


def try_briefly(work: Work, seconds: float) -> list[Answer]:
    """All the answers, or none if the work reaches a checkpoint after its time is up."""
    deadline = perf_counter() + seconds
    answers: list[Answer] = []
    ending = run(work, lambda: perf_counter() > deadline, answers.append)
    return [] if ending is None else [*answers, ending]


def failure(error: BaseException) -> Failed:
    """Any error, in words a player can read."""
    if isinstance(error, MinesweeperError):
        return Failed(error.with_traceback(None))
    if isinstance(error, MemoryError):
        return Failed(WorkError("There is not enough memory to work that out."))
    cause = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    printable = "".join(each if each.isprintable() else " " for each in cause[:200])
    return Failed(WorkError(f"That could not be worked out ({printable})."))
