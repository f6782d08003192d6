"""The chosen entry of the Training page: its picture, what it is, and how you have done at it."""

from itertools import zip_longest

from textual import getters
from textual.containers import Center, Container, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button

from ...engine.grid import Cell
from ...training.pictures import Picture
from ..base_app import BaseApp
from ..board.scene import Face, FaceKind, PositionScene
from ..board.view import BoardView
from ..board.viewport import SCALES
from ..look.tones import MUTED
from ..widgets.cells import cell_in_sentence
from ..widgets.label import LiveLabel
from ..widgets.panel import Panel
from ..widgets.text import toned
from .entry import Entry
from .trend_view import TrendView

_MEANINGS = {FaceKind.SURE_SAFE: "safe", FaceKind.SURE_MINE: "mine", FaceKind.GUESS: "best guess"}


def _marks(picture: Picture) -> dict[Cell, Face]:
    marked = zip(_MEANINGS, (picture.safe, picture.mines, picture.best_guesses), strict=True)
    return {cell: Face(kind) for kind, cells in marked for cell in cells}


class PictureView(Container):
    """A small board, in the largest cells that fit."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        self._board = BoardView()
        super().__init__(self._board)
        self._picture: Picture | None = None

    def show(self, picture: Picture) -> None:
        self._picture, grid = picture, picture.position.grid
        sizes = {scale: Size(grid.cols * scale.width, grid.rows * scale.height) for scale in SCALES}
        fitting = [scale for scale, size in sizes.items() if self.size.region.contains_region(size.region)]
        scale = fitting[-1] if fitting else SCALES[0]
        self._board.fit(sizes[scale], scale, framed=False)
        self._board.show(self.app.look, PositionScene(picture.position, _marks(picture)), None)

    def on_resize(self) -> None:
        if self._picture:
            self.show(self._picture)


class Preview(VerticalScroll, can_focus=False):
    app = getters.app(BaseApp)

    def __init__(self) -> None:
        self._picture = PictureView()
        self._legend, self._words = LiveLabel(id="legend"), LiveLabel(id="words")
        self._start = Button(compact=True)
        self._start.can_focus = False  # The list keeps the keys.
        self._about = Vertical(
            self._picture, self._legend, self._words, Center(self._start), id="about", classes="framed"
        )
        self._results = Panel().remove_class("framed")
        self._trends = TrendView(), TrendView()
        self._record = VerticalGroup(self._results, *self._trends, id="record", classes="framed")
        self._record.border_title = "Your progress"
        super().__init__(self._about, self._record)

    def show(self, entry: Entry) -> None:
        self._about.border_title = Content(entry.title)
        self._about.set_class(entry.picture.position.grid.rows <= 2, "-small-picture")
        self._picture.show(entry.picture)
        marks = set(_marks(entry.picture).values())
        self._legend.show(
            Content("   ").join(
                cell_in_sentence(self.app.look, Face(kind)) + toned(f" {meaning}", MUTED)
                for kind, meaning in _MEANINGS.items()
                if Face(kind) in marks
            )
        )
        self._words.show(entry.about)
        self._start.label = Content(f"{entry.button} ›")
        self._start.refresh(layout=True)
        self._results.show(entry.results)
        for view, trend in zip_longest(self._trends, entry.trends):
            view.show(trend)
        self._record.display = bool(entry.results) or any(view.display for view in self._trends)
