"""The commands, each imported only when it is named, so that a game's start waits for none of them."""

from importlib import import_module

import click

_NAMES = (
    "generate",
    "open",
    "analyze",
    "selfplay",
    "scores",
    "insights",
    "train",
    "export",
    "import",
    "backup",
    "config",
)
"""Each is a module of `commands`."""
_MODULES = {"import": "importing"}
"""For a name that Python keeps for itself."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_NAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _MODULES.get(cmd_name, cmd_name)
        return import_module(f".commands.{module}", __package__).command if cmd_name in _NAMES else None
