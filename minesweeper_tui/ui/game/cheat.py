"""The cheat view: every mine on the board, and the mines, marks and counts as three small boards."""

from functools import partialmethod

from textual.content import Content
from textual.geometry import Size

from ..board.scene import Layer, Scene
from ..board.viewport import Scale
from ..look.tones import MUTED
from ..screens.feature import Feature
from ..stepping import cycled
from ..widgets.cells import picture
from ..widgets.note import Note
from ..widgets.text import first_fitting, key_hint, link, toned
from .cheat_panel import VIEWS, CheatPanel, view_tabs
from .dealer import Dealer
from .state import GameState
from .variables import Variables


class Cheat(Feature):
    """It stays on from one game to the next, unless that would cost a rank."""

    def __init__(self, state: GameState, dealer: Dealer, variables: Variables) -> None:
        self._state = state
        self._dealer = dealer
        self._variables = variables
        self._made_practice = False
        """The game in hand already counts as practice because its mines were shown."""
        self.layer = Layer.PLAY
        self.panel = CheatPanel()

    @property
    def on(self) -> bool:
        return self.layer is not Layer.PLAY

    def action_cheat(self) -> None:
        if self.on:
            self.layer = Layer.PLAY
        elif self._state.accept_help("cheat", "Seeing the mines"):
            self.layer, self._made_practice = Layer.CHEAT, False
            self.update()  # At once, so that features before this one can say what it did.

    def action_cheat_view(self) -> None:
        if self.on:
            self.layer = cycled(list(VIEWS), self.layer)
        else:
            self._state.say(f"The cheat view is off. {self._state.keymap.key('cheat')} turns it on.", MUTED)

    def on_new_attempt(self) -> None:
        self._made_practice = False
        if self.on and self._state.help_costs_a_rank:
            self.layer = Layer.PLAY

    def update(self) -> None:
        state = self._state
        if self.on and not self._made_practice:
            self._made_practice = True
            state.open_games.show_mines()
            if state.board.layout is None:
                self._dealer.when_dealt(state.cursor, state.open_games.take_help)

    def news(self) -> Note | None:
        state = self._state
        if not self.on or state.paused or state.board.over or state.open_games.can_bring_back:
            return None
        hides = link(toned(f"{state.keymap.key('cheat')} hides them.", MUTED), "cheat")
        offer = link(toned(f"{state.keymap.key('variables')} shows the variables.", MUTED), "variables")
        onward = hides if self._variables.on else hides + " " + offer
        return Note("Every mine shows, so this is practice.", banner="Cheat", onward=onward)

    @property
    def tabs(self) -> Content:
        return view_tabs(self._state.keymap.key("cheat_view"), self.layer)

    def draw(self, room: Size) -> bool:
        """In this much of the sidebar. Says whether the small boards show."""
        state, key = self._state, self._state.keymap.key
        if not self.panel.show_boards(state.board.grid, room, self.layer, self._picture):
            self.panel.show_tabs(self.tabs, room.width)
            self.panel.border_subtitle = None
            return False
        hides = key_hint(key("cheat"), "hides", "cheat")
        offer = key_hint(key("variables"), "variables", "variables")
        self.panel.border_subtitle = first_fitting(room.width - 6, hides + " " + offer, offer)
        return True

    def _picture(self, layer: Layer, cell_width: int) -> Content:
        state, grid = self._state, self._state.board.grid
        scene = Scene(state.board, Layer.HIDDEN if state.attempt.hidden else layer)
        faces = (scene.faces(row, range(grid.cols)) for row in range(grid.rows))
        return picture(state.screen.look, faces, Scale(cell_width, 1), state.cursor)

    def _turn_to(self, layer: Layer) -> None:
        self.layer = layer

    action_cheat_board = partialmethod(_turn_to, Layer.CHEAT)
    action_cheat_mines = partialmethod(_turn_to, Layer.MINES)
    action_cheat_marks = partialmethod(_turn_to, Layer.MARKS)
    action_cheat_counts = partialmethod(_turn_to, Layer.COUNTS)
