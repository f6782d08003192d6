import pytest

from minesweeper_tui import MinesweeperError, Position
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.ui.analysis.editor import Editor

START = Position.from_rows(["1.", "2F"], 2)


@pytest.mark.parametrize(
    ("edit", "values", "rows", "cursor"),
    [
        (Editor.put, ["3"], ["3.", "2F"], (0, 0)),
        (Editor.toggle_flag, [], ["F.", "2F"], (0, 0)),
        (Editor.add_row, [True], ["1.", "..", "2F"], (1, 0)),
        (Editor.add_row, [False], ["..", "1.", "2F"], (0, 0)),
        (Editor.add_column, [True], ["1..", "2.F"], (0, 1)),
        (Editor.add_column, [False], [".1.", ".2F"], (0, 0)),
        (Editor.remove_row, [], ["2F"], (0, 0)),
        (Editor.remove_column, [], [".", "F"], (0, 0)),
        (Editor.resize, [Grid(3, 1)], ["1", "2", "."], (0, 0)),
        (Editor.resize, [Grid(1, 3)], ["1.."], (0, 0)),
        (Editor.cover_all, [], ["..", ".."], (0, 0)),
        (Editor.load, [Position.from_rows([".01"], 2)], [".01"], (0, 2)),
    ],
)
def test_each_edit_can_be_undone_and_redone(edit, values, rows, cursor):
    editor = Editor(START)
    edit(editor, *values)
    assert (editor.shown, editor.cursor) == (Position.from_rows(rows, 2), cursor)
    editor.undo()
    assert (editor.shown, editor.cursor) == (START, (0, 0))
    editor.redo()
    assert editor.shown.to_rows() == rows


@pytest.mark.parametrize(
    ("edit", "values", "cause"),
    [
        (Editor.remove_row, [], "only row"),
        (Editor.remove_column, [], "total of 2 would not fit"),
        (Editor.set_total, [3], "3"),
        (Editor.undo, [], "nothing to undo"),
        (Editor.redo, [], "nothing to redo"),
    ],
)
def test_a_refused_edit_changes_nothing(edit, values, cause):
    editor = Editor(position := Position.from_rows([".."], 2))
    editor.put(".")
    with pytest.raises(MinesweeperError, match=cause):
        edit(editor, *values)
    assert editor.shown == position
