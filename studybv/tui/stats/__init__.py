"""Statistics, as a screen and in print. Both draw the same Rich renderables."""

from studybv.tui.stats.printed import printed
from studybv.tui.stats.screen import StatsScreen

__all__ = ["StatsScreen", "printed"]
