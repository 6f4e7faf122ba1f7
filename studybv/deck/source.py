"""A deck file's text, and the problems found in it so far."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from studybv.deck.limits import MAX_FILE_BYTES, MAX_PROBLEMS
from studybv.deck.problems import DeckError, Problem

_LINE_END = re.compile(r"[\r\n]|\Z")


@dataclass(frozen=True)
class Mark:
    """A place in the text, counted in characters from 0. PyYAML's marks have the same shape."""

    index: int = 0
    line: int = 0
    column: int = 0


@dataclass
class Source:
    path: Path
    text: str
    problems: list[Problem] = field(default_factory=list)

    @classmethod
    def decode(cls, path: Path, data: bytes) -> "Source":
        try:
            return cls(path, data.decode(json.detect_encoding(data)))
        except UnicodeDecodeError as error:
            readable = bytes(error.object[: error.end + 200]).decode(error.encoding, "replace")
            source = cls(path, readable)
            message = "the file is not UTF-8 text; save it again with the encoding set to UTF-8"
            raise source.refusal(source.mark_at(readable.find("\ufffd")), message) from None

    def mark_at(self, index: int) -> Mark:
        start = max(self.text.rfind(end, 0, index) for end in "\r\n") + 1
        line = max(self.text.count(end, 0, index) for end in "\r\n")
        return Mark(index, line, index - start)

    def line_at(self, mark: Mark) -> str:
        start = mark.index - mark.column
        end = _LINE_END.search(self.text, start)
        return self.text[start : end.start() if end else start]

    def quoted_from(self, mark: Mark) -> str:
        """The line, with everything from `mark` onwards in single quotes."""
        line = self.line_at(mark)
        return line[: mark.column] + single_quoted(line[mark.column :].rstrip())

    def problem(self, mark: Mark, message: str, corrected: str = "") -> Problem:
        text = self.line_at(mark)[:5000]
        return Problem(self.path, message, mark.line + 1, mark.column + 1, text, corrected[:5000])

    def report(self, mark: Mark, message: str, corrected: str = "") -> None:
        if len(self.problems) >= MAX_PROBLEMS:
            raise self.refusal(mark, "there are more problems from here on; mend these first")
        self.problems.append(self.problem(mark, message, corrected))

    def refusal(self, mark: Mark, message: str) -> DeckError:
        """The error for a problem that ends the reading."""
        return DeckError([*self.problems, self.problem(mark, message)])


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def read_bytes(path: Path) -> bytes:
    try:
        # Reading a pipe or a device might never end.
        if path.exists() and not path.is_file():
            raise DeckError([Problem(path, "this is not a file; name a .yaml file")])
        if path.stat().st_size > MAX_FILE_BYTES:
            message = f"the file is larger than {MAX_FILE_BYTES >> 20} MB; split it"
            raise DeckError([Problem(path, message, 1, 1)])
        return path.read_bytes()
    except FileNotFoundError:
        message = (
            "this has gone missing; put it back, or `studybv add` it from its new place."
            " Its progress is kept"
        )
    except OSError as error:
        message = f"the file cannot be read ({error.strerror}); check its permissions"
    raise DeckError([Problem(path, message)])
