"""Anki and CSV, in and out."""
