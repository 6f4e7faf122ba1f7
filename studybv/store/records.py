"""The rows of the database. Days are study days, counted as `date.toordinal()` counts."""

from enum import StrEnum
from typing import NamedTuple

RANDOM_ID_BITS = 20


class Action(StrEnum):
    REVIEW = "review"
    PRACTICE = "practice"
    """An answer while cramming or in a mock exam, which leaves the schedule alone."""
    SUSPEND = "suspend"
    UNSUSPEND = "unsuspend"
    BURY = "bury"
    UNBURY = "unbury"
    RESET = "reset"


class Event(NamedTuple):
    """A row of the log, which is the truth: everything else can be rebuilt from it."""

    id: int
    """`at` shifted left over random bits: it orders a card's events, and names this one on any
    machine."""
    card: str
    at: int
    """Milliseconds since 1970, UTC."""
    day: int
    action: str
    rating: int | None = None
    seed: int | None = None
    response: str | None = None
    verdict: str | None = None
    ratio: float | None = None
    """An estimate over its key."""
    duration: int | None = None
    """Milliseconds spent on the question."""
    undone: int = 0
    """An undone event stays, so that merging an older backup cannot bring it back."""
    revision: int = 0
    """Raised by each undo or change of rating; in a merge the higher one wins."""


class CardState(NamedTuple):
    """What the log of one question comes to. The defaults are those of a new one."""

    card: str
    stability: float | None = None
    """Days until recall falls to 90%."""
    difficulty: float | None = None
    """From 1 to 10."""
    due: int | None = None
    first_day: int | None = None
    last_day: int | None = None
    reviews: int = 0
    misses: int = 0
    suspended: int = 0
    buried_until: int = 0
    trail: bytes = b""
    """A little-endian int32 for each answer or reset: `day * TRAIL_BASE + code`, the code being
    the rating or one below. With it, statistics need not scan the log."""

    def available(self, day: int) -> bool:
        return not self.suspended and self.buried_until <= day


TRAIL_BASE = 8
TRAIL_RESET = 0
TRAIL_PRACTICE = 5
