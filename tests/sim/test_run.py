"""The values and figures of a finished run."""

import numpy as np
import pytest
from pytest import approx

from studybv.sim import SimulationError, simulate


def lines(figure):
    return {series.label: np.array(series.lines) for series in figure.series}


def test_one_row_gives_numbers():
    run = simulate("knn", k="3", sets=100)
    values = run.values()
    assert (run.swept, run.objective, run.settings["design"]) == (None, "", "random")
    assert (values["k"], values["n"], values["sets"]) == (3, 50, 100)
    assert all(isinstance(value, float) for value in values.values())


def test_a_sweep_keeps_the_order_given_and_matches_single_runs():
    run = simulate("tree", depth=[4, 1, 2], sets=50)
    singles = [simulate("tree", depth=depth, sets=50).rows[0].variance for depth in (4, 1, 2)]
    assert run.swept == "depth"
    assert run.values()["variance"] == approx(singles)
    assert run.values()["n"] == 50
    assert run.figure("curves").series[0].xs == (1, 2, 4)


def test_two_sweeps_make_a_grid():
    run = simulate("knn", k=[1, 2], noise_sd=[1, 2], design="fixed")
    assert run.values()["variance"] == approx([1, 4, 0.5, 2])
    assert run.figure_kinds == ()


def test_a_function_can_be_the_target():
    text, function = (simulate("knn", target=f, sets=20).rows[0] for f in ("cos(x)", np.cos))
    assert function.error == approx(text.error)
    assert function.as_dict()["target"] == "cos"


def test_predictions_at_a_point_carry_their_noise():
    values = simulate("knn", k=1, at=0.5, noise_sd=3, design="fixed").values()
    assert values["truth"] == approx(1)
    assert values["bias2"] == approx((values["mean_prediction"] - 1) ** 2, abs=1e-12)
    assert len(values["predictions"]) == 10
    assert 1.5 < values["predictions"].std() < 6


def test_the_objective_is_given_wherever_a_penalty_matters():
    assert simulate("ridge", sets=2).objective == "‖y − Xw‖² + λ‖w‖²"
    assert "λ" in simulate("polynomial", penalty=[0, 1], sets=2).objective
    assert simulate("polynomial", sets=2).objective == ""


def test_only_squared_error_calls_its_bias_squared():
    assert simulate("knn", sets=2).labels["bias2"] == "bias²"
    assert simulate("knn-probability", sets=2).labels["bias2"] == "bias"


@pytest.mark.parametrize("at", [None, 0.25])
def test_fits_show_a_cloud_under_the_mean_and_the_truth(at):
    figure = simulate("polynomial", degree=1, design="fixed", noise_sd=1, at=at).figure("fits")
    cloud, mean, truth = figure.series
    xs = np.array(truth.xs)
    assert (cloud.style, len(set(cloud.lines)), figure.marker) == ("cloud", 20, at)
    assert truth.lines[0] == approx(np.sin(np.pi * xs))
    assert mean.lines[0] == approx(3 / np.pi * xs, abs=0.05)


def test_wild_fits_do_not_flatten_the_picture():
    figure = simulate("polynomial", degree=9, n=12, sets=20).figure("fits")
    low, high = figure.y_range
    assert np.abs(lines(figure)["fits"]).max() > 100
    assert -8 < low < -1
    assert 1 < high < 8


def test_curves_show_the_chosen_terms():
    run = simulate("knn", k="1..9", sets=50)
    figure = run.figure("curves", ["train_error", "error"])
    assert list(lines(figure)) == ["training error", "test error"]
    assert lines(figure)["test error"][0] == approx(run.values()["error"])
    assert not figure.log_x


def test_double_descent_falls_peaks_and_falls_on_a_log_axis():
    run = simulate("min-norm", n=20, p="1..100", active=100, decay=0.7)
    error = run.values()["error"]
    assert error[:15].argmin() > 0
    assert 18 <= error.argmax() <= 20
    assert error[-1] < error[25]
    assert (np.diff(run.values()["bias2"][:21]) < 0).all()
    figure = run.figure("curves")
    assert figure.log_y
    assert all((values > 0).all() for values in lines(figure).values())


def test_lasso_paths_reach_zero_and_ridge_paths_do_not():
    lasso, ridge = (
        simulate(name, p=6, penalty="0.1..1000", sets=2).figure("paths")
        for name in ("lasso", "ridge")
    )
    assert lasso.log_x
    assert lasso.title == ridge.title
    assert [series.lines[0][-1] for series in lasso.series] == [0] * 6
    assert all(0 not in series.lines[0] for series in ridge.series)
    for one, other in zip(lasso.series, ridge.series, strict=True):
        assert one.lines[0][0] == approx(other.lines[0][0], abs=0.01)


@pytest.mark.parametrize(
    ("settings", "request_", "message"),
    [
        ({}, ["curves"], "sweep exactly one"),
        ({"k": [1, 2]}, ["paths"], "sweep `penalty`"),
        ({"k": [1, 2]}, ["fits"], "no sweep"),
        ({}, ["pie"], "no figure `pie`"),
        ({"k": [1, 2]}, ["curves", ["bias"]], "`show` cannot hold bias"),
    ],
)
def test_a_figure_that_cannot_be_drawn_says_what_it_needs(settings, request_, message):
    with pytest.raises(SimulationError, match=message):
        simulate("knn", sets=2, **settings).figure(*request_)
