import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from studybv.digits import format_number
from studybv.expressions import ExpressionError, evaluate, show

NAMES = {"lambda": 2.0, "w": np.array([3.0, -4.0, 0.0]), "fit": {"variance": 0.5}, "kind": "L1"}


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("2^3", "8"),
        ("-2^2", "-4"),
        ("2^-1", "0.5"),
        ("1e-3", "0.001"),
        ("lambda * fit.variance", "1"),
        ("sqrt(sum(w^2))", "5"),
        ("max(abs(w) - 1, 0)", "2, 3, 0"),
        ("w[argmin(w)]", "-4"),
        ("mean(w[w != 0])", "-0.5"),
        ("row(w[1:])", "-4 | 0"),
        ("(w > 0) + (w > 0)", "2, 0, 0"),
        ("'a^b' if kind == 'L1' else 'no'", "a^b"),
        ("0.1 + 0.2 == 0.3", "yes"),
        ("round(2.5) + round(1.005, 2)", "4.01"),
    ],
)
def test_values(source, shown):
    assert show(evaluate(source, NAMES)) == shown


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("1/0", "not a finite"),
        ("9^9^9", "not a finite"),
        ("lamda", "did you mean `lambda`"),
        ("log(2)", "did you mean `ln`"),
        ("fit.varience", "did you mean `variance`"),
        ("2w", "every product"),
        ("0,25", "point for decimals"),
        ("3 # 4", "not arithmetic"),
        ("w.tofile('x')", "not arithmetic"),
        ("w.size", "only a simulation"),
        ("open('x')", "unknown function"),
        ("[x for x in w]", "not arithmetic"),
        ("'a' * 1e9", "words cannot"),
        ("[w, w]", "cannot hold lists"),
        ("w[7]", "cannot be worked out"),
        ("1+" * 400 + "1", "longer than 500"),
    ],
)
def test_refusals_name_the_cause(source, message):
    with pytest.raises(ExpressionError, match=message):
        evaluate(source, NAMES)


PIECES = ["w", "fit", ".variance", "kind", "lambda", "sum(", "max(", "round(", "row(", " if "]


@given(st.lists(st.sampled_from([*PIECES, " else ", *"()[],:'^*/-+<=019. "]), max_size=12))
def test_any_source_gives_text_or_a_clear_error(pieces):
    with contextlib.suppress(ExpressionError):
        assert isinstance(show(evaluate("".join(pieces), NAMES)), str)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (12.25, "12.25"),
        (1 / 3, "0.333"),
        (0.1 * 30, "3"),
        (0.99961234, "1.00"),
        (12345.678, "12346"),
        (123.45678, "123"),
        (0.00002, "0.00002"),
        (-0.0, "0"),
        (1e-9, "1e-09"),
    ],
)
def test_numbers_show_exactly_or_to_three_digits(value, shown):
    assert format_number(value) == shown
