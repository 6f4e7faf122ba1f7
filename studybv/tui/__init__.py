"""Textual screens and widgets. No rule of study lives here."""
