"""The kinds of training. Each module has `entries` for the Training page, and the `Run` that they start."""
