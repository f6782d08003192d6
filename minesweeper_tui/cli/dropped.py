"""A path argument that may have been dropped on the terminal."""

import os
from typing import Any

import click


class DroppedPath(click.Path):
    def convert(
        self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None
    ) -> Any:
        from ..play.dropped import path_of

        return super().convert(path_of(os.fspath(value)), param, ctx)
