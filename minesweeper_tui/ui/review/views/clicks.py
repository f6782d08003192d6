"""The view of clicks: where a game spent more than it had to, and how each place could have been played."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from ....engine.errors import MinesweeperError
from ....engine.grid import Cell
from ....engine.words import plural
from ....play.clock import Now
from ....review.clicks.extra import Extra, all_extras, visible_extras
from ....review.figures import Clicks
from ...board.scene import Face, FaceKind, Scene
from ...coach.coach import Coach
from ...look.tones import ACCENT, BAD, GOOD, INFO, MUTED
from ...screens.board_screen import BoardScreen
from ...widgets.note import Note
from ...widgets.panel import Row
from ...widgets.text import toned
from ..account import Account, is_fault, kind_of
from ..marks import HINDSIGHT, SAVING
from ..playback import Playback
from ..ways import LETTERS, Way, Ways
from ..work import ReviewWork
from .view import Stop, View

_BEAT = 0.8
"""Seconds between the clicks of a way."""


class ClicksView(View):
    NAME, LIST_TITLE = "Clicks", "Places"
    FOOTER = ("play", "moment", "next_view", "take_over", "forward", "analyse", "help", "back")
    GLOSSARY = Content(
        "Extra clicks are those beyond the fewest that win this board.\n"
        "Hindsight was found with the whole layout known, and is no fault."
    )

    def __init__(
        self, playback: Playback, screen: BoardScreen, work: ReviewWork, coach: Coach, now: Now
    ) -> None:
        super().__init__(playback, screen)
        self._work = work
        self._coach = coach
        self._now = now
        self._job = screen.jobs.new()
        self._begun = False
        self._failure: MinesweeperError | None = None
        self._extras: list[Extra] = []
        """One for each stop."""
        self._account: Account | None = None
        self._place: int | None = None
        """The stop on show. One turn can have several."""
        self._ways: Ways | None = None
        self._side_by_side = self._has_panel = False
        self._beat = 0
        self._began_at: float | None = None
        """When the ways began to play; None once the player steps through them."""

    @property
    def reached(self) -> int:
        return super().reached if self._place is None else self._place + 1

    @property
    def footer(self) -> Sequence[str]:
        return (*self.FOOTER[:3], "next_step", *self.FOOTER[3:]) if self._ways else self.FOOTER

    @property
    def cursor(self) -> Cell | None:
        if turn := self._by_turns:
            return turn[0].cursor(turn[1])
        return None if self._extra or self.playback.at_end else super().cursor

    @property
    def pointed_at(self) -> Cell | None:
        return self._extra.cells[0] if self._extra else None

    @property
    def _extra(self) -> Extra | None:
        return None if self._place is None else self._extras[self._place]

    @property
    def _by_turns(self) -> tuple[Way, int] | None:
        return self._ways.by_turns(self._beat) if self._ways and not self._side_by_side else None

    def update(self) -> None:
        playback, fewest = self.playback, self._work.fewest
        if not self._begun and playback.review.all_played and not fewest.busy:
            self._begun, replay = True, playback.review.replay
            find, values = (all_extras, (fewest.found,)) if fewest.found else (visible_extras, ())
            self._job.start(find, replay, *values, done=self._found, failed=self._failed, slow=True)
        if playback.playing or not self._extra or self._extra.turn != playback.index:
            here = (at for at, stop in enumerate(self.stops) if stop.turn == playback.index)
            self._show(None if playback.playing else next(here, None))
        if self._ways and self._began_at is not None and self.screen.is_active:
            beats, part = divmod(self._now() - self._began_at, _BEAT)
            self._beat = int(beats)
            self.screen.wake_after(_BEAT - part)

    def choose(self, stop: int) -> None:
        super().choose(stop)
        self._show(stop)

    def go_to_next(self, step: int, mistakes: bool) -> None:
        if places := [at for at, extra in enumerate(self._extras) if is_fault(extra) or not mistakes]:
            self.choose_next(places, step)
        elif self._account:
            self.screen.tell(Note("No saving was in plain sight."))

    def panel(self, room: Size) -> tuple[str, Sequence[Row]]:
        pictures = self._ways.side_by_side(self._beat, self.screen.look, room) if self._ways else []
        self._side_by_side, self._has_panel = bool(pictures), bool(room)
        if pictures:
            return "Two ways", pictures
        if not room:
            return "", ()
        return "Every click", self._account.rows(room.height) if self._account else [self._waiting]

    def line(self, width: int) -> Content:
        if turn := self._by_turns:
            way, made = turn
            return toned(way.name, way.tone, bold=True) + f": {way.progress(made)}"
        return self._account.line(width) if self._account else self._waiting

    def scene(self) -> Scene:
        playback, extra = self.playback, self._extra
        if turn := self._by_turns:
            return turn[0].scene(turn[1])
        if extra:
            kind = FaceKind.EXTRA if is_fault(extra) else FaceKind.HINDSIGHT
            marks = dict.fromkeys(extra.cells, Face(kind)) | {extra.cells[0]: Face(kind, extra.clicks)}
        else:
            marks = _marks(self._extras[: self.reached])
        return Scene(playback.board, overlay=marks, odds=self._coach.odds.map)

    def captions(self) -> Sequence[str]:
        if not (self._has_panel and (turn := self._by_turns)):  # With no panel, the line says it.
            return ()
        way, made = turn
        return f"{way.name}: {way.progress(made)}", way.name

    def note(self) -> Note:
        key, extra = self.screen.keymap.key, self._extra
        if failure := self._failure or (None if self._begun else self._work.failure):
            return Note(f"The clicks could not be counted. {failure}", BAD, "Failed")
        if not self._account:
            return Note(self._waiting)
        if not extra:
            if not self._extras:
                return Note(self._account.sentence, GOOD, "Clicks")
            onward = f"{key('moment')} goes to each place"
            if any(map(is_fault, self._extras)):
                onward += f", and {key('mistake')} to those that could be seen"
            return Note(self._account.sentence, ACCENT, "Clicks", f"{onward}.")
        if not extra.visible:
            return Note(extra.sentence, INFO, onward="No fault: it was found with the whole layout known.")
        if self._ways:
            self.screen.step_proof = self._step
        onward = LETTERS if self._ways else ""
        return Note(extra.sentence, ACCENT if is_fault(extra) else INFO, kind_of(extra), onward)

    @property
    def _waiting(self) -> Content:
        if self._failure or (self._work.failure and not self._begun):
            return Content()
        return toned(
            "Finding the fewest clicks." if self._work.fewest.busy else "Counting the clicks.", MUTED
        )

    def _show(self, place: int | None) -> None:
        self._place, self._beat, self._began_at = place, 0, self._now()
        extra = self._extra
        self._ways = Ways(self.playback.board, extra.own, extra.better) if extra and extra.better else None

    def _step(self, by: int) -> None:
        self._beat, self._began_at = self._beat + by, None

    def _found(self, extras: list[Extra]) -> None:
        review = self.playback.review
        self._extras = sorted(extras, key=lambda extra: (extra.turn, not extra.visible))
        self._account = Account(extras, Clicks.of(review.replay.record).total, self._work.fewest.found)
        self.stops = [
            Stop(
                extra.turn,
                review.turns[extra.turn].time_ms if review.turns else 0,
                SAVING if is_fault(extra) else HINDSIGHT,
                f"{kind_of(extra).lower()}, {plural(extra.clicks, 'click')}",
                1 + is_fault(extra) * extra.clicks,
            )
            for extra in self._extras
        ]

    def _failed(self, error: MinesweeperError) -> None:
        self._failure = error


def _marks(extras: Sequence[Extra]) -> dict[Cell, Face]:
    """Each place's count, on its first cell."""
    counts = Counter[Cell]()
    for extra in extras:
        counts[extra.cells[0]] += extra.clicks
    faults = {extra.cells[0] for extra in extras if is_fault(extra)}
    return {
        cell: Face(FaceKind.EXTRA if cell in faults else FaceKind.HINDSIGHT, count)
        for cell, count in counts.items()
    }
