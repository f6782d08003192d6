"""RAWVF, the replay format in plain text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from ...engine.board import Board, Status
from ...engine.cellset import CellSet
from ...engine.grid import Cell, Grid
from ...engine.layout import Layout
from ...engine.mouse import Mouse, Press
from ...engine.moves import MARKING, Kind, Move, apply
from ...engine.replay import Replay
from ..decoding import printable
from ..values import FormatError, Line
from . import dates, modes
from .mouse_events import Recorder

_PIXELS = 16
_PRESSES = {
    "lc": Press.LEFT_DOWN,
    "lr": Press.LEFT_UP,
    "rc": Press.RIGHT_DOWN,
    "rr": Press.RIGHT_UP,
    "mc": Press.MIDDLE_DOWN,
    "mr": Press.MIDDLE_UP,
    "sc": Press.SHIFT_LEFT_DOWN,
}
_IGNORED = ("mv", "start", "blast", "boom", "lost", "defeat", "won", "nonstandard", "sx", "sy")
_BOARD_OR_ROW = re.compile(r"board\s*:|[*0]+", re.IGNORECASE)
_ANNOTATION = re.compile(
    r"cell (pressed|released|opened) .*|[0-9.]+ solved 3bv: .*|(?:[0-9.]|-?nan|inf){60,}"
)
"""What parser_raw adds between the events, and the figures that it runs together at the end of a pipe."""
_OTHER_RULES = ("lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag")
_EVENT = re.compile(r"(-?)([0-9]{1,9})(?:[.,]([0-9]{1,9}))?\s+([a-z]+)(.*)")
_PIXEL = re.compile(r"\(\s*(-?[0-9]{1,9})\s+(-?[0-9]{1,9})\s*\)")
_UNTIMED = re.compile(r"events\s*:|(number[0-8]|closed|flag|pressed|questionmark|pressedqm|blast)\b.*")


def recognises(lines: list[Line]) -> bool:
    return any(re.match(r"(rawvf_version|width)\s*:", line.text, re.IGNORECASE) for line in lines[:100])


def read(lines: list[Line]) -> Replay:
    recorder, header = _played(lines)
    replay = recorder.replay(header.get("player", ""), dates.from_text(header.get("timestamp", "")))
    return _with_our_keys(modes.in_mode(replay, modes.from_word(header.get("mode", ""))), header)


def _with_our_keys(replay: Replay, header: dict[str, str]) -> Replay:
    """Applies the keys that `_our_keys` writes. An odd value may be another program's, and is ignored."""
    if luck := re.fullmatch(r"(?i)(forgiving|none) for ([0-9]{1,9}) clicks", header.get("luck", "")):
        replay = replace(replay, moves_under_luck=int(luck[2]), no_luck=luck[1].lower() == "none")
    if place := re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9})", header.get("startcell", "")):
        start = int(place[2]) - 1, int(place[1]) - 1
        if start in replay.layout.grid and start not in replay.layout.mines:
            replay = replace(replay, start=start)
    safe_start, safe_edges = (header.get(key, "").lower() for key in ("safestart", "safeedges"))
    return replace(replay, safe_start=safe_start != "off", safe_edges=safe_edges == "on")


def check_beginning(lines: list[Line]) -> None:
    """Raises for a fault in the first lines of a long file, so that the rest need not be read."""
    with suppress(_BoardCutShortError):
        _played(lines)


class _BoardCutShortError(FormatError):
    pass


def _played(lines: list[Line]) -> tuple[Recorder, dict[str, str]]:
    # The first row marks the board, as parser_raw leaves out the line that should.
    split = next((at for at, line in enumerate(lines) if _BOARD_OR_ROW.fullmatch(line.text)), None)
    if split is None:
        raise FormatError("This RAWVF file has no board. It may be cut short.")
    body = lines[split + 1 :] if lines[split].text.endswith(":") else lines[split:]
    pairs = (line.text.partition(":") for line in lines[:split])
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}

    def number(key: str, default: str = "") -> int:
        if not re.fullmatch("[0-9]{1,9}", header.get(key, default)):
            raise FormatError(f"This RAWVF file needs a whole number after '{key.title()}:'.")
        return int(header.get(key, default))

    def on(key: str) -> bool:
        return header.get(key, "").lower() not in ("", "off", "0", "no", "false")

    for key in _OTHER_RULES:
        if on(key) and (key, header[key]) != ("lives", "1"):
            raise FormatError(f"This game was played with '{key}' on, which changes the rules.")
    grid = Grid(number("height"), number("width"))
    layout = _layout(grid, body[: grid.rows])
    if number("mines", str(layout.count)) != layout.count:
        raise FormatError(
            f"This RAWVF file declares {header['mines']} mines, but its board has {layout.count}."
        )
    mouse = Mouse(left_chords=on("superclick"), marks=on("marks") or on("questionmarks"))
    recorder = Recorder(layout, mouse, number("squaresize", str(_PIXELS)))
    for line in body[grid.rows :]:
        _play(line, recorder)
    return recorder, header


def _layout(grid: Grid, lines: list[Line]) -> Layout:
    for number, text in lines:
        if len(text) != grid.cols or text.strip("*0"):
            raise FormatError(f"Line {number} should be a row of {grid.cols} cells, each * or 0.")
    if len(lines) < grid.rows:
        raise _BoardCutShortError(
            f"This RAWVF file is cut short: its board has {len(lines)} of {grid.rows} rows."
        )
    return Layout(CellSet.from_text(grid, "".join(line.text for line in lines).replace("*", "1")))


def _play(line: Line, recorder: Recorder) -> None:
    text = line.text.lower()
    event = _EVENT.fullmatch(text)
    sign, seconds, fraction, code, rest = event.groups("") if event else ("",) * 5
    if code in _PRESSES and (pixel := _PIXEL.search(rest)):
        time_ms = int(sign + seconds + fraction.ljust(3, "0")[:3])
        recorder.press(time_ms, _PRESSES[code], int(pixel[1]), int(pixel[2]))
    elif code == "mv" and (pixel := _PIXEL.search(rest)):
        recorder.move(int(pixel[1]), int(pixel[2]))
    elif code == "mt":
        recorder.mouse = replace(recorder.mouse, marks=not recorder.mouse.marks)
    elif (code or text.split()[0]) not in _IGNORED and not (
        _UNTIMED.fullmatch(text) or _ANNOTATION.fullmatch(text)
    ):
        raise FormatError(f"Line {line.number} is not a RAWVF event: {line.text[:60]!r}.")


def write(replay: Replay) -> str:
    layout, kinds = replay.layout, {timed.move.kind for timed in replay.record}
    obstacles = {
        "undo": Kind.UNDO in kinds,
        "a game lost on time": Kind.TIME_UP in kinds,
        "a game with the flood off": not replay.flood,
        "a board with no safe cell": layout.count == layout.grid.area,
        "a game with no cell opened": all(after.board.status is Status.READY for *_, after in replay.play()),
    }
    for what, present in obstacles.items():
        if present:
            raise FormatError(
                f"RAWVF cannot hold {what}. The board alone can be written as code, mbf or mine."
            )
    marks = Kind.SAFE_MARK in kinds
    header = {
        "RawVF_Version": "Rev6.1",
        "Program": "minesweeper-tui",
        "Player": " ".join(printable(replay.player).split()) or None,
        "Timestamp": replay.played_at and dates.to_text(replay.played_at),
        "Width": layout.grid.cols,
        "Height": layout.grid.rows,
        "Mines": layout.count,
        "Marks": "On" if marks else "Off",
        "Mode": modes.to_word(replay.mode),
        "Time": _seconds(replay.time_ms),
        **_our_keys(replay, marks),
    }
    lines = [f"{key}: {value}" for key, value in header.items() if value is not None]
    lines += ["Board:", *(layout.mines.row_text(row).replace("1", "*") for row in range(layout.grid.rows))]
    return "\n".join([*lines, "Events:", *_events(replay, marks)]) + "\n"


def _our_keys(replay: Replay, marks: bool) -> dict[str, str | None]:
    """What the player knew beyond the numbers, for which RAWVF has no keys of its own."""
    under_luck = islice(replay.play(), replay.moves_under_luck)
    clicks = sum(len(_clicks(before.board, timed.move, marks)[0]) for timed, before, _ in under_luck)
    return {
        "Luck": f"{'none' if replay.no_luck else 'forgiving'} for {clicks} clicks" if clicks else None,
        "StartCell": replay.start and f"{replay.start[1] + 1} {replay.start[0] + 1}",
        "SafeStart": None if replay.safe_start else "Off",
        "SafeEdges": "On" if replay.safe_edges else None,
    }


def _events(replay: Replay, marks: bool) -> Iterator[str]:
    for (time_ms, move), before, after in replay.play():
        buttons, cell = _clicks(before.board, move, marks)
        place = _place(cell or (0, replay.layout.grid.cols))
        yield from (f"{_seconds(time_ms)} {button}{edge} {place}" for button in buttons for edge in "cr")
        if after.board.over:
            # parser_raw takes a `won` that has a time for a mouse event, and crashes.
            yield "won" if after.board.status is Status.WON else f"{_seconds(time_ms)} boom"
            return


def _clicks(board: Board, move: Move, marks: bool) -> tuple[str, Cell | None]:
    """Keys become clicks: a chord is a middle click, and a mark is as many right clicks as lead to it.

    parser_raw counts no click beside the board, so a wasted one goes on a cell where it does nothing, if any.
    """
    kind, cell = move
    if kind is Kind.REVEAL:
        return "l", cell or next(chain(board.opened, board.flags), None)
    if kind is Kind.CHORD:
        return "m", cell or next(iter(~board.opened))
    if kind not in MARKING:
        return "", None
    if apply(board, move) is not board:
        return "r" * _right_clicks(board, move, marks), cell
    return "r", cell if cell and cell in board.opened else next(iter(board.opened), None)


def _right_clicks(board: Board, move: Move, marks: bool) -> int:
    assert move.cell is not None
    cycle = [Kind.UNMARK, Kind.FLAG, Kind.SAFE_MARK]
    now = 1 if move.cell in board.flags else 2 if move.cell in board.safe_marks else 0
    return (cycle.index(move.kind) - now) % (3 if marks else 2)


def _place(cell: Cell) -> str:
    row, col = cell
    return f"{col + 1} {row + 1} ({col * _PIXELS + _PIXELS // 2} {row * _PIXELS + _PIXELS // 2})"


def _seconds(time_ms: int) -> str:
    return f"{time_ms // 1000}.{time_ms % 1000:03}"
