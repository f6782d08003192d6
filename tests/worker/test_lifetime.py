"""However the game ends, it does not wait for its workers, and they end too."""

import subprocess
import sys
from pathlib import Path

import pytest

from .processes import has_ended, is_running

GAME = """
import sys
from minesweeper_tui.worker.pool import shared_pool
from minesweeper_tui.worker.work import Work
from tests.worker import samples
shared_pool().submit(Work(samples.stuck, ()), lambda answer: print(answer.value, flush=True))
sys.stdin.readline()
shared_pool().close()
"""


@pytest.mark.parametrize("killed", [False, True])
def test_a_stuck_worker_ends_with_the_game(killed):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=Path(__file__).parents[2], **pipes) as game:
        worker = int(game.stdout.readline())
        assert is_running(worker)
        if killed:
            game.kill()
        assert game.communicate(timeout=20) == (b"", b"")
        assert (game.returncode != 0) == killed
    assert has_ended(worker)
