"""What every benchmark shares: a timer, and a result that knows its target."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """A figure beside its baseline, taken in the same run.

    `at_most` and `at_least` bound `judged`: the ratio where there is a baseline and
    `absolute` is false, otherwise the figure itself.
    """

    name: str
    value: float
    unit: str = "s"
    baseline_name: str = ""
    baseline: float | None = None
    at_most: float | None = None
    at_least: float | None = None
    speed_up: bool = False
    """Whether the ratio is baseline / value rather than value / baseline."""
    absolute: bool = False

    @property
    def ratio(self) -> float | None:
        if self.baseline is None:
            return None
        return self.baseline / self.value if self.speed_up else self.value / self.baseline

    @property
    def judged(self) -> float:
        return self.value if self.absolute or self.ratio is None else self.ratio

    @property
    def met(self) -> bool:
        return (self.at_most is None or self.judged <= self.at_most) and (
            self.at_least is None or self.judged >= self.at_least
        )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    return statistics.median(seconds(work) for _ in range(repeats))


def python_seconds(*arguments: object, **environment: object) -> float:
    """A whole run of a fresh Python, which must succeed."""
    command = [sys.executable, *map(str, arguments)]
    extra = {name: str(value) for name, value in environment.items()}
    return seconds(
        lambda: subprocess.run(command, env=os.environ | extra, check=True, capture_output=True)
    )
