"""The variables panel: in the sidebar, or else in lines of its own above the footer."""

from textual.content import Content

from ...play.open_games import OpenGames
from ..look.tones import MUTED
from ..screens.arrangement import Arrangement
from ..screens.feature import Feature
from ..screens.sidebar import FRAME
from ..widgets.label import LiveLabel
from ..widgets.text import key_hint
from .state import GameState

_COLUMN, _GAP = 17, 2


class Variables(Feature):
    def __init__(self, state: GameState) -> None:
        self._state = state
        self.on = False
        self.lines_beside = 0
        self.beside = LiveLabel(classes="framed -pinned -empty")
        self.beside.border_title = Content("Variables")
        self.below = LiveLabel(id="variables", classes="-empty")

    def action_variables(self) -> None:
        self.on = not self.on

    def lines_below(self) -> int:
        """As many as the width calls for, but on a tiny terminal no more than a quarter of the screen."""
        width, height = self._state.screen.app.size
        return min(3 if width >= 80 else 240 // width + 1, height // 4) if self.on else 0

    def draw(self, sizes: Arrangement) -> None:
        self.beside.set_class(not (self.on and sizes.sidebar), "-empty")
        self.below.set_class(not self.on or bool(sizes.sidebar), "-empty")
        self.lines_beside = 0
        if not self.on:
            return
        pairs = _pairs(self._state.open_games)
        closes = key_hint(self._state.keymap.key("variables"), "closes", "variables")
        if sizes.sidebar:
            lines = _columns(pairs, sizes.sidebar.width - FRAME.width)
            self.lines_beside = len(lines) + FRAME.height
            self.beside.styles.height = self.beside.styles.min_height = self.lines_beside
            self.beside.show(Content("\n").join(lines))
            if self.beside.border_subtitle != closes.markup:
                self.beside.border_subtitle = closes
        else:
            width, height = self._state.screen.app.size.width - 1, self.lines_below()
            lines = _columns([*pairs, closes], width)
            if len(lines) > height:  # The last lines are cut, and how to close must not be.
                lines = _columns([closes, *pairs], width)
            self.below.styles.height = height
            self.below.show(Content("\n").join(lines))


def _pairs(open_games: OpenGames) -> list[Content]:
    attempt, seed = open_games.attempt, open_games.visible_seed
    board, cursor = attempt.board, attempt.cursor
    values = {
        "status": board.status,
        "size": board.grid,
        "mines": board.mines,
        "opened": board.opened_count,
        "flags": board.flag_count,
        "cursor": f"{cursor[0]},{cursor[1]}",
        "elapsed": attempt.clock.elapsed_ms // 1000,
        "flood": str(board.flood).lower(),
        "ranked": str(attempt.ranked).lower(),
        "moves": attempt.history.depth,
        "first_click": attempt.options.first_click,
        "seed": "hidden" if open_games.seed_is_secret else "none" if seed is None else seed,
    }
    return [Content.assemble((f"{name} = ", MUTED), str(value)) for name, value in values.items()]


def _columns(pairs: list[Content], width: int) -> list[Content]:
    """Lines in which the pairs start at fixed columns, so that a changing value seldom moves the others."""
    lines, in_line = [pairs[0]], 1
    for pair in pairs[1:]:
        start = max(in_line * _COLUMN, lines[-1].cell_length + _GAP)
        if start + pair.cell_length <= width:
            lines[-1], in_line = lines[-1].truncate(start, pad=True) + pair, in_line + 1
        else:
            lines, in_line = [*lines, *pair.wrap(max(width, 1))], 1
    return lines
