"""A review that arrives in parts is the same review, and has the board of every turn."""

import pickle

import pytest

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.review import live, timeline
from minesweeper_tui.review.live import LiveReview, review_in_parts
from minesweeper_tui.review.review import Review, play_turns
from tests.helpers import UNDO, flag, layout_of, moves_of, reveal

from .games import replay_of, wandering_game

REDO = Move(Kind.REDO)
MARKS = (flag(0, 2), Move(Kind.SAFE_MARK, (0, 3)), UNDO, UNDO, REDO, REDO, reveal(0, 3), UNDO, reveal(0, 5))


def parts_of(replay):
    parts = []
    totals = review_in_parts(replay, lambda *part: parts.extend(part))
    return [*parts, totals]


@pytest.mark.parametrize(
    "replay",
    [
        wandering_game(3, Grid(140, 3), 0.2, 0.5),
        replay_of(layout_of("..*..*."), reveal(0, 0), *MARKS),
        replay_of(layout_of(".*")),
    ],
)
def test_the_parts_add_up_to_the_review_and_its_boards(monkeypatch, replay, short_searches):
    monkeypatch.setattr(live, "_PART_TURNS", 5)
    monkeypatch.setattr(timeline, "CHECKPOINT_EVERY", 4)
    review, whole = LiveReview(replay), Review.of(replay)
    for part in parts_of(replay):
        review.take(pickle.loads(pickle.dumps(part)))
    assert (review.turns, review.end, review.all_judged) == (whole.turns, whole.end.board, True)
    assert review.totals == (whole.layout_figures, whole.figures)
    histories = [*(before for _, before, _ in play_turns(replay)), whole.end]
    for at, history in reversed(list(enumerate(histories))):
        assert (review.board_before(at), review.moves_before(at)) == (history.board, moves_of(history))


def test_a_turn_costs_a_few_bytes_however_large_the_board():
    grid = Grid(2000, 2000)
    board = Board.of(Layout(CellSet.of(grid, [(1500, 1500)])))
    ((_, _, after),) = play_turns(replay_of(board.layout, reveal(1500, 1501)))
    assert len(pickle.dumps(timeline.Change.between(board, after.board))) < 200
