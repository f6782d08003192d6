"""The modes of replay files, as our own."""

from dataclasses import replace

from ...engine.replay import Mode, Replay
from ..values import FormatError

_BY_NUMBER = {
    **dict.fromkeys((0, 3, 4), Mode.STANDARD),  # 3 and 4 differ only in how the mines are dealt.
    1: Mode.UPK,
    2: Mode.CHEAT,
    **dict.fromkeys((5, 6), Mode.NO_GUESS),
    7: Mode.NO_LUCK,
    **dict.fromkeys((8, 9, 10), Mode.FORGIVING),
}
_RECURSIVE = range(11, 17)
_BY_WORD = {mode.value: mode for mode in Mode} | dict.fromkeys(
    ("", "classic", "normal", "density"), Mode.STANDARD
)


def from_number(number: int, format_name: str) -> Mode:
    """As EVF and RMV both number them."""
    if number in _RECURSIVE:
        raise FormatError(
            f"This {format_name} game was played with recursive chords, which are not the standard rules."
        )
    return _BY_NUMBER.get(number, Mode.UNFAIR)


def from_word(word: str) -> Mode:
    return _BY_WORD.get("-".join(word.lower().split()), Mode.UNFAIR)


def to_word(mode: Mode) -> str:
    return {Mode.STANDARD: "Classic", Mode.UPK: "UPK"}.get(mode, mode.capitalize())


def in_mode(replay: Replay, mode: Mode) -> Replay:
    """The replay with this mode. In a mode that forgives guesses, every move is under luck."""
    under_luck = len(replay.record) if mode in (Mode.FORGIVING, Mode.NO_LUCK) else 0
    return replace(replay, mode=mode, moves_under_luck=under_luck, no_luck=mode is Mode.NO_LUCK)
