#!/usr/bin/env bash
# Runs pytest, with the given arguments, on the Windows build of Python under Wine.
# The first run sets both up in .wine/. PYTHON names a Python of this machine that has pip.
set -euo pipefail
cd "$(dirname "$0")/.."

version=3.12 # The last whose time.monotonic is coarse on Windows.
windows=$PWD/.wine/python
packages=$windows/Lib/site-packages
export WINEPREFIX=$PWD/.wine/prefix WINEDEBUG=-all
# NumPy needs complex functions that Wine 8's C runtime lacks, so Python uses the one that it comes with.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'

need() {
    command -v "$1" >/dev/null && return
    echo "The Windows tests need $1, which is not on the PATH. $2" >&2
    exit 1
}

# Under Wine, Python starts only if each standard stream is a pipe or a terminal.
in_wine() {
    : | wine "$@" 2>&1 | cat
}

need wine "On Debian: apt-get install wine wine64"

if [ ! -e "$windows/.made" ]; then
    need micromamba "It fetches Python for Windows from conda-forge."
    rm -rf "$windows"
    micromamba create --quiet --yes --prefix "$windows" --platform win-64 \
        --override-channels --channel conda-forge "python=$version"
    rm -f "$windows/DLLs/_wmi.pyd" # It aborts Wine 8, and Python does without it.
    touch "$windows/.made"
fi

if [ ! "$packages/.installed" -nt pyproject.toml ]; then
    rm -rf "$packages"
    # pip reads requirements' markers for this machine, and so would leave out colorama.
    "${PYTHON:-python3}" -m pip install --quiet --disable-pip-version-check --no-compile --target "$packages" \
        --platform win_amd64 --python-version "$version" --only-binary :all: '.[dev]' colorama
    # As an editable install: the metadata stays, and the code comes from the working tree.
    rm -r "$packages/minesweeper_tui"
    echo ../../../.. >"$packages/minesweeper_tui.pth"
    # Wine 8 aborts in CopyFile2, and shutil does without it.
    echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >"$packages/wine.pth"
    touch "$packages/.installed"
fi

[ -d "$WINEPREFIX" ] || in_wine wineboot --init >/dev/null
# Wine 8 claims to be Windows 7, but its pipes behave as in 10, and Python's process pool would hang.
in_wine winecfg -v win10
in_wine "$windows/python.exe" -m pytest "$@"
