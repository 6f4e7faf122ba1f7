"""Fitting a line of text to a column."""

from rich.text import Text


def fitted(text: Text, width: int) -> Text:
    """Cut or padded to exactly `width` cells."""
    line = text.copy() if width > 0 else Text()
    line.truncate(max(1, width), overflow="ellipsis", pad=width > 0)
    return line
