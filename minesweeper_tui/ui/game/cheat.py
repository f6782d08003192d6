"""The cheat view: every mine on the board, and the mines, marks and counts as three small boards."""

from textual.content import Content

from ..board.scene import Layer, Scene, all_faces
from ..look.tones import ACCENT, MUTED
from ..screens.arrangement import Arrangement
from ..screens.feature import Feature
from ..widgets.cells import picture
from ..widgets.note import Note
from ..widgets.panel import Panel, Row
from ..widgets.text import badge, link, toned
from .dealer import Dealer
from .stage import Stage

_VIEWS = {Layer.CHEAT: "Board", Layer.MINES: "Mines", Layer.MARKS: "Marks", Layer.COUNTS: "Counts"}
_SMALL_BOARDS = (Layer.MINES, Layer.MARKS, Layer.COUNTS)


class Cheat(Feature):
    """It stays on from one game to the next, unless that would cost a rank."""

    def __init__(self, stage: Stage, dealer: Dealer) -> None:
        self._stage = stage
        self._dealer = dealer
        self._paid = False
        """The game in hand has been made practice for it."""
        self.layer = Layer.PLAY
        self.widget = Panel("Cheat")

    @property
    def on(self) -> bool:
        return self.layer is not Layer.PLAY

    @property
    def needs_tabs(self) -> bool:
        """To reach the views that do not show, or to name the one that the board has been turned to."""
        return self.on and (not self.widget.rows or self.layer is not Layer.CHEAT)

    def action_cheat(self) -> None:
        if self.on:
            self.layer = Layer.PLAY
        elif self._stage.accept_help("cheat", "Seeing the mines"):
            self.layer, self._paid = Layer.CHEAT, False
            self.update()  # At once, so that features before this one can say what it did.

    def action_cheat_view(self) -> None:
        if self.on:
            self._choose((list(_VIEWS).index(self.layer) + 1) % len(_VIEWS))
        else:
            self._stage.say(f"The cheat view is off. {self._stage.keymap.key('cheat')} turns it on.", MUTED)

    def on_new_attempt(self) -> None:
        self._paid = False
        if self.on and self._stage.help_costs_a_rank:
            self.layer = Layer.PLAY

    def update(self) -> None:
        stage = self._stage
        if self.on and not self._paid:
            self._paid = True
            stage.open_games.show_mines()
            if stage.board.layout is None:
                self._dealer.when_dealt(stage.cursor, stage.open_games.take_help)

    def news(self) -> Note | None:
        stage = self._stage
        if not self.on or stage.paused or stage.board.over:
            return None
        return Note(
            "Every mine shows, so this is practice.",
            banner="Cheat",
            onward=f"{stage.keymap.key('cheat')} hides them.",
        )

    def view_tabs(self) -> Content:
        key = toned(f"{self._stage.keymap.key('cheat_view')} ", ACCENT, bold=True)
        tabs = (
            badge(name) if layer is self.layer else toned(f" {name} ", MUTED)
            for layer, name in _VIEWS.items()
        )
        return link(Content.assemble(key, *tabs), "cheat_view")

    def draw(self, sizes: Arrangement) -> None:
        stage, grid, rows = self._stage, self._stage.board.grid, list[Row]()
        if self.on and grid.cols + 4 <= sizes.sidebar.width and 3 * grid.rows + 9 <= sizes.sidebar.height:
            for layer in _SMALL_BOARDS:
                faces = all_faces(Scene(stage.board, Layer.HIDDEN if stage.attempt.hidden else layer))
                rows += [Content(_VIEWS[layer]), picture(stage.screen.look, faces, 1, stage.cursor)]
        self.widget.show(rows)

    def _choose(self, index: int) -> None:
        self.layer = list(_VIEWS)[index]
