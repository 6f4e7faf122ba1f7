"""The statistics as Rich renderables, for the screen and for print. Nothing here loads Textual."""
