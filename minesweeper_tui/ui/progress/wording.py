"""Names and dates, as every page of the progress screen writes them."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime

from rich.cells import cell_len, set_cell_size

from ...formats.decoding import printable
from ...play.dates import day_and_month, day_and_year


def axis_date(when: datetime) -> str:
    day = when.astimezone()
    return day_and_month(day) if day.year == date.today().year else day_and_year(day)


def one_line(name: str) -> str:
    return " ".join(printable(name).split())


def short_names(names: Iterable[str], width: int) -> dict[str, str]:
    """Each name within the width. Those that would be cut alike keep their ends, or else are numbered."""
    whole = {name: one_line(name) for name in names}
    short = {name: _cut(text, width) for name, text in whole.items()}
    for name in _cut_alike(short, whole):
        end = set_cell_size(whole[name][::-1], width // 2)[::-1].strip()
        short[name] = _cut(whole[name], width - cell_len(end)) + end
    for number, name in enumerate(_cut_alike(short, whole), 1):
        short[name] = _cut(whole[name], width - len(f"#{number}")) + f"#{number}"
    return short


def _cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)).rstrip() + "…"


def _cut_alike(short: dict[str, str], whole: dict[str, str]) -> list[str]:
    uses = Counter(short.values())
    return [name for name, text in short.items() if uses[text] > 1 and text != whole[name]]
