"""What was given to be read, in the forms that readers ask for. Each is worked out once."""

import re
from dataclasses import dataclass
from functools import cached_property

from .decoding import decode
from .text import titles
from .values import FormatError, Line

FENCES = ("```", "~~~")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a\x1c-\x1f]")
_SAMPLE_BYTES = 4096


@dataclass(frozen=True)
class Given:
    data: bytes
    as_position: bool = False
    """Read a grid as a position even if it is a valid board."""
    mines: int | None = None
    """A position's total, in place of any that the text gives."""

    @cached_property
    def text(self) -> str:
        """Empty for a binary file."""
        sample = decode(self.data[:_SAMPLE_BYTES])
        if len(_CONTROL.findall(sample)) * 50 > len(sample):
            return ""
        return sample if len(self.data) <= _SAMPLE_BYTES else decode(self.data)

    @cached_property
    def all_lines(self) -> list[Line]:
        """The lines that are not blank, trimmed."""
        return [Line(at, bare) for at, line in enumerate(self.text.split("\n"), 1) if (bare := line.strip())]

    @cached_property
    def lines(self) -> list[Line]:
        """The lines inside a Markdown fence, or all of them if there is none."""
        lines = self.all_lines
        fences = [at for at, line in enumerate(lines) if line.text.startswith(FENCES)]
        if len(fences) == 1 or len(fences) > 2:
            raise FormatError(
                f"Line {lines[fences[-1]].number} has a fence that is unclosed or not the first pair."
            )
        return lines[fences[0] + 1 : fences[1]] if fences else lines

    @cached_property
    def bodies(self) -> list[list[Line]]:
        """The lines from each place where a title may end. No row is ever left behind as a title."""
        found = []
        for at, line in enumerate(self.lines[: titles.MOST_LINES + 1]):
            found.append(rest := self.lines[at:])
            if titles.position_size([line]) and len(rest) > 1 and not titles.is_title(rest[1].text):
                break
            if not (titles.is_banner(line.text) or titles.is_title(line.text)):
                break
        return found
