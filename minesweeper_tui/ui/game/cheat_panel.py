"""The cheat view's panel: three small boards where they fit, and tabs otherwise."""

from collections.abc import Callable

from textual.containers import Container, Vertical
from textual.content import Content
from textual.geometry import Size

from ...engine.grid import Grid
from ..board.scene import Layer
from ..look.tones import ACCENT, MUTED
from ..screens.sidebar import FRAME
from ..widgets.label import LiveLabel
from ..widgets.text import badge, link, toned

VIEWS = {Layer.CHEAT: "Board", Layer.MINES: "Mines", Layer.MARKS: "Marks", Layer.COUNTS: "Counts"}
SMALL_BOARDS = (Layer.MINES, Layer.MARKS, Layer.COUNTS)


class CheatPanel(Vertical):
    def __init__(self) -> None:
        self._tabs = LiveLabel()
        self._boards = {layer: LiveLabel() for layer in SMALL_BOARDS}
        self._row = Container(*self._boards.values(), id="small-boards")
        super().__init__(self._tabs, self._row, classes="framed -pinned -empty")
        self.border_title = Content("Cheat")

    def show_tabs(self, tabs: Content, width: int) -> None:
        """Show the tabs in place of the boards: on two lines, if they do not fit on one."""
        wraps = tabs.cell_length > width - FRAME.width
        cut = tabs.plain.index(f" {VIEWS[Layer.MARKS]}")
        indent = " " * tabs.plain.index(f" {VIEWS[Layer.CHEAT]}")
        self._tabs.show(Content.assemble(tabs[:cut], f"\n{indent}", tabs[cut:]) if wraps else tabs)
        self._take(FRAME.height + (2 if wraps else 1), boards=False)

    def show_boards(
        self, grid: Grid, room: Size, chosen: Layer, draw: Callable[[Layer, int], Content]
    ) -> bool:
        """False unless all three fit whole. `draw` gives a layer's picture, with cells of that width."""
        for cell_width in (2, 1):
            for stacked in (False, True):
                size = size_of_boards(grid, cell_width, stacked)
                if size.width <= room.width and size.height <= room.height:
                    for layer, label in self._boards.items():
                        label.show(Content("\n").join((_tab(layer, chosen), draw(layer, cell_width))))
                    self._row.set_class(stacked, "-stacked")
                    self._take(size.height, boards=True)
                    return True
        return False

    def _take(self, lines: int, boards: bool) -> None:
        self._tabs.display, self._row.display = not boards, boards
        self.styles.height = self.styles.min_height = lines


def size_of_boards(grid: Grid, cell_width: int, stacked: bool) -> Size:
    """With the panel's frame, a name over each board, and a space after each that stands in a row."""
    width, height = max(grid.cols * cell_width, len(" Counts ")), grid.rows + 1
    return FRAME + (Size(width, 3 * height) if stacked else Size(3 * (width + 1), height))


def view_tabs(key: str, chosen: Layer) -> Content:
    cycle = link(toned(f"{key} ", ACCENT, bold=True), "cheat_view")
    return Content.assemble(cycle, *(_tab(layer, chosen) for layer in VIEWS))


def _tab(layer: Layer, chosen: Layer) -> Content:
    """A click on the one that is chosen turns the board back."""
    if layer is chosen:
        return link(badge(VIEWS[layer]), "cheat_board")
    return link(toned(f" {VIEWS[layer]} ", MUTED), f"cheat_{VIEWS[layer].lower()}")
