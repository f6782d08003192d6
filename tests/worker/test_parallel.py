"""Spreading a command's work over processes."""

import os

import pytest

from minesweeper_tui.worker.parallel import map_in_order
from minesweeper_tui.worker.work import WorkError


def test_results_keep_the_order_of_the_items():
    assert list(map_in_order(abs, range(-50, 0), 2, batch=3)) == list(range(50, 0, -1))


def test_a_worker_that_dies_fails_the_work_with_the_cause():
    with pytest.raises(WorkError, match="background process"):
        list(map_in_order(os._exit, [9, 9, 9], 2))
