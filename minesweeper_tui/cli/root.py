"""The `minesweeper-tui` command itself, and how every command fails."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from ..collector import collector_paused
from ..deal.options import BoardChoice, GradeNotFoundError
from ..engine.errors import MinesweeperError, NoGuessError
from ..formats.decoding import printable
from ..play.setup import parse_time_limit
from ..solver.limits import TooComplexError
from ..worker.work import WorkError
from .board_options import blaming, board_options
from .look_options import check_look, look_options
from .streams import is_closed_pipe, prepare_output

_COMMANDS = "generate open race analyze selfplay scores insights train export import backup config"


@contextmanager
def _errors_as_text() -> Iterator[None]:
    """Click quotes some arguments as they were given, escape codes and all."""
    try:
        yield
    except click.ClickException as error:
        shown = (char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in error.message)
        vars(error)["message"] = "".join(shown)
        raise


class _Root(click.Group):
    """Each command is imported only when it is named, so that a game's start waits for none of them."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS.split()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = "importing" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f".commands.{module}", __package__).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A path or a code needs no `open` before it. A plain word is a command, perhaps mistyped."""
        return super().resolve_command(ctx, args if re.fullmatch(r"[\w-]*", args[0]) else ["open", *args])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_as_text():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _errors_as_text():
            return super().invoke(ctx)


@click.group(
    cls=_Root,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND | FILE]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@board_options
@click.option("--time-limit", metavar="SECONDS", help="Lose when the clock reaches this.")
@click.option("--daily", is_flag=True, help="Play today's board, the same for everyone.")
@click.option("--plain", is_flag=True, help="Play by typed commands, without the full screen.")
@look_options
@click.version_option(package_name="minesweeper-tui")
def root(
    board: BoardChoice,
    time_limit: str | None,
    daily: bool,
    plain: bool,
    brief: bool,
    ascii_only: bool,
    theme: str | None,
) -> None:
    """Minesweeper for the terminal. Alone, it resumes or starts a game; press ? there for help.

    Given a FILE, such as a screenshot or a replay, it opens that.
    """
    command = click.get_current_context().invoked_subcommand
    if command:
        if board.given or time_limit is not None or daily or plain or brief or ascii_only or theme:
            raise click.UsageError(f"Options before '{command}' do not apply to it. Put its own at the end.")
        return
    check_look(plain, brief, theme)
    with blaming("--time-limit"):
        seconds = None if time_limit is None else parse_time_limit(time_limit)
    if daily and (board.given or seconds):
        raise click.UsageError("--daily is the same for everyone, so it takes no board option or time limit.")
    with collector_paused(not plain):  # The app turns it on once it has drawn.
        from .launch import LaunchOptions, launch

        launch(LaunchOptions(board, seconds, daily, plain, ascii_only, theme, brief=brief))


def _fail(message: str, status: int) -> None:
    click.echo(f"Error: {message}", err=True)
    sys.exit(status)


def main() -> None:
    """Exit 2 for bad usage or input and 1 for any other failure, never with a traceback for either."""
    prepare_output()
    try:
        root(prog_name="minesweeper-tui")
    except (TooComplexError, WorkError) as error:
        _fail(str(error), 1)
    except GradeNotFoundError as error:
        offer = f"The nearest is --logic {error.nearest}." if error.nearest else None
        _fail(f"{error} {offer or 'Use --no-guess or --guess instead.'}", 1)
    except NoGuessError as error:
        _fail(f"{error} Use fewer mines, or --guess for a standard board.", 1)
    except MinesweeperError as error:
        _fail(printable(str(error)), 2)
    except OSError as error:
        if not is_closed_pipe(error):
            click.echo(f"Error: {error.strerror or error}.", err=True)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python reports the failed write again as it exits.
        sys.exit(1)
