"""The keys that move through the game."""

from functools import partialmethod

from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from .playback import Playback

FRAME_SECONDS = 0.05
"""Seconds between pictures while it plays."""


class PlaybackKeys(Feature):
    def __init__(self, playback: Playback, screen: BoardScreen) -> None:
        self._playback = playback
        self._screen = screen

    def update(self) -> None:
        if not self._screen.is_active:
            self._playback.pause()
        self._playback.update()
        if self._playback.playing:
            self._screen.wake_after(FRAME_SECONDS)

    def action_play(self) -> None:
        (self._playback.pause if self._playback.playing else self._playback.play)()

    def _step(self, turns: int) -> None:
        self._playback.go_to(self._playback.index + turns)

    def _skip(self, share: float) -> None:
        playback = self._playback
        playback.scrub_to(playback.time_ms + round(share * playback.review.replay.time_ms))

    def _change_speed(self, step: int) -> None:
        self._playback.change_speed(step)

    action_forward, action_backward = partialmethod(_step, 1), partialmethod(_step, -1)
    action_end, action_start = partialmethod(_step, 10**9), partialmethod(_step, -(10**9))
    action_skip_forward, action_skip_backward = partialmethod(_skip, 0.1), partialmethod(_skip, -0.1)
    action_faster, action_slower = partialmethod(_change_speed, 1), partialmethod(_change_speed, -1)
