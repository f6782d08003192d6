"""Bytes to values and back, a module a format. No I/O."""
