"""Blanks in Anki's form, `{{c1::text::hint}}`, with braces balanced."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from studybv.errors import StudyError
from studybv.text.spans import CODE, HIGHLIGHT_OFF, HIGHLIGHT_ON, find_spans

MAX_NUMBER = 500  # Anki makes no card for a higher one.
MAX_NESTING = 8

_TOKEN = re.compile(
    r"""(?P<open>\{\{c(?P<number>[0-9]{1,9})::)
    | (?P<near>\{\{\s*[cC]\s*\d[\d,\s]*+(?::+|;+)|\{\{\s*[cC]?\d*\s*::|\{[cC]\d+::|\{\{c\d+\s(?=\w))
    | \\[\\{}`] | [{}`] | ::
    # A slice such as w[::-1] holds no hint.
    | \[[^\[\]{}`$\s]*\]
    """,
    re.VERBOSE,
)
_CODE = re.compile(CODE)
_IN_ADDRESS = re.compile(r"(?:!\[[^\[\]]*\]\(|\]\(https?:)[^()]*\{\{c\d+::")
_EDGE = "\ufddf"  # Stands for a blank's brackets while the maths around them is found.


class ClozeError(StudyError):
    """Cloze text whose blanks cannot be read."""


@dataclass
class Blank:
    number: int
    parts: list["str | Blank"] = field(default_factory=list)
    hint: str = ""
    inside: str = "text"  # Or "maths" or "code", for a blank that is a part of one.


Parts = Sequence[str | Blank]


def _excerpt(text: str, start: int) -> str:
    return " ".join(text[start : start + 30].split()) + ("…" if len(text) > start + 30 else "")


def _open(text: str, token: re.Match[str], nesting: int) -> tuple[Blank, int]:
    """Read the blank that `token` opens; also gives the position after it."""
    where = _excerpt(text, token.start())
    number = int(token["number"])
    if not 1 <= number <= MAX_NUMBER:
        raise ClozeError(f"the blank `{where}` is misnumbered; use c1 to c{MAX_NUMBER}")
    if nesting >= MAX_NESTING:
        raise ClozeError(f"blanks are nested more than {MAX_NESTING} deep; split the card")
    blank = Blank(number)
    end = _read(text, token.end(), blank, nesting + 1)
    if end is None:
        raise ClozeError(
            f"the blank `{where}` is never closed; end it with }}}}, and balance the braces in it"
        )
    if all(isinstance(part, str) and not part.strip() for part in blank.parts):
        raise ClozeError(f"the blank `{where}` is empty; put the text to hide after the ::")
    return blank, end


def _read(text: str, start: int, blank: Blank, nesting: int) -> int | None:
    """Fill `blank` from `start`; gives the position after its `}}`, if there is one."""
    position, depth = start, 0
    colons: list[int] = []
    while token := _TOKEN.search(text, position):
        position = token.end()
        if token["near"]:
            raise ClozeError(
                f"`{_excerpt(text, token.start())}` is not quite a blank; write {{{{c1::text}}}}"
            )
        if token["open"]:
            inner, position = _open(text, token, nesting)
            blank.parts += [text[start : token.start()], inner]
            start, colons = position, []
        elif token[0] == "`" and nesting:
            code = _CODE.match(text, token.start())
            if code and "{{c" not in code[0] and "}}" in text[code.end() :].partition("{{c")[0]:
                position = code.end()
        elif token[0] == "::" and not depth:
            colons.append(token.start() - start)
        elif nesting and not depth and text.startswith("}}", token.start()):
            last, blank.hint = _split_hint(text[start : token.start()], colons)
            blank.parts.append(last)
            return position + 1
        else:
            depth = max(0, depth + {"{": 1, "}": -1}.get(token[0], 0))
    blank.parts.append(text[start:])
    return None


def _split_hint(body: str, colons: list[int]) -> tuple[str, str]:
    spans = list(find_spans(body)) if colons else []
    for at in colons:
        if not any(span.start < at < span.end for span in spans):
            return body[:at], body[at + 2 :].strip()
    return body, ""


def _place(parts: Parts) -> None:
    """Note which blanks lie inside a formula or code."""
    pieces: list[str] = []
    places: list[tuple[Blank, int, int]] = []

    def flatten(parts: Parts, at: int) -> int:
        for part in parts:
            pieces.append(part if isinstance(part, str) else _EDGE)
            start, at = at, at + len(pieces[-1])
            if isinstance(part, Blank):
                at = flatten([*part.parts, _EDGE], at)
                places.append((part, start, at - 1))
        return at

    flatten(parts, 0)
    spans = [span for span in find_spans("".join(pieces)) if span.kind != "bracketed"]
    owners = {at: span for span in spans for at in range(span.start, span.end)}
    for blank, start, end in places:
        owner = owners.get(start)
        if owner is not owners.get(end):
            raise ClozeError(
                f"blank c{blank.number} holds only one end of a formula or of code;"
                " put both ends inside the blank, or both outside"
            )
        if owner:
            blank.inside = "code" if owner.kind == "code" else "maths"


@functools.lru_cache(maxsize=256)
def parse(text: str) -> Parts:
    whole = Blank(0)
    _read(text, 0, whole, 0)
    if len(whole.parts) == 1:
        raise ClozeError("the cloze has no blank; mark the text to hide like {{c1::this}}")
    if _IN_ADDRESS.search(text):
        raise ClozeError("a blank is inside an address; put it around the whole image or link")
    if "$" in text or "`" in text or "~~~" in text:
        _place(whole.parts)
    return tuple(whole.parts)


def _blanks(parts: Parts) -> Iterator[Blank]:
    for part in parts:
        if isinstance(part, Blank):
            yield part
            yield from _blanks(part.parts)


def fill(parts: Parts, write: Callable[[Blank, str], str]) -> str:
    """The text, with each blank replaced by `write(blank, its own filled text)`."""
    return "".join(
        part if isinstance(part, str) else write(part, fill(part.parts, write)) for part in parts
    )


def hint_text(blank: Blank) -> str:
    """The hint, written to suit the place where the blank stands."""
    if blank.inside != "maths" or not blank.hint:
        return blank.hint
    if not re.search(r"[$\\^_]", blank.hint):
        return rf"\text{{{blank.hint}}}"
    if "$" not in blank.hint:
        return blank.hint
    pieces = enumerate(blank.hint.split("$"))
    return "".join(piece if odd % 2 else rf"\text{{{piece}}}" for odd, piece in pieces if piece)


def _plainly(blank: Blank, content: str) -> str:
    # The braces keep all of `e^{{c1::-x}}` in the exponent.
    return f"{{{content}}}" if blank.inside == "maths" else content


def _highlighted(blank: Blank, content: str) -> str:
    if blank.inside == "maths":
        return rf"{{\boxed{{{content}}}}}"
    return HIGHLIGHT_ON + content + HIGHLIGHT_OFF


def blank_numbers(text: str) -> tuple[int, ...]:
    return tuple(sorted({blank.number for blank in _blanks(parse(text))}))


def front(text: str, number: int) -> str:
    """Markdown for this package's renderers, with blank `number` as a highlighted `[…]`."""

    def write(blank: Blank, content: str) -> str:
        if blank.number != number:
            return _plainly(blank, content)
        return _highlighted(blank, f"[{hint_text(blank) or '…'}]")

    return fill(parse(text), write)


def back(text: str, number: int) -> str:
    """Markdown for this package's renderers, with blank `number` revealed and highlighted."""

    def write(blank: Blank, content: str) -> str:
        return (_highlighted if blank.number == number else _plainly)(blank, content)

    return fill(parse(text), write)


def hidden(text: str, number: int) -> list[str]:
    """What blank `number` hides, as Markdown that stands alone."""
    wrappers = {"text": "{}", "maths": "${}$", "code": "`` {} ``"}
    return [
        wrappers[blank.inside].format(fill(blank.parts, _plainly).strip())
        for blank in _blanks(parse(text))
        if blank.number == number
    ]
