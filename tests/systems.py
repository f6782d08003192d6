"""Marks for the tests that Windows cannot run. Each reason is a thing that it lacks or forbids."""

import sys

import pytest

WINDOWS = sys.platform == "win32"

needs_pty = pytest.mark.skipif(WINDOWS, reason="needs a pty")
needs_signals = pytest.mark.skipif(WINDOWS, reason="needs POSIX signals")
needs_size_limit = pytest.mark.skipif(WINDOWS, reason="needs RLIMIT_FSIZE to fill the disk")
needs_permissions = pytest.mark.skipif(WINDOWS, reason="needs POSIX permissions to lock a folder")
moves_open_file = pytest.mark.skipif(WINDOWS, reason="Windows lets nobody replace or remove an open file")
windows_only = pytest.mark.skipif(not WINDOWS, reason="needs Windows")
needs_links = pytest.mark.skipif(WINDOWS, reason="needs symbolic links")
