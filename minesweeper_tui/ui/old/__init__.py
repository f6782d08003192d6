"""The canvas toolkit, for the screens that are not yet composed of widgets."""
