"""Progress in and out of a data folder: a backup to write, to merge or to restore."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from studybv.files import replacing
from studybv.store import connection
from studybv.store.backups import copy_database, timestamp
from studybv.store.connection import Damaged, StoreError
from studybv.store.database import EVENT_COLUMNS, FILE_NAME, DamagedDatabase, Database
from studybv.store.records import Event

_SIDE_FILES = ("-wal", "-shm", "-journal")


@contextmanager
def _working_copy(backup: Path) -> Iterator[Path]:
    """A sound, up-to-date copy. The original may be read-only, and is never changed."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, FILE_NAME)
        shutil.copyfile(backup, copy)
        if (
            recent := Path(f"{backup}-wal")
        ).exists():  # A live database keeps its last answers here.
            shutil.copyfile(recent, f"{copy}-wal")
        try:
            with connection.explained(backup), closing(connection.connect(copy)) as opened:
                version = connection.version_of(opened, backup)
                if not version:
                    raise Damaged(f"{backup} is empty")
                connection.verify(opened, backup)
                if version < connection.VERSION:
                    connection.upgrade(opened)
        except Damaged as error:
            raise StoreError(f"{error}; give a file that `studybv backup` wrote") from error
        yield copy


@contextmanager
def events_of(backup: Path) -> Iterator[Iterator[Event]]:
    with _working_copy(backup) as copy, closing(connection.connect(copy)) as opened:
        yield map(Event._make, opened.execute(f"SELECT {EVENT_COLUMNS} FROM log"))


def back_up(home: Path, target: Path) -> None:
    with closing(Database(home)) as database:
        if target.exists() and not _may_replace(target, database.path):
            raise StoreError(f"{target} exists and is not an earlier backup; name another file")
        with database.explained():
            copy_database(database.path, target)


def _may_replace(target: Path, database: Path) -> bool:
    if target.is_dir() or target.samefile(database):
        return False
    try:
        with connection.explained(target), closing(connection.connect(target)) as opened:
            connection.version_of(opened, target)
            # A backup has no write-ahead log; another folder's live database does.
            return opened.execute("PRAGMA journal_mode").fetchall() != [("wal",)]
    except Damaged:
        return False


def restore(home: Path, backup: Path) -> Path:
    """Put the backup in the database's place. Returns where what was there is now kept."""
    with _working_copy(backup) as copy:
        try:
            with closing(Database(home)) as current, current.explained():
                kept = current.backups.take_before("restore")
        except DamagedDatabase:
            kept = _set_aside(home / FILE_NAME)
            with replacing(home / FILE_NAME) as scratch:
                shutil.copyfile(copy, scratch)
        else:
            # SQLite's own copy is one transaction, and safe beside a second copy of the program.
            with (
                connection.explained(current.path),
                closing(sqlite3.connect(copy)) as source,
                closing(connection.connect(current.path)) as target,
            ):
                source.backup(target)
    return kept


def _set_aside(damaged: Path) -> Path:
    """The damaged file stays until its replacement is whole, so a crash cannot leave neither."""
    kept = damaged.with_name(f"damaged-{timestamp()}.db")
    shutil.copyfile(damaged, kept)
    for suffix in _SIDE_FILES:
        if (side := Path(f"{damaged}{suffix}")).exists():
            side.rename(f"{kept}{suffix}")
    return kept
