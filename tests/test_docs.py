"""The manual's examples run, its links lead somewhere, and its tables are complete."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import minesweeper_tui
from minesweeper_tui.training.pictures import PICTURES
from minesweeper_tui.ui import actions
from minesweeper_tui.ui.keyboards import KEYBOARDS
from tests.cli.runner import run

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", PAGES[page])


def sections(page):
    """By the anchor that GitHub gives each heading."""
    _, *parts = re.split(r"(?m)^#+ (.*)", prose(page))
    return {
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"): text
        for heading, text in zip(parts[::2], parts[1::2], strict=True)
    }


def quoted(name, *anchors):
    """What these sections of a page have in backticks."""
    text = "".join(sections(ROOT / "docs" / name)[anchor] for anchor in anchors)
    return {word.replace("\\|", "|") for word in re.findall(r"`([^`]+)`", text)}


def blocks(language):
    return [block for text in PAGES.values() for block in re.findall(rf"(?s)```{language}\n(.*?)```", text)]


def test_python_examples():
    example = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "the manual", None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


@pytest.mark.parametrize("example", "".join(blocks("console")).split("$ minesweeper-tui ")[1:])
def test_command_examples(example):
    arguments, _, output = example.partition("\n")
    assert run(*shlex.split(arguments)) == (0, output, "")


@pytest.mark.parametrize("example", blocks("toml"))
def test_settings_examples(example, home):
    (home / "config.toml").write_text(example, encoding="utf-8")
    code, _, err = run("config")
    assert (code, err) == (0, "")


@each_page
def test_links(page):
    broken = []
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        path = (page.parent / target).resolve() if target else page
        if not path.exists() or (anchor and anchor not in sections(path)):
            broken.append(f"{target}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme, *manual = PAGES
    assert [page.name for page in manual if f"(docs/{page.name})" not in PAGES[readme]] == []


@each_page
def test_the_source_files_named_exist(page):
    folders = ROOT, ROOT / "minesweeper_tui"
    for name in re.findall(r"`([\w/]+\.py)`", prose(page)):
        assert any((folder / name).exists() for folder in folders) or any(folders[1].rglob(name)), name


def test_every_key_of_the_game_is_described():
    described = quoted("playing.md", "play-by-keyboard")
    for action in actions.ACTIONS:
        if action.keys and not action.name.startswith("leap_"):
            assert described & {*action.keys, *map(actions.spell, action.keys)}, action.name


def test_every_command_and_option_is_described():
    page = PAGES[ROOT / "docs/command-line.md"]
    commands = re.findall(r"(?m)^  (\w+)", run("--help").out.partition("Commands:")[2])
    assert set(commands) == set(re.findall(r"(?m)^minesweeper-tui (\w+)", page))
    helps = "".join(run(*command, "--help").out for command in [[], *zip(commands)])
    options = set(re.findall(r"--[a-z-]+", helps))
    assert options - set(re.findall(r"--[a-z-]+", page)) == {"--version"}


def test_every_preset_is_named():
    assert [name for name in KEYBOARDS if name not in PAGES[ROOT / "docs/settings.md"]] == []


def test_every_pattern_has_its_picture():
    shown = re.findall(r"!\[[^]]+\]\(\S+/patterns/(\S+)\.png\)", PAGES[ROOT / "docs/learning.md"])
    assert shown == [topic.value for topic in PICTURES]


def test_every_public_name_is_described():
    assert [name for name in minesweeper_tui.__all__ if name not in PAGES[ROOT / "docs/api.md"]] == []
