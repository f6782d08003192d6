"""The figures at the end of a game, whether it set a record, and whether a loss was avoidable."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...engine.board import Board, Status
from ...engine.grid import Cell
from ...engine.moves import Kind, Move
from ...play.attempt import Attempt
from ...play.autosave import QUICK_FIGURES_AREA
from ...review.figures import Figures
from ..actions import Action
from ..board.scene import Face, FaceKind
from ..coach.proofs import Proofs
from ..screens.feature import Feature
from .state import GameState

if TYPE_CHECKING:
    from ...review.verdicts import Judgement


class Ending(Feature):
    """After a loss it is the `Subject` of the proof: the board as it was before the last move."""

    def __init__(self, state: GameState) -> None:
        self._state = state
        self._measuring, self._judging = state.screen.jobs.new(), state.screen.jobs.new()
        self._begun = False
        self._before: Board | None = None
        self.taught: set[Cell] = set()
        self.proofs = Proofs(self, state.screen, mine=FaceKind.HIT)
        self.loss: Judgement | None = None
        self.figures: Figures | None = None
        self.new_best = False
        self.best_before: int | None = None

    @property
    def shown(self) -> Board:
        return self._before or self._state.board

    @property
    def cursor(self) -> Cell:
        return self._state.cursor

    @property
    def missed(self) -> Cell | None:
        """The cell that logic offered, if the loss was avoidable."""
        return self.loss.missed if self.loss and self.shown.opened_count else None

    @property
    def trivial(self) -> bool:
        """The game ended at its first move, so there is nothing to grade, review or race."""
        return self._state.board.over and self._state.attempt.history.depth == 1

    def go_to(self, cell: Cell) -> None:
        self._state.go_to(cell)

    def intercept(self, action: Action) -> bool:
        """The hint's key goes through the steps of a long proof."""
        steps = action.name == "hint" and self.proofs.view is not None and not self.proofs.view.at_once
        if steps:
            self.proofs.step(1)
        return steps

    def on_new_board(self) -> None:
        if self._begun:
            self._measuring.cancel()
            self._judging.cancel()
            self._begun = self.new_best = False
            self._before = self.loss = self.figures = self.best_before = None

    def update(self) -> None:
        state, attempt, board = self._state, self._state.attempt, self._state.board
        self.proofs.show_for(self.loss.cell_to_prove if self.loss else None)
        if self._begun or not board.over or attempt.first_ending is None:
            return
        from ...play.tasks import SMALL_AREA, figures_of
        from ...review.review import last_judgement

        self._begun = True
        autosave, first = state.open_games.autosave, board is attempt.first_ending.board
        if first and board.status is Status.WON and attempt.can_set_record and autosave.id_of(attempt):
            self.best_before = autosave.best_before(attempt)
            self.new_best = self.best_before is None or attempt.clock.elapsed_ms < self.best_before
        slow, record, time_ms = board.grid.area > SMALL_AREA, tuple(attempt.record), attempt.clock.elapsed_ms
        measured = partial(self._measured, attempt, first)
        self._measuring.start(
            figures_of, board, record, time_ms, done=measured, failed=state.complain, slow=slow
        )
        if board.hit:
            before = self._before = attempt.history.after(Move(Kind.UNDO)).board
            values = attempt.replay(), before, attempt.history.last_move
            self._judging.start(last_judgement, *values, done=self._judged, failed=state.complain, slow=slow)

    def overlay(self) -> dict[Cell, Face]:
        if self.loss is None:
            return {}
        if (better := self.loss.better) and better not in self._state.board.hit:
            return {better: Face(FaceKind.GUESS)}
        faces = self.proofs.overlay_with_safe(self.loss.missed) if self.loss.missed else self.proofs.overlay()
        if proof := self.proofs.proof:  # Every mine is on view now, so these need no mark.
            faces = {
                cell: face for cell, face in faces.items() if cell not in proof.known_mines or face.letter
            }
        for cell in faces.keys() & self._state.board.hit:  # It stays the fatal cell, and keeps its letter.
            faces[cell] = Face(FaceKind.HIT, letter=faces[cell].letter)
        return faces

    def _measured(self, attempt: Attempt, first_ending: bool, figures: Figures) -> None:
        self.figures = figures
        if first_ending and attempt.board.grid.area > QUICK_FIGURES_AREA:
            self._state.open_games.autosave.add_figures(attempt, figures)

    def _judged(self, loss: Judgement | None) -> None:
        self.loss = loss
