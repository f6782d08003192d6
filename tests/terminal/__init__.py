"""The game in a real pseudo-terminal: the tools that drive it, and the tests that need one."""
