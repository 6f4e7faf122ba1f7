"""The lab: turn a learner's knobs and watch its fits and its errors move."""

from studybv.tui.lab.screen import LabScreen

__all__ = ["LabScreen"]
