"""Importing 10,000 cards, beside Anki's own import of the same files."""

import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from anki.collection import AddNoteRequest, Collection, ExportAnkiPackageOptions

from benchmarks.harness import Result, python_seconds

CARDS = 10_000
REVIEWS_A_CARD = 5

# Every note has one card, and every formula is different, so no cache can help.
CYCLE = (
    ("Basic", "What is the variance of <b>fit {n}</b>?", r"About \(\sigma^2/{n}\)."),
    ("Basic", "Name for case {n}", "Overfitting,&nbsp;case {n}<br>It has high variance."),
    ("Cloze", "Fit {n} errs by bias² plus {{{{c1::variance}}}} plus noise.", "See week {n}."),
    ("Basic", "What steadies fit {n}?", "<ul><li>More data</li><li>A penalty</li></ul>"),
    ("Basic (type in the answer)", "What is penalty {n} called?", "lasso"),
)

# Anki copies HTML from one database to another; it converts nothing.
ANKI_IMPORT = """
import sys
from anki.collection import *
path, collection = sys.argv[1], Collection(sys.argv[2])
if path.endswith(".apkg"):
    options = ImportAnkiPackageOptions(with_scheduling=len(sys.argv) > 3)
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=path, options=options))
else:
    metadata = collection.get_csv_metadata(path, None)
    collection.import_csv(ImportCsvRequest(path=path, metadata=metadata))
collection.close()
"""


def _write_package(path: Path) -> None:
    collection = Collection(str(path.with_suffix(".anki2")))
    requests = []
    for n in range(CARDS):
        kind, *fields = CYCLE[n % len(CYCLE)]
        note = collection.new_note(collection.models.by_name(kind))
        note.fields = [field.format(n=n) for field in fields]
        requests.append(AddNoteRequest(note, 1))
    collection.add_notes(requests)
    start = int(time.time() - 100 * 86_400) * 1000
    collection.db.executemany(
        "INSERT INTO revlog VALUES (?, ?, -1, 3, 3, 1, 2500, 4000, ?)",
        [
            (start + review**2 * 86_400_000 + place, card, min(review, 1))
            for place, card in enumerate(collection.find_cards(""))
            for review in range(REVIEWS_A_CARD)
        ],
    )
    collection.db.execute("UPDATE cards SET type = 2, queue = 2")
    options = ExportAnkiPackageOptions(with_scheduling=True)
    collection.export_anki_package(out_path=str(path), options=options, limit=None)
    collection.close()


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        package, table = folder / "large.apkg", folder / "large.csv"
        _write_package(package)
        rows = (f"What is the variance of fit {n}?,About 1/{n}\n" for n in range(CARDS))
        table.write_text("".join(rows), encoding="utf-8")
        python = partial(python_seconds, STUDYBV_HOME=folder / "home")
        runs = (
            ("from .apkg", package, (), 5),
            ("from .csv", table, (), 5),
            (f"with {CARDS * REVIEWS_A_CARD:,} reviews", package, ("--with-progress",), None),
        )
        for n, (name, path, options, target) in enumerate(runs):
            yield Result(
                f"Import {CARDS:,} cards {name}",
                python("-m", "studybv", "import", path, "-o", folder / f"{n}.yaml", *options),
                baseline_name="Anki's own import",
                baseline=python("-c", ANKI_IMPORT, path, folder / f"{n}.anki2", *options),
                at_most=target,
                absolute=True,
            )
