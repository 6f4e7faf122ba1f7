"""The database's history. Add a migration at the end; never change one that is released.

After adding one, raise `connection.VERSION` to match.
"""

import sqlite3

from sqlite_utils import Database, Migrations

migrations = Migrations("studybv")


@migrations()
def create_tables(db: Database) -> None:
    db.table("log").create(
        {
            "id": int,
            "card": str,
            "at": int,
            "day": int,
            "action": str,
            "rating": int,
            "seed": int,
            "response": str,
            "verdict": str,
            "ratio": float,
            "duration": int,
            "undone": int,
            "revision": int,
        },
        pk="id",
        not_null=["card", "at", "day", "action", "undone", "revision"],
    )
    db.table("log").create_index(["card"])
    db.execute("CREATE INDEX idx_log_estimates ON log (id) WHERE ratio IS NOT NULL")
    db.execute(
        """CREATE TABLE schedule (
            card TEXT PRIMARY KEY,
            stability REAL,
            difficulty REAL,
            due INTEGER,
            first_day INTEGER,
            last_day INTEGER,
            reviews INTEGER NOT NULL,
            misses INTEGER NOT NULL,
            suspended INTEGER NOT NULL,
            buried_until INTEGER NOT NULL,
            trail BLOB NOT NULL
        ) WITHOUT ROWID"""
    )
    db.table("schedule").create_index(["due", "suspended", "buried_until", "last_day"])
    db.table("schedule").create_index(["last_day", "first_day"])
    db.table("documents").create({"name": str, "json": str}, pk="name", not_null=["json"])


def migrate(connection: sqlite3.Connection) -> None:
    """Apply what is pending, inside the caller's transaction."""
    db = Database(connection, execute_plugins=False)
    migrations.apply(db)
    db.execute(f"PRAGMA user_version = {len(migrations.applied(db))}")
