import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui.engine.mouse import Mouse, Press
from minesweeper_tui.engine.moves import Kind, Move, apply
from tests.helpers import after, board_of, chord, flag, reveal, safe_mark, unmark

BOARD = after(board_of("*...", "....", "...*", "..*."), reveal(1, 1))
MINE, NUMBER, COVERED = (0, 0), (1, 1), (3, 3)
AROUND_NUMBER = set(BOARD.grid.neighbours(NUMBER))
PRESSES = {
    "L": Press.LEFT_DOWN,
    "S": Press.SHIFT_LEFT_DOWN,
    "l": Press.LEFT_UP,
    "R": Press.RIGHT_DOWN,
    "r": Press.RIGHT_UP,
    "M": Press.MIDDLE_DOWN,
    "m": Press.MIDDLE_UP,
}


class Hand:
    """Presses are spelled with a capital for a button going down and a small letter for it coming up."""

    def __init__(self, **options):
        self.mouse, self.board = Mouse(**options), BOARD

    def do(self, letters, cell):
        """The move that each press makes, or None."""
        moves = []
        for letter in letters:
            self.mouse, move = self.mouse.step(PRESSES[letter], cell, self.board)
            self.board = apply(self.board, move) if move else self.board
            moves.append(move)
        return moves

    def pressed(self, cell):
        return self.mouse.pressed(cell, self.board)


def test_left_opens_on_release_where_the_pointer_is_then():
    hand = Hand()
    assert hand.do("L", MINE) + hand.do("l", COVERED) == [None, reveal(*COVERED)]


def test_a_release_off_the_board_is_a_wasted_click():
    hand = Hand(left_chords=True)
    assert hand.do("L", MINE) + hand.do("l", None) == [None, Move(Kind.REVEAL)]


def test_right_flags_on_press():
    assert Hand().do("RrRr", MINE) == [flag(*MINE), None, unmark(*MINE), None]


def test_with_marks_right_goes_through_the_safe_mark():
    assert Hand(marks=True).do("RrRrRr", MINE)[::2] == [flag(*MINE), safe_mark(*MINE), unmark(*MINE)]


@pytest.mark.parametrize("cell", [NUMBER, None])
def test_a_right_press_that_marks_nothing_is_wasted_at_its_release(cell):
    assert Hand().do("Rr", cell) == [None, Move(Kind.UNMARK)]


def test_right_does_not_flag_while_left_is_down():
    assert Hand().do("LRrl", MINE) == [None, None, chord(*MINE), None]


@pytest.mark.parametrize("left_chords", [False, True])
@pytest.mark.parametrize("letters", ["LRlr", "LRrl", "RLlr", "RLrl", "SRrl"])
def test_two_buttons_chord_once_at_the_first_release(letters, left_chords):
    assert Hand(left_chords=left_chords).do(letters, NUMBER) == [None, None, chord(*NUMBER), None]


@pytest.mark.parametrize("letters", ["LRlLlr", "LRrRrl", "LRrRlr"])
def test_pressing_the_released_button_again_chords_again(letters):
    assert Hand().do(letters, NUMBER) == [None, None, chord(*NUMBER), None, chord(*NUMBER), None]


@pytest.mark.parametrize("letters", ["Mm", "Sl"])
def test_middle_and_shift_left_chord_on_release(letters):
    assert Hand().do(letters, NUMBER) == [None, chord(*NUMBER)]


def test_the_one_and_a_half_click_is_one_flag_and_one_chord():
    hand = Hand()
    assert hand.do("R", MINE) + hand.do("Llr", NUMBER) == [flag(*MINE), None, chord(*NUMBER), None]
    assert set(hand.board.opened) > AROUND_NUMBER - {MINE}


def test_a_left_click_on_a_number_chords_only_with_the_option():
    assert Hand().do("Ll", NUMBER)[1] == reveal(*NUMBER)
    assert Hand(left_chords=True).do("Ll", NUMBER)[1] == chord(*NUMBER)
    assert Hand(left_chords=True).do("Ll", COVERED)[1] == reveal(*COVERED)


@pytest.mark.parametrize("letters", ["LRrl", "LRlr", "Sl", "Mm"])
def test_a_plain_click_works_after_a_chord(letters):
    hand = Hand()
    hand.do(letters, NUMBER)
    assert hand.do("Ll", COVERED) == [None, reveal(*COVERED)]


def test_a_release_without_a_press_does_nothing():
    assert Hand().do("lrm", COVERED) == [None, None, None]


def test_left_presses_the_cell_under_the_pointer():
    hand = Hand()
    hand.do("L", MINE)
    assert [hand.pressed(cell) for cell in (MINE, COVERED, NUMBER, None)] == [{MINE}, {COVERED}, set(), set()]


@pytest.mark.parametrize(
    ("letters", "left_chords"),
    [("LR", False), ("RL", False), ("M", False), ("S", False), ("L", True), ("LRlL", False), ("LRrR", False)],
)
def test_a_held_chord_presses_the_unflagged_neighbours(letters, left_chords):
    hand = Hand(left_chords=left_chords)
    hand.do("Rr", (0, 1))
    hand.do("Rr", MINE)
    hand.do(letters, NUMBER)
    assert hand.pressed(NUMBER) == AROUND_NUMBER - {MINE, (0, 1)}


@pytest.mark.parametrize("letters", ["LRl", "LRr"])
def test_the_button_left_over_from_a_chord_presses_nothing(letters):
    hand = Hand()
    hand.do(letters, NUMBER)
    assert not hand.pressed(COVERED)


def test_nothing_looks_pressed_after_the_end():
    hand = Hand()
    hand.do("LlL", MINE)
    assert not hand.pressed(COVERED)


@given(
    st.text("LSlRrMm", max_size=12), st.permutations("lrm"), st.sampled_from([NUMBER, None]), st.booleans()
)
def test_no_cell_stays_pressed_once_the_buttons_are_up(letters, releases, released_at, left_chords):
    hand = Hand(left_chords=left_chords)
    hand.do(letters, NUMBER)
    hand.do(releases, released_at)
    assert not hand.pressed(COVERED)
    assert hand.do("Ll", COVERED) == [None, reveal(*COVERED)]


def test_released_forgets_the_buttons_and_keeps_the_options():
    hand = Hand(left_chords=True, marks=True)
    hand.do("RSM", NUMBER)
    assert hand.mouse.released() == Mouse(left_chords=True, marks=True)
