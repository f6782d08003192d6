"""The lessons in their order, how far the player has got, and the game that they end in."""

from collections.abc import Collection

from ...deal.options import LEVELS, Options
from ...play.autosave import Autosave
from ...play.setup import Setup
from ...solver.rules.levels import Grade
from .basics import CHORDS, FLAGS, NUMBERS
from .clicks import SAVING_CLICKS
from .guesses import FIFTIES, WINNING
from .patterns import COUNTING, GUESSING, ONE_ONE, ONE_TWO, REDUCTION
from .progress import finished_lessons

LESSONS = (
    NUMBERS,
    FLAGS,
    CHORDS,
    ONE_ONE,
    ONE_TWO,
    REDUCTION,
    COUNTING,
    GUESSING,
    FIFTIES,
    WINNING,
    SAVING_CLICKS,
)
FINAL_GAME = Setup(Options(*LEVELS["beginner"], logic=Grade.EASY))


def lessons_done(autosave: Autosave) -> int:
    return len(finished_lessons(autosave) & {lesson.name for lesson in LESSONS})


def lesson_to_resume(finished: Collection[str]) -> int:
    """The one after the furthest finished. Past the last, it is the first that was skipped, or the first."""
    done = [lesson.name in finished for lesson in LESSONS]
    if done[-1]:
        return 0 if all(done) else done.index(False)
    return max((at + 1 for at, is_done in enumerate(done) if is_done), default=0)
