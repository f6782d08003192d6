"""A seed's board is promised for good, on every Python. If these fail, fix the code, not the boards."""

from hashlib import sha256

import pytest

from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from tests.helpers import picture

# First-click rule, safer edges, seed, first cell, and the layout's rows.
BOARDS = {
    "no first cell": ("opening", False, 0, None, ".......* ..*.*.*. ....*..* ...**..."),
    "opening": ("opening", False, 1, (1, 2), "......*. *.....** ....**.. .*.*...."),
    "safe": ("safe", False, 1, (1, 2), "....*..* ....*.*. .*.*...* ..*....."),
    "any": ("any", False, 1, (1, 2), "....*..* ....**.. *..*..*. ..*....."),
    "last seed": ("opening", False, 2**63 - 1, (3, 7), ".....*.. *..*.... **..*... *.*....."),
    "safer edges": ("opening", True, 2, (1, 0), "..*..... ..*.*.*. ..*.*.*. ..*..**. ......**"),
    "dense, safer edges": ("safe", True, 2, (2, 2), "*.**.*** .******* .*.***** .******* *.***..."),
    "dense": ("opening", False, 3, (1, 2), "*...**** ....*.** *....*** ********"),
    "no room for an opening": ("opening", False, 3, (1, 2), "*******. **..**** *.****** ********"),
    "exactly half": ("any", False, 4, (0, 0), ".*****.* ..**...* ..***.** .....**."),
}


@pytest.mark.parametrize("name", BOARDS)
def test_small_boards(name):
    rule, safe_edges, seed, cell, text = BOARDS[name]
    rows = text.split()
    options = Options(Grid(len(rows), len(rows[0])), text.count("*"), FirstClick(rule), safe_edges)
    assert picture(deal(options, seed, cell)) == rows


@pytest.mark.parametrize(
    ("rows", "cols", "mines", "safe_edges", "digest"),
    [
        (9, 9, 10, False, "66e9ece6c9ee0af8"),
        (16, 16, 40, False, "81f855f2c2b4be74"),
        (16, 30, 99, False, "bbedb4b7b6703ee1"),
        (16, 30, 99, True, "e385eb8e17cdc058"),
        (16, 30, 400, False, "5a560dbe8c6d1a57"),
        (60, 100, 900, False, "a49c686121472d65"),
    ],
)
def test_the_first_twenty_seeds_of_larger_boards(rows, cols, mines, safe_edges, digest):
    options = Options(Grid(rows, cols), mines, safe_edges=safe_edges)
    text = "".join(deal(options, seed, (3, 3)).mines.to_text() for seed in range(20))
    assert sha256(text.encode()).hexdigest()[:16] == digest
