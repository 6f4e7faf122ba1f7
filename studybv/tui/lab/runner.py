"""Keeps simulations off the thread that handles keys."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from textual.message import Message
from textual.widget import Widget
from textual.worker import get_current_worker

from studybv.study.lab.bench import Bench, Reading
from studybv.study.lab.setup import Setup

_PAUSE = 0.12
"""Seconds between a sketch and the full run, so that a held key competes with nothing."""


class Runner(Widget):
    """Follows the latest request. It is an unseen widget so that its work ends with its screen."""

    DEFAULT_CSS = "Runner { display: none; }"

    @dataclass
    class Advanced(Message):
        reading: Reading

    @dataclass
    class Sketched(Message, bubble=False):
        reading: Reading

    @dataclass
    class Refined(Message, bubble=False):
        reading: Reading

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.reading = Reading(setup, rough_numbers=True)
        self._wanted = setup
        self._bench = Bench()
        self._sketching = True

    @property
    def current(self) -> bool:
        """Whether the reading is of the latest request."""
        return not self._sketching

    @property
    def settled(self) -> bool:
        return self.current and not self.reading.rough

    def on_mount(self) -> None:
        self._sketch()

    def request(self, setup: Setup) -> None:
        if setup != self._wanted:
            self._wanted = setup
            # A sketch under way is left to finish, so that the plots move while a key is held.
            if not self._sketching:
                self._sketch()

    def _sketch(self) -> None:
        self._sketching, setup = True, self._wanted
        self._in_background(lambda: self.post_message(self.Sketched(self._bench.sketch(setup))))

    def on_runner_sketched(self, event: Sketched) -> None:
        self._sketching = False
        self._publish(event.reading)
        if event.reading.setup is not self._wanted:
            self._sketch()
        elif event.reading.rough:
            self.set_timer(_PAUSE, partial(self._refine, event.reading))

    def _refine(self, sketch: Reading) -> None:
        def work() -> None:
            with suppress(CancelledError):
                for reading in self._bench.refine(sketch, _stop_if_cancelled):
                    self.post_message(self.Refined(reading))

        if sketch.setup is self._wanted:
            self._in_background(work)

    def on_runner_refined(self, event: Refined) -> None:
        if event.reading.setup is self._wanted:
            self._publish(event.reading)

    def _publish(self, reading: Reading) -> None:
        self.reading = reading
        self.post_message(self.Advanced(reading))

    def _in_background(self, work: Callable[[], object]) -> None:
        self.run_worker(work, description="simulation", thread=True, exclusive=True)


def _stop_if_cancelled(done: int, total: int) -> None:
    if get_current_worker().is_cancelled:
        raise CancelledError
