"""PgUp and PgDn raise `KeyError` in an `OptionList` that has no room, or has not been laid out yet."""

from functools import cache
from typing import Any


@cache
def mend_paging() -> None:
    from textual.widgets import OptionList

    move_page = OptionList._move_page

    def move_if_laid_out(self: OptionList, direction: Any) -> None:
        if self.scrollable_content_region:
            move_page(self, direction)

    OptionList._move_page = move_if_laid_out  # type: ignore[method-assign]
