"""Drives the real app under Textual's Pilot, with input sent the way a terminal sends it."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events
from textual.geometry import Size
from textual.strip import Strip

from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.ui.app import MinesweeperApp
from minesweeper_tui.ui.board.large_glyphs import large_glyph
from minesweeper_tui.ui.board.painter import tile_for
from minesweeper_tui.ui.board.scene import Face, FaceKind
from minesweeper_tui.ui.look.look import Look
from minesweeper_tui.ui.preferences import Preferences
from minesweeper_tui.ui.terminal.keys import key_event
from tests.helpers import FakeTime

LEFT, MIDDLE, RIGHT = 1, 2, 3


def _trimmed(lines):
    return tuple(line.strip(" []▐▌╺╸") for line in lines)


SMALL_GLYPHS = {
    _trimmed(large): tile_for(Look(), face, 0, 3).text
    for face in [*(Face(FaceKind.NUMBER, number) for number in range(1, 9)), *map(Face, FaceKind)]
    for bold in (True, False)
    if (large := large_glyph(Look(), face, bold))
}


def mouse_event(kind, x, y, button=0):
    return kind(None, x, y, 0, 0, button, False, False, False, screen_x=x, screen_y=y)


class Player:
    def __init__(self, pilot, time):
        self.pilot, self.app, self.time = pilot, pilot.app, time
        self._state = self.app.game.state
        self.open_games = self._state.open_games

    @property
    def cursor(self):
        """On whichever board is shown."""
        return self.app.screen.view.cursor

    @property
    def odds(self):
        """Those drawn on the board, if any."""
        return self.app.screen.view.scene.odds

    @property
    def idle(self):
        """No screen is waiting for work."""
        return not any(each.jobs.busy for each in self.app.screen_stack if hasattr(each, "jobs"))

    @property
    def attempt(self):
        return self._state.attempt

    @property
    def board(self):
        return self._state.board

    @property
    def strips(self):
        """A whole frame with its colours, and with what shows around a dialog."""
        frame = self.app.screen._compositor.render_update(
            full=True, screen_stack=self.app._background_screens
        )
        return [Strip.join(line).simplify() for line in frame.strips]

    @property
    def text(self):
        """Textual's only public picture of a screen is an SVG."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        """The screen's text with padding closed up, and then each of its parts on its own."""
        screen, lines = self.app.screen, self.text.split("\n")
        regions = [each.region for each in screen.query("*") if not each.children]
        texts = [
            " ".join(line[at.x : at.right] for line in lines[max(at.y, 0) : at.bottom])
            for at in regions
            if at
        ]
        return " ".join(re.sub("[│▐▌]", " ", " ".join([self.text, *texts])).split())

    def point_of(self, cell):
        view = self.app.screen.view
        rows, cols = view.viewport
        area = view.region
        return area.x + cols.offset_of(cell[1]), area.y + rows.offset_of(cell[0])

    def shown(self, cell, text=None):
        """The characters that a cell is drawn with. A large glyph is given as its small one."""
        (x, y), scale = self.point_of(cell), self.app.screen.view.viewport.scale
        lines = [line[x : x + scale.width] for line in (text or self.text).split("\n")[y : y + scale.height]]
        middle = (scale.height - 1) // 2
        large = SMALL_GLYPHS.get(_trimmed(lines[max(middle - 1, 0) : middle + 2]))
        return large or lines[middle].strip(" []▌")

    def outgrow_newcomer(self):
        self._state.newcomer = False

    def resize(self, width, height):
        size = self.app._driver._size = Size(width, height)
        self.app.post_message(events.Resize(size, size))

    async def send(self, *inputs):
        for event in inputs:
            self.app.input.events.put_nowait(event)
        await asyncio.wait_for(self.app.input.events.join(), 30)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def press(self, *keys):
        await self.send(*map(key_event, keys))

    async def at(self, cell, *keys):
        self._state.go_to(cell)
        await self.press(*keys)

    async def perform(self, action):
        """As the palette does."""
        self.app.screen.perform(action)
        await self.send()

    async def open(self, source):
        """As the menu or the command line does."""
        self.app.game.wiring.opener.open(source)
        await self.send()

    async def let_the_bot_play_until(self, condition):
        def reached():
            self.time.advance(5)
            self.app.game.sync()
            return self._holds(condition)

        await self.until(reached)

    async def down(self, cell, button=LEFT):
        await self.send(mouse_event(events.MouseDown, *self.point_of(cell), button))

    async def up(self, cell, button=LEFT):
        await self.send(mouse_event(events.MouseUp, *self.point_of(cell), button))

    async def click(self, cell, button=LEFT):
        await self.down(cell, button)
        await self.up(cell, button)

    async def click_text(self, text):
        y, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if text in line)
        x = line.index(text)
        await self.send(*(mouse_event(kind, x, y, LEFT) for kind in (events.MouseDown, events.MouseUp)))

    async def wait(self, seconds):
        self.time.advance(seconds)
        self.app.game.sync()
        await self.send()

    async def until(self, condition):
        """Wait for a text on the screen, or for a function to be true."""
        for _ in range(1200):
            if self._holds(condition):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"Never saw {condition!r} in:\n{self.text}")

    def _holds(self, condition):
        return condition in self.words if isinstance(condition, str) else condition()


@asynccontextmanager
async def playing(setup, size=(80, 24), look=None, autosave=None, preferences=None, time=None):
    time = time or FakeTime()
    async with MinesweeperApp(
        OpenGames(setup, time, autosave), look or Look(), preferences or Preferences()
    ).run_test(size=size) as pilot:
        player = Player(pilot, time)
        await player.send()
        yield player
