"""The view of a race: each stretch that gained or lost, played in both games."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from ....engine.errors import MinesweeperError
from ....engine.grid import Cell
from ....engine.words import plural
from ....play.clock import Now, format_time
from ....play.stretches import Comparison, Stretch
from ...actions import Action
from ...board.scene import Scene
from ...coach.coach import Coach
from ...look.tones import ACCENT, BAD, INFO, MUTED, TEXT
from ...screens.board_screen import BoardScreen
from ...widgets.note import Note
from ...widgets.panel import Figure, Row
from ...widgets.text import toned
from ..ghost_game import GhostGame, Step, steps_of
from ..marks import GAINED, LOST
from ..pictures import PICTURE_SCALES, around, centred, picture
from ..playback import Playback
from ..playback_keys import FRAME_SECONDS
from .view import Stop, View

_REST_MS = 1000
"""After each showing of a stretch."""
_NO_MOVES = "A challenge carries no moves, so this is your game alone."


class RaceView(View):
    """The chosen stretch plays over and over, until the player moves through the game."""

    NAME, LIST_TITLE = "Race", "Stretches"
    SECOND_BOARD = True
    FOOTER = ("play", "moment", "next_view", "take_over", "forward", "faster", "help", "back")

    def __init__(
        self,
        playback: Playback,
        screen: BoardScreen,
        coach: Coach,
        now: Now,
        comparison: Comparison,
        stretch: int | None,
    ) -> None:
        super().__init__(playback, screen)
        self._coach = coach
        self._now = now
        self._ghost, self._stretches = comparison.ghost, comparison.stretches
        self._job = screen.jobs.new()
        self._ghost_game: GhostGame | None = None
        self._failure: MinesweeperError | None = None
        self._place: int | None = None
        self._side_by_side = self._ghosts_turn = False
        self._into_ms = 0
        """How far into the stretch both games are."""
        self._loop_ms = 0.0
        self._last_tick: float | None = None
        self._left_at = 0
        """The playback's time when this view last moved it."""
        self.stops = [_stop(each) for each in self._stretches]
        if stretch is not None:
            self.choose(stretch)

    @property
    def reached(self) -> int:
        if self._place is not None:
            return self._place + 1
        return sum(stop.time_ms <= self.playback.time_ms for stop in self.stops)

    @property
    def at_stop(self) -> bool:
        return self._place is not None

    @property
    def playing(self) -> bool:
        return self._last_tick is not None or self.playback.playing

    @property
    def cursor(self) -> Cell | None:
        ghost = self._ghost_in_front
        return ghost.next_cell(self._ghost_ms) if ghost else None if self.playback.at_end else super().cursor

    @property
    def _stretch(self) -> Stretch | None:
        return None if self._place is None else self._stretches[self._place]

    @property
    def _by_turns(self) -> bool:
        return self._ghost_game is not None and not self._side_by_side

    @property
    def _ghost_in_front(self) -> GhostGame | None:
        return self._ghost_game if self._by_turns and self._ghosts_turn else None

    @property
    def _ghost_ms(self) -> int:
        """Within a stretch the games start level. Elsewhere they share a clock."""
        if stretch := self._stretch:
            return stretch.start.ghost_ms + min(self._into_ms, stretch.ghost_ms)
        return min(self.playback.time_ms, self._ghost.time_ms)

    def intercept(self, action: Action) -> bool:
        if action.name != "play" or not self._stretch:
            return False
        self._last_tick = None if self.playing else self._now()
        return True

    def update(self) -> None:
        playback, replay = self.playback, self._ghost.replay
        if replay and not (self._ghost_game or self._failure or self._job.busy):
            self._job.start(steps_of, replay, done=self._found, failed=self._failed)
        if not (stretch := self._stretch):
            return
        if playback.playing or playback.time_ms != self._left_at:
            self._follow_playback(stretch)
        elif not self.screen.is_active:
            self._last_tick = None
        elif self._last_tick is not None:
            last, self._last_tick = self._last_tick, self._now()
            if playback.review.all_played and not self._job.busy:
                self._loop_ms += (self._last_tick - last) * 1000 * playback.speed
            self._play(stretch)
            self.screen.wake_after(FRAME_SECONDS)

    def choose(self, stop: int) -> None:
        self.playback.pause()
        self._place, self._loop_ms, self._last_tick = stop, 0, self._now()
        self._play(self._stretches[stop])

    def go_to_next(self, step: int, mistakes: bool) -> None:
        if places := [at for at, each in enumerate(self._stretches) if each.lost_ms > 0 or not mistakes]:
            self.choose_next(places, step)
        else:
            self.screen.tell(Note(f"No stretch {'lost' if mistakes else 'gained or lost'} time."))

    def panel(self, room: Size) -> tuple[str, Sequence[Row]]:
        rows = self._ghost_picture(self._ghost_game, room) if self._ghost_game else []
        self._side_by_side = bool(rows)
        if rows:
            return f"The ghost, at {format_time(self._ghost_ms)}", rows
        return "Cells open", self._figures() if room else ()

    def line(self, width: int) -> Content:
        figures = ", ".join(f"{each.name.lower()} {each.value}" for each in self._figures())
        whose = toned(self._whose, INFO if self._ghost_in_front else ACCENT, bold=True)
        return whose + toned(f"   Cells open: {figures}", MUTED)

    def scene(self) -> Scene:
        if ghost := self._ghost_in_front:
            return ghost.scene(self._ghost_ms)
        return Scene(self.playback.board, odds=self._coach.odds.map, clicked=self.playback.clicked)

    def captions(self) -> Sequence[str]:
        time_ms = self._ghost_ms if self._ghost_in_front else self.playback.time_ms
        return f"{self._whose}, at {format_time(time_ms)}", self._whose

    def note(self) -> Note:
        key, stretch = self.screen.keymap.key, self._stretch
        if self._failure:
            return Note(f"The ghost's game could not be played. {self._failure}", BAD, "Failed")
        onward = ""
        if self._by_turns:
            self.screen.step_proof = self._swap
            onward = f"{key('next_step')} shows the other game."
        alone = "" if self._ghost.replay else f" {_NO_MOVES}"
        if not stretch:
            text = f"{key('moment')} goes to each stretch that gained or lost most."
            return Note((text if self.stops else "The gap never moved.") + alone, INFO, "Race", onward)
        cells = plural(stretch.end.opened - stretch.start.opened, "cell")
        ghost = f"{'' if self._ghost.replay else 'about '}{stretch.ghost_ms / 1000:.1f} s"
        text = f"{cells} took you {stretch.own_ms / 1000:.1f} s, and the ghost {ghost}.{alone}"
        return Note(text, _stop(stretch).mark.tone, stretch.words.capitalize(), onward)

    @property
    def _whose(self) -> str:
        return "The ghost" if self._ghost_in_front else "You"

    def _figures(self) -> list[Figure]:
        return [
            Figure("You", f"{self.playback.board.opened_count:,}"),
            Figure("Ghost", f"{self._ghost.opened_at(self._ghost_ms):,}"),
        ]

    def _ghost_picture(self, ghost: GhostGame, room: Size) -> list[Row]:
        """Its whole board, or else the part where it played the stretch. Empty if neither fits."""
        grid, stretch, look = self.screen.grid, self._stretch, self.screen.look
        parts = [(range(grid.rows), range(grid.cols))]
        if stretch and (cells := ghost.cells_between(stretch.start.ghost_ms, stretch.end.ghost_ms)):
            parts.append(around(cells, grid))
        for rows, cols in parts:
            for scale in PICTURE_SCALES:
                if len(cols) * scale.width <= room.width and len(rows) * scale.height <= room.height:
                    scene, cursor = ghost.scene(self._ghost_ms), ghost.next_cell(self._ghost_ms)
                    lines = picture(scene, cursor, rows, cols, look, scale)
                    return [centred(line, room.width, look.on_background(TEXT)) for line in lines]
        return []

    def _play(self, stretch: Stretch) -> None:
        own_turn = stretch.own_ms + _REST_MS
        whole = own_turn + stretch.ghost_ms if self._by_turns else stretch.longer_ms
        self._loop_ms %= whole + _REST_MS
        self._ghosts_turn = self._by_turns and self._loop_ms >= own_turn
        self._into_ms = round(self._loop_ms) - own_turn * self._ghosts_turn
        # At a time of 0 the playback would stand before the first click, which the stretch follows.
        self.playback.scrub_to(max(stretch.start.own_ms + min(self._into_ms, stretch.own_ms), 1))
        self._left_at = self.playback.time_ms

    def _follow_playback(self, stretch: Stretch) -> None:
        """The player has moved through their own game, perhaps out of the stretch."""
        self._left_at, self._last_tick, self._ghosts_turn = self.playback.time_ms, None, False
        self._loop_ms = self._into_ms = self._left_at - stretch.start.own_ms
        if self.playback.playing or not 0 <= self._into_ms <= stretch.own_ms:
            self._place = None

    def _swap(self, _: int) -> None:
        self._ghosts_turn = not self._ghosts_turn
        if stretch := self._stretch:
            self._loop_ms = (stretch.own_ms + _REST_MS) * self._ghosts_turn
            self._play(stretch)

    def _found(self, steps: list[Step]) -> None:
        assert self._ghost.replay
        self._ghost_game = GhostGame(self._ghost.replay, steps)

    def _failed(self, error: MinesweeperError) -> None:
        self._failure = error


def _stop(stretch: Stretch) -> Stop:
    """It is placed by its time alone."""
    return Stop(0, stretch.start.own_ms, LOST if stretch.lost_ms > 0 else GAINED, stretch.words, 1)
