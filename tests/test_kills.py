"""The short form of `python -m benchmarks faults`."""

import random

import pytest

pytest.importorskip("termios", reason="needs a POSIX terminal")

from benchmarks.faults import TRIALS


@pytest.mark.parametrize("work", TRIALS)
def test_a_kill_loses_nothing(tmp_path, work):
    trial, _ = TRIALS[work]
    assert list(trial(tmp_path, 6 if work == "a drill" else 2, random.Random(0))) == []
