"""The true function of a problem on one input."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from studybv.expressions import ExpressionError, NotFinite, evaluate
from studybv.sim.losses import Array
from studybv.sim.settings import SimulationError, describe

Target = str | Callable[[Array], Any]

_LARGEST = 1e12


def _not_finite(target: Target) -> SimulationError:
    return SimulationError(
        f"`target` {describe(target)} is not finite, or is beyond ±{_LARGEST:g}, somewhere from"
        " `x_min` to `x_max`; change it or the range"
    )


def _not_a_function(target: Target) -> SimulationError:
    return SimulationError(
        f"`target` {describe(target)} does not give one number for each x; write it like sin(pi*x)"
    )


def target_at(target: Target, x: Array) -> Array:
    flat = x.ravel()
    names = {"x": flat}
    try:
        with np.errstate(all="ignore"):
            values = np.asarray(target(flat) if callable(target) else evaluate(target, names))
    except NotFinite:
        raise _not_finite(target) from None
    except ExpressionError as error:
        raise SimulationError(f"`target`: {error}") from None
    names.clear()  # The evaluator lingers until a garbage collection, and would hold the batch.
    if values.dtype.kind not in "biuf" or values.shape not in ((), flat.shape):
        raise _not_a_function(target)
    values = values.astype(float, copy=False)
    if not -_LARGEST <= values.min() <= values.max() <= _LARGEST:
        raise _not_finite(target)
    return values.reshape(x.shape) if values.ndim else np.full(x.shape, values)


def check_target(target: Target, low: float, high: float) -> None:
    (_check if callable(target) else _check_once)(target, low, high)


def _check(target: Target, low: float, high: float) -> None:
    x = np.linspace(low, high, 1001)
    values = target_at(target, x)
    # `mean(x)` or `sort(x)` would depend on the other points of the batch.
    if not np.allclose(target_at(target, x[700::-7]), values[700::-7]):
        raise _not_a_function(target)
    # A pole such as tan's falls between the points of any grid, so close in on the sharpest bend.
    height = np.abs(values).max()
    for _ in range(3):
        peak = int(np.abs(np.diff(values, 2)).argmax()) + 1
        x = np.linspace(x[max(peak - 2, 0)], x[min(peak + 2, len(x) - 1)], len(x))
        values = target_at(target, x)
    if np.abs(values).max() > 1000 * height:
        raise _not_finite(target)


def points_to_follow(target: Target, low: float, high: float) -> int:
    """Enough test points that the target moves a tenth of its height from one to the next."""
    return (_follow if callable(target) else _follow_once)(target, low, high)


def _follow(target: Target, low: float, high: float) -> int:
    values = target_at(target, np.linspace(low, high, 1001))
    height = np.ptp(values)
    return round(16_000 * np.abs(np.diff(values)).max() / height) if height else 0


# Only text is cached: a notebook's function may change what it returns.
_check_once = functools.lru_cache(maxsize=256)(_check)
_follow_once = functools.lru_cache(maxsize=256)(_follow)
