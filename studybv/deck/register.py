"""The student's list of decks, and which file each deck id belongs to."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from studybv.deck.problems import DeckError, Problem
from studybv.files import replacing

VERSION = 1


class Claim(NamedTuple):
    path: Path
    title: str


@dataclass
class Register:
    path: Path
    added: list[Path] = field(default_factory=list)
    claims: dict[str, Claim] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Register":
        try:
            saved = json.loads(path.read_bytes())
            if saved["version"] > VERSION:
                message = "a newer studybv wrote this list of decks; update the program"
                raise DeckError([Problem(path, message)])
            claims = {
                name: Claim(Path(claim["path"]), str(claim["title"]))
                for name, claim in saved["claims"].items()
            }
            if not isinstance(saved["added"], list):
                raise TypeError
            return cls(path, list(map(Path, saved["added"])), claims)
        except (FileNotFoundError, NotADirectoryError):
            return cls(path)
        except (ValueError, TypeError, KeyError, AttributeError):
            message = (
                "the list of decks is damaged; delete this file and add your decks again."
                " No progress is kept in it"
            )
            raise DeckError([Problem(path, message)]) from None

    def save(self) -> None:
        """Writes only if something has changed."""
        if self == Register.read(self.path):
            return
        saved: dict[str, Any] = {
            "version": VERSION,
            "added": list(map(str, self.added)),
            "claims": {n: {"path": str(c.path), "title": c.title} for n, c in self.claims.items()},
        }
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path) as scratch:
            scratch.write_text(json.dumps(saved, indent=2), encoding="utf-8")

    def claim(self, name: str, claim: Claim) -> None:
        """Give an id to a file. If the file that had it was on the list, this takes its place."""
        if (old := self.claims.get(name)) and old.path != claim.path:
            moved = (claim.path if path == old.path else path for path in self.added)
            self.added = list(dict.fromkeys(moved))
        self.claims = {n: c for n, c in self.claims.items() if c.path != claim.path}
        self.claims[name] = claim

    def id_of(self, path: Path) -> str | None:
        return next((name for name, claim in self.claims.items() if claim.path == path), None)
