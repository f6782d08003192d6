"""What a kind of training tells the Training page about itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from ...training.pictures import Picture
from ...training.trends import Pace
from ..widgets.panel import Row


class Trend(NamedTuple):
    title: str
    pace: Pace
    unit: str
    """What each time in `pace` was measured on, such as "game"."""


class Entry(NamedTuple):
    """A line of the page's list, and what is shown beside the list while it is chosen."""

    title: str
    blurb: str
    """A few words under the title, where there is room."""
    standing: Sequence[Content]
    """Ways to say how the player stands, longest first, for the end of its line."""
    about: str
    picture: Picture
    start: Callable[[], object]
    button: str = "Start"
    results: Sequence[Row] = ()
    trends: Sequence[Trend] = ()
    section: str = ""
