"""What a review says of a guess's risk."""

import pytest

from minesweeper_tui.review.review import Review
from tests.helpers import layout_of, reveal

from .games import replay_of

LAYOUT = layout_of("..*..*.", "..*....", ".......")


@pytest.mark.parametrize(("moves_under_luck", "forgiven"), [(1, False), (2, True)])
def test_a_guess_is_forgiven_only_while_the_luck_lasts(moves_under_luck, forgiven):
    replay = replay_of(LAYOUT, reveal(0, 6), reveal(1, 6), moves_under_luck=moves_under_luck)
    assert Review.of(replay).turns[1].is_forgiven == forgiven


def test_a_first_click_away_from_the_marked_start_risks_the_mines_of_the_other_cells():
    (turn,) = Review.of(replay_of(LAYOUT, reveal(0, 6), start=(0, 0))).turns
    assert (turn.judgement.risk, turn.judgement.missed) == (pytest.approx(3 / 20), (0, 0))
