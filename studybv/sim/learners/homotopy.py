"""Follows the lasso's path exactly, for a batch of training sets at once.

As the penalty falls, the weights move in straight lines that bend only where a feature joins or
leaves. Unlike coordinate descent, this takes no longer with correlated features or a weak penalty.
"""

import numpy as np
from numpy.typing import NDArray

from studybv.sim.losses import Array
from studybv.sim.settings import SimulationError

_TINY = 1e-11


def lasso_path(gram: Array, overlap: Array, thresholds: Array) -> Array:
    """Minimise wᵀ gram w − 2 overlapᵀw + 2 threshold ‖w‖₁, as (threshold, set, feature)."""
    sets, p = overlap.shape
    path = np.zeros((len(thresholds), sets, p))
    wanted, end = thresholds[:, None], thresholds.min()
    smallest_pivot = _TINY * gram[:, 0, 0].mean()
    table, signs = gram.copy(), np.zeros((sets, p))
    # For an active feature `state` is its weight; for another, its overlap with the residual.
    state, level, unfinished = overlap.copy(), np.abs(overlap).max(axis=1), np.arange(sets)
    for _ in range(20 * p + 50):
        rate = np.einsum("sij,sj->si", table, signs)
        active = signs != 0
        # Once the active features fit the labels exactly, no other can join.
        barred = np.einsum("sii->si", table) < smallest_pivot
        feature, step = _next_bend(state, rate, signs, level, barred)
        lower = np.maximum(level - step, end)
        passed, owner = np.nonzero((wanted < level) & (wanted >= lower))
        weights = state[owner] + (level[owner] - thresholds[passed])[:, None] * rate[owner]
        path[passed, unfinished[owner]] = np.where(active[owner], weights, 0)
        state += (level - lower)[:, None] * np.where(active, rate, -rate)
        level, going = lower, lower > end
        if not going.any():
            return path
        if not going.all():
            table, signs, state, level = table[going], signs[going], state[going], level[going]
            feature, unfinished = feature[going], unfinished[going]
        bend = np.arange(len(level)), feature
        leaving = signs[bend]
        signs[bend] = np.where(leaving, 0, np.sign(state[bend]))
        state[bend] = leaving * level
        _pivot(table, feature)
    raise SimulationError("the lasso's path does not end for these data; raise `penalty`")


def _next_bend(
    state: Array, rate: Array, signs: Array, level: Array, barred: NDArray[np.bool_]
) -> tuple[NDArray[np.intp], Array]:
    """Each set's next feature to join or leave, and how far the threshold falls before it does."""
    # A feature joins when its overlap meets ± the threshold, on the side that it is heading for.
    side = np.sign(state - level[:, None] * rate)
    idle = signs == 0
    distance = np.where(idle, level[:, None] - side * state, signs * state)
    speed = np.where(idle, 1 - side * rate, -signs * rate)
    steps = np.where((speed > _TINY * idle) & ~(barred & idle), distance / (speed + 1e-300), np.inf)
    feature = steps.argmin(axis=1)
    return feature, np.maximum(steps[np.arange(len(steps)), feature], 0)


def _pivot(table: Array, feature: NDArray[np.intp]) -> None:
    """Update the inverse of the active block. The same exchange adds a feature or drops it."""
    sets = np.arange(len(table))
    pivot = table[sets, feature, feature][:, None]
    row, column = table[sets, feature], table[sets, :, feature] / pivot
    table -= np.einsum("si,sj->sij", column, row)
    table[sets, feature] = -row / pivot
    table[sets, :, feature] = column
    table[sets, feature, feature] = 1 / pivot[:, 0]
