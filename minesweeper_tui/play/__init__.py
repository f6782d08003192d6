"""Playing: attempts, their clock and their record. No Textual."""
