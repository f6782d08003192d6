"""Dialogs. Each is imported when it is first opened, to keep the start quick."""
