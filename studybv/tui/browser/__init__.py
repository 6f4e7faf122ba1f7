"""The card browser."""

from studybv.tui.browser.screen import BrowserScreen

__all__ = ["BrowserScreen"]
