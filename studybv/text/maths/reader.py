"""Gives each LaTeX command its arguments, and turns it into atoms."""

import difflib
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from studybv.text.maths import symbols
from studybv.text.maths.atoms import Atom, Kind, MathsError, fraction, join, root
from studybv.text.maths.tokens import Group, Token, tokenise
from studybv.text.spans import HIGHLIGHT_OFF, HIGHLIGHT_ON

MAX_DEPTH = 30
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep; split it"
_TIGHT_COMMA = "\u066c"  # Stands for the {,} of 1{,}000.
_TEXT = ("text", "textrm", "textbf", "textit", "textsf", "texttt", "textnormal", "mbox", "emph")
_SIZES = [f"{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", *"lrm")]
_ANGLES = {"<": "⟨", ">": "⟩"}
_SHORTHANDS = {
    **{letter: rf"\mathbb{{{letter}}}" for letter in "ERNPZ"},
    **{name: rf"\operatorname{{{name}}}" for name in ("Var", "Cov", "Bias", "tr", "sign", "rank")},
    "norm": r"\|...\|",
    "abs": "|...|",
    "over": r"\frac{...}{...}",
    "choose": r"\binom{...}{...}",
}


class Reader:
    def __init__(self, tokens: Iterable[Token], depth: int = 0, tight: bool = False) -> None:
        self.tokens = deque(tokens)
        self.depth = depth
        self.tight = tight

    def inner(self, tokens: Iterable[Token], tight: bool = False) -> list[Atom]:
        return Reader(tokens, self.depth, self.tight or tight).row()

    def row(self) -> list[Atom]:
        atoms: list[Atom] = []
        while (token := self.peek()) is not None:
            if token in ("^", "_"):
                self.tokens.popleft()
                base = atoms.pop() if atoms and atoms[-1].kind is not Kind.SPACE else Atom("")
                atoms.append(_scripted(base, str(token), self.argument(str(token), tight=True)))
            elif token == "'" and atoms:
                self.tokens.popleft()
                atoms[-1] = _primed(atoms[-1])
            else:
                listed = bool(atoms) and atoms[-1].kind in (Kind.OPEN, Kind.COMMA)
                atoms += self.number(listed) or self.next()
        return atoms

    def peek(self) -> Token | None:
        while self.tokens and isinstance(self.tokens[0], str) and self.tokens[0].isspace():
            self.tokens.popleft()
        return self.tokens[0] if self.tokens else None

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        if found:
            self.tokens.popleft()
        return found

    def number(self, listed: bool) -> list[Atom]:
        """A whole number at once. In a list, a comma parts items rather than thousands."""
        ahead = ""
        for token in islice(self.tokens, 60):
            token = _TIGHT_COMMA if token == Group([","]) else token
            if not isinstance(token, str) or token not in f"0123456789.,{_TIGHT_COMMA}":
                break
            ahead += token
        thousands = _TIGHT_COMMA if listed else f"[,{_TIGHT_COMMA}]"
        decimals = rf"[.{_TIGHT_COMMA}]\d+"
        found = re.match(rf"\d+(?:{thousands}\d{{3}}(?!\d))*(?:{decimals})?|\.\d+", ahead)
        if not found:
            return []
        for _ in found[0]:
            self.tokens.popleft()
        return [Atom(found[0].replace(_TIGHT_COMMA, ","), Kind.NUMBER)]

    def next(self) -> list[Atom]:
        token = self.tokens.popleft()
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise MathsError(_TOO_DEEP)
        if isinstance(token, Group):
            atoms = self.environment(token) if token.name.strip("$") else self.inner(token.tokens)
        elif token.startswith("\\"):
            atoms = self.command(token[1:])
        elif token == "&":
            raise MathsError("& belongs in a matrix or an alignment; write \\& for the sign")
        else:
            atoms = [Atom(" ", Kind.SPACE) if token == "~" else symbols.character(token)]
        self.depth -= 1
        return atoms

    def raw(self, command: str) -> list[Token]:
        if self.peek() in (None, "^", "_"):
            name = command if command in ("^", "_") else f"\\{command}"
            raise MathsError(f"`{name}` lacks an argument; give it one in braces")
        token = self.tokens[0]
        return token.tokens if isinstance(token, Group) and not token.name else [token]

    def take(self, command: str) -> list[Token]:
        tokens = self.raw(command)
        self.tokens.popleft()
        return tokens

    def argument(self, command: str, tight: bool = False) -> list[Atom]:
        self.raw(command)
        outer, self.tight = self.tight, self.tight or tight
        atoms = self.next()
        self.tight = outer
        return atoms

    def option(self) -> list[Token]:
        tokens: list[Token] = []
        if self.accept("["):
            if "]" not in self.tokens:
                raise MathsError("a [ after a command is never closed; add the ]")
            while (token := self.tokens.popleft()) != "]":
                tokens.append(token)
        return tokens

    def command(self, name: str) -> list[Atom]:
        if name in _COMMANDS:
            return _COMMANDS[name](self, name)
        if name in symbols.SILENT:
            return []
        if name in symbols.commands():
            return [symbols.commands()[name]]
        raise MathsError(f"unknown command `\\{name}`; {_suggestion(name)}")

    def prose(self, tokens: list[Token]) -> str:
        text = ""
        words = Reader(tokens, self.depth + 1, self.tight)
        if words.depth > MAX_DEPTH:
            raise MathsError(_TOO_DEEP)
        while words.tokens:
            token = words.tokens[0]
            if isinstance(token, Group) and not token.name:
                text += words.prose(words.take("text"))
            elif token == r"\boxed":
                words.tokens.popleft()
                text += HIGHLIGHT_ON + words.prose(words.take("boxed")) + HIGHLIGHT_OFF
            elif isinstance(token, Group) or token.startswith("\\"):
                text += join(words.next())
            else:
                text += str(words.tokens.popleft()).replace("~", " ")
        return re.sub(r"\s+", " ", text)

    def environment(self, group: Group) -> list[Atom]:
        name = group.name.removesuffix("*")
        if name not in symbols.MATRICES and name not in symbols.ALIGNMENTS:
            raise MathsError(f"unknown environment `{name}`; use aligned, cases or bmatrix")
        body = Reader(group.tokens)
        if name == "array":
            body.take("begin{array}")
        rows = [_split(_without_gap(row), "&") for row in _split(body.tokens, "\\\\")]
        if name in symbols.ALIGNMENTS:
            return self.alignment(rows)
        lines = []
        for row in rows:
            cells = [join(self.inner(cell), self.tight).strip().rstrip(",;") for cell in row]
            lines.append(", ".join(cells) if any(cells) else "")
        left, right = symbols.MATRICES[name]
        return [Atom(left + "; ".join(filter(None, lines)) + right, Kind.FENCED)]

    def alignment(self, rows: list[list[list[Token]]]) -> list[Atom]:
        atoms: list[Atom] = []
        for row in rows:
            cells = [self.inner(cell) for cell in row]
            line: list[Atom] = []
            for index, cell in enumerate(cells):
                # Columns come in pairs, and each pair is an equation or a remark.
                line += [Atom("  ", Kind.SPACE), *cell] if index and index % 2 == 0 else cell
            while line and line[0].kind is Kind.SPACE:
                del line[0]
            if atoms and line and atoms[-1].kind is not Kind.COMMA:
                runs_on = line[0].kind is Kind.RELATION or (
                    line[0].kind is Kind.BINARY and not cells[0]
                )
                atoms += [] if runs_on else [Atom(";", Kind.COMMA)]
            atoms += line
        return atoms


def _split(tokens: Iterable[Token], separator: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _without_gap(row: list[Token]) -> list[Token]:
    """A row less the `[4pt]` of a `\\\\[4pt]` before it."""
    start = "".join(token if isinstance(token, str) else "?" for token in row[:12])
    gap = re.match(r"\[-?[\d.]+(?:pt|em|ex|mm|cm)\]", start)
    return row[gap.end() :] if gap else row


def _suggestion(name: str) -> str:
    if name in _SHORTHANDS:
        return f"write `{_SHORTHANDS[name]}`"
    close = difflib.get_close_matches(name, [*_COMMANDS, *symbols.commands()], n=1, cutoff=0.75)
    if close:
        return f"did you mean `\\{close[0]}`?"
    return f"check its spelling, or write `\\operatorname{{{name}}}` for a name"


def _scripted(base: Atom, sign: str, script: list[Atom]) -> Atom:
    if base.sup if sign == "^" else base.sub:
        base = Atom(f"({join([base])})", Kind.FENCED)
    return replace(base, sup=tuple(script)) if sign == "^" else replace(base, sub=tuple(script))


def _primed(base: Atom) -> Atom:
    if base.sup or base.kind in (Kind.FRACTION, Kind.ROOT, Kind.BAR):
        return replace(base, sup=(*base.sup, Atom("′")))
    return replace(base, text=base.text + "′")


def _fraction(reader: Reader, name: str) -> list[Atom]:
    return [fraction(reader.argument(name), reader.argument(name), reader.tight)]


def _binomial(reader: Reader, name: str) -> list[Atom]:
    pair = [*reader.argument(name), Atom(",", Kind.COMMA), *reader.argument(name)]
    return [Atom(f"C({join(pair, reader.tight)})")]


def _root(reader: Reader, name: str) -> list[Atom]:
    return [root(reader.inner(reader.option(), True), reader.argument(name), reader.tight)]


def _accent(reader: Reader, name: str) -> list[Atom]:
    mark, word = symbols.ACCENTS[name]
    body = reader.argument(name)
    # The mean of x² is not the square of x̄.
    if len(body) == 1 and not body[0].sup:
        letters = body[0].text.strip(HIGHLIGHT_ON + HIGHLIGHT_OFF)
        if sum(not unicodedata.combining(letter) for letter in letters) == 1:
            accented = unicodedata.normalize("NFC", letters + mark)
            return [replace(body[0], text=body[0].text.replace(letters, accented))]
    return [Atom(f"{word}({join(body, reader.tight)})", Kind.WORD)]


def _alphabet(reader: Reader, name: str) -> list[Atom]:
    def convert(atom: Atom) -> Atom:
        letters = unicodedata.normalize("NFD", atom.text)
        text = "".join(symbols.lettered(letter, symbols.ALPHABETS[name]) for letter in letters)
        return replace(atom, text=unicodedata.normalize("NFC", text))

    kept = (Kind.FUNCTION, Kind.FRACTION, Kind.ROOT)
    return [atom if atom.kind in kept else convert(atom) for atom in reader.argument(name)]


def _upright(reader: Reader, name: str) -> list[Atom]:
    """Letters that run together make a name."""
    atoms: list[Atom] = []
    for atom in reader.argument(name):
        last = atoms[-1] if atoms else None
        if last and last.text[-1:].isalpha() and atom.text.isalnum() and not (last.sub or last.sup):
            atoms[-1] = replace(atom, text=last.text + atom.text, kind=Kind.WORD)
        else:
            atoms.append(atom)
    return atoms


def _operator(reader: Reader, name: str) -> list[Atom]:
    reader.accept("*")
    return [Atom(join(reader.argument(name), True).replace("−", "-"), Kind.FUNCTION)]


def _text(reader: Reader, name: str) -> list[Atom]:
    text = reader.prose(reader.take(name))
    return [Atom(text, Kind.SPACE if text == " " else Kind.WORD if text[1:] else Kind.SYMBOL)]


def _delimiter(reader: Reader, name: str) -> list[Atom]:
    if reader.accept("."):
        return []
    kind = {"left": Kind.OPEN, "right": Kind.CLOSE, "middle": Kind.RELATION}.get(name)
    atoms = reader.argument(name)
    if len(atoms) == 1 and atoms[0].text in _ANGLES:
        return [symbols.character(_ANGLES[atoms[0].text])]
    return [replace(atom, kind=kind) if kind and atom.kind is Kind.BAR else atom for atom in atoms]


def _stacked(reader: Reader, name: str) -> list[Atom]:
    note, base = reader.argument(name, tight=True), reader.argument(name)
    if len(base) != 1:
        named = base and base[0].kind is Kind.FUNCTION
        text = join(base, reader.tight)
        base = [Atom(text, Kind.FUNCTION) if named else Atom(f"({text})", Kind.FENCED)]
    return [_scripted(base[0], "_" if name == "underset" else "^", note)]


def _arrow(reader: Reader, name: str) -> list[Atom]:
    below, above = reader.inner(reader.option(), True), reader.argument(name, tight=True)
    arrow = "→" if name == "xrightarrow" else "←"
    return [Atom(arrow, Kind.RELATION, tuple(below), tuple(above))]


def _brace(reader: Reader, name: str) -> list[Atom]:
    """The label goes inside the brackets, where it cannot be taken for a power or a factor."""
    body = reader.argument(name)
    if not (reader.accept("_") or reader.accept("^")):
        return body
    label = join(reader.argument(name)).strip()
    return [Atom(f"⟦{label}: {join(body, reader.tight)}⟧")]


def _boxed(reader: Reader, name: str) -> list[Atom]:
    atoms = reader.argument(name)
    if not atoms:
        return []
    atoms[0] = replace(atoms[0], text=HIGHLIGHT_ON + atoms[0].text)
    atoms[-1] = _end_highlight(atoms[-1])
    return atoms


def _end_highlight(atom: Atom) -> Atom:
    if atom.sup:
        return replace(atom, sup=(*atom.sup[:-1], _end_highlight(atom.sup[-1])))
    if atom.sub:
        return replace(atom, sub=(*atom.sub[:-1], _end_highlight(atom.sub[-1])))
    return replace(atom, text=atom.text + HIGHLIGHT_OFF)


def _negated(reader: Reader, name: str) -> list[Atom]:
    return [
        replace(atom, text=unicodedata.normalize("NFC", atom.text + "\u0338"))
        for atom in reader.argument(name)
    ]


def _aside(reader: Reader, name: str) -> list[Atom]:
    reader.accept("*")
    text = join(reader.argument(name), reader.tight)
    return [Atom(f" (mod {text})" if name == "pmod" else f"  ({text})", Kind.WORD)]


def _unseen(reader: Reader, name: str) -> list[Atom]:
    reader.accept("*")
    reader.take(name)
    return [Atom(" ", Kind.SPACE)] if name == "hspace" else []


_HANDLERS: dict[Callable[[Reader, str], list[Atom]], Iterable[str]] = {
    _fraction: ("frac", "dfrac", "tfrac", "cfrac"),
    _binomial: ("binom", "dbinom", "tbinom"),
    _root: ("sqrt",),
    _accent: symbols.ACCENTS,
    _alphabet: symbols.ALPHABETS,
    _upright: ("mathrm", "mathit", "mathsf", "mathtt", "mathnormal"),
    _operator: ("operatorname", "mathop"),
    _text: _TEXT,
    _delimiter: ("left", "right", "middle", *_SIZES),
    _stacked: ("overset", "stackrel", "underset"),
    _arrow: ("xrightarrow", "xleftarrow"),
    _brace: ("underbrace", "overbrace"),
    _boxed: ("boxed",),
    _negated: ("not",),
    _aside: ("pmod", "tag"),
    _unseen: ("color", "textcolor", "label", "phantom", "vphantom", "hphantom", "hspace"),
    Reader.argument: ("substack", "mathrel", "mathbin", "mathord", "smash"),
}
_COMMANDS = {name: handler for handler, names in _HANDLERS.items() for name in names}


def read(latex: str) -> list[Atom]:
    try:
        return Reader(tokenise(latex)).row()
    except RecursionError:
        raise MathsError(_TOO_DEEP) from None
