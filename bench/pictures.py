"""Reading generated screenshots, in skins and fonts that the reader was not tuned on.

`python -m bench.pictures FOLDER` reads real ones instead. The folder's index.json lists them, each with its
`file` and its true `rows`.
"""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np

from minesweeper_tui.formats.pictures.loading import decode
from minesweeper_tui.formats.pictures.reader import Reading, read_pixels
from minesweeper_tui.formats.values import FormatError
from tests.pictures.skins import EXPERT, no_board, screenshot

from . import usage
from .table import HEADING, Row, format_row
from .timing import ms

COUNT = 40
TIMED = 3


class Outcome(StrEnum):
    EXACT = "read exactly"
    MARKED = "wrong only in doubtful cells"
    SILENT = "wrong silently"
    REFUSED = "refused"


def rows() -> Iterator[Row]:
    yield from _generated(COUNT)
    yield from _costs()


def judge(reading: Reading | None, truth: list[str]) -> Outcome:
    if reading is None:
        return Outcome.REFUSED
    position = reading.position
    if (position.rows, position.cols) != (len(truth), len(truth[0])):
        return Outcome.SILENT
    pairs = enumerate(zip(position.cells, "".join(truth), strict=True))
    wrong = {divmod(at, position.cols) for at, (read, true) in pairs if read != true}
    if not wrong:
        return Outcome.EXACT
    return Outcome.MARKED if wrong <= reading.doubtful else Outcome.SILENT


def _read(pixels: np.ndarray) -> Reading | None:
    try:
        return read_pixels(pixels)
    except FormatError:
        return None


def _pixels(path: Path) -> np.ndarray:
    return decode(path.read_bytes())


def _shares(results: Iterable[tuple[Reading | None, list[str]]]) -> Iterator[Row]:
    counts: Counter[Outcome] = Counter()
    doubted = 0
    for reading, truth in results:
        outcome = judge(reading, truth)
        counts[outcome] += 1
        doubted += reading is not None and outcome is Outcome.EXACT and bool(reading.doubtful)
    total = counts.total()
    targets = {Outcome.EXACT: {"floor": 80}, Outcome.SILENT: {"limit": 0}}
    for outcome in Outcome:
        name = f"{outcome} ({counts[outcome]} of {total})"
        yield Row(name, 100 * counts[outcome] / total, "%", **targets.get(outcome, {}))
    # Doubting every cell would never be wrong silently, so needless doubt is counted too.
    yield Row(f"exact, but with doubtful cells ({doubted} of {total})", 100 * doubted / total, "%")


def _generated(count: int) -> Iterator[Row]:
    shots = (screenshot(seed, held_out=True) for seed in range(count))
    yield from _shares((_read(np.asarray(shot.image)), shot.rows) for shot in shots)
    pages = (no_board(seed, held_out=True) for seed in range(max(count // 4, 1)))
    refusals = [_read(np.asarray(page)) is None for page in pages]
    name = f"no board, refused ({sum(refusals)} of {len(refusals)})"
    yield Row(name, 100 * sum(refusals) / len(refusals), "%", floor=100)


def _costs() -> Iterator[Row]:
    """The worst of a few PNG files, each decoded and read in a fresh process (Linux only)."""
    if not usage.AVAILABLE:
        return
    for name, screen, limit in (
        ("Expert, 1920x1080", (1920, 1080), 2000),
        ("Expert, 4K", (3840, 2160), 5000),
    ):
        costs = []
        with TemporaryDirectory() as folder:
            path = Path(folder, "screenshot.png")
            for seed in range(TIMED):
                screenshot(seed, shape=EXPERT, screen=screen).image.save(path, compress_level=1)
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    costs.append(process.submit(_cost, path).result())
        times, peaks = zip(*costs, strict=True)
        yield Row(f"{name}: time", max(times), "ms", limit=limit)
        yield Row(f"{name}: peak memory", max(peaks), "MB", limit=600)


def _cost(path: Path) -> tuple[float, float]:
    """A refusal raises here, so that it cannot pass for a quick reading."""
    return ms(lambda: read_pixels(_pixels(path))), usage.peak_megabytes(os.getpid())


def _real(folder: Path) -> Iterator[tuple[Reading | None, list[str]]]:
    for entry in json.loads((folder / "index.json").read_text(encoding="utf-8")):
        if entry["rows"] is None:
            click.echo(f"  {entry['file']}: has no rows, so it is left out")
            continue
        reading = _read(_pixels(folder / entry["file"]))
        click.echo(f"  {entry['file']}: {judge(reading, entry['rows'])}")
        yield reading, entry["rows"]


@click.command(help=__doc__)
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--count", default=COUNT, type=click.IntRange(1), help="How many pictures to generate.")
def main(folder: Path | None, count: int) -> None:
    table = list(_shares(_real(folder)) if folder else _generated(count))
    click.echo("\n".join([HEADING, *map(format_row, table)]))


if __name__ == "__main__":
    main()
