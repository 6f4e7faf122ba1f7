"""Where the code and the maths lie in a text, found without loading any parser."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

# Unicode keeps U+FDD0 to U+FDEF for use inside programs. Unlike `**`, these two highlight
# anywhere: in the middle of a word, of code or of a formula.
HIGHLIGHT_ON = "\ufdd0"
HIGHLIGHT_OFF = "\ufdd1"

CODE = (
    r"(?<!`)(?P<ticks>`{1,16})(?!`)(?:[^`\n]|\n(?!\s*\n)|(?!(?P=ticks)(?!`))`++)++(?P=ticks)(?!`)"
)
_FENCE = r"^[ >]*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+).*?(?:\n[ >]*+(?P=fence)[`~]*|\Z)"
_FORMULA = r"(?:[^$\\\n]|\\.|\n(?![ \t]*\n))++"
_SPAN = re.compile(
    rf"""(?P<code>{_FENCE}|{CODE})
    | (?P<bracketed>\\\((?:[^\\$\n]|\\[^()\n])*+\\\))
    | \\.
    | \$\$(?P<display>(?:\\text\{{[^{{}}]*\}}|[^$\\]|\\.)++)\$\$
    # Prices are not maths: no space inside the dollars and no digit outside, as in "$5 and $10".
    # A command leaves no doubt, as in "3$\times$4".
    | (?:(?<!\d)|(?=\$\\[a-zA-Z]))\$(?P<command>(?=\\[a-zA-Z]))?
      (?P<maths>(?!\s){_FORMULA})(?<![^\\]\s)(?<!\ \()\$(?(command)|(?!\d))
    """.replace("[ >]", r"[\ >]"),
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_MAY_OPEN = re.compile(r"[$`~\\]")
_KINDS: tuple[Literal["code", "bracketed", "display", "maths"], ...] = (
    "code",
    "bracketed",
    "display",
    "maths",
)

# Habits from papers' preambles, which neither LaTeX nor Anki knows unaided.
_ALIASES = {
    r"\argmin": r"\operatorname*{arg\,min}",
    r"\argmax": r"\operatorname*{arg\,max}",
    r"\bm": r"\boldsymbol",
    r"\mathbbm": r"\mathbb",
    r"\mathds": r"\mathbb",
    "%": r"\%",  # LaTeX would drop the rest of the formula as a comment.
}
_COMMAND = re.compile(r"\\[a-zA-Z]+|\\.|%")


class Span(NamedTuple):
    kind: Literal["code", "bracketed", "display", "maths"]  # "bracketed" is \(...\)
    start: int
    end: int
    content: str


def find_spans(text: str) -> Iterator[Span]:
    if not _MAY_OPEN.search(text):
        return
    for match in _SPAN.finditer(text):
        for kind in _KINDS:
            if match[kind]:
                yield Span(kind, match.start(), match.end(), match[kind])


def standard_latex(latex: str) -> str:
    return _COMMAND.sub(lambda command: _ALIASES.get(command[0], command[0]), latex)
