"""Exact odds, explanations and guessing. It is given a `Position`, and can never see the mines."""
