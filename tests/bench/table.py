"""A measured figure, its target, and how the two are printed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    figure: float
    unit: str
    peer: float | None = None
    """The same figure for what the group compares with."""
    limit: float | None = None
    """The target: the most that the figure may be."""
    ratio_limit: float | None = None
    """Or the most that it may be as a multiple of the peer's."""

    @property
    def ratio(self) -> float | None:
        return self.figure / self.peer if self.peer else None


_LINE = "  {:<46} {:>11} {:>11} {:>7} {:>13}  {}"
HEADING = _LINE.format("", "figure", "peer", "ratio", "target", "").rstrip()


def format_row(row: Row) -> str:
    target, verdict = "", ""
    if row.limit is not None:
        target, verdict = f"<= {row.limit:,g} {row.unit}", _verdict(row.figure, row.limit)
    elif row.ratio_limit is not None and row.ratio is not None:
        target, verdict = f"ratio <= {row.ratio_limit:g}", _verdict(row.ratio, row.ratio_limit)
    amounts = _amount(row.figure, row.unit), _amount(row.peer, row.unit), _amount(row.ratio, "")
    return _LINE.format(row.name, *amounts, target, verdict).rstrip()


def _verdict(value: float, limit: float) -> str:
    return "met" if value <= limit else "MISSED"


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    decimals = 0 if isinstance(value, int) or value >= 100 else 1 if value >= 10 else 2
    return f"{value:,.{decimals}f} {unit}".rstrip()
