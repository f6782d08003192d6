"""The screen that games are played on. It wires input to features, and their state to widgets."""

import asyncio
import time

from textual.app import ComposeResult
from textual.content import Content

from ...engine.board import Status
from ...engine.grid import Grid
from ...play.clock import format_clock, format_time
from ...play.open_games import OpenGames
from ..board.scene import Face, FaceKind, Layer, Scene
from ..look.tones import BAD, FAINT, GOOD, MUTED
from ..preferences import Preferences
from ..screens.arrangement import Arrangement, Needs
from ..screens.board_screen import BoardScreen, facts
from ..widgets.bars import Counters
from ..widgets.note import Note
from ..widgets.text import first_fitting, meter, toned
from .cheat_panel import size_of_boards
from .narration import REMINDER, narrate
from .side_panel import cleared, share_cleared
from .state import GameState
from .wiring import Wiring

_FOOTER_PLAYING = ("move", "open", "flag", "hint", "menu", "cheat", "games", "pause", "undo", "odds")
_FOOTER_BOT = ("bot", "slower", "faster", "pause", "odds")
_FOOTER_WON = ("again", "menu", "review", "share", "export", "retry", "games", "cheat")
_FOOTER_LOST = ("again", "menu", "review", "undo", "retry", "share", "export", "games", "cheat")
_FOOTER_AVOIDABLE = ("again", "train", *_FOOTER_LOST[1:])
_STATES = {
    Status.READY: "Ready",
    Status.PLAYING: "Playing",
    Status.WON: "Well played",
    Status.LOST: "Game over",
}
_RACE_NEEDS = Needs(status_lines=2, sidebar_replaces_status=True)
_SHORTEST_METER = 10
_WITH_VARIABLES = 26
"""Lines for a sidebar that holds the variables panel."""
_FRAMES = {Status.WON: GOOD, Status.LOST: BAD}
_SMILEYS = {Status.WON: "B)", Status.LOST: ":("}


class GameScreen(BoardScreen):
    NEEDS = Needs(sidebar_replaces_status=True)

    def __init__(self, open_games: OpenGames, preferences: Preferences) -> None:
        super().__init__(preferences.keymap())
        self.state = GameState(self, open_games, preferences)
        self.wiring = Wiring(self.state)
        self.features = self.wiring.in_order
        self._announced = (self.state.attempt, self.state.board)

    @property
    def grid(self) -> Grid:
        return self.state.board.grid

    @property
    def needs(self) -> Needs:
        """The cheat and variables panels make the sidebar taller. Without one, variables need lines below."""
        cheat, variables, size = self.wiring.cheat, self.wiring.variables, self.app.size
        needs = _RACE_NEEDS if self.state.attempt.setup.ghost else self.NEEDS
        if not (cheat.on or variables.on):
            return needs
        tall = _WITH_VARIABLES if variables.on else self.NEEDS.sidebar_height
        if cheat.on and (stacked := size_of_boards(self.grid, 1, stacked=True).height) <= size.height - 2:
            tall = max(tall, stacked)
        return needs._replace(sidebar_height=tall, foot_lines=variables.lines_below())

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self.wiring.variables.below

    def panels(self) -> ComposeResult:
        yield self.wiring.cheat.panel
        yield self.wiring.variables.beside
        yield self.wiring.side_panel.figures
        yield self.wiring.side_panel.clock
        yield self.wiring.side_panel.keys

    def on_mount(self) -> None:
        self.run_worker(self._keep_time())

    def on_unmount(self) -> None:
        self.state.attempt.hold(True)

    def bind_keys(self, enter: str | None = None) -> None:
        super().bind_keys(enter="open_or_again" if self.keymap.action_for("enter") == "open" else None)

    def action_open_or_again(self) -> None:
        self.carry_out("again" if self.wiring.playing.ready_for_next else "open")

    def update(self) -> None:
        """Run the clock, and tell the features of each change, their own included."""
        state = self.state
        state.open_games.check_time()
        self._announce_changes()
        state.attempt.hold(state.away)
        super().update()
        if self._announced[1] is not state.board:
            self.update()

    def draw(self) -> None:
        state, wiring, sizes = self.state, self.wiring, self.fit_widgets()
        frame = _FRAMES.get(state.board.status, FAINT)
        self.view.show(self.look, self._scene(), state.cursor, follow=not state.pointing, frame=frame)
        self.view.label(wiring.board_grade.captions)
        self._draw_header()
        self.footer.offer(self.keymap, (*self._footer_keys(), "help", "quit"))
        note = self._note_for(sizes)
        wiring.variables.draw(sizes)
        wiring.side_panel.draw(sizes, self._lines_taken(note) if state.board.over and sizes.sidebar else 0)
        self.status.show(self._status(sizes))
        title = "Waiting" if state.paused else _STATES[state.board.status]
        self.show_note(self._draw_cheat(sizes, note), title)

    def _footer_keys(self) -> tuple[str, ...]:
        status = self.state.board.status
        if status is Status.WON:
            return _FOOTER_WON
        if status is Status.LOST:
            return _FOOTER_AVOIDABLE if self.wiring.ending.missed else _FOOTER_LOST
        return _FOOTER_BOT if self.wiring.bot.on else _FOOTER_PLAYING

    def _lines_taken(self, note: Note) -> int:
        """Of the sidebar, above the result. The keys to press next come before the result's details."""
        return self.sidebar.lines_for(note.in_paragraphs()) + self.wiring.variables.lines_beside

    def _note_for(self, sizes: Arrangement) -> Note:
        """With nothing to say, a sidebar has a tip for a newcomer."""
        note = self.news() or narrate(self.state, self.wiring.ending)
        if note or sizes.note_lines:
            return note
        return REMINDER if self.state.newcomer else note

    def _draw_cheat(self, sizes: Arrangement, note: Note) -> Note:
        """The note to show with it. The small boards replace the cheat view's own, and give way to others."""
        cheat, room = self.wiring.cheat, sizes.sidebar
        cheat.panel.set_class(not (cheat.on and room), "-empty")
        if not (cheat.on and room):
            return note
        own = note == cheat.news()
        taken = self.wiring.variables.lines_beside
        if note and not own:
            taken += self.sidebar.lines_for(note.in_paragraphs(onward=False))
        return Note("") if cheat.draw(room - (0, taken)) and own else note

    def _status(self, sizes: Arrangement) -> Content:
        state, wiring, view = self.state, self.wiring, self.view.viewport
        figures, share = wiring.ending.figures, share_cleared(state.board)
        percent = toned(f" {int(100 * share):>3}%", MUTED)
        if wiring.cheat.on and not sizes.sidebar:
            return wiring.cheat.tabs
        if figures and not sizes.sidebar:
            return facts(self.app.size.width, wiring.result.parts(figures, cleared(state.board)))
        if (ghost := state.attempt.setup.ghost) and not sizes.sidebar:
            from .race_text import Standing

            return Standing.of(state.attempt, ghost).lines(
                min(max(sizes.board.width, 50), self.app.size.width)
            )
        if view and view.scrolls:
            rows, cols = (f"{axis.shown[0]}-{axis.shown[-1]}" for axis in view)
            place = toned(f"rows {rows}, columns {cols} of {view.cols.cells}x{view.rows.cells}  ", MUTED)
            brief = toned(f"rows {rows}, cols {cols}", MUTED)
            return first_fitting(self.app.size.width, place + percent + wiring.pace.words, brief)
        if sizes.sidebar or not share:
            return Content()
        width = max(sizes.board.width - 4, 15)
        brief = percent + wiring.pace.words
        lines = [] if state.newcomer else [brief + line for line in wiring.side_panel.live_lines()]
        if wiring.pace.figure:
            width = min(max(width, len(brief) + _SHORTEST_METER), self.app.size.width)
        after = first_fitting(width - _SHORTEST_METER, *lines, brief, percent)
        return meter(share, width - len(after), GOOD) + after

    def _announce_changes(self) -> None:
        (attempt, board), state = self._announced, self.state
        self._announced = state.attempt, state.board
        if attempt is not state.attempt:
            for feature in self.features:
                feature.on_new_attempt()
        if board is not state.board:
            for feature in self.features:
                feature.on_new_board()

    def _scene(self) -> Scene:
        attempt, board, wiring = self.state.attempt, self.state.board, self.wiring
        if attempt.hidden:
            return Scene(board, Layer.HIDDEN)
        overlay = self.overlay()
        if board.status is Status.READY and (start := attempt.safe_start_cell) and board.can_open(start):
            overlay.setdefault(start, Face(FaceKind.START))
        return Scene(board, wiring.cheat.layer, overlay, wiring.coach.odds.map, wiring.end_animation.wave)

    def _draw_header(self) -> None:
        attempt, bot = self.state.attempt, self.wiring.bot
        clock = format_clock(attempt.clock.elapsed_ms)
        if attempt.board.over:
            clock = format_time(attempt.clock.elapsed_ms)
        elif attempt.time_limit:
            clock += f"/{format_clock(attempt.time_limit * 1000)}"
        standing = "ranked" if attempt.ranked else "race" if attempt.setup.ghost else "practice"
        if self.state.open_games.autosave.failing:
            standing += ", not saved"
        fixed = [] if attempt.fixed_after is None else ["mines fixed"]
        notes = bot.pace if bot.on else ", ".join([*attempt.options.variations, *fixed])
        counters = Counters(attempt.board.mines_left, clock, _SMILEYS.get(attempt.board.status, ":)"))
        self.header.tell(attempt.setup.title, standing, notes, counters, time.strftime("%H:%M:%S"))

    async def _keep_time(self) -> None:
        """Sync once a second: just as the game's clock turns if it runs, else as the time of day does."""
        while True:
            clock = self.state.attempt.clock
            await asyncio.sleep(
                1.002 - (clock.elapsed_ms % 1000 / 1000 if clock.running else time.time() % 1)
            )
            self.state.pause_after_sleep()
            self.state.open_games.sync()
            self.sync()
            if not self.state.attempt.clock.running:
                self.state.open_games.autosave.rest()
