"""Numbers as a student is shown them."""

import math
from decimal import Decimal


def is_whole(value: float) -> bool:
    """Whole but for floating-point dust, as 0.1 * 30 is."""
    return math.isclose(value, round(value), rel_tol=1e-12, abs_tol=1e-14)


def format_number(value: float, digits: int = 3) -> str:
    """Exact if whole or if six significant digits hold it, otherwise rounded to `digits`."""
    if is_whole(value) and abs(value) < 1e15:
        return str(round(value))
    text = f"{value:.6g}"
    if not math.isclose(float(text), value, rel_tol=1e-12):
        text = f"{value:.0f}" if 10**digits <= abs(value) < 1e15 else f"{value:#.{digits}g}"
    return f"{Decimal(text):f}" if 1e-7 <= abs(value) < 1e15 else text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
