"""The progress database of one data folder: the log, the schedule and small JSON documents."""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from studybv.store import connection
from studybv.store.backups import Backups
from studybv.store.connection import Damaged
from studybv.store.records import CardState, Event

FILE_NAME = "progress.db"
VERIFIED_AT_OPEN_BYTES = 8_000_000
"""Years of ordinary study. A larger file is verified by its daily backup, off the launch path."""

EVENT_COLUMNS = ", ".join(Event._fields)
_STATE_COLUMNS = ", ".join(CardState._fields)


class Database:
    def __init__(self, home: Path) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self.path = home / FILE_NAME
        self.backups = Backups(self.path)
        existed = self.path.exists()
        with self.explained():
            self._connection = connection.connect(self.path, create=True)
            try:
                self._prepare(existed)
            except BaseException:
                self._connection.close()
                raise

    def _prepare(self, existed: bool) -> None:
        version = connection.version_of(self._connection, self.path)
        if existed and not version and self.backups.latest():
            raise Damaged(f"{self.path} has been emptied")
        if self.path.stat().st_size < VERIFIED_AT_OPEN_BYTES:
            connection.verify(self._connection, self.path)
        # A short write-ahead log is soon reused, and a file that is not growing syncs faster.
        self._connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 200"
        )
        if version < connection.VERSION:
            if version:
                self.backups.take_before("migration")
            connection.upgrade(self._connection)
        self._use_write_ahead_log()

    def _use_write_ahead_log(self) -> None:
        # This switch does not wait for locks as other statements do.
        deadline = time.monotonic() + connection.LOCK_WAIT_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL").fetchall()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            else:
                return

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def explained(self) -> Iterator[None]:
        """As `connection.explained`, with the way out of a damaged file."""
        try:
            with connection.explained(self.path):
                yield
        except Damaged as error:
            if latest := self.backups.latest():
                way_out = f'restore the latest backup: studybv restore "{latest}"'
            else:
                way_out = "there is no backup here, so restore one of your own or move it aside"
            raise DamagedDatabase(f"{error}, and is left as it is; {way_out}") from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.explained(), connection.transaction(self._connection):
            yield

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError:
            with self.explained():  # Only now, as entering it costs more than most queries.
                raise

    def scan(self, sql: str, parameters: Sequence[Any] = ()) -> Iterator[Any]:
        """Rows as they are read, for a reader that stops early or cannot hold them all."""
        with self.explained():
            yield from self._connection.execute(sql, parameters)

    def events(self, card: str) -> list[Event]:
        """The card's events that stand, in order."""
        sql = f"SELECT {EVENT_COLUMNS} FROM log WHERE card = ? AND NOT undone ORDER BY id"
        return list(map(Event._make, self.rows(sql, [card])))

    def unite(self, events: Iterable[Event]) -> set[str]:
        """Add new events and take later revisions of known ones. Returns the cards that changed."""
        sql = f"""
            INSERT INTO log ({EVENT_COLUMNS}) VALUES ({", ".join("?" * len(Event._fields))})
            ON CONFLICT (id) DO UPDATE SET
                undone = excluded.undone, rating = excluded.rating, revision = excluded.revision
            WHERE (excluded.undone, excluded.revision, excluded.rating) > (undone, revision, rating)
            RETURNING card"""
        return {card for event in events for (card,) in self._connection.execute(sql, event)}

    def state(self, card: str) -> CardState:
        found = self.states("card = ?", [card])
        return found[0] if found else CardState(card)

    def states(self, condition: str = "TRUE", parameters: Sequence[Any] = ()) -> list[CardState]:
        sql = f"SELECT {_STATE_COLUMNS} FROM schedule WHERE {condition}"
        return list(map(CardState._make, self.rows(sql, parameters)))

    def save_state(self, state: CardState) -> None:
        if state == CardState(state.card):
            self._connection.execute("DELETE FROM schedule WHERE card = ?", [state.card])
        else:
            places = ", ".join("?" * len(state))
            self._connection.execute(f"REPLACE INTO schedule VALUES ({places})", state)

    def document_text(self, name: str) -> str | None:
        found = self.rows("SELECT json FROM documents WHERE name = ?", [name])
        return found[0][0] if found else None

    def document(self, name: str) -> Any:
        """None if there is no such document."""
        return json.loads(self.document_text(name) or "null")

    def documents(self, prefix: str) -> dict[str, Any]:
        """The documents whose names start with `prefix`, by the rest of their names."""
        sql = "SELECT name, json FROM documents WHERE instr(name, ?) = 1"
        return {name[len(prefix) :]: json.loads(text) for name, text in self.rows(sql, [prefix])}

    def save_document(self, name: str, value: Any) -> None:
        """None deletes it. Commits at once, unless a transaction is open."""
        if value is None:
            self.rows("DELETE FROM documents WHERE name = ?", [name])
        else:
            self.rows("REPLACE INTO documents VALUES (?, ?)", [name, json.dumps(value)])


class DamagedDatabase(connection.StoreError):
    """The student's own database is damaged; the message names the latest backup."""
