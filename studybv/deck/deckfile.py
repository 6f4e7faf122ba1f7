"""One parsed file, in columns: what the cache keeps, and what decks are selections from.

Ids and labels are at hand; the cards and their search text stay compressed until asked for.
"""

import functools
import pickle
import zlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from studybv.deck.problems import Problem

if TYPE_CHECKING:
    from studybv.questions.card import Card

CHUNK = 64
"""Cards packed together: enough to compress well, few enough to unpack in a millisecond."""
_ID_END = "\0"


class Objective(NamedTuple):
    code: str
    title: str


class Labels(NamedTuple):
    """What a card can be selected by. Many cards share one of these."""

    kind: str
    tags: tuple[str, ...]
    covers: tuple[str, ...]


class Spot(NamedTuple):
    """A place in a file, kept for a problem that shows only beside other files."""

    line: int
    column: int
    text: str


class Named(NamedTuple):
    name: str
    spot: Spot


class Inclusion(NamedTuple):
    sources: tuple[Named, ...]
    filters: dict[str, tuple[Named, ...]]


class Move(NamedTuple):
    old_id: str
    new_id: str
    spot: Spot


def _numbers() -> "array[int]":
    return array("I")


@dataclass(eq=False)
class DeckFile:
    path: Path
    id: str = ""
    id_spot: Spot = Spot(1, 1, "")  # noqa: RUF009  A tuple is safe to share.
    title: str = ""
    description: str = ""
    position: int | None = None
    objectives: dict[str, str] = field(default_factory=dict)
    uncovered: list[Named] = field(default_factory=list)
    """Objectives that none of the file's own cards cover."""
    includes: list[Inclusion] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """If there are any, the file holds only its sound cards, and only `check` may use it."""

    packed_card_ids: str = ""
    packed_question_ids: str = ""
    first_questions: "array[int]" = field(default_factory=lambda: array("I", [0]))
    """For each card, and one past the last, its first place in `question_ids`."""
    lines: "array[int]" = field(default_factory=_numbers)
    labels: list[Labels] = field(default_factory=list)
    label_places: "array[int]" = field(default_factory=_numbers)
    packed_cards: list[dict[str, bytes]] = field(default_factory=list)
    """Each chunk is packed kind by kind, so that reading a card imports no other kind."""
    packed_words: list[bytes] = field(default_factory=list)

    @functools.cached_property
    def card_ids(self) -> list[str]:
        return self.packed_card_ids.split(_ID_END)[:-1]

    @functools.cached_property
    def question_ids(self) -> list[str]:
        return self.packed_question_ids.split(_ID_END)[:-1]

    @functools.cached_property
    def places(self) -> dict[str, int]:
        """Full card id -> its place in the columns."""
        return dict(zip(self.card_ids, range(len(self.card_ids)), strict=True))

    def card(self, place: int) -> "Card":
        packed = self.packed_cards[place // CHUNK][self.labels_of(place).kind]
        card: Card = _unpack(packed)[place % CHUNK]
        return card

    def words(self, place: int) -> str:
        """The card's case-folded prose."""
        words: str = _unpack(self.packed_words[place // CHUNK])[place % CHUNK]
        return words

    def labels_of(self, place: int) -> Labels:
        return self.labels[self.label_places[place]]

    def questions_of(self, place: int) -> list[str]:
        return self.question_ids[self.first_questions[place] : self.first_questions[place + 1]]

    def objectives_of(self, labels: Labels) -> tuple[Objective, ...]:
        return tuple(Objective(code, self.objectives.get(code, "")) for code in labels.covers)

    def problem(self, spot: Spot, message: str) -> Problem:
        return Problem(self.path, message, *spot)


def pack_ids(ids: Iterable[str]) -> str:
    """One string unpickles and splits several times faster than a list unpickles."""
    return "".join(name + _ID_END for name in ids)


def pack(items: Sequence[object]) -> bytes:
    return zlib.compress(pickle.dumps(items, pickle.HIGHEST_PROTOCOL), 1)


@functools.lru_cache(maxsize=256)
def _unpack(chunk: bytes) -> Any:
    return pickle.loads(zlib.decompress(chunk))
