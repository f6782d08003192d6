"""Our own small widgets, and the pieces of text that go in them."""
