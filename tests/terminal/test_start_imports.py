"""What the first frame must not wait for."""

import re
from fnmatch import fnmatch
from importlib.util import find_spec

import pytest

from tests.terminal.process import GAME, PtyProcess

LATER = ("solver", "ui.dialogs", "ui.review", "ui.analysis", "worker", "formats", "cli.plain")
"""Each is imported on first use, with everything in it."""
SHARED = (
    "solver",
    "solver.limits",
    "solver.rules",
    "solver.rules.levels",
    "worker",
    "worker.work",
    "formats",
    "formats.decoding",
    "formats.values",
)
"""The packages themselves, and their errors and types."""


@pytest.mark.parametrize("args", [(), ("--level", "expert", "--no-guess")])
def test_the_start_imports_no_solver_dialog_review_screen_worker_pool_or_reader(args):
    with PtyProcess((*GAME, *args), env={"PYTHONPROFILEIMPORTTIME": "1"}) as process:
        process.read_until(b"Mines")
        log = process.output.partition(b"Mines")[0].decode(errors="replace")
    imported = set(re.findall(r"\| +minesweeper_tui\.([\w.]+)", log))
    assert "ui.game.screen" in imported
    assert all(find_spec(f"minesweeper_tui.{name}") for name in LATER)
    early = {name for name in imported if any(fnmatch(f"{name}.", f"{later}.*") for later in LATER)}
    assert early - set(SHARED) == set()
