"""Natural cubic regression splines, with knots spread evenly over the range, ends included."""

from collections.abc import Sequence

import numpy as np

from studybv.sim.learner import Batch, Learner
from studybv.sim.learners.basis import basis_cost, check_enough_points, fit_basis, may_be_wild
from studybv.sim.losses import Array
from studybv.sim.problems.curve import Curve, Points, points_tested
from studybv.sim.settings import Setting, Settings


def _basis(x: Array, df: int) -> Array:
    """1, x, and differences of truncated cubes that are straight beyond the end knots."""
    knots = np.linspace(0, 1, df).reshape(-1, *[1] * x.ndim)
    past = np.maximum(x - knots, 0)
    cubes = past * past * past
    ramps = (cubes[:-1] - cubes[-1]) / (1 - knots[:-1])
    return np.concatenate([[np.ones_like(x), x], ramps[:-1] - ramps[-1]])


def _fit(data: Points, rows: Sequence[Settings]) -> Batch:
    for position, row in enumerate(rows):
        df = row["df"]
        (fits,) = fit_basis(data, _basis(data.x, df), _basis(data.test, df), [df])
        yield position, fits


SPLINE = Learner(
    "spline",
    "The least-squares natural cubic spline",
    Curve,
    (Setting("df", 5, "Knots, and so coefficients; 2 is a line", 2, 30, whole=True),),
    _fit,
    cost=lambda rows: sum(basis_cost(row["n"], row["df"]) + points_tested(row) for row in rows),
    width=lambda row: row["df"] // 3 + 1,
    linear=True,
    check=lambda row: check_enough_points(row, "df", row["df"]),
    risky=lambda row: may_be_wild(row, row["df"], 25 * row["df"]),
)
