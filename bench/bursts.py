"""Many keys in one read, as from a stuck key or a terminal that pastes by typing."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from tests.terminal.inputs import keys

from .programs import EXPERT, SETTLED
from .table import Row

RUNS = 3
_LEAVING = b"\x1b[?1049l"
"""The switch back to the shell's screen."""
_TO_CODE_FIELD = keys("n", "o")
_CODE = ("q1W2e3R4t5" * 60)[:-1] + "~"
_QUIT = keys("ctrl+c")


def rows() -> Iterator[Row]:
    for name, before, burst, shown in (
        ("200 presses of ?, then n, to the menu", "", "?" * 200 + "n", b"Enter starts"),
        ("200 presses of ?, then ctrl+c, to exit", "", "?" * 200 + _QUIT, _LEAVING),
        ("A 600-character code typed into the menu", _TO_CODE_FIELD, _CODE, b"~"),
        ("100 menus opened and closed, ctrl+c, to exit", "", keys("n", "escape") * 100 + _QUIT, _LEAVING),
    ):
        yield Row(name, median(_milliseconds(before, burst, shown) for _ in range(RUNS)), "ms", limit=1000)


def _milliseconds(before: str, burst: str, shown: bytes) -> float:
    with EXPERT.playing() as process:
        if before:
            process.send(before)
            process.read_until(b"Tab completes")
            process.read_until_quiet(SETTLED)
        start = perf_counter()
        process.send(burst)
        process.read_until(shown)
        return (perf_counter() - start) * 1000
