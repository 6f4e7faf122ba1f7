"""k nearest neighbours on two classes: by majority vote, and as a probability."""

from collections.abc import Sequence

import numpy as np

from studybv.sim.learner import Batch, Fits, Learner
from studybv.sim.learners.knn import K, check_k, neighbour_means, search_cost
from studybv.sim.problems.classes import TEST_POINTS, Classes, Probabilities, bayes_error
from studybv.sim.problems.curve import Points
from studybv.sim.settings import Settings


def _vote(data: Points, rows: Sequence[Settings]) -> Batch:
    for position, *shares in neighbour_means(data, rows):
        predictions, fitted = (0.5 + 0.5 * np.sign(share - 0.5) for share in shares)
        extras = {"bayes_error": bayes_error(rows[position]["separation"])}
        yield position, Fits(predictions, np.abs(fitted - data.y).mean(axis=1), extras=extras)


def _logits(data: Points, rows: Sequence[Settings]) -> Batch:
    for position, *shares in neighbour_means(data, rows):
        # Without half a vote for each class, one unanimous mistake would cost infinitely much.
        half = 0.5 / rows[position]["k"]
        predictions, fitted = (np.log((share + half) / (1 - share + half)) for share in shares)
        train_error = (np.log1p(np.exp(fitted)) - data.y * fitted).mean(axis=1)
        extras = {"bayes_error": bayes_error(rows[position]["separation"])}
        yield position, Fits(predictions, train_error, extras=extras)


def _cost(rows: Sequence[Settings]) -> float:
    return float(search_cost(rows, TEST_POINTS) + 8 * len(rows) * (rows[0]["n"] + TEST_POINTS))


KNN_CLASSIFIER = Learner(
    "knn-classifier",
    "The majority class of the k nearest training points, judged by its error rate",
    Classes,
    (K,),
    _vote,
    _cost,
    check=check_k,
)
KNN_PROBABILITY = Learner(
    "knn-probability",
    "The probability (votes + ½)/(k + 1), judged by its cross-entropy",
    Probabilities,
    (K,),
    _logits,
    _cost,
    check=check_k,
)
