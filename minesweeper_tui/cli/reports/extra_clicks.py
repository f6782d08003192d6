"""What `analyze --clicks` says about a game's extra clicks."""

from ...engine.moves import Move
from ...play.clock import format_time
from ...review.clicks.extra import Extra
from ..text import list_cells


def extra_facts(extras: list[Extra]) -> list[dict[str, object]]:
    return [
        {key: getattr(extra, key) for key in ("cells", "clicks", "kind", "time_ms", "visible")}
        for extra in extras
    ]


def describe_extras(extras: list[Extra], won: bool) -> list[str]:
    """The totals, then a line for each place, with the better way under it."""
    seen = sum(extra.clicks for extra in extras if extra.visible)
    hindsight = sum(extra.clicks for extra in extras if not extra.visible)
    if won:
        split = f" ({seen} could be seen at the time, {hindsight} only in hindsight)" if extras else ""
        lines = [f"Extra clicks: {seen + hindsight}{split}"]
    else:
        lines = [f"Extra clicks that could be seen at the time: {seen}"]
    if by_flags := sum(extra.clicks for extra in extras if extra.visible and extra.needs_flags):
        lines += [
            f"This game had no flags. Of those that could be seen, {by_flags} would take flags to save."
        ]
    for extra in extras:
        lines += [f"{format_time(extra.time_ms):>10}  {list_cells(extra.cells[:1]):<7} {extra.sentence}"]
        if extra.better:
            lines += [f"{'':20}Played: {_way(extra.own)}", f"{'':20}Better: {_way(extra.better)}"]
    return lines


def _way(moves: tuple[Move, ...]) -> str:
    return "; ".join(f"{kind} {list_cells([cell])}" for kind, cell in moves if cell)
