"""How long work tells a progress bar where it has got to."""

from collections.abc import Callable

OnProgress = Callable[[int, int], None]
"""Takes how much is done, and the total."""
