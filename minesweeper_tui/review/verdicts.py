"""Judging a move on what the player could see when making it."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..engine.board import Board
from ..engine.grid import Cell, nearness
from ..engine.moves import Kind, Move, targets
from ..solver.limits import Checkpoint, TooComplexError, never_cancel
from ..solver.rules.levels import Finding, Pattern

if TYPE_CHECKING:
    from ..solver.odds.analysis import Solution
    from ..solver.proofs.game_logic import GameLogic

_RiskOf = Callable[[list[Cell]], float]


class Verdict(StrEnum):
    FIRST = "first"
    SAFE = "safe"
    FORCED = "forced"
    """No cell was safe, or the guess was in a sealed set."""
    SCATTER = "scatter"
    """A guess of the opening burst, which fast players make on purpose."""
    NEEDLESS = "needless"
    BLUNDER = "blunder"
    UNKNOWN = "unknown"


MISTAKES = (Verdict.NEEDLESS, Verdict.BLUNDER)
GUESSES = (Verdict.FORCED, Verdict.SCATTER, *MISTAKES)


class GuessGrade(StrEnum):
    """How a forced guess compares with the best one."""

    BEST = "best"
    CLOSE = "close"
    COSTLY = "costly"


class Judgement(NamedTuple):
    verdict: Verdict
    risk: float | None
    """The chance that the move opens a mine; None if unknown."""
    missed: Cell | None = None
    """The safe cell that was easiest to see, when the move was not safe itself; or the marked start."""
    best_risk: float | None = None
    """The lowest risk of any cell, when no cell was safe."""
    finding: Finding | None = None
    """The level and pattern of a safe move: those of its hardest cell, given the proven flags."""
    missed_finding: Finding | None = None
    """The level and pattern of `missed`."""
    sealed: bool = False
    """The guess was in a sealed set, where waiting could not have helped."""
    grade: GuessGrade | None = None
    """Of a forced guess, unless it could not lose or the position was too large to weigh."""
    win_chance: float | None = None
    """The chance of winning that a guess kept, with perfect play after it. None unless exact."""
    best_win_chance: float | None = None
    better: Cell | None = None
    """The best guess, when a forced guess was another."""
    better_risk: float | None = None
    trusted_flag: Cell | None = None
    """The unproven flag that a chord's risk came from: a wrong one, if there is any."""
    proven_mine: Cell | None = None
    """The mine that a blunder opened. A chord can be sure to lose with no one cell sure to be a mine."""

    @property
    def given_away(self) -> float:
        """The winning chance that a guess lost against the best move; 0 unless that is known."""
        if self.win_chance is None or self.best_win_chance is None:
            return 0.0
        return self.best_win_chance - self.win_chance

    @property
    def is_fifty(self) -> bool:
        """Whether it was a 50/50 that nothing could settle, and was taken as well as it could be."""
        return self.sealed and self.risk == 0.5 and self.grade in (GuessGrade.BEST, None)

    @property
    def missed_pattern(self) -> Pattern | None:
        return self.missed_finding.pattern if self.missed_finding else None

    @property
    def cell_to_prove(self) -> Cell | None:
        """What explains a mistake: the proven mine that it opened, or else the safe cell that it missed."""
        return self.proven_mine or (self.missed_finding.cell if self.missed_finding else None)

    def ungraded(self) -> Judgement:
        return self._replace(grade=None, win_chance=None, best_win_chance=None, better=None, better_risk=None)

    def with_nothing_missed(self, verdict: Verdict) -> Judgement:
        return self._replace(verdict=verdict, missed=None, missed_finding=None)


class FlagVerdict(StrEnum):
    PROVEN = "proven"
    UNPROVEN = "unproven"
    """On a mine, though nothing showed that it was one."""
    WRONG = "wrong"
    UNKNOWN = "unknown"
    """On a mine, in a position past the work cap."""


DOUBTFUL_FLAGS = (FlagVerdict.UNPROVEN, FlagVerdict.WRONG)


class FlagJudgement(NamedTuple):
    verdict: FlagVerdict
    finding: Finding | None = None
    """The level and pattern of a proven flag."""


class Judge:
    """Keeps what it has proven, which spares most moves an analysis. Give it a game's moves in order."""

    def __init__(
        self,
        safe_start: bool,
        checkpoint: Checkpoint = never_cancel,
        start: Cell | None = None,
        grades: bool = True,
    ) -> None:
        """`start` is a cell that was marked as safe to start from.

        Without `grades` the verdicts are the same, but no guess is compared with the best, which is slow.
        """
        self._grades = grades
        self._safe_start = safe_start
        self._start = start
        self._checkpoint = checkpoint
        self._prover: GameLogic | None = None

    def forget(self) -> None:
        """Drop what has been proven. Call this after an undo that covers cells again."""
        self._prover = None

    def judge(self, board: Board, move: Move) -> Judgement | None:
        """None for a move that opens nothing."""
        cells = targets(board, move)
        if not cells or board.layout is None:
            return None
        if not board.opened_count:
            return self._first(board, cells[0])
        prover = self._prover_for(board)
        try:
            judgement = _by_proof(prover, board, cells)
            risk_of: _RiskOf = prover.risk_of
            if board.edge_mines is not None and judgement.verdict is not Verdict.SAFE:
                from ..solver.odds.analysis import Solution

                solution = Solution.of(board.position(), self._checkpoint)
                judgement, risk_of = _with_edges(judgement, solution, cells), solution.risk_of
            if judgement.verdict is Verdict.SAFE:
                return judgement
            risks = {cell: risk_of([cell]) for cell in cells}
            if move.kind is Kind.CHORD and move.cell:
                judgement = _laid_on_flag(judgement, prover, board, move.cell, cells, risk_of)
        except TooComplexError:
            return Judgement(Verdict.UNKNOWN, None)
        if judgement.verdict is Verdict.BLUNDER:
            return judgement._replace(proven_mine=next((cell for cell in cells if risks[cell] == 1), None))
        from .guesses import weighed

        return weighed(
            judgement,
            board,
            {cell: risk for cell, risk in risks.items() if risk},
            self._checkpoint,
            self._grades,
        )

    def judge_flag(self, board: Board, move: Move) -> FlagJudgement | None:
        """None for a move that places no flag."""
        kind, cell = move
        if kind is not Kind.FLAG or cell is None or board.layout is None or not board.can_open(cell):
            return None
        if cell not in board.layout.mines:
            return FlagJudgement(FlagVerdict.WRONG)
        prover = self._prover_for(board)
        try:
            if finding := prover.prove(board, [cell], is_mine=True):
                finding = prover.eased_by_flags(board, [cell], finding)
        except TooComplexError:
            return FlagJudgement(FlagVerdict.UNKNOWN)
        return FlagJudgement(FlagVerdict.PROVEN if finding else FlagVerdict.UNPROVEN, finding)

    def _first(self, board: Board, cell: Cell) -> Judgement:
        """No number showed, so no pattern was missed, even where a start cell was marked."""
        assert board.layout is not None
        if self._start not in (None, cell):
            return Judgement(Verdict.FIRST, _blind_risk(board, cell, self._start), self._start)
        promised = self._safe_start and cell not in board.layout.mines
        return Judgement(Verdict.FIRST, 0.0 if promised else _blind_risk(board, cell, None))

    def _prover_for(self, board: Board) -> GameLogic:
        if self._prover is None:
            from ..solver.proofs.game_logic import GameLogic

            self._prover = GameLogic(board, self._checkpoint)
        return self._prover


def _blind_risk(board: Board, cell: Cell, safe: Cell | None) -> float:
    """The risk of a cell when nothing is open, and at most one cell known to be safe."""
    grid = board.grid
    if board.edge_mines is None:
        return board.mines / (grid.area - (safe is not None))
    outer, ring = grid.on_edge(cell), grid.ring_size
    mines, cells = (board.edge_mines, ring) if outer else (board.mines - board.edge_mines, grid.area - ring)
    return mines / (cells - (safe is not None and grid.on_edge(safe) == outer))


def _with_edges(plain: Judgement, solution: Solution, cells: list[Cell]) -> Judgement:
    """Judge again, knowing how many mines the outer ring holds. `plain` is by the numbers and the total."""
    risk, field = solution.risk_of(cells), solution.knowledge
    if risk == 0:
        return Judgement(Verdict.SAFE, 0.0, finding=Finding(cells[0], False, Pattern.COUNT))
    if not field.safe:
        lowest = solution.chance(min(solution.weights().values(), default=solution.odds.layouts))
        return Judgement(Verdict.BLUNDER if risk == 1 else Verdict.FORCED, risk, best_risk=lowest)
    nearest = min(field.packing.cells(field.safe), key=partial(nearness, cells[0]))
    missed = plain.missed_finding or Finding(nearest, False, Pattern.COUNT)
    return Judgement(
        Verdict.BLUNDER if risk == 1 else Verdict.NEEDLESS, risk, missed.cell, missed_finding=missed
    )


def _laid_on_flag(
    judgement: Judgement, prover: GameLogic, board: Board, number: Cell, opened: list[Cell], risk_of: _RiskOf
) -> Judgement:
    """A chord is only as safe as its flags, so the decision was the flag that had least to support it."""
    assert board.layout is not None
    mines = board.layout.mines
    chances = {cell: risk_of([cell]) for cell in board.grid.neighbours(number) if cell in board.flags}
    flag = min(chances, key=lambda cell: (cell in mines, chances[cell]))
    if chances[flag] == 0 and (finding := prover.prove(board, [flag])):
        judgement = judgement._replace(missed=flag, missed_finding=finding)
    elif judgement.missed in opened:
        judgement = judgement.with_nothing_missed(judgement.verdict)
    return judgement._replace(trusted_flag=flag)


def _by_proof(prover: GameLogic, board: Board, cells: list[Cell]) -> Judgement:
    if finding := prover.prove(board, cells):
        return Judgement(Verdict.SAFE, 0.0, finding=prover.eased_by_flags(board, cells, finding))
    risk = prover.risk_of(cells)
    if missed := prover.easiest_safe(board, cells[0]):
        verdict = Verdict.BLUNDER if risk == 1 else Verdict.NEEDLESS
        return Judgement(verdict, risk, missed.cell, missed_finding=missed)
    return Judgement(Verdict.BLUNDER if risk == 1 else Verdict.FORCED, risk, best_risk=prover.lowest_risk())
