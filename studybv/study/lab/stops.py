"""The values that a knob clicks through, worked out from the simulator's account of a setting."""

from collections.abc import Sequence
from typing import Any

from studybv.sim import Setting
from studybv.sim.settings import Settings, describe

TRUTHS = (
    "0",
    "x",
    "x^2",
    "abs(x)",
    "sin(pi*x/2)",
    "sin(pi*x)",
    "sin(3*pi*x)",
    "sign(x)",
    "1/(1+25*x^2)",
)

_COUNTS = (*range(11), 12, 15, 20, 25, 30, 40, 50, 70, 100, 150, 200, 300, 500, 700, 1000)
_AMOUNTS = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 2.5, 3, 4, 5, 7, 10)
_SHARES = (*(tenths / 10 for tenths in range(10)), 0.95, 0.99, 1)
_PLACES = (-10, -5, -3, -2, -1, -0.5, 0, 0.5, 1, 2, 3, 5, 10)
_OWN_STOPS: dict[str, Sequence[float]] = {
    "penalty": (0, *(float(f"{lead}e{power}") for power in range(-3, 3) for lead in (1, 2, 5))),
    "sets": (100, 300, 1000, 3000, 10_000, 30_000, 100_000),
    "seed": range(100),
}
_CURVE_REACH = {"degree": 10, "depth": 10, "df": 15, "trees": 50, "p": 100, "noise_sd": 2}
"""Where a curve ends until its knob is turned further: beyond lies little but waiting."""
_LABELS = {"target": "truth", "penalty": "λ", "noise_sd": "σ"}
_LEFT_OUT = {"depth": "no limit", "at": "every x", "active": "all p"}


def label_of(name: str) -> str:
    return _LABELS.get(name, name)


def shown(name: str, value: Any) -> str:
    return _LEFT_OUT.get(name, "auto") if value is None else describe(value)


def numbers_for(setting: Setting, settings: Settings) -> list[float]:
    usual: Sequence[float]
    if setting.name == "at":
        low, high = settings["x_min"], settings["x_max"]
        usual = [round(low + (high - low) * place / 20, 12) for place in range(21)]
    elif setting.name in _OWN_STOPS:
        usual = _OWN_STOPS[setting.name]
    elif setting.whole:
        usual = _COUNTS
    else:
        usual = _PLACES if setting.low < 0 else _SHARES if setting.high <= 1 else _AMOUNTS
    allowed = [value for value in usual if setting.low <= value <= setting.high]
    if len(allowed) < 2:
        allowed = [setting.low, setting.high]
    return [setting.check(value) for value in allowed]


def stops_for(
    setting: Setting, settings: Settings, sweep: Sequence[Any], visited: Sequence[Any]
) -> list[Any]:
    """Within a given sweep its values are the stops. A visited value can always be returned to."""
    given = (*sweep, *visited, setting.default, settings[setting.name])
    known = [value for value in given if value is not None]
    if not setting.numeric:
        return list(dict.fromkeys([*(setting.choices or TRUTHS), *known]))
    swept = [value for value in sweep if value is not None]
    usual = numbers_for(setting, settings)
    outside = [value for value in usual if not swept or not min(swept) <= value <= max(swept)]
    numbers = sorted({*outside, *known})
    if setting.default is not None:
        return numbers
    return [*numbers, None] if setting.name == "depth" else [None, *numbers]


def curve_values(setting: Setting, settings: Settings, sweep: Sequence[Any]) -> list[float]:
    """Where to simulate for curves against this setting, reaching as far as its present value."""
    present = settings[setting.name]
    values = sorted({value for value in sweep if value is not None})
    if len(values) < 2:
        reach = max(_CURVE_REACH.get(setting.name, setting.high), present or 0)
        values = [value for value in numbers_for(setting, settings) if value <= reach]
    # Zero has no place on the log axis that a penalty needs.
    on_log_axis = setting.name == "penalty" and 0 not in sweep
    if present is not None and not values[0] <= present <= values[-1]:
        values = sorted([*values, present])
    return [value for value in values if value or not on_log_axis]
