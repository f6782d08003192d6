"""Where a command's results and its progress go."""

import errno
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from ..formats.decoding import quoted_path
from .dropped import DroppedPath
from .streams import is_terminal

_BAR_DELAY = 0.5
"""Seconds of work before a progress bar is worth showing."""
_NOT_THE_NAMES_FAULT = (errno.ENOSPC, errno.EFBIG, errno.EIO, errno.EPIPE)


output_option = click.option(
    "-o", "--output", type=DroppedPath(dir_okay=False, path_type=Path), help="Write to this file."
)


def refuse_binary_to_terminal(format_name: str, path: Path | None) -> None:
    if format_name == "mbf" and (path is None or str(path) == "-") and is_terminal(sys.stdout):
        raise click.UsageError("MBF is binary and would garble the terminal. Give -o FILE.")


def write_out(chunks: Iterable[bytes], path: Path | None) -> None:
    """Write to standard output, or to a file that appears whole or not at all."""
    if path is None or str(path) == "-":
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
    elif path.is_dir():  # An empty name, which click lets through.
        raise click.BadParameter("Give the name of a file.", param_hint="'-o'")
    else:
        _write_file(chunks, path)


def _write_file(chunks: Iterable[bytes], path: Path) -> None:
    from ..store.user_files import write_user_file

    try:
        write_user_file(path, chunks)
    except OSError as error:
        if error.errno in _NOT_THE_NAMES_FAULT:
            raise
        raise click.BadParameter(
            f"Cannot write {quoted_path(str(path))}: {error.strerror}.", param_hint="'-o'"
        ) from None


@contextmanager
def progress(label: str, total: int, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the amount done. The bar appears only on a terminal, after a moment."""
    began = time.monotonic()
    bar = None
    with ExitStack() as stack:

        def report(done: int) -> None:
            nonlocal bar
            if bar is None and shown and time.monotonic() - began > _BAR_DELAY and sys.stderr.isatty():
                bar = stack.enter_context(
                    click.progressbar(length=total, label=label, file=sys.stderr, show_pos=True)
                )
            if bar is not None:
                bar.update(done - bar.pos)

        yield report


@contextmanager
def growing_progress(label: str) -> Iterator[Callable[..., None]]:
    """A `progress` for work that reports `(done, total)`. A new total starts a new bar."""
    bars: dict[int, Callable[[int], None]] = {}
    with ExitStack() as stack:

        def report(value: tuple[int, int] | None = None, /) -> None:
            if value is not None:
                done, total = value
                if total not in bars:
                    stack.close()
                    bars[total] = stack.enter_context(progress(label, total))
                bars[total](done)

        yield report
