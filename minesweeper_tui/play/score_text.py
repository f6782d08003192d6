"""A stored game as a row of a table, and its result in words."""

from ..store.scores import Damaged, Entry
from .clock import format_clock, format_time
from .dates import day_and_hour

GAME_HEADINGS = ("ID", "When", "Game", "Result", "Time", "3BV/s")


def game_row(entry: Entry | Damaged) -> tuple[str, ...]:
    if isinstance(entry, Damaged):
        return str(entry.id), "", "", "damaged", "", ""
    rate = entry.bbbv_per_second
    return (
        str(entry.id),
        day_and_hour(entry.when),
        entry.title,
        result_text(entry),
        format_clock(entry.time_ms) if entry.won is None else format_time(entry.time_ms),
        "" if rate is None else f"{rate:.2f}",
    )


def result_text(entry: Entry) -> str:
    result = "unfinished" if entry.won is None else "won" if entry.won else "lost"
    if entry.imported:
        return f"{result}, {entry.mode}" if entry.mode and entry.mode.helped else result
    standing = (
        ", resumed" if entry.won is not None and not entry.over else "" if entry.ranked else ", practice"
    )
    return (result + standing).replace("unfinished,", "begun,")
