"""The lab's screen. Keys only change the knobs; simulations follow on a worker thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static
from textual.worker import get_current_worker

from studybv.errors import StudyError
from studybv.questions.question import Experiment
from studybv.study.lab.bench import Bench, Reading
from studybv.study.lab.presets import PRESETS, Preset, preset_from
from studybv.study.lab.setup import Setup
from studybv.study.lab.state import Knob, Lab
from studybv.study.lab.views import next_view, plots_in
from studybv.tui.lab.knobs import KnobList, ValueScreen, one_line
from studybv.tui.lab.readout import Readout
from studybv.tui.page import KeyBar, Page, TitleBar
from studybv.tui.plot import FigureView

_PAUSE = 0.12
"""Seconds between a sketch and the full run, so that a held key competes with nothing."""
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
    BINDINGS: ClassVar = [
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

    @dataclass
    class Sketched(Message):
        reading: Reading

    @dataclass
    class Refined(Message):
        reading: Reading

    def __init__(self, experiment: Experiment | None = None, *, preset: Preset | None = None):
        super().__init__()
        self.lab = Lab(preset_from(experiment) if experiment else preset or PRESETS["u-curve"])
        self.reading: Reading | None = None
        self._bench = Bench()
        self._wanted = self.lab.setup
        self._sketching = False
        self._refusal = ""
        self._view = self.lab.preset.view
        self._point_at_axis()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="lesson")
        with Horizontal(id="body"):
            with Vertical(id="side"):
                yield KnobList()
                yield Readout()
            with Vertical(id="plots"):
                yield FigureView(id="upper")
                yield FigureView(id="lower")
        yield Static(id="note")
        yield KeyBar()

    def on_mount(self) -> None:
        self._sketch()
        self._show_knobs()

    def on_resize(self) -> None:
        self._show_plots()

    @property
    def knob(self) -> Knob:
        return self.lab.knobs()[self._cursor]

    @property
    def settled(self) -> bool:
        """Whether the screen shows the full result for the knobs as they stand."""
        return bool(self.reading and self.reading.setup is self._wanted and not self.reading.rough)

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
        if self.reading:
            self._view = next_view(self._view, self.reading.figures, self._plot_count())
            self._show_plots()

    def _start_from(self, preset: Preset) -> None:
        self.lab.load(preset)
        self._view = preset.view
        self._point_at_axis()
        self._follow_knobs()

    def _point_at_axis(self) -> None:
        self._cursor: int = [knob.on_axis for knob in self.lab.knobs()].index(True)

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
        if (setup := self.lab.setup) != self._wanted:
            self._wanted = setup
            # A sketch under way is left to finish, so that the plots move while a key is held.
            if not self._sketching:
                self._sketch()
        self._show_knobs()

    def _sketch(self) -> None:
        self._sketching = True
        self._in_background(partial(self._sketch_work, self._wanted))

    def _in_background(self, work: Callable[[], None]) -> None:
        self.run_worker(work, description="simulation", thread=True, exclusive=True)

    def _sketch_work(self, setup: Setup) -> None:
        self.post_message(self.Sketched(self._bench.sketch(setup)))

    def on_lab_screen_sketched(self, event: Sketched) -> None:
        self._sketching = False
        self._show(event.reading)
        if event.reading.setup is not self._wanted:
            self._sketch()
        elif event.reading.rough:
            self.set_timer(_PAUSE, partial(self._refine, event.reading))

    def _refine(self, sketch: Reading) -> None:
        if sketch.setup is self._wanted:
            self._in_background(partial(self._refine_work, sketch))

    def _refine_work(self, sketch: Reading) -> None:
        worker = get_current_worker()

        def stop_if_unwanted(done: int, total: int) -> None:
            if worker.is_cancelled:
                raise CancelledError

        with suppress(CancelledError):
            for reading in self._bench.refine(sketch, stop_if_unwanted):
                self.post_message(self.Refined(reading))

    def on_lab_screen_refined(self, event: Refined) -> None:
        if event.reading.setup is self._wanted:
            self._show(event.reading)

    def _show(self, reading: Reading) -> None:
        self.reading = reading
        self.query_one(Readout).show(reading)
        self._show_plots()
        self._show_status()

    def _plot_count(self) -> int:
        return 2 if self.app.size.height >= _TWO_PLOTS else 1

    def _show_plots(self) -> None:
        figures = self.reading.figures if self.reading else {}
        keys = plots_in(self._view, figures, self._plot_count())
        for place, view in enumerate(self.query(FigureView)):
            view.display = place < len(keys)
            view.show(figures[keys[place]] if place < len(keys) else None)

    def _show_knobs(self) -> None:
        self.query_one(KnobList).show(self.lab.knobs(), self._cursor)
        lesson = one_line(self.lab.lesson or f"{self.lab.learner.summary}.")
        line = self.query_one("#lesson", Static)
        if line.content != lesson:
            line.update(lesson)
        self._show_status()

    def _show_status(self) -> None:
        current = self.reading and self.reading.setup is self._wanted
        status = "" if self.settled else "rough, refining…" if current else "working…"
        title = f"Lab · {self.lab.preset.title}{'' if self.lab.lesson else ', changed'}"
        self.query_one(TitleBar).show(title, status)
        self.query_one("#note", Static).update(self._note(), layout=False)

    def _note(self) -> Content:
        """The most pressing thing to say."""
        reading = self.reading or Reading(self._wanted)
        if problem := self._refusal or reading.problem:
            return one_line(problem).stylize("$text-error")
        if reading.run and not reading.rough_numbers and reading.run.reason:
            return one_line(f"Unreliable: {reading.run.reason}").stylize("$text-warning")
        if reading.doubt and self.knob.on_axis:
            return one_line(f"Faint curves: {reading.doubt}").stylize("$foreground 60%")
        knob = self.knob
        return one_line(f"{knob.label} ({knob.value}): {knob.help}").stylize("$foreground 60%")
