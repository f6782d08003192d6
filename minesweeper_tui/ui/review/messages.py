"""What the review's widgets ask of its screen."""

from dataclasses import dataclass

from textual.message import Message


@dataclass
class TurnChosen(Message):
    turn: int


@dataclass
class TimeChosen(Message):
    time_ms: int
