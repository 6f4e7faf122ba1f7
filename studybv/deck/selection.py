"""Cards picked from files, in order: the body of a deck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from studybv.deck.deckfile import DeckFile, Labels


class Part(NamedTuple):
    file: DeckFile
    places: Sequence[int]
    """In the file's columns. A `range` is the whole file, which needs no work for each card."""

    @classmethod
    def whole(cls, file: DeckFile) -> "Part":
        return cls(file, range(len(file.lines)))

    def card_ids(self) -> list[str]:
        if isinstance(self.places, range):
            return self.file.card_ids
        return [self.file.card_ids[place] for place in self.places]

    def question_ids(self) -> list[str]:
        if isinstance(self.places, range):
            return self.file.question_ids
        return [name for place in self.places for name in self.file.questions_of(place)]

    def labels(self) -> list[Labels]:
        used = dict.fromkeys(map(self.file.label_places.__getitem__, self.places))
        return [self.file.labels[place] for place in used]

    def named(self, ids: set[str]) -> "Part":
        """The cards whose full id, or whose id within the file, is one of `ids`."""
        cards = zip(self.places, self.card_ids(), strict=True)
        places = [place for place, name in cards if name in ids or name.partition("/")[2] in ids]
        return Part(self.file, places)

    def labelled(self, wanted: Callable[[Labels], bool]) -> "Part":
        passes, label_places = list(map(wanted, self.file.labels)), self.file.label_places
        return Part(self.file, [place for place in self.places if passes[label_places[place]]])


def each_card_once(parts: Iterable[Part]) -> Iterator[Part]:
    """Where a card comes twice, its first place stands."""
    first: dict[str, Part] = {}
    seen: dict[str, set[str]] = {}
    for part in parts:
        file = part.file
        if file.id not in first:
            first[file.id] = part
        else:
            if file.id not in seen:
                seen[file.id] = set(first[file.id].card_ids())
            taken = seen[file.id]
            part = Part(file, [place for place in part.places if file.card_ids[place] not in taken])
            taken.update(part.card_ids())
        if part.places:
            yield part
