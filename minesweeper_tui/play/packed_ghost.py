"""A ghost as the text that is stored with its race."""

import json
from contextlib import suppress

from ..engine.errors import MinesweeperError
from ..engine.layout import Layout
from ..engine.moves import Kind, Move
from ..engine.replay import Mode, Replay, TimedMove
from ..store.database import whole
from .race import Ghost

_TERMS = ("flood", "safe_start", "moves_under_luck", "no_luck", "safe_edges")
"""The plain fields of a replay that its review depends on."""


def packed(ghost: Ghost) -> str:
    """All but the layout, which is the race's own. It is whole, so the race outlives the ghost's game."""
    values: dict[str, object] = {"name": ghost.name}
    if replay := ghost.replay:
        values["moves"] = [(time_ms, move.kind.value, move.cell) for time_ms, move in replay.record]
        values |= {"mode": replay.mode, "start": replay.start}
        values["terms"] = {name: getattr(replay, name) for name in _TERMS}
    else:
        values |= {"first": ghost.first_cell, "time_ms": ghost.time_ms, "splits": ghost.splits}
        values["terms"] = {"flood": ghost.flood, "helped": ghost.helped}
    return json.dumps(values, separators=(",", ":"))


def unpacked(text: str, layout: Layout) -> Ghost | None:
    """None if it is damaged, and then the game goes on without it."""

    def cell(pair: list[int]) -> tuple[int, int]:
        row, col = map(whole, pair)
        layout.grid.check((row, col))
        return row, col

    with suppress(ValueError, TypeError, KeyError, MinesweeperError):
        values = json.loads(text)
        name = str(values["name"])
        if "moves" not in values:
            splits = tuple(map(whole, values["splits"]))
            return Ghost(
                layout, cell(values["first"]), name, whole(values["time_ms"]), splits, **values["terms"]
            )
        record = tuple(
            TimedMove(whole(time_ms), Move(Kind(kind), at and cell(at)))
            for time_ms, kind, at in values["moves"]
        )
        start, mode = values["start"] and cell(values["start"]), Mode(values["mode"])
        return Ghost.of_replay(Replay(layout, record, player=name, start=start, mode=mode, **values["terms"]))
    return None
