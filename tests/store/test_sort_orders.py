"""SQLite sorts the list of games by the same figures that the list shows."""

import sqlite3
from contextlib import closing

import pytest

from minesweeper_tui.review.figures import bbbv_per_second, efficiency, percent_cleared
from minesweeper_tui.store.listing import Sort


@pytest.mark.parametrize("flood", [True, False])
@pytest.mark.parametrize(("solved", "time_ms", "clicks"), [(30, 7250, 41), (0, 900, 2), (1, 0, 1), (3, 5, 0)])
def test_each_sort_key_is_the_figure_that_is_shown(solved, time_ms, clicks, flood):
    query = f"""WITH facts(game, clicks) AS (VALUES (1, ?)),
        games(id, solved_bbbv, bbbv, time_ms, flood, moves) AS (VALUES (1, ?, 40, ?, ?, 99))
        SELECT 1000 * ({Sort.RATE.value}), {Sort.EFFICIENCY.value}, CAST(100 * ({Sort.SOLVED.value}) AS INT)
        FROM games"""
    with closing(sqlite3.connect(":memory:")) as sql:
        keys = sql.execute(query, (clicks, solved, time_ms, flood)).fetchone()
    shown = bbbv_per_second(solved, time_ms, flood), efficiency(solved, clicks, flood)
    assert keys == pytest.approx((*shown, percent_cleared(solved, 40)))
