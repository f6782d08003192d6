"""`config.toml`: reading it, checking it, and printing it. The game never writes it."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import MinesweeperError
from ..formats.decoding import decode
from .user_files import open_user_file

_LARGEST = 1_000_000
_MOST_KEY_PARTS = 16
_DEEPEST = 16
_MOST_TOKENS = 20_000
_LONGEST_WORD = 1000
_TOKEN = re.compile(
    r"""
    (?P<comment> \#[^\n]*+ )
    | (?P<string>
        "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5} | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
        | " (?: [^"\\\n]++ | \\. )*+ "? | ' [^'\n]*+ '?
    )
    | (?P<word> [\w+-]++ )
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)


class SettingsError(MinesweeperError):
    pass


class Setting(NamedTuple):
    default: object
    meaning: str
    check: Callable[[object], object]
    """Gives the value in its one right spelling, or raises `MinesweeperError` with what is wrong."""


Schema = Mapping[str, Setting]
"""Every setting, under its full name: `section.name` or just `name`."""


@dataclass(frozen=True)
class Settings:
    path: Path
    schema: Schema
    chosen: Mapping[str, object]
    """What the file sets."""

    def __getitem__(self, name: str) -> object:
        return self.chosen.get(name, self.schema[name].default)

    def section(self, section: str) -> dict[str, object]:
        prefix = f"{section}."
        return {
            name.removeprefix(prefix): value for name, value in self.chosen.items() if name.startswith(prefix)
        }

    def error(self, name: str, cause: object) -> SettingsError:
        return SettingsError(f"{self.path}: {name}: {cause}")

    def to_toml(self) -> str:
        lines, current = [], ""
        for full_name, setting in self.schema.items():
            section, _, name = full_name.rpartition(".")
            if section != current:
                lines += ["", f"[{section}]"]
                current = section
            value = json.dumps(self[full_name], ensure_ascii=False)
            assignment = f"{'' if full_name in self.chosen else '# '}{name} = {value}"
            lines.append(f"{assignment:<37} # {setting.meaning}")
        return "\n".join(lines) + "\n"


def nearest(word: str, choices: Iterable[str]) -> str:
    return get_close_matches(word[:80].lower(), list(choices), 1, 0)[0]


def one_of(*choices: str) -> Callable[[object], object]:
    def check(value: object) -> str:
        word = str(value).strip().lower()
        if word not in choices:
            options = ", ".join(choices)
            raise SettingsError(
                f"{value!r} is not one of {options}. Did you mean {nearest(word, choices)!r}?"
            )
        return word

    return check


def switch(value: object) -> bool:
    return one_of("true", "false")(value) == "true"


def load_settings(path: Path, schema: Schema) -> Settings:
    chosen: dict[str, object] = {}
    settings = Settings(path, schema, chosen)
    for name, value in _flattened(_read(path), schema):
        if name not in schema:
            by_last_word = {known.rpartition(".")[2]: known for known in reversed(list(schema))}
            guess = by_last_word.get(name.rpartition(".")[2]) or nearest(name, schema)
            raise SettingsError(f"{path}: there is no setting {name[:80]!r}. Did you mean {guess!r}?")
        if name in chosen:
            raise settings.error(name, "it is set twice.")
        try:
            chosen[name] = schema[name].check(value)
        except MinesweeperError as error:
            raise settings.error(name, error) from None
    return settings


def _read(path: Path) -> dict[str, object]:
    try:
        with open_user_file(path) as stream:
            data = stream.read(_LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > _LARGEST:
        raise SettingsError(f"{path} is over {_LARGEST:,} bytes, which is too large for settings.")
    import tomllib

    # TOML has only `true` and `false`, but people write `True` too.
    text = re.sub(
        r"(?im)(=[ \t]*)(true|false)(?=[ \t]*(?:[#,}]|$))", lambda found: found[0].lower(), decode(data)
    )
    _check_limits(path, text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        quoted = f": {text.split(chr(10))[int(line[1]) - 1].strip()[:80]!r}" if line else ""
        raise SettingsError(f"{path} is not valid TOML. {error}{quoted}. Words need quotes.") from None


def _check_limits(path: Path, text: str) -> None:
    """Refuse text that would stall `tomllib`, whose cost grows with the square of a key's parts."""
    parts, depth = 1, 0
    tokens = (token for token in _TOKEN.finditer(text) if not token["comment"])
    for count, token in enumerate(tokens, 1):
        if token[0] == ".":
            parts += 1
        elif not (token["word"] or token["string"]):
            parts = 1
            depth += (token[0] in "[{") - (token[0] in "]}")
        for amount, most, what in (
            (parts, _MOST_KEY_PARTS, "parts in a dotted key"),
            (depth, _DEEPEST, "levels of brackets"),
            (len(token["word"] or ""), _LONGEST_WORD, "characters in a name or number"),
            (count, _MOST_TOKENS, "names, values and signs"),
        ):
            if amount > most:
                line = text.count("\n", 0, token.start()) + 1
                raise SettingsError(f"{path}: line {line} is over the limit of {most:,} {what}.")


def _flattened(table: Mapping[str, object], schema: Schema) -> Iterable[tuple[str, object]]:
    def tidy(name: str) -> str:
        return name.lower().replace("-", "_")

    for name, value in table.items():
        if isinstance(value, dict) and tidy(name) not in schema:
            yield from ((f"{tidy(name)}.{tidy(inner)}", each) for inner, each in value.items())
        else:
            yield tidy(name), value
