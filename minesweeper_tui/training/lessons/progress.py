"""Which lessons are finished. The game reads it as it starts, so it knows nothing of their content."""

from collections.abc import Collection

from ...play.autosave import Autosave

_STORED_AS = "lessons"


def finished_lessons(autosave: Autosave) -> set[str]:
    """The names of the finished lessons."""
    return set((autosave.recall(_STORED_AS) or "").split())


def remember_finished(autosave: Autosave, names: Collection[str]) -> None:
    """Store these lessons as finished, with any that another window has finished meanwhile."""
    autosave.remember(_STORED_AS, " ".join(sorted(finished_lessons(autosave).union(names))))
