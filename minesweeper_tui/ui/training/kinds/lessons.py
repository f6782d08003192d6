"""The lessons, as the Training page offers them."""

from collections.abc import Collection, Iterator

from textual.content import Content

from ....training.lessons.progress import finished_lessons
from ....training.lessons.syllabus import LESSONS, lesson_to_resume
from ....training.pictures import FIRST_LESSON
from ....training.trends import TrainingProgress
from ...look.tones import ACCENT, GOOD, MUTED, TEXT
from ...widgets.text import toned
from ..entry import Entry
from ..trainer import Trainer

TITLE = "Lessons"


def entries(trainer: Trainer, progress: TrainingProgress) -> Iterator[Entry]:
    finished = finished_lessons(trainer.autosave)
    done, next_up = sum(lesson.name in finished for lesson in LESSONS), lesson_to_resume(finished)
    count = toned(f" {done} of {len(LESSONS)}", TEXT, bold=True)
    yield Entry(
        TITLE,
        "How to play, from the rules up",
        [count],
        "Learn to play, a minute a lesson. A wrong move is explained and taken back.",
        FIRST_LESSON,
        trainer.open_lessons,
        f"Start lesson {next_up + 1}",
        contents(finished, next_up),
    )


def contents(finished: Collection[str], current: int) -> list[Content]:
    """A line for each lesson."""
    return [
        Content.assemble(
            ("› " if at == current else "  ", ACCENT),
            (f"{at + 1:>2} ", MUTED),
            toned(lesson.title, ACCENT if at == current else TEXT, bold=at == current),
            (" ✓" if lesson.name in finished else "", GOOD),
        )
        for at, lesson in enumerate(LESSONS)
    ]
