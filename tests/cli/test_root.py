import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.cli.runner import COMMAND, run
from tests.systems import WINDOWS


def assert_refused(outcome, cause):
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize("command", ["--plain", "generate"])
@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--level", "easy"),
        ("--size", ""),
        ("--size", "big"),
        ("--size", "0x9"),
        ("--size", "10000x10000"),
        ("--mines", ""),
        ("--mines", "82"),
        ("--mines", "-1"),
        ("--mines", "101%"),
        ("--seed", "-1"),
        ("--seed", "abc"),
        ("--seed", str(2**63)),
        ("--first-click", "lucky"),
    ],
)
def test_a_bad_board_option_is_refused_not_replaced_by_a_default(command, option, value):
    assert_refused(run(command, option, value), option)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--plain --time-limit 0", "--time-limit"),
        ("--plain --time-limit 1.5", "--time-limit"),
        ("--plain --time-limit ²", "--time-limit"),
        ("--plain --time-limit 1000001", "1,000,000"),
        ("--theme nonesuch", "--theme"),
        ("--plain --theme dark", "--theme"),
        ("--nonesuch", "--nonesuch"),
        ("nonesuch", "nonesuch"),
        ("--seed 0 generate", "before 'generate'"),
        ("--plain generate", "before 'generate'"),
        ("generate --count 0", "--count"),
        (f"generate --count {10**20}", "--count"),
        ("generate --output=", "name of a file"),
        ("generate --no-guess --size 2000x2000", "at most 1,000,000 cells"),
        ("--plain --no-guess --size 2000x2000", "at most 1,000,000 cells"),
        (f"generate --seed {2**63 - 1} --count 2", "last seed"),
        ("generate --format nonesuch", "--format"),
        ("generate --start 4", "ROW,COL"),
        ("generate --start 9,0", "off the board"),
        ("generate --start -1,0", "off the board"),
        ("generate --first-click safe", "--start"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(args, cause):
    assert_refused(run(*args.split()), cause)


def test_without_a_terminal_it_points_to_plain_mode():
    assert_refused(run(), "--plain")


@pytest.mark.parametrize(("args", "mention"), [("-h", "generate"), ("generate -h", "--start")])
def test_help(args, mention):
    code, out, _ = run(*args.split())
    assert code == 0
    assert out.startswith("Usage: minesweeper-tui")
    assert mention in out


def test_version():
    code, out, _ = run("--version")
    assert code == 0
    assert version("minesweeper-tui") in out


@pytest.mark.parametrize(
    ("words", "offer"), [("--level ex", "plain,expert"), ("open ga", "file,ga"), ("analyze ga", "file,ga")]
)
def test_shell_completion(monkeypatch, words, offer):
    monkeypatch.setenv("_MINESWEEPER_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"minesweeper-tui {words}")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert run().out.split() == [offer]


@pytest.mark.parametrize("argument", ["--help", "--plain"])
def test_no_textual_is_imported_without_the_full_screen(argument):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], argument]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in modules
    assert "textual" not in modules


@pytest.mark.parametrize("args", ["generate --count 100000000", "--plain"])
def test_a_closed_pipe_ends_quietly(args):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            [*COMMAND, *args.split()], input=b"", stdout=pipe, stderr=subprocess.PIPE, timeout=60
        )
    assert done.stderr == b""


def test_a_failed_write_exits_1_with_one_line(tmp_path):
    path = tmp_path / "board.txt"
    path.touch()
    with path.open("rb") as read_only:
        done = subprocess.run([*COMMAND, "generate"], stdout=read_only, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: ")
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("args", "closed"), [("generate", 1), ("scores --csv", 1), ("config", 1), ("open - --plain", 2)]
)
def test_a_stream_that_is_closed_from_the_start_is_no_failure(args, closed):
    command, options = COMMAND, {"preexec_fn": lambda: os.close(closed)}
    if WINDOWS:  # It cannot close one for a child, so the child is left as Python leaves it then.
        name = {1: "stdout", 2: "stderr"}[closed]
        program = f"import sys, minesweeper_tui.cli as cli; sys.{name} = None; cli.main()"
        command, options = [sys.executable, "-c", program], {}
    done = subprocess.run([*command, *args.split()], input=b"*1\n", capture_output=True, **options)
    assert (done.returncode, done.stderr) == (0, b"")


def test_help_gives_a_number_its_default_and_leaves_its_limits_to_the_error():
    words = " ".join(run("selfplay", "--help").out.split())
    assert "How many games. [default: 1000]" in words
    assert "<=" not in words
    assert_refused(run("selfplay", "--jobs", 0), "1<=x<=1024")
