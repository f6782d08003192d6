import pytest

from bench.pictures import Outcome, judge
from minesweeper_tui import Position
from minesweeper_tui.formats.pictures.reader import Reading

TRUTH = ["01.", "01F"]


@pytest.mark.parametrize(
    ("rows", "doubtful", "outcome"),
    [
        (TRUTH, [], Outcome.EXACT),
        (TRUTH, [(0, 1)], Outcome.EXACT),
        (["01.", "01."], [(1, 2)], Outcome.MARKED),
        (["01.", "01."], [], Outcome.SILENT),
        (["02.", "01."], [(1, 2)], Outcome.SILENT),
        (["01", ".0", "1F"], [], Outcome.SILENT),
    ],
)
def test_a_reading_is_silently_wrong_unless_every_wrong_cell_is_doubtful(rows, doubtful, outcome):
    assert judge(Reading(Position.from_rows(rows), frozenset(doubtful)), TRUTH) is outcome
