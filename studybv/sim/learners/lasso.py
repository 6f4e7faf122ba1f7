"""The lasso and the elastic net, by coordinate descent on every training set at once."""

from collections.abc import Sequence

import numpy as np

from studybv.sim.learner import Batch, Fits, Learner
from studybv.sim.learners import min_norm
from studybv.sim.learners.ridge import same_data
from studybv.sim.losses import Array
from studybv.sim.problems.features import Designs, Features, near_threshold
from studybv.sim.settings import Setting, Settings, SimulationError, penalty_setting

MAX_FEATURES = 200
_TOLERANCE = 1e-6
_MAX_ROUNDS = 400
_PASSES = 4


def _fit(data: Designs, rows: Sequence[Settings]) -> Batch:
    for group in same_data(rows):
        x, y = data.arrays(next(iter(group.values())))
        # With the set as the last axis, each step of the descent reads contiguous memory.
        gram = (x.mT @ x).transpose(1, 2, 0).copy()
        overlap = (y[:, None] @ x)[:, 0].T.copy()
        weights = np.zeros_like(overlap)
        for position, row in reversed(
            group.items()
        ):  # Each fit starts from the sparser one before.
            ratio = row.get("l1_ratio", 1.0)
            weights = _solve(
                gram, overlap, weights, ratio * row["penalty"] / 2, (1 - ratio) * row["penalty"]
            )
            explained = 2 * overlap - np.einsum("ijs,js->is", gram, weights)
            residual = np.vecdot(y, y) - np.einsum("is,is->s", weights, explained)
            yield position, Fits(weights.T, np.maximum(residual, 0) / row["n"])


def _solve(gram: Array, overlap: Array, start: Array, threshold: float, ridge: float) -> Array:
    """Minimise wᵀ(gram + ridge)w − 2 overlapᵀw + 2 threshold ‖w‖₁ for each set."""
    p, sets = overlap.shape
    diagonal = np.arange(p)
    scale = gram[diagonal, diagonal] + ridge
    # Dividing each equation by its diagonal leaves only a soft threshold in the inner loop.
    coupling, goal, limit = gram / scale[:, None], overlap / scale, threshold / scale
    coupling[diagonal, diagonal] = 0
    slack = _TOLERANCE * np.abs(goal).max(axis=0)
    solution, weights, unsolved = np.empty_like(start), start.copy(), np.arange(sets)
    for round_number in range(_MAX_ROUNDS):
        for _ in range(_PASSES):
            before = weights.copy()
            _descend(coupling, goal, limit, weights)
        change = np.abs(weights - before).max(axis=0)
        solution[:, unsolved] = weights
        keep = np.flatnonzero(change > slack)
        if not len(keep):
            return solution
        if 2 * len(keep) < len(unsolved):
            unsolved, slack, coupling, goal, limit, weights = (
                array.take(keep, axis=-1)
                for array in (unsolved, slack, coupling, goal, limit, weights)
            )
        if round_number >= 2:
            weights = _leap(coupling, goal, limit, weights)
    raise SimulationError(
        "the fit does not converge with so small a `penalty`; raise it, or use min-norm"
    )


def _descend(coupling: Array, goal: Array, limit: Array, weights: Array) -> None:
    floor = -limit
    for j in range(len(weights)):
        free = goal[j] - np.einsum("is,is->s", coupling[j], weights)
        np.subtract(free, np.minimum(np.maximum(free, floor[j]), limit[j]), out=weights[j])


def _leap(coupling: Array, goal: Array, limit: Array, weights: Array) -> Array:
    """Head for the best fit with the present signs, stopping where a coefficient reaches zero.

    Descent alone crawls along the narrow valleys that correlated features make.
    """
    signs = np.sign(weights)
    active = np.abs(signs)
    # The small excess on the diagonal keeps the system solvable with more than n active features.
    system = (coupling * active * active[:, None]).transpose(2, 0, 1) + (1 + 1e-10) * np.eye(
        len(goal)
    )
    target = np.linalg.solve(system, ((goal - limit * signs) * active).T[..., None])[..., 0].T
    crossing = target * signs < 0
    reach = np.divide(weights, weights - target, out=np.ones_like(weights), where=crossing)
    step = reach.min(axis=0)
    return np.where(crossing & (reach == step), 0, weights + step * (target - weights))


def _cost(rows: Sequence[Settings]) -> float:
    total = 0.0
    for row in rows:
        n, p = row["n"], row["p"]
        hardness = 1 + 8 * row["correlation"] + 10 * min(p / n, 1) ** 2
        total += hardness * (500 + 15 * p**2 + 0.2 * p**3)
    return total + sum(p * p * rows[0]["n"] * 0.1 for p in {row["p"] for row in rows})


def _check(row: Settings) -> None:
    if row["p"] > MAX_FEATURES:
        raise SimulationError(
            f"`p` cannot be {row['p']} with an L1 penalty; use at most {MAX_FEATURES}"
        )
    if not row["penalty"] and row["p"] >= row["n"]:
        raise SimulationError(
            "`penalty` cannot be 0 unless `p` is below `n`; raise it, or use min-norm"
        )


def _learner(name: str, summary: str, objective: str, *more: Setting) -> Learner:
    return Learner(
        name,
        summary,
        Features,
        (penalty_setting(1.0), *more),
        _fit,
        _cost,
        check=_check,
        objective=lambda rows: objective,
        exact=lambda row: None if row["penalty"] else min_norm.exact(row),
        diverges=lambda row: "" if row["penalty"] else min_norm.diverges(row),
        risky=near_threshold,
    )


LASSO = _learner("lasso", "Least squares with an L1 penalty", "‖y − Xw‖² + λ‖w‖₁")
ELASTIC_NET = _learner(
    "elastic-net",
    "Least squares with both penalties",
    "‖y − Xw‖² + λ(α‖w‖₁ + (1 − α)‖w‖²), where α is l1_ratio",
    Setting("l1_ratio", 0.5, "Share of the penalty that is L1, α", 0, 1),
)
