"""Decides how many training sets each row needs, and draws them in batches."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from studybv.reporting import OnProgress
from studybv.sim import reliability
from studybv.sim.figures import sets_shown
from studybv.sim.learner import Learner
from studybv.sim.row import Row
from studybv.sim.settings import SETS, Settings, SimulationError
from studybv.sim.tally import Tally

_SMALL_CHANGE = 0.05
"""Seconds that may go on a term that is small beside the other."""
_ROW_SECONDS = 3e-4
_TOP_UPS = 3


class Meter:
    """Reports progress in microseconds of estimated work. The total grows with each top-up."""

    def __init__(self, progress: OnProgress | None, total: float) -> None:
        self.progress, self.done, self.total = progress, 0.0, total

    def advance(self, seconds: float) -> None:
        self.done += seconds
        if self.progress:
            self.progress(round(self.done * 1e6), round(max(self.done, self.total) * 1e6))


class Group:
    """Rows that are fitted to the same training sets, each under its place in the whole sweep."""

    def __init__(self, learner: Learner, rows: dict[int, Settings], *, alone: bool) -> None:
        """A row that is `alone` in its run may be asked to show its fits, which is work too."""
        self.learner = learner
        self.common = next(iter(rows.values()))
        formulas = {place: learner.exact(row) for place, row in rows.items()}
        self.formulas = {place: row for place, row in formulas.items() if row}
        # An infinite variance is sampled all the same, to show a peak that a plot can draw.
        self.exact = {place: row for place, row in self.formulas.items() if row.variance < np.inf}
        self.sampled = {place: row for place, row in rows.items() if place not in self.exact}
        self.pilots = {place: self._pilot_sets(row) for place, row in self.sampled.items()}
        shown = sets_shown(self.common) if alone else 0
        self.overhead = _ROW_SECONDS * len(rows) + shown * self._seconds([self.common])
        self.planned = self.overhead + self._cost(self.pilots)

    def _pilot_sets(self, row: Settings) -> int:
        if row.get("design") == "fixed" and self.learner.adds_noise_exactly(row):
            return 1
        if row["sets"]:
            return int(row["sets"])
        if self.learner.risky(row) and not self.learner.diverges(row):
            return reliability.PILOT_SETS
        return reliability.SHORT_PILOT_SETS

    def _seconds(self, rows: Sequence[Settings]) -> float:
        return 1e-9 * (self.learner.problem.draw_cost(rows) + self.learner.cost(rows))

    def _stages(self, wanted: dict[int, int]) -> list[tuple[list[int], int, float]]:
        """The rows still drawing, the sets to draw and the seconds a set, as rows drop out."""
        stages, drawn = [], 0
        for end in sorted(set(wanted.values())):
            places = [place for place, sets in wanted.items() if sets >= end]
            stages.append((places, end - drawn, self._seconds([self.sampled[p] for p in places])))
            drawn = end
        return stages

    def _cost(self, wanted: dict[int, int]) -> float:
        return sum(sets * seconds for _, sets, seconds in self._stages(wanted))

    def run(self, meter: Meter, spare: float) -> dict[int, Row]:
        if not self.sampled:
            meter.advance(self.overhead)
            return self.exact
        self.problem = self.learner.problem(self.learner, self.common)
        self.tallies = {
            place: Tally(row, self.problem.loss(row)) for place, row in self.sampled.items()
        }
        rows = self._draw(self.pilots, meter)
        for _ in range(0 if self.common["sets"] else _TOP_UPS):
            if not (wanted := self._top_up(rows, spare)):
                break
            spare -= self._cost(wanted)
            meter.total += self._cost(wanted)
            rows |= self._draw(wanted, meter)
        meter.advance(self.overhead)
        return self.exact | {place: self._final(place, row) for place, row in rows.items()}

    def _draw(self, wanted: dict[int, int], meter: Meter) -> dict[int, Row]:
        for places, sets, seconds in self._stages(wanted):
            rows = [self.sampled[place] for place in places]
            size = self.problem.batch_size(rows)
            for start in range(0, sets, size):
                count = min(size, sets - start)
                for position, fits in self.problem.fit(rows, count):
                    self.tallies[places[position]].add(fits)
                meter.advance(count * seconds)
        return {place: self._judged(self.tallies[place]) for place in wanted}

    def _judged(self, tally: Tally) -> Row:
        """The row so far, with any fault that more sets would not cure."""
        row = tally.row()
        if not all(
            np.isfinite(value).all() for value in (row.error, row.error_se, row.variance_se)
        ):
            raise SimulationError(
                "the fits are too large to hold; use a larger `n` or a less flexible fit"
            )
        reason = self.learner.diverges(row.settings)
        if not reason and self.learner.risky(row.settings):
            reason = reliability.heavy_tail(row, tally.pilot(), tally.largest)
        return replace(row, reason=reason) if reason else row

    def _top_up(self, rows: dict[int, Row], spare: float) -> dict[int, int]:
        """The further sets for each row that is short of the target, within `spare` seconds."""
        wanted = {}
        cheap = int(_SMALL_CHANGE / self._seconds(list(self.sampled.values())))
        for place, row in rows.items():
            if row.sets and row.reliable:
                loss = self.tallies[place].loss
                needed = reliability.sets_for(row, reliability.relative_se(row, loss))
                ideal = reliability.sets_for(row, reliability.relative_se(row, loss, strict=True))
                more = min(max(needed, min(ideal, cheap)), int(SETS.high)) - row.sets
                if more > 0:
                    wanted[place] = more
        share = min(1.0, spare / self._cost(wanted)) if wanted else 0.0
        # Rounding to a few sizes keeps rows together in full batches.
        return {
            place: _rounded(more * share) for place, more in wanted.items() if more * share >= 1
        }

    def _final(self, place: int, row: Row) -> Row:
        if formula := self.formulas.get(place):
            return replace(row, bias2=formula.bias2, bias2_se=0.0, mean_fit=formula.mean_fit)
        if row.reason or not row.sets:
            return row
        risky = self.learner.risky(row.settings)
        return replace(
            row, reason=reliability.imprecise(row, self.tallies[place].loss, risky=risky)
        )


def _rounded(sets: float) -> int:
    """Up by at most an eighth, to a round binary number."""
    unit = max(32, 1 << max(int(sets).bit_length() - 4, 0))
    return unit * -int(-sets // unit)
