"""Whole, verified copies of the database, and the rotating folder that keeps them."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from studybv.files import SCRATCH_PREFIX, replacing
from studybv.store.connection import connect, explained, verify

KEPT_OF_EACH_KIND = 14


def copy_database(source: Path, target: Path) -> None:
    """A consistent copy, even while another connection writes. A damaged one is never kept."""
    with replacing(target) as scratch, explained(source), closing(connect(source)) as original:
        original.execute("VACUUM INTO ?", [str(scratch)])
        with closing(sqlite3.connect(scratch)) as copy:
            verify(copy, source)


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.parent / "backups"

    def latest(self) -> Path | None:
        return max(self.folder.glob("*.db"), key=lambda path: path.stat().st_mtime, default=None)

    def daily_path(self, day: int) -> Path:
        return self.folder / f"daily-{date.fromordinal(day)}.db"

    def take_daily(self, day: int) -> Path:
        return self._take(self.daily_path(day), "daily")

    def take_before(self, change: str) -> Path:
        kind = f"before-{change}"
        return self._take(self.folder / f"{kind}-{timestamp()}.db", kind)

    def _take(self, target: Path, kind: str) -> Path:
        self.folder.mkdir(exist_ok=True)
        copy_database(self._database, target)
        # The new one is spared by name: with the clock set back it would sort as the oldest.
        others = sorted(path for path in self.folder.glob(f"{kind}-*.db") if path != target)
        for old in others[: -(KEPT_OF_EACH_KIND - 1)]:
            old.unlink(missing_ok=True)
        for leftover in self.folder.glob(f"{SCRATCH_PREFIX}*"):
            if _older_than_an_hour(leftover):  # From a killed run, not from one at work.
                shutil.rmtree(leftover, ignore_errors=True)
        return target


def timestamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"


def _older_than_an_hour(path: Path) -> bool:
    try:
        return time.time() - path.stat().st_mtime > 3600
    except FileNotFoundError:
        return False
