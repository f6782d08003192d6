"""What the review's widgets ask of its screen."""

from dataclasses import dataclass

from textual.message import Message


@dataclass
class StopChosen(Message):
    index: int
    """In the view's list of stops."""


@dataclass
class TimeChosen(Message):
    time_ms: int
