"""pyte, plus what it lacks: the alternate screen, whole frames and kitty's keyboard modes."""

import re
from collections.abc import Callable

import pyte

from .process import Size

ALTERNATE_SCREEN = 1049
_SYNCHRONISED = 2026
_SHELL_MODES = frozenset({7, 25})
"""The private modes that a shell has on: line wrap and a visible cursor."""

_OURS = re.compile(rb"(\x1b\[(?:\?\d+(?:[hl]|\$p)|[<>]\d*u))")
_UNFINISHED = re.compile(rb"\x1b(\[[?<>]?\d*\$?)?\Z")
_FRAME_START, _FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"


class Emulator:
    def __init__(self, size: Size, reply: Callable[[bytes], None]) -> None:
        self.main, self.alternate = pyte.Screen(*size), pyte.Screen(*size)
        self.modes = set(_SHELL_MODES)
        self.keyboard_depth = 0
        """How many kitty keyboard modes are pushed and not popped."""
        self._streams = {screen: pyte.ByteStream(screen) for screen in (self.main, self.alternate)}
        self._reply = reply
        self._held = b""

    @property
    def screen(self) -> pyte.Screen:
        return self.alternate if ALTERNATE_SCREEN in self.modes else self.main

    @property
    def modes_changed(self) -> set[int]:
        """The private modes (mouse, cursor, alternate screen...) that are not as a shell has them."""
        return self.modes ^ _SHELL_MODES

    def resize(self, size: Size) -> None:
        columns, lines = size
        for screen in self._streams:
            screen.resize(lines, columns)

    def feed(self, data: bytes) -> None:
        data = self._held + data
        whole = _whole_length(data)
        self._held = data[whole:]
        for part in _OURS.split(data[:whole]):
            if _OURS.fullmatch(part):
                self._obey(part)
            else:
                self._streams[self.screen].feed(part)

    def _obey(self, sequence: bytes) -> None:
        if sequence.endswith(b"u"):
            self.keyboard_depth = max(0, self.keyboard_depth + (1 if b">" in sequence else -1))
            return
        mode = int(sequence.strip(b"\x1b[?hl$p"))
        if sequence.endswith(b"p"):
            if mode == _SYNCHRONISED:  # Saying that we support it makes the app mark its frames.
                self._reply(b"\x1b[?2026;2$y")
            return
        if sequence.endswith(b"l"):
            self.modes.discard(mode)
        else:
            self.modes.add(mode)
            if mode == ALTERNATE_SCREEN:
                self.alternate.reset()
        for stream in self._streams.values():
            stream.feed(sequence)


def _whole_length(data: bytes) -> int:
    """How much to show now: half a frame or half an escape sequence waits for its other half."""
    if data.rfind(_FRAME_START) > data.rfind(_FRAME_END):
        return data.rfind(_FRAME_START)
    unfinished = _UNFINISHED.search(data)
    return unfinished.start() if unfinished else len(data)
