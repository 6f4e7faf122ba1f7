"""Choosing a paper's questions. Only the deck and the seed count, so a class can share a paper."""

import random

from studybv.deck.deck import Deck
from studybv.questions.card import split_side
from studybv.study.drill import Turn

_LOOKED_AT = 200
"""How many of an objective's cards are tried for one that the program can mark."""


def set_paper(deck: Deck, count: int, seed: int) -> list[Turn]:
    """No objective is asked twice until each has been asked once, and no card twice at all."""
    chance = random.Random(seed)
    pools = [chance.sample(pool, len(pool)) for pool in _pools(deck)]
    chosen: dict[str, str] = {}
    while pools and len(chosen) < count:
        # Objectives are in syllabus order, so even steps through them reach every unit.
        wanted = min(len(pools), count - len(chosen))
        start = chance.random()
        for step in range(wanted):
            pool = pools[int((start + step) * len(pools) / wanted)]
            pool[:] = [question for question in pool if split_side(question)[0] not in chosen]
            if pool:
                markable = (q for q in pool[:_LOOKED_AT] if not deck.entry(q).card.self_marked)
                question = next(markable, pool[0])
                chosen[split_side(question)[0]] = question
        pools = [pool for pool in pools if pool]
    questions = chance.sample(list(chosen.values()), len(chosen))
    return [Turn(question, chance.getrandbits(31)) for question in questions]


def _pools(deck: Deck) -> list[list[str]]:
    """A pool for each objective, and one for each topic's cards that cover none."""
    pools = list(deck.objectives().values())
    covered = {question for pool in pools for question in pool}
    others = ([q for q in questions if q not in covered] for questions in deck.topics().values())
    return pools + [pool for pool in others if pool]
