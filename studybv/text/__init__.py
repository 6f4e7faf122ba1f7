"""Markdown and LaTeX, as terminal text or HTML."""
