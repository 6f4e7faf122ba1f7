"""Exporting 10,000 cards, beside genanki writing the same cards from ready-made strings."""

import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Result, python_seconds

CARDS, ROUNDS = 10_000, 5

CYCLE = (
    "question: What is the variance of **fit {n}**?\n    answer: About $\\sigma^2/{n}$.",
    "question: Name for case {n}\n    answer: Overfitting, case {n}\n    reverse: true",
    "cloze: Fit {n} errs by {{{{c1::$\\sigma^2$}}}} plus bias² plus {{{{c2::variance}}}}.",
    "question: What steadies fit {n}?\n    correct: More data\n    wrong: [More depth, Noise]",
    "question: What is half of {n}?\n    number: {half}\n    explanation: Divide by two.",
)

# No Markdown, no maths, no stable ids and no record of changes: the floor for any exporter.
PLAIN_GENANKI = f"""
import sys, genanki
deck = genanki.Deck(2, "Large")
for n in range({CARDS}):
    deck.add_note(genanki.Note(genanki.BASIC_MODEL, [f"What is the variance of fit {{n}}?", "1"]))
deck.write_to_file(sys.argv[1])
"""


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        deck = folder / "large.yaml"
        cards = (
            f"  - id: c{n}\n    {CYCLE[n % len(CYCLE)].format(n=n, half=n / 2)}\n"
            for n in range(CARDS)
        )
        deck.write_text("id: large\ntitle: Large\ncards:\n" + "".join(cards), encoding="utf-8")
        rounds = [_round(deck, folder / str(number)) for number in range(ROUNDS)]
    baseline = statistics.median(each.pop("plain") for each in rounds)
    for name in rounds[0]:
        yield Result(
            f"Export {CARDS:,} cards, {name}",
            statistics.median(each[name] for each in rounds),
            baseline_name="plain genanki",
            baseline=baseline,
            at_most=5,
            absolute=True,
        )


def _round(deck: Path, folder: Path) -> dict[str, float]:
    """From an empty data folder, so the first export also parses the deck."""
    folder.mkdir()
    python = partial(python_seconds, STUDYBV_HOME=folder / "home", TMPDIR=folder)
    export = partial(python, "-m", "studybv", "export", deck, "-o")
    return {
        "plain": python("-c", PLAIN_GENANKI, folder / "plain.apkg"),
        "a new deck to .apkg": export(folder / "large.apkg"),
        "the same again": export(folder / "large.apkg"),
        "to .csv": export(folder / "large.csv"),
    }
