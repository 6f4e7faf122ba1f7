"""Reading settings, and refusing bad ones by name."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studybv.sim import LEARNERS, SimulationError, parse_setting, simulate


@pytest.mark.parametrize(
    ("learner", "name", "given_as", "expected"),
    [
        ("knn", "k", " 3 ", 3),
        ("knn", "k", 3.0, 3),
        ("knn", "k", np.int64(3), 3),
        ("knn", "n", "1e3", 1000),
        ("knn", "k", "1..4", (1, 2, 3, 4)),
        ("knn", "k", "1, 5,25", (1, 5, 25)),
        ("knn", "k", "[1..3, 10]", (1, 2, 3, 10)),
        ("knn", "k", np.array([2.0, 4.0]), (2, 4)),
        ("knn", "n", "10..35:10", (10, 20, 30)),
        ("knn", "noise_sd", "0.1..0.3:0.1", (0.1, 0.2, 0.3)),
        ("knn", "noise_sd", "0..1", tuple(tenths / 10 for tenths in range(11))),
        ("knn", "noise_sd", "1..3", (1, 2, 3)),
        ("knn", "x_max", "2*pi", 2 * np.pi),
        ("knn", "x_min", "−2", -2),
        ("knn", "design", "Fixed", "fixed"),
        ("knn", "target", "max(x, 0)", "max(x, 0)"),
        ("knn", "seed", 2**63 + 1, 2**63 + 1),
        ("tree", "depth", "2,unlimited", (2, None)),
    ],
)
def test_reading_a_setting(learner, name, given_as, expected):
    assert parse_setting(learner, name, given_as) == expected


def test_a_wide_range_is_spaced_by_ratio():
    assert parse_setting("ridge", "penalty", "0.01..100")[::5] == (0.01, 0.1, 1, 10, 100)


@pytest.mark.parametrize(
    ("learner", "given_as", "message"),
    [
        ("knnn", {}, "no learner `knnn`; did you mean `knn`"),
        ("ols", {}, "did you mean `min-norm`"),
        ("ridge", {"lambda": 1}, "no setting `lambda`; did you mean `penalty`"),
        ("knn", {"sigma": 1}, "did you mean `noise_sd`"),
        ("knn", {"k": 51}, r"`k` \(51\) is above `n` \(50\)"),
        ("knn", {"k": 20, "n": "10..30"}, "`k`.* above `n`"),
        ("knn", {"k": 2.5}, "`k` cannot be 2.5; use a whole number"),
        ("knn", {"k": True}, "`k` cannot be"),
        ("knn", {"k": ""}, "`k` cannot be empty"),
        ("knn", {"k": []}, "`k` is an empty list"),
        ("knn", {"k": [[1]]}, "`k` cannot be"),
        ("knn", {"k": "9..1"}, "`k` cannot be 9..1"),
        ("knn", {"k": "1..9:0"}, "`k` cannot be 1..9:0"),
        ("knn", {"n": "1,000"}, "write 1000"),
        ("knn", {"sets": "10,000"}, "`sets` cannot be 10,000"),
        ("knn", {"n": 10**400}, "`n` cannot be"),
        ("knn", {"n": "10..10000"}, "`n` has more than 500 rows"),
        ("knn", {"n": "50..99", "k": "1..50"}, "`k` and `n` has more than 500 rows"),
        ("knn", {"noise_sd": -1}, "`noise_sd` cannot be -1"),
        ("knn", {"noise_sd": "nan"}, "`noise_sd` cannot be nan"),
        ("knn", {"design": "grid"}, "`design` cannot be grid; use random, jittered or fixed"),
        ("knn", {"x_min": 1}, "`x_min`.* is not below `x_max`"),
        ("knn", {"test": "inputs"}, "`test` can be inputs only"),
        ("knn", {"target": "1/x"}, "`target` 1/x is not finite"),
        ("knn", {"target": "sqrt(x)"}, "`target`.* not finite"),
        ("knn", {"target": "tan(2*x)"}, "`target`.* not finite"),
        ("knn", {"target": "exp(100*x)"}, "`target`.* not finite"),
        ("knn", {"target": "sin(t)"}, "`target`: unknown name `t`"),
        ("knn", {"target": "2x"}, "`target`: .* is not arithmetic"),
        ("knn", {"target": "x - mean(x)"}, "`target`.* one number for each x"),
        ("knn", {"target": "[1, 2]"}, "`target`.* one number for each x"),
        ("polynomial", {"degree": 5, "n": 5}, "`degree` 5 needs at least 6 points"),
        ("spline", {"df": 9, "n": 8}, "`df` 9 needs at least 9 points"),
        ("ridge", {"n": 5000, "p": 1000}, "`n` × `p` is 5,000,000"),
        ("ridge", {"p": 60, "design": "fixed"}, "fixed `design` needs `p`"),
        ("lasso", {"p": 201}, "`p` cannot be 201"),
        ("lasso", {"p": 60, "penalty": 0}, "`penalty` cannot be 0"),
        ("bagging", {"n": 10_000, "trees": 500, "sets": 10**6}, "limit of 600 s; lower `n`"),
        ("knn", {"sets": 10**6, "budget": 2}, r"limit of 2 s; lower `sets` \(1000000\)"),
    ],
)
def test_bad_input_is_refused_by_name_before_any_work(learner, given_as, message):
    with pytest.raises(SimulationError, match=message):
        simulate(learner, progress=lambda *_: pytest.fail("work began"), **given_as)


def extremes(setting):
    if setting.expression:
        return st.sampled_from(["0", "x", "x > 0", "1000 + sin(9*x)"])
    if setting.choices:
        return st.sampled_from(setting.choices)
    return st.sampled_from([setting.low, min(setting.low + 1, setting.high), setting.high])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", LEARNERS)
@settings(max_examples=25)
@given(data=st.data())
def test_extreme_settings_give_finite_results_or_a_message(name, data):
    choices = {key: extremes(item) for key, item in LEARNERS[name].settings.items()}
    chosen = data.draw(st.fixed_dictionaries({}, optional=choices))
    try:
        run = simulate(name, budget=0.03, **chosen | {"sets": 3})
    except SimulationError as error:
        assert "`" in str(error)
        return
    json.dumps(run.rows[0].as_dict(), allow_nan=False)
    for kind in run.figure_kinds:
        figure = run.figure(kind)
        assert all(np.isfinite(series.lines).all() for series in figure.series)
        assert figure.y_range[0] < figure.y_range[1]
