"""An analysis for drawing, which needs a little more than the public one offers."""

from functools import cached_property

from ...engine.grid import Cell
from ..limits import NoTotalError
from ..wording import whole_percent
from .analysis import Analysis


class OddsMap(Analysis):
    @property
    def has_total(self) -> bool:
        return self._knowledge.total is not None

    def chance(self, cell: Cell) -> float | None:
        """None where it would take the mine total to say."""
        try:
            return self.probability(*cell)
        except NoTotalError:
            return None

    @cached_property
    def _interior(self) -> str:
        return self._knowledge.packing.digits(self._knowledge.even_interior)

    def whole_percent(self, cell: Cell) -> int:
        return whole_percent(self.probability(*cell))

    @cached_property
    def interior_chance(self) -> float | None:
        return self._by_digit.get("2") if self._knowledge.even_interior else None

    def is_interior(self, cell: Cell) -> bool:
        """No number touches it, so it shares its odds with all such cells."""
        return self._interior[self._knowledge.packing.index(cell)] == "1"
