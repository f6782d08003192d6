from pathlib import Path
from zipfile import ZipFile

from hatchling.build import build_wheel

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_every_module_style_sheet_and_data_file(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        packed = {Path(name) for name in wheel.namelist() if name.startswith("minesweeper_tui/")}
    files = Path("minesweeper_tui").rglob("[!.]*")
    assert packed == {file for file in files if file.is_file() and "__pycache__" not in file.parts}
