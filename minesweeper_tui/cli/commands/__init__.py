"""A module for each command, whose `command` it is."""
