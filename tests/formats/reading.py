from minesweeper_tui.formats.detect import read


def read_text(text, as_position=False, mines=None):
    return read(text.encode(errors="replace"), as_position=as_position, mines=mines)
