"""The simulations behind an answered question: a plot, with the numbers beside it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from studybv.digits import format_number
from studybv.questions.question import Experiment
from studybv.text.safe import printable
from studybv.tui.page import MUTED
from studybv.tui.plot import FigureView


class ExperimentView(Horizontal):
    """Plots the last experiment that has a figure, and lists the numbers of them all."""

    def __init__(self) -> None:
        super().__init__()
        self._plot, self._numbers = FigureView(), Static()

    def compose(self) -> ComposeResult:
        yield self._plot
        yield self._numbers

    def show(self, experiments: Sequence[Experiment]) -> None:
        figures = [experiment.figure for experiment in experiments if experiment.figure]
        self._plot.display = bool(figures)
        if figures:
            self._plot.show(figures[-1])
        measured = [experiment for experiment in experiments if experiment.results]
        self._numbers.display = bool(measured)
        blocks = (
            _numbers(each, each.name if len(measured) > 1 else "Simulated") for each in measured
        )
        self._numbers.update(Content("\n\n").join(blocks))


def _numbers(experiment: Experiment, heading: str) -> Content:
    width = max(map(len, experiment.results)) + 1
    lines = [
        Content.assemble((label.ljust(width), MUTED), format_number(value))
        for label, value in experiment.results.items()
    ]
    return Content("\n").join([Content.styled(printable(heading), "bold"), *lines])
