"""The view of verdicts: whether each move was safe, and what proved it."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from ....engine.grid import Cell
from ....review.moments import Moment
from ....solver.limits import MAX_AREA
from ....solver.rules.levels import Level
from ...board.scene import Face, FaceKind, Scene
from ...coach.coach import Coach
from ...coach.proofs import Proofs
from ...screens.board_screen import BoardScreen
from ...widgets.note import Note
from ...widgets.panel import Row
from .. import notes
from ..figures import GLOSSARY, figure_rows, figures_line
from ..marks import MARKS, describe_moment
from ..playback import Playback
from ..work import ReviewWork
from .view import Stop, View

_GROWTH = 1.1
"""While verdicts arrive, the list is filled anew only when it has grown by this much, since that is slow."""


class MovesView(View):
    NAME, LIST_TITLE = "Moves", "Moments"
    FOOTER = (
        "play",
        "moment",
        "take_over",
        "odds",
        "next_view",
        "forward",
        "analyse",
        "mistake",
        "faster",
        "help",
        "back",
    )

    def __init__(
        self,
        playback: Playback,
        screen: BoardScreen,
        work: ReviewWork,
        coach: Coach,
        proofs: Proofs,
        newcomer: bool,
    ) -> None:
        super().__init__(playback, screen)
        self._work = work
        self._coach = coach
        self._proofs = proofs
        self._newcomer = newcomer
        self.GLOSSARY = Content() if newcomer else GLOSSARY

    @property
    def footer(self) -> Sequence[str]:
        """The buttons that are clicked again and again stay where they are."""
        return (*self.FOOTER[:2], "train", *self.FOOTER[2:]) if self.playback.missed_cell else self.FOOTER

    def update(self) -> None:
        review = self.playback.review
        if len(review.moments) > len(self.stops) * (1 if review.all_judged else _GROWTH):
            self.stops = [_stop(moment) for moment in review.moments]
        self._proofs.show_for(self._cell_to_prove())

    def go_to_next(self, step: int, mistakes: bool) -> None:
        review, name = self.playback.review, "mistake" if mistakes else "moment"
        if turns := [moment.turn for moment in review.moments if moment.is_mistake or not mistakes]:
            self.playback.go_to_next(turns, step)
        elif review.all_judged:
            self.screen.tell(Note(f"This game has no {name}."))
        else:
            self.screen.tell(Note(f"No {name} in the moves judged so far."))

    def panel(self, room: Size) -> tuple[str, Sequence[Row]]:
        return "So far", figure_rows(self.playback, room, self._newcomer) if room else ()

    def line(self, width: int) -> Content:
        return figures_line(self.playback, width, self._newcomer)

    def scene(self) -> Scene:
        playback, missed, better = self.playback, self.playback.missed_cell, self._better
        proved = self._proofs.overlay_with_safe(missed) if missed else self._proofs.overlay()
        overlay = ({better: Face(FaceKind.GUESS)} if better else {}) | proved
        return Scene(playback.board, overlay=overlay, odds=self._coach.odds.map, clicked=playback.clicked)

    @property
    def pointed_at(self) -> Cell | None:
        return self.playback.missed_cell or self._better

    def note(self) -> Note:
        return notes.turn_note(self.playback, self.screen.keymap, self.screen.look, self._proofs, self._work)

    @property
    def _better(self) -> Cell | None:
        judgement = self.playback.turn and self.playback.turn.judgement
        return judgement.better if judgement else None

    def _cell_to_prove(self) -> Cell | None:
        """The one that explains a mistake, or that a move found if that was hard or slow."""
        playback = self.playback
        turn = playback.turn
        if playback.playing or not turn or not playback.board.opened_count:
            return None
        if self._work.judging and playback.board.grid.area > MAX_AREA:
            return None  # A second worker would need its own copy of a huge board.
        if turn.judgement and turn.judgement.cell_to_prove:
            return turn.judgement.cell_to_prove
        found = turn.finding
        if found and (found.level is not Level.SINGLE or playback.index in playback.review.hesitations):
            return found.cell
        return None


def _stop(moment: Moment) -> Stop:
    return Stop(moment.turn, moment.time_ms, MARKS[moment.kind], describe_moment(moment), moment.kind)
