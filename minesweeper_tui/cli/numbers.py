"""Options that take a whole number."""

from collections.abc import Callable
from typing import Any

import click
from click.types import OptionHelpExtra


class _NumberOption(click.Option):
    def get_help_extra(self, ctx: click.Context) -> OptionHelpExtra:
        """The range is left to the error, since a limit such as 2^63-1 only clutters the help."""
        extra = super().get_help_extra(ctx)
        extra.pop("range", None)
        return extra


def number_option(
    name: str, least: int, most: int | None = None, **settings: Any
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    numbers = click.IntRange(least, most)
    return click.option(name, cls=_NumberOption, type=numbers, metavar="N", show_default=True, **settings)
