"""The judge works from the cells near a move, and must agree with an analysis of the whole position."""

import pytest

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.cellset import CellSet
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.moves import Kind, targets
from minesweeper_tui.review import guesses
from minesweeper_tui.review.review import Review
from minesweeper_tui.review.verdicts import Judgement, Verdict
from minesweeper_tui.solver.odds.analysis import Solution
from minesweeper_tui.solver.proofs import game_logic
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules import tracker
from minesweeper_tui.solver.rules.knowledge import Knowledge
from tests.helpers import reveal

from .games import replay_of, wandering_game


@pytest.fixture(autouse=True)
def guesses_are_not_weighed(monkeypatch):
    """Weighing always reads the whole position, so it has nothing to agree with."""
    monkeypatch.setattr(guesses, "MOST_CELLS", 0)


def found_whole(board, cells):
    """The finding for these cells, once every proven flag is taken off the numbers beside it."""
    logic, knowledge = Logic.of(board.position()), Knowledge.of(board.position())
    plain, shown = logic.of_move(cells), knowledge.clues()
    if not plain or plain.pattern == "single":
        return plain
    proven = [flag for flag in board.flags if (found := logic.finding(flag)) and found.is_mine]
    known = {knowledge.packing.index(flag) for flag in proven if logic.finding(flag).pattern != "single"}
    clues = {
        at: (near - known, need - len(near & known)) for at, (near, need) in shown.items() if near - known
    }
    harder = [cell for cell in cells if logic.finding(cell).pattern != "single"]
    return Logic(knowledge.packing, clues, lambda at: shown[at][1]).of_move(harder) or plain


def judged_whole(board, cells):
    solution, (row, col) = Solution.of(board.position()), cells[0]
    safe, risk = solution.knowledge.packing.cells(solution.knowledge.safe), solution.risk_of(cells)
    logic = Logic.of(board.position())
    if not risk:
        return Judgement(Verdict.SAFE, 0, finding=found_whole(board, cells))
    if safe:
        missed = logic.easiest_safe(cells[0])
        if board.grid.area > game_logic._AREA_IN_VIEW:
            lowest = [cell for cell in safe if logic.finding(cell).level is missed.level]
            missed = logic.finding(min(lowest, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - col) ** 2))
        verdict = Verdict.BLUNDER if risk == 1 else Verdict.NEEDLESS
        return Judgement(verdict, risk, missed.cell, missed_finding=missed)
    weights = [weight for _, weight in solution.odds.groups]
    weights += [solution.odds.interior] if solution.frontier.interior else []
    best = solution.chance(min(weights, default=solution.odds.layouts))
    return Judgement(Verdict.BLUNDER if risk == 1 else Verdict.FORCED, risk, best_risk=best)


def both_judgements(replay):
    played = [(timed.move, before.board) for timed, before, after in replay.play() if after is not before]
    for turn, (move, board) in zip(Review.of(replay).turns, played, strict=True):
        if board.opened_count and (cells := targets(board, move)):
            found, right = turn.judgement, judged_whole(board, cells)
            if found.trusted_flag and (found.missed == found.trusted_flag or right.missed in cells):
                right = right._replace(missed=found.missed, missed_finding=found.missed_finding)
            yield found._replace(trusted_flag=None, proven_mine=None), right
        elif move.kind is Kind.FLAG and turn.flag.verdict != "unknown":
            finding = found_whole(board, [move.cell])
            assert turn.finding == (finding if finding and finding.is_mine else None)


def check_agreement(seeds, grid):
    verdicts = set()
    for seed in seeds:
        replay = wandering_game(seed, grid, (0.14, 0.2, 0.26)[seed % 3], (0.5, 0.95)[seed % 2])
        for found, right in both_judgements(replay):
            assert found == right
            verdicts.add(found.verdict)
    assert verdicts == {Verdict.SAFE, Verdict.FORCED, Verdict.NEEDLESS, Verdict.BLUNDER}


@pytest.mark.parametrize(
    ("sweep_share", "in_view"), [(0, 0), (tracker._SWEEP_SHARE, game_logic._AREA_IN_VIEW)]
)
def test_verdicts_and_risks_are_exactly_those_of_the_whole_position(monkeypatch, sweep_share, in_view):
    monkeypatch.setattr(game_logic, "_AREA_IN_VIEW", in_view)
    monkeypatch.setattr(tracker, "_SWEEP_SHARE", sweep_share)
    check_agreement(range(6), Grid(7, 22))


@pytest.mark.slow
@pytest.mark.parametrize("in_view", [0, game_logic._AREA_IN_VIEW])
def test_they_agree_over_many_games(monkeypatch, in_view):
    monkeypatch.setattr(game_logic, "_AREA_IN_VIEW", in_view)
    check_agreement(range(120), Grid(8, 9))
    check_agreement(range(1, 12, 2), Grid(22, 30))


def test_a_board_too_large_to_analyse_has_its_safe_moves_proven(monkeypatch):
    monkeypatch.setattr(game_logic, "MAX_AREA", 10)
    pairs = {
        (found.verdict, right.verdict)
        for found, right in both_judgements(wandering_game(1, Grid(9, 30), 0.18, 0.8))
    }
    assert {right for found, right in pairs if found is not Verdict.UNKNOWN} == {Verdict.SAFE}
    assert {found for found, _ in pairs} == {Verdict.SAFE, Verdict.UNKNOWN}


def test_a_game_played_locally_never_builds_the_whole_position(monkeypatch):
    layout = Layout(CellSet.of(Grid(3, 600), [(1, col) for col in range(4, 600, 5)]))
    monkeypatch.delattr(Board, "position")
    moves = [reveal(row, col) for col in range(600) for row in range(3) if (row, col) not in layout.mines]
    verdicts = {turn.judgement.verdict for turn in Review.of(replay_of(layout, *moves)).turns}
    assert Verdict.SAFE in verdicts
    assert Verdict.UNKNOWN not in verdicts
