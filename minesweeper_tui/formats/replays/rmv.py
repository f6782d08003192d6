"""RMV replays, versions 1 and 2, from Viennasweeper."""

from ...engine.grid import Grid
from ...engine.mouse import Mouse, Press
from ...engine.replay import Replay
from ..binary import Fields, layout_of
from ..decoding import decode
from ..values import FormatError
from . import dates, modes
from .mouse_events import NUMBERED_PRESSES, Recorder

_MOVE, _SHORT_MOVE = 1, 28
_ENDINGS = (15, 16, 17)
_SKIPPED_BYTES = {0: 4} | dict.fromkeys([*range(9, 15), *range(18, 28)], 2)
_BORDER_IN_V1 = (12, 56)


def recognises(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def read(data: bytes) -> Replay:
    fields = Fields(data, "RMV")
    signature, version = fields.take(4), fields.number(2)
    if signature != b"*rmv" or version not in (1, 2):
        raise FormatError("This is not an RMV file of version 1 or 2.")
    fields.take(4 if version == 1 else 6)
    names = ["program", "player", "board", "flags", "properties"]
    names = ["result", *names] if version == 1 else [*names, "extensions"]
    sizes = {name: fields.number(2) for name in names} | {
        "events": fields.number(4),
        "checksum": fields.number(2),
    }
    parts = {name: fields.part(size) for name, size in sizes.items()}

    board = parts["board"]
    played_at = dates.from_number(board.number(4))
    cols, rows, mines = board.number(), board.number(), board.number(2)
    layout = layout_of(Grid(rows, cols), [(y, x) for x, y in board.pairs(mines)])
    properties = parts["properties"].take(4 if version == 1 else 7)
    mode = modes.from_number(properties[2], "RMV")
    recorder = Recorder(layout, Mouse(marks=bool(properties[0])), 16 if version == 1 else properties[6])
    if parts["flags"].left:
        for x, y in parts["flags"].pairs(parts["flags"].number(2)):
            recorder.flag_before_start((y, x))
    _play(parts["events"], recorder, _BORDER_IN_V1 if version == 1 else (0, 0))
    player = parts["player"]
    name = decode(player.take(player.number())) if player.number(2) else ""
    return modes.in_mode(recorder.replay(name, played_at), mode)


def _play(events: Fields, recorder: Recorder, border: tuple[int, int]) -> None:
    recorder.press(0, Press.LEFT_DOWN, 0, 0)  # The first left press is not stored.
    x = y = 0
    while (code := events.number()) not in _ENDINGS:
        if code in _SKIPPED_BYTES:
            events.take(_SKIPPED_BYTES[code])
        elif code == _SHORT_MOVE:
            _, step = events.take(2)
            x, y = x + _signed_nibble(step >> 4), y + _signed_nibble(step & 15)
            recorder.move(x, y)
        elif code == _MOVE or code in NUMBERED_PRESSES:
            time_ms, _ = events.number(3), events.take(1)
            x, y = events.number(2, True) - border[0], events.number(2, True) - border[1]
            if code == _MOVE:
                recorder.move(x, y)
            else:
                recorder.press(time_ms, NUMBERED_PRESSES[code], x, y)
        else:
            raise FormatError(f"This RMV file is damaged: it has an event of unknown kind {code}.")


def _signed_nibble(bits: int) -> int:
    return bits - 16 if bits > 7 else bits
