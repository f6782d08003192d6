"""The variables panel, above the footer."""

from textual.content import Content

from ...play.open_games import OpenGames
from ..look.tones import MUTED
from ..screens.feature import Feature
from ..widgets.label import LiveLabel
from .stage import Stage

_SMALLEST_WIDTHS = [16, 14, 15, 0]
"""Of each column, so that changing values seldom move their neighbours."""


class Variables(Feature):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._on = False
        self.widget = LiveLabel(id="variables")

    def action_variables(self) -> None:
        self._on = not self._on

    def draw(self) -> None:
        self.widget.display = self._on
        if self._on:
            self.widget.show(_lines(self._stage.open_games, self.widget.app.size.width))


def _lines(open_games: OpenGames, width: int) -> Content:
    """`name = value` pairs, in as many columns as fit."""
    attempt, seed = open_games.attempt, open_games.visible_seed
    board, cursor = attempt.board, attempt.cursor
    values = {
        "status": board.status,
        "size": board.grid,
        "mines": board.mines,
        "flags": board.flag_count,
        "opened": board.opened_count,
        "cursor": f"{cursor[0]},{cursor[1]}",
        "moves": attempt.history.depth,
        "elapsed": attempt.clock.elapsed_ms // 1000,
        "ranked": str(attempt.ranked).lower(),
        "seed": "hidden" if open_games.seed_is_secret else "none" if seed is None else seed,
        "first_click": attempt.options.first_click,
        "flood": str(board.flood).lower(),
    }
    pairs = [(f" {name} = ", str(value)) for name, value in values.items()]
    for height in (3, 4, 6, 12):
        columns = [pairs[at : at + height] for at in range(0, len(pairs), height)]
        widths = [
            max(smallest, *(len(name + value) for name, value in column)) + 1
            for column, smallest in zip(columns, _SMALLEST_WIDTHS, strict=False)
        ]
        if sum(widths) <= width + 1:
            break
    lines: list[list[str | tuple[str, str]]] = [[] for _ in range(height)]
    for column, column_width in zip(columns, widths, strict=True):
        for line, (name, value) in zip(lines, column, strict=False):
            line += [(name, MUTED), value.ljust(column_width - len(name))]
    return Content("\n").join(Content.assemble(*line) for line in lines)
