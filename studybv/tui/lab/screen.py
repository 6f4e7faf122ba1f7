"""The lab's screen. Keys only change the knobs; simulations follow on a worker thread."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from studybv.errors import StudyError
from studybv.questions.question import Experiment
from studybv.study.lab.presets import PRESETS, Preset, preset_from
from studybv.study.lab.state import Knob, Lab
from studybv.study.lab.views import next_view, plots_in
from studybv.tui.lab.knobs import KnobList, ValueScreen, one_line
from studybv.tui.lab.readout import Readout
from studybv.tui.lab.runner import Runner
from studybv.tui.page import MUTED, KeyBar, Keys, Page, TitleBar
from studybv.tui.plot import FigureView

_TWO_PLOTS = 22
"""The fewest rows of terminal that leave room for both."""


class LabScreen(Page[None]):
    ABOUT = (
        "Each faint line is the learner fitted to a fresh training set. Their spread is the"
        " variance; the gap between their mean and the truth is the bias. The curves below run"
        " along the knob marked ↔, and the dotted line is where it stands."
    )
    DEFAULT_CSS = """
    LabScreen #lesson { height: auto; max-height: 2; padding: 0 1; color: $text-primary; }
    LabScreen #body { height: 1fr; }
    LabScreen #side {
        width: 33%; min-width: 20; max-width: 36; padding: 0 1; background: $surface;
    }
    LabScreen KnobList { height: 1fr; max-height: 17; text-wrap: nowrap; }
    LabScreen Readout { height: auto; max-height: 70%; }
    LabScreen #plots { width: 1fr; padding: 0 1; }
    LabScreen FigureView { height: 1fr; }
    LabScreen #note { height: 2; padding: 0 1; }
    LabScreen.short #lesson { display: none; }
    LabScreen.tall #lesson, LabScreen.tall #lower { margin-top: 1; }
    LabScreen.tall #body { margin: 1 1 1 0; }
    LabScreen.tall #side { padding: 1 2; }
    """
    VERTICAL_BREAKPOINTS = [(0, "short"), (16, "middling"), (32, "tall")]  # noqa: RUF012
    BINDINGS: ClassVar[Keys] = [
        Binding("up", "move(-1)", "Knob", key_display="↑↓", tooltip="Pick a knob"),
        Binding("down", "move(1)", show=False),
        Binding("left", "turn(-1)", "Turn", key_display="←→", tooltip="Turn it"),
        Binding("right", "turn(1)", show=False),
        Binding("escape", "leave", "Back"),
        Binding("x", "plot_against", "Axis", tooltip="Draw the curves against this knob"),
        Binding("v", "next_view", "View", tooltip="Both plots, one, or the coefficient paths"),
        Binding("enter", "type_in", "Type", tooltip="Type a value, or a truth of your own"),
        Binding("r", "reset", "Reset", tooltip="Put the knobs back"),
        Binding("t", "training_error", "Show or hide the training error", show=False),
        *(
            Binding(str(number), f"load({name!r})", preset.title, show=False)
            for number, (name, preset) in enumerate(PRESETS.items(), 1)
        ),
    ]

    def __init__(self, experiment: Experiment | None = None, *, preset: Preset | None = None):
        super().__init__()
        self.lab = Lab(preset_from(experiment) if experiment else preset or PRESETS["u-curve"])
        self.runner = Runner(self.lab.setup)
        self._refusal = ""
        self._view = self.lab.preset.view
        self._cursor = 0
        self._point_at_axis()
        # Held, not looked up: a result may arrive while the screen is being taken down.
        self._title, self._knobs, self._readout = TitleBar(), KnobList(), Readout()
        self._lesson, self._footnote = Static(id="lesson"), Static(id="note")
        self._plots = FigureView(id="upper"), FigureView(id="lower")

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._lesson
        with Horizontal(id="body"):
            with Vertical(id="side"):
                yield self._knobs
                yield self._readout
            with Vertical(id="plots"):
                yield from self._plots
        yield self._footnote
        yield KeyBar()
        yield self.runner

    def on_mount(self) -> None:
        self._show_knobs()

    def on_resize(self) -> None:
        self._show_plots()

    @property
    def knob(self) -> Knob:
        return self.lab.knobs()[self._cursor]

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self.lab.knobs())
        self._refusal = ""
        self._show_knobs()

    def action_turn(self, step: int) -> None:
        self._change(partial(self.lab.turn, self.knob.name, step))

    def on_knob_list_touched(self, event: KnobList.Touched) -> None:
        self.action_move(event.place - self._cursor)
        if event.step:
            self.action_turn(event.step)

    def action_plot_against(self) -> None:
        self._change(partial(self.lab.plot_against, self.knob.name))

    def action_type_in(self) -> None:
        if self.knob.name in self.lab.settings:
            box = ValueScreen(self.knob, partial(self.lab.type_in, self.knob.name))
            self.app.push_screen(box, lambda _: self._follow_knobs())
        else:
            self.action_turn(1)

    def action_training_error(self) -> None:
        self.lab.training_error = not self.lab.training_error
        self._follow_knobs()

    def action_load(self, name: str) -> None:
        self._start_from(PRESETS[name])

    def action_reset(self) -> None:
        self._start_from(self.lab.preset)

    def action_next_view(self) -> None:
        self._view = next_view(self._view, self.runner.reading.figures, self._plot_count())
        self._show_plots()

    def _start_from(self, preset: Preset) -> None:
        self.lab.load(preset)
        self._view = preset.view
        self._point_at_axis()
        self._follow_knobs()

    def _point_at_axis(self) -> None:
        self._cursor = [knob.on_axis for knob in self.lab.knobs()].index(True)

    def _change(self, change: Callable[[], None]) -> None:
        preset, refusal = self.lab.preset, ""
        try:
            change()
        except StudyError as error:
            refusal = str(error)
        if self.lab.preset is not preset:
            self._view = self.lab.preset.view
        self._follow_knobs(refusal)

    def _follow_knobs(self, refusal: str = "") -> None:
        self._refusal = refusal
        self.runner.request(self.lab.setup)
        self._show_knobs()

    def on_runner_advanced(self, event: Runner.Advanced) -> None:
        self._readout.show(event.reading)
        self._show_plots()
        self._show_status()

    def _plot_count(self) -> int:
        return 2 if self.app.size.height >= _TWO_PLOTS else 1

    def _show_plots(self) -> None:
        figures = self.runner.reading.figures
        keys = plots_in(self._view, figures, self._plot_count())
        for place, view in enumerate(self._plots):
            view.display = place < len(keys)
            view.show(figures[keys[place]] if place < len(keys) else None)

    def _show_knobs(self) -> None:
        self._knobs.show(self.lab.knobs(), self._cursor)
        lesson = one_line(self.lab.lesson or f"{self.lab.learner.summary}.")
        if self._lesson.content != lesson:
            self._lesson.update(lesson)
        self._show_status()

    def _show_status(self) -> None:
        title = f"Lab · {self.lab.preset.title}{'' if self.lab.lesson else ', changed'}"
        self._title.show(title, self._status())
        self._footnote.update(self._note(), layout=False)

    def _status(self) -> str:
        if not self.runner.settled:
            return "rough, refining…" if self.runner.current else "working…"
        if (run := self.runner.reading.run) is None:
            return ""
        return f"{run.rows[0].sets:,} training sets" if run.rows[0].sets else "exact"

    def _note(self) -> Content:
        """The most pressing thing to say."""
        reading = self.runner.reading
        if problem := self._refusal or reading.problem:
            return one_line(problem).stylize("$text-error")
        if reading.run and not reading.rough_numbers and reading.run.reason:
            return one_line(f"Unreliable: {reading.run.reason}").stylize("$text-warning")
        if reading.doubt and self.knob.on_axis:
            return one_line(f"Faint curves: {reading.doubt}").stylize(MUTED)
        knob = self.knob
        return one_line(f"{knob.label} ({knob.value}): {knob.help}").stylize(MUTED)
