"""Arithmetic from decks: numbers, lists and words, with no way to reach Python itself.

Every number is a float, so `9^9^9` overflows at once instead of filling the memory.
"""

import ast
import difflib
import functools
import keyword
import math
import operator
import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
import simpleeval

from studybv.digits import format_number
from studybv.errors import StudyError

MAX_LENGTH = 500
MAX_LIST = 1000
CONSTANTS = {"pi": math.pi, "e": math.e}


class ExpressionError(StudyError):
    """An expression that cannot be read, or that has no value."""


class NotFinite(ExpressionError):
    """A well-formed expression whose value is infinite or undefined for these inputs."""


def _extreme(reduce: Callable[..., Any], pairwise: Callable[..., Any]) -> Callable[..., Any]:
    return lambda first, *rest: functools.reduce(pairwise, rest, first) if rest else reduce(first)


def _round(value: Any, digits: float = 0) -> Any:
    """Halves go away from zero, as they do on paper."""
    scale = np.power(10.0, digits)
    return np.sign(value) * np.floor(np.round(np.abs(value) * scale, 9) + 0.5) / scale


def _of_one(function: Callable[..., Any]) -> Callable[[Any], Any]:
    # NumPy would take a second argument as `out` or `axis`.
    return lambda value: function(value)


_NUMPY_FUNCTIONS = (
    "sqrt exp log2 log10 sin cos tan tanh abs sign floor ceil "
    "sum prod mean median var sort argsort argmin argmax cumsum all any"
)
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: _of_one(getattr(np, name)) for name in _NUMPY_FUNCTIONS.split()},
    "ln": _of_one(np.log),
    "len": len,
    "round": _round,
    "min": _extreme(np.min, np.minimum),
    "max": _extreme(np.max, np.maximum),
    "where": lambda condition, yes, no: np.where(condition, yes, no),
    "row": lambda values: " | ".join(map(format_number, np.asarray(values, float).tolist())),
}


def _arithmetic(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(*operands: Any) -> Any:
        if any(isinstance(operand, str) for operand in operands):
            raise TypeError("words cannot be used in arithmetic")
        arrays = [np.asarray(operand, dtype=float) for operand in operands]
        return function(*arrays)

    return apply


def _equal(left: Any, right: Any) -> Any:
    if isinstance(left, str) or isinstance(right, str):
        return left == right
    return np.isclose(left, right, rtol=1e-12, atol=1e-12)  # So that 0.1 + 0.2 == 0.3.


_OPERATORS = {
    ast.Add: _arithmetic(np.add),
    ast.Sub: _arithmetic(np.subtract),
    ast.Mult: _arithmetic(np.multiply),
    ast.Div: _arithmetic(np.divide),
    ast.FloorDiv: _arithmetic(np.floor_divide),
    ast.Mod: _arithmetic(np.mod),
    ast.Pow: _arithmetic(np.power),
    ast.USub: _arithmetic(np.negative),
    ast.UAdd: _arithmetic(np.positive),
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: np.logical_not(_equal(left, right)),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Not: np.logical_not,
}
_SYNTAX = (
    *_OPERATORS,
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp, ast.Call),
    *(ast.Name, ast.Load, ast.Constant, ast.Attribute, ast.List, ast.Subscript, ast.Slice),
)

# Python reserves words such as `lambda`; a suffix lets them parse as names.
_GRAMMAR_WORDS = {"and", "or", "not", "if", "else"}
_SUFFIX = "__name"
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|[^\W\d]\w*|\^|−|\s+|#""")


def _respell(token: re.Match[str]) -> str:
    text = token[0]
    if keyword.iskeyword(text) and text not in _GRAMMAR_WORDS:
        return text + _SUFFIX
    # "#" would start a comment and hide the rest, so it becomes a syntax error.
    return " " if text.isspace() else {"^": "**", "−": "-", "#": "?"}.get(text, text)


def _unknown(what: str, name: str, known: Iterable[str]) -> ExpressionError:
    names = sorted(known)
    close = ["ln"] if name == "log" else difflib.get_close_matches(name, names, n=1)
    fix = f"did you mean `{close[0]}`?" if close else f"use one of {', '.join(names)}"
    return ExpressionError(f"unknown {what} `{name}`; {fix}")


@functools.lru_cache(maxsize=4096)
def parse(source: str) -> ast.expr:
    """Check the syntax alone; names are looked up by `evaluate`."""
    if len(source) > MAX_LENGTH:
        raise ExpressionError(
            f"an expression is longer than {MAX_LENGTH} characters; name its parts under `let`"
        )
    unreadable = ExpressionError(
        f"`{source}` is not arithmetic; write it like `2*sigma^2/k`, with * for every product"
        " and a point for decimals"
    )
    try:
        tree = ast.parse(_TOKEN.sub(_respell, source).strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise unreadable from None
    for node in ast.walk(tree):
        if not isinstance(node, _SYNTAX):
            raise unreadable
        if isinstance(node, ast.Constant) and not isinstance(node.value, int | float | str):
            raise unreadable
        if isinstance(node, ast.Call):
            if not isinstance(node.func, ast.Name):
                raise unreadable
            if node.func.id not in FUNCTIONS:
                raise _unknown("function", node.func.id.removesuffix(_SUFFIX), FUNCTIONS)
    return tree


def names_in(source: str) -> set[str]:
    """The values that an expression refers to, without its functions."""
    nodes = list(ast.walk(parse(source)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return {
        node.id.removesuffix(_SUFFIX)
        for node in nodes
        if isinstance(node, ast.Name) and node not in called
    }


def check_names(source: str, known: Iterable[str]) -> None:
    """Raise if the expression is unreadable or refers to a value that is not in `known`."""
    names = {*known, *CONSTANTS}
    if missing := names_in(source) - names:
        raise _unknown("name", min(missing), names)


class _Evaluator(simpleeval.SimpleEval):  # type: ignore[misc]
    def __init__(self, names: Mapping[str, Any]) -> None:
        super().__init__(operators=_OPERATORS, functions={}, names=names)
        self.functions = FUNCTIONS
        self.nodes[ast.List] = self._eval_list

    def _eval_constant(self, node: ast.Constant) -> Any:
        return float(node.value) if isinstance(node.value, int | float) else node.value

    _eval_num = _eval_str = _eval_constant

    def _eval_name(self, node: ast.Name) -> Any:
        name = node.id.removesuffix(_SUFFIX)
        if name not in self.names:
            raise _unknown("name", name, self.names)
        return self.names[name]

    def _eval_attribute(self, node: ast.Attribute) -> Any:
        owner, part = self._eval(node.value), node.attr.removesuffix(_SUFFIX)
        if not isinstance(owner, Mapping):
            raise TypeError(f"only a simulation or a linked value has parts such as .{part}")
        if part not in owner:
            raise _unknown("part", part, owner)
        return owner[part]

    def _eval_list(self, node: ast.List) -> Any:
        items = [self._eval(item) for item in node.elts]
        if any(np.ndim(item) for item in items):
            raise TypeError("a list cannot hold lists")
        return np.array(items)

    def _eval_subscript(self, node: ast.Subscript) -> Any:
        values = self._eval(node.value)
        if not isinstance(values, np.ndarray):
            raise TypeError("only a list has positions")
        if isinstance(node.slice, ast.Slice):
            ends = (node.slice.lower, node.slice.upper, node.slice.step)
            return values[slice(*(end and int(self._position(end)) for end in ends))]
        picked = values[self._position(node.slice)]
        if np.size(picked) > max(MAX_LIST, values.size):
            raise TypeError(f"a list is longer than {MAX_LIST}")
        return picked

    def _position(self, node: ast.expr) -> Any:
        position = np.asarray(self._eval(node))
        if position.dtype == bool and position.ndim:
            return position
        if np.any(position != np.round(position)):
            raise TypeError("a position must be a whole number")
        return position.astype(int)


def evaluate(source: str, names: Mapping[str, Any]) -> Any:
    """A float, a bool, a word, an array, or a mapping out of `names`."""
    tree = parse(source)
    try:
        with np.errstate(all="ignore"):
            value = _Evaluator(ChainMap(names, CONSTANTS)).eval(source, tree)  # type: ignore[arg-type]
    except (TypeError, ValueError, IndexError, OverflowError, RecursionError) as error:
        raise ExpressionError(f"`{source}` cannot be worked out ({error}); correct it") from None
    if isinstance(value, Mapping):
        return value
    array = np.asarray(value)
    if array.dtype.kind in "iuf":
        array = array.astype(float, copy=False)
        if not np.isfinite(array).all():
            raise NotFinite(
                f"`{source}` is not a finite number; keep its inputs where it is defined"
            )
    return array if array.ndim else array.item()


def show(value: Any) -> str:
    """A value as card text."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        raise ExpressionError(f"this value has parts; name one of .{', .'.join(value)}")
    if np.ndim(value):
        return ", ".join(show(item) for item in value)
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    return format_number(float(value))
