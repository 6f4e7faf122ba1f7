"""Published results, and the agreement of every formula with plain sampling."""

import numpy as np
import pytest
from pytest import approx

from studybv.sim import simulate

TWO_BUMPS = {"target": "exp(-x^2) + 1.5*exp(-(x-2)^2)", "x_min": -5, "x_max": 5, "noise_sd": 0.1}


def row(learner, **settings):
    (only,) = simulate(learner, **settings).rows
    assert only.reliable, only.reason
    return only


def assert_near(result, term, expected, rounding=0.0):
    assert abs(getattr(result, term) - expected) <= 3.5 * getattr(result, f"{term}_se") + rounding


@pytest.mark.parametrize(("degree", "bias2", "variance"), [(0, 0.5, 0.25), (1, 0.2067, 1.6763)])
def test_two_points_on_a_sine(degree, bias2, variance):
    """Learning From Data, example 2.8."""
    result = row("polynomial", degree=degree, n=2, noise_sd=0)
    assert_near(result, "bias2", bias2, 1e-4)
    assert_near(result, "variance", variance)
    assert result.variance_se <= 0.01 * result.variance


@pytest.mark.parametrize(
    ("learner", "bias2", "variance"), [("tree", 0.00008, 0.01457), ("bagging", 0.0004, 0.00904)]
)
def test_scikit_learns_bagging_example(learner, bias2, variance):
    result = row(learner, sets=8000, **TWO_BUMPS)
    assert_near(result, "bias2", bias2, 5e-6)
    assert result.variance == approx(variance, rel=0.015)


def test_knn_variance_on_a_fixed_design_is_exact():
    """The Elements of Statistical Learning, equation 7.10."""
    run = simulate("knn", k=[1, 4, 9], design="fixed", noise_sd=2)
    assert run.values()["variance"] == approx([4, 1, 4 / 9], rel=1e-12)
    assert [(each.sets, each.variance_se) for each in run.rows] == [(0, 0)] * 3


@pytest.mark.parametrize(
    ("learner", "settings"),
    [
        ("polynomial", {"degree": 5, "test": "inputs"}),
        ("spline", {"df": 6, "test": "inputs"}),
        ("min-norm", {"p": 6, "correlation": 0.7}),
    ],
)
def test_in_sample_variance_of_least_squares_is_exact(learner, settings):
    """The Elements of Statistical Learning, equation 7.12; the optimism is twice as much."""
    result = row(learner, design="fixed", n=40, noise_sd=2, **settings)
    assert result.variance == approx(6 * 4 / 40, rel=1e-9)
    assert result.error - result.train_error == approx(2 * 6 * 4 / 40, rel=1e-9)


@pytest.mark.parametrize(
    ("settings", "excess"),
    [
        ({"n": 50, "p": 10}, 0.2564),
        ({"n": 100, "p": 50, "signal": 5}, 1.020),
        ({"n": 100, "p": 200, "signal": 5}, 3.510),
        ({"n": 100, "p": 500, "signal": 5}, 4.251),
    ],
)
def test_least_squares_on_gaussian_features(settings, excess):
    """The last three are the ridgeless set-up of Hastie, Montanari, Rosset and Tibshirani."""
    assert row("min-norm", noise_sd=1, **settings).error - 1 == approx(excess, abs=5e-4)
    sampled = row("min-norm", noise_sd=1, method="sample", sets=300, **settings)
    assert_near(sampled, "error", 1 + excess)


def test_bayes_error_and_the_nearest_neighbour_limit():
    result = row("knn-classifier", k=1, n=500, separation=2.5, sets=3000)
    assert result.extras["bayes_error"] == approx(0.10565, abs=1e-5)
    assert result.noise == approx(0.10565, abs=1e-5)
    assert_near(result, "error", 0.1534, 2e-4)


@pytest.mark.parametrize(("sigma", "ratio"), [(1, 1.004), (0.5, 1.016), (0.3, 1.044), (0.1, 1.396)])
def test_nearest_neighbour_variance_on_a_random_design(sigma, ratio):
    result = row("knn", k=1, noise_sd=sigma, sets=5000)
    assert_near(result, "variance", ratio * sigma**2, 5e-4 * sigma**2)
    assert result.bias2 == approx(0.0002, abs=5e-5)


def test_ridge_on_an_orthogonal_design():
    n, p, penalty = 50, 10, 20
    result = row("ridge", design="fixed", n=n, p=p, penalty=penalty, signal=3, noise_sd=2)
    assert result.bias2 == approx(3 * (penalty / (n + penalty)) ** 2)
    assert result.variance == approx(4 * p * n / (n + penalty) ** 2)


def test_collinearity_inflates_coefficients_but_not_predictions():
    values = simulate("min-norm", p=2, n=43, noise_sd=2, correlation=[0, 0.9]).values()
    assert values["coefficient_variance"] == approx([0.1, 0.1 / (1 - 0.81)])
    assert values["variance"] == approx([0.2, 0.2])


@pytest.mark.parametrize(
    ("learner", "settings"),
    [
        ("knn", {"k": 7}),
        ("knn", {"k": 4, "design": "fixed", "at": 0.3}),
        ("polynomial", {"degree": 3}),
        ("polynomial", {"degree": 8, "penalty": 0.3, "n": 20}),
        ("spline", {"df": 5, "design": "jittered"}),
        ("ridge", {"penalty": 8, "correlation": 0.6, "active": 15}),
        ("ridge", {"penalty": 3, "n": 10, "p": 25, "correlation": 0.3}),
        ("min-norm", {"n": 30, "p": 8, "active": 20, "correlation": 0.5, "decay": 1}),
        ("min-norm", {"n": 12, "p": 30, "active": 45}),
        ("min-norm", {"design": "fixed", "active": 15}),
    ],
)
def test_formulas_agree_with_sampling(learner, settings):
    worked = row(learner, sets=4000, **settings)
    sampled = row(learner, sets=4000, seed=1, method="sample", **settings)
    for term in ("bias2", "variance", "error", "train_error"):
        margin = 3.5 * getattr(worked, f"{term}_se") + 1e-12
        assert_near(sampled, term, getattr(worked, term), margin)
    for name in {"coefficient_variance", "norm2", "nonzero"} & set(worked.extras):
        assert sampled.extras[name] == approx(worked.extras[name], rel=0.04)


def test_unseen_features_match_a_world_that_has_them():
    rng = np.random.default_rng(0)
    beta = 1 / np.arange(1, 9)
    beta /= np.linalg.norm(beta)
    covariance = 0.5 * np.eye(8) + 0.5
    x = rng.multivariate_normal(np.zeros(8), covariance, (6000, 20))
    y = x @ beta + 0.3 * rng.standard_normal((6000, 20))
    gaps = np.pad((np.linalg.pinv(x[..., :3]) @ y[..., None])[..., 0], ((0, 0), (0, 5))) - beta
    result = row("min-norm", n=20, p=3, active=8, decay=1, correlation=0.5)
    assert result.bias2 == approx(gaps.mean(0) @ covariance @ gaps.mean(0), rel=0.02)
    assert result.variance == approx(np.sum(np.cov(gaps.T) * covariance), rel=0.04)


def test_cross_entropy_splits_about_the_geometric_mean():
    """With k = n every prediction is the same share of votes, whose law is binomial."""
    chance = np.array([1, 4, 6, 4, 1]) / 16
    guess = (np.arange(5) + 0.5) / 5
    result = row("knn-probability", k=4, n=4)
    assert result.bias2 + result.noise == approx(np.log(2), abs=1e-3)
    assert_near(result, "variance", chance @ (-np.log(4 * guess * (1 - guess)) / 2))


def test_a_jump_in_the_target_gets_enough_test_points():
    """1-NN errs from the jump to the middle of the gap around it: 1/(2(n + 1)) of the range."""
    result = row("knn", k=1, n=99, target="x > 0.123", noise_sd=0, sets=6000)
    assert_near(result, "error", 1 / 200, 3e-5)
