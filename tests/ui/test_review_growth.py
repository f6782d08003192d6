"""The review can be used while it is being worked out, and says so if that fails."""

import pytest

from minesweeper_tui.engine.moves import Kind, Move
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.review import live
from minesweeper_tui.ui.screens.jobs import Job
from minesweeper_tui.worker.work import failure
from tests.helpers import flag, layout_of, reveal
from tests.review.test_live import parts_of
from tests.ui.player import playing

LAYOUT = layout_of("..*..*.", "..*....", ".......")
MOVES = (reveal(0, 0), reveal(2, 2), reveal(0, 6), reveal(0, 2))
LOST = Replay(LAYOUT, tuple(map(TimedMove, (0, 1000, 9000, 10_000), MOVES)))


class SlowWorker:
    """Holds back the parts of a review: two of turns, their end, two of verdicts, and the totals."""

    def start(self, replay, *, done, failed, progress, slow):
        self._parts, self._done, self._failed, self._progress = parts_of(replay), done, failed, progress

    async def send(self, player, parts):
        for _ in range(parts):
            part = self._parts.pop(0)
            (self._progress if self._parts else self._done)(part)
        await self._show(player)

    async def fail(self, player):
        self._failed(failure(MemoryError()).error)
        await self._show(player)

    async def _show(self, player):
        player.app.screen.sync()
        await player.send()


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(live, "_PART_TURNS", 2)
    monkeypatch.setattr(live, "_PART_SECONDS", 1000)
    worker, start = SlowWorker(), Job.start

    def start_or_hold(job, function, *values, **options):
        if function is live.review_in_parts:
            worker.start(*values, **options)
        else:
            start(job, function, *values, **options)

    monkeypatch.setattr(Job, "start", start_or_hold)
    return worker


async def test_turns_can_be_stepped_through_before_their_verdicts(worker):
    async with playing(Setup()) as player:
        await player.open(LOST)
        assert "reading 0%" in player.words
        await worker.send(player, 1)
        await player.press("home", "right")
        assert "reading 50%" in player.words
        assert "Not judged yet. Open, after" in player.words
        assert player.shown((0, 1)) == "2"
        await worker.send(player, 3)
        assert "judging 50%" in player.words
        assert "Safe Proven by" in player.words
        await player.press("m")
        assert "No mistake in the moves judged so far." in player.words
        await worker.send(player, 2)
        await player.press("m")
        assert ("Needless" in player.text, "Cleared" in player.text, "judging" in player.text) == (
            True,
            True,
            False,
        )


async def test_a_jump_to_the_end_follows_the_turns_as_they_arrive(worker):
    async with playing(Setup()) as player:
        await player.open(LOST)
        await player.press("end")
        await worker.send(player, 1)
        assert "Reading the rest of the game." in player.words
        await worker.send(player, 5)
        assert "Lost Two mistakes" in player.words


async def test_a_failure_stays_on_view_and_the_turns_stay_usable(worker):
    async with playing(Setup()) as player:
        await player.open(LOST)
        await worker.send(player, 4)
        await worker.fail(player)
        assert "Open, after 1.000 s. Not judged. There is not enough memory" in player.words
        await player.press("home")
        assert "The review stopped with 2 of 4 judged." in player.words
        await player.press("right")
        assert ("Proven by" in player.words, "failed" in player.words) == (True, True)


@pytest.mark.slow
async def test_a_long_game_is_reviewed_by_a_real_worker():
    moves = [reveal(0, 0), *[flag(0, 6), Move(Kind.UNMARK, (0, 6))] * 600, reveal(0, 2)]
    async with playing(Setup()) as player:
        await player.open(Replay(LAYOUT, tuple(map(TimedMove, range(len(moves)), moves))))
        await player.until(lambda: "Blunder" in player.text and "Cleared" in player.text)
        assert "Move 1,202 of 1,202" in player.words
