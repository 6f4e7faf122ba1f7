"""The student's progress, in SQLite."""
