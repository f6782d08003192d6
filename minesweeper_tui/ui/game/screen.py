"""The screen that games are played on. It wires input to features, and their state to widgets."""

import asyncio
import time
from collections.abc import Sequence

from textual.geometry import Region

from ...engine.board import Status
from ...engine.grid import Grid
from ...play.clock import format_clock, format_time
from ...play.open_games import OpenGames
from ...play.summary import summary
from ..board.placed import Placed
from ..board.scene import Face, FaceKind, Layer, Scene
from ..look.look import Look
from ..look.pens import ACCENT, BAD, FAINT, GOOD, MUTED
from ..preferences import Preferences
from ..screen.arrangement import Arrangement
from ..screen.base import BoardScreen
from ..widgets import bars
from ..widgets.parts import meter
from ..widgets.text import Line, Span, centred
from .narration import REMINDER, narrate
from .side_panel import share_cleared
from .stage import Stage
from .wiring import Wiring

_FOOTER_PLAYING = (
    "move",
    "open",
    "flag",
    "hint",
    "menu",
    "cheat",
    "games",
    "pause",
    "undo",
    "odds",
    "help",
    "quit",
)
_FOOTER_BOT = ("bot", "slower", "faster", "pause", "odds", "help", "quit")
_FOOTER_OVER = ("again", "menu", "review", "retry", "undo", "games", "cheat", "help", "quit")
_FOOTER_AVOIDABLE = ("again", "train", *_FOOTER_OVER[1:])
_STATES = {
    Status.READY: "Ready",
    Status.PLAYING: "Playing",
    Status.WON: "Game over",
    Status.LOST: "Game over",
}
_FRAMES = {Status.WON: GOOD, Status.LOST: BAD}
_SMILEYS = {Status.WON: " B) ", Status.LOST: " :( "}


class GameScreen(BoardScreen):
    def __init__(self, open_games: OpenGames, preferences: Preferences, look: Look) -> None:
        super().__init__(preferences.keymap(), look)
        self.stage = Stage(self, open_games, preferences)
        self.wiring = Wiring(self.stage)
        self.features = self.wiring.in_order
        self._announced = (self.stage.attempt, self.stage.board)

    @property
    def grid(self) -> Grid:
        return self.stage.board.grid

    def parts(self) -> Sequence[Placed]:
        return (*super().parts(), self.wiring.cheat.widget, self.wiring.variables.widget)

    def on_mount(self) -> None:
        self.run_worker(self._keep_time())

    def on_unmount(self) -> None:
        self.stage.attempt.hold(True)

    def take_key(self, key: str) -> None:
        if key == "enter" and self.keymap.action_for(key) == "open" and self.wiring.playing.ready_for_next:
            self.carry_out("again")
        else:
            super().take_key(key)

    def update(self) -> None:
        """Run the clock, and tell the features of each change, their own included."""
        stage = self.stage
        stage.open_games.check_time()
        self._announce_changes()
        stage.attempt.hold(stage.away)
        super().update()
        if self._announced[1] is not stage.board:
            self.update()

    def draw(self) -> None:
        stage, wiring, look, places = self.stage, self.wiring, self.look, self.place_board()
        frame = _FRAMES.get(stage.board.status, FAINT)
        self.view.show(look, self._scene(), stage.cursor, follow=not stage.pointing, frame=frame)
        self.view.label(wiring.board_grade.captions)
        keys = _FOOTER_OVER if stage.board.over else _FOOTER_BOT if wiring.bot.on else _FOOTER_PLAYING
        self.show_bars(self._header(), _FOOTER_AVOIDABLE if wiring.ending.missed else keys)
        message = self.news() or narrate(stage, wiring.ending)
        panel = places.panel
        if wiring.cheat.draw(places):
            panel = Region(*panel.offset, panel.width, max(wiring.cheat.widget.area.y - panel.y, 0))
        if panel and not places.message and not (message.text or message.banner):
            message = REMINDER
        panels = wiring.side_panel.frames(panel.size, not places.message) if panel else ()
        self.show_message(message, "Waiting" if stage.paused else _STATES[stage.board.status], panels, panel)
        self.status.show(look, self._status(places, bool(panel) and panel == places.panel))
        wiring.variables.draw(places.board.bottom)

    def _status(self, places: Arrangement, has_panel: bool) -> Line:
        width, board, figures = self.app.size.width, self.stage.board, self.wiring.ending.figures
        view, share = self.view.viewport, share_cleared(board)
        percent = Span(f" {int(100 * share):>3}%", MUTED)
        if self.wiring.cheat.needs_tabs:
            return centred(self.wiring.cheat.view_tabs(), width)
        if figures and not has_panel:
            return bars.facts(width, summary(figures))
        if view and view.scrolls:
            return bars.whereabouts(width, view, percent)
        if places.panel or not share:
            return []
        return centred(
            [*meter(share, max(places.board.width - 4, 15) - len(percent.text), GOOD), percent], width
        )

    def _announce_changes(self) -> None:
        (attempt, board), stage = self._announced, self.stage
        self._announced = stage.attempt, stage.board
        if attempt is not stage.attempt:
            for feature in self.features:
                feature.on_new_attempt()
        if board is not stage.board:
            for feature in self.features:
                feature.on_new_board()

    def _scene(self) -> Scene:
        attempt, board, wiring = self.stage.attempt, self.stage.board, self.wiring
        if attempt.hidden:
            return Scene(board, Layer.HIDDEN)
        overlay = self.overlay()
        if board.status is Status.READY and (start := attempt.safe_start_cell) and board.can_open(start):
            overlay.setdefault(start, Face(FaceKind.START))
        return Scene(board, wiring.cheat.layer, overlay, wiring.coach.odds.map, wiring.flourish.wave)

    def _header(self) -> Line:
        attempt, bot = self.stage.attempt, self.wiring.bot
        clock = format_clock(attempt.clock.elapsed_ms)
        if attempt.board.over:
            clock = format_time(attempt.clock.elapsed_ms)
        elif attempt.time_limit:
            clock += f"/{format_clock(attempt.time_limit * 1000)}"
        standing = "ranked" if attempt.ranked else "practice"
        if self.stage.open_games.autosave.failing:
            standing += ", not saved"
        fixed = [] if attempt.fixed_after is None else ["mines fixed"]
        notes = bot.pace if bot.on else ", ".join([*attempt.options.variations, *fixed])
        button = Span(_SMILEYS.get(attempt.board.status, " :) "), ACCENT.banner, "again")
        middle = bars.counters(attempt.board.mines_left, clock, button)
        return bars.header(
            self.app.size.width, attempt.setup.title, standing, notes, middle, time.strftime("%H:%M:%S")
        )

    async def _keep_time(self) -> None:
        """Catch up once a second: just as the game's clock turns if it runs, else as the time of day does."""
        while True:
            clock = self.stage.attempt.clock
            await asyncio.sleep(
                1.002 - (clock.elapsed_ms % 1000 / 1000 if clock.running else time.time() % 1)
            )
            self.stage.pause_after_sleep()
            self.stage.open_games.sync()
            self.catch_up()
            if not self.stage.attempt.clock.running:
                self.stage.open_games.autosave.rest()
