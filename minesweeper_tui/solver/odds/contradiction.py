"""Saying why no layout fits a position."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count as count_up

from ...engine.grid import Cell
from ...engine.position import Position
from ..limits import ContradictionError, TooComplexError
from ..minimal import minimal
from ..rules.clues import Clue
from ..rules.knowledge import Knowledge
from .counting import count, link, split
from .frontier import Frontier


def explain(position: Position) -> ContradictionError:
    with suppress(TooComplexError):
        if culprits := _numbers_at_odds(position):
            places = ", ".join(map(str, culprits))
            many = len(culprits) > 1
            cause = (
                "numbers at {} contradict each other"
                if many
                else "number at {} has too few covered neighbours"
            )
            return ContradictionError(f"No layout fits: the {cause.format(places)}.", culprits)
        if position.mines is None:
            return ContradictionError()
        knowledge = Knowledge.of(position)
        knowledge.settle()
        frontier = Frontier.of(knowledge)
        fewest = knowledge.mines.bit_count() + sum(each.fewest for each in frontier.components)
        most = fewest + frontier.interior + sum(len(each.ways) - 1 for each in frontier.components)
        if position.mines < fewest:
            cause = f"its numbers need at least {fewest}"
        elif frontier.layouts and position.edge_mines is not None:
            cause = f"its numbers rule out that {position.edge_mines} of them lie on the edges"
        else:
            cause = f"there is room for only {most}" if position.mines > most else "its numbers rule that out"
        return ContradictionError(f"No layout fits: the mine total is {position.mines}, but {cause}.")
    return ContradictionError()


def _numbers_at_odds(position: Position) -> tuple[Cell, ...]:
    knowledge = Knowledge.of(position)
    packing = knowledge.packing
    beside_covered = packing.touching(knowledge.unknown)
    if starved := knowledge.opened & packing.nonzero(knowledge.numbers) & ~beside_covered:
        return (packing.cell(packing.members(starved)[0]),)
    numbers = knowledge.opened & beside_covered
    fault = _first_fault(replace(knowledge))
    if fault is None:
        return ()
    # Only the numbers around the fault are read, and more of them until they clash: a board may be huge.
    around, read = packing.set_of([fault]), 0
    for reach in count_up(1):
        around = packing.touching(around)
        if reach & (reach - 1) or read == numbers & around != numbers:
            continue
        read = numbers & around
        clues = replace(knowledge, opened=read, numbers=knowledge.numbers & read * 15).clues()
        if _clash(clues, list(clues)) or read == numbers:
            break
    row, col = packing.cell(fault)
    near = sorted(clues, key=lambda at: max(abs(packing.cell(at)[0] - row), abs(packing.cell(at)[1] - col)))
    return tuple(sorted(map(packing.cell, minimal(near, partial(_clash, clues)))))


def _clash(clues: dict[int, Clue], numbers: list[int]) -> bool:
    return not all(each.ways for each in split(clues[at] for at in numbers))


def _first_fault(knowledge: Knowledge) -> int | None:
    """A cell near which the numbers cannot all hold, whatever the total."""
    packing = knowledge.packing
    knowledge.settle()
    wrong = packing.nonzero(knowledge.numbers ^ packing.around(knowledge.mines))
    if finished := knowledge.opened & wrong & ~packing.touching(knowledge.unknown):
        return packing.members(finished)[0]
    clues: dict[Clue, int] = {clue: at for at, clue in knowledge.clues().items()}
    return next(
        (min(clues[clue] for clue in linked) for linked in link(clues) if not count(linked).ways), None
    )
