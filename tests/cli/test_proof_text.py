import json

from minesweeper_tui.cli.reports.hints import hint_facts
from minesweeper_tui.cli.text import describe_hint, explain_missed, for_speech
from minesweeper_tui.solver.hint import find_hint
from minesweeper_tui.solver.proofs.explainer import prove
from tests.solver.positions import position_of

PAIR = position_of("11... .....", 2)


def test_a_printed_hint_spells_out_each_letter_once():
    assert describe_hint(find_hint(PAIR, (0, 0))).splitlines()[1:] == [
        "Step 1. The left 1 has its mine in [a]. "
        "(Number at row 0, column 0. [a] is row 1, column 0; row 1, column 1.)",
        "Step 2. The right 1 gets its mine from [a], so this cell is safe. (Number at row 0, column 1.)",
    ]


def test_a_spoken_hint_is_one_line_with_no_brackets():
    spoken = for_speech(describe_hint(find_hint(PAIR, (0, 0))))
    assert "has its mine in set A. Number at row 0, column 0." in spoken
    assert not set(spoken) & set("[]();\n")


def test_a_missed_cell_names_the_mines_that_it_rests_on():
    text = explain_missed(prove(position_of("1.1...", 2), (0, 3)))
    assert text.startswith(
        "Why row 0, column 3 was safe. Known mines: row 0, column 1.\nStep 1. The 1 already"
    )


def test_a_hint_in_json_has_its_level_pattern_and_steps():
    facts = json.loads(json.dumps(hint_facts(find_hint(PAIR, (0, 0)))))
    assert (facts["level"], facts["pattern"], len(facts["steps"])) == ("pair", "1-1", 2)
    assert facts["steps"][0] == {
        "text": "The left 1 has its mine in [a].",
        "clues": [[0, 0]],
        "cells": [[1, 0], [1, 1]],
        "mines": [1, 1],
        "supposing": [],
        "sets": {"a": [[1, 0], [1, 1]]},
    }
    guess = hint_facts(find_hint(position_of("1. ..", 1), (0, 0)))
    assert (guess["level"], guess["pattern"], guess["steps"]) == (None, None, [])
