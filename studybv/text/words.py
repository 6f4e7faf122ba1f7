"""Text as words, numbers and signs, so that different typings of one thing compare equal."""

import functools
import re
import unicodedata

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma sigma tau upsilon phi chi psi omega"
)
GREEK = dict(zip("αβγδεζηθικλμνξοπρςστυφχψω", _GREEK_NAMES.split(), strict=True))
_SPELT = str.maketrans(
    {
        **{letter: f" {name} " for letter, name in GREEK.items()},
        **{"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=", "≪": "<<", "≫": ">>", "→": "->"},
        **{"∞": " infinity ", "√": " sqrt ", "∑": " sum ", "&": " and ", "∼": "~", "‖": "||"},
        **dict.fromkeys("·×⋅∗", "*"),
        **dict.fromkeys("‐‑–—", "-"),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
        **dict.fromkeys("’‘′", "'"),
        **dict.fromkeys('_\\$`"“”«»¿¡', " "),
        "⁄": "/",
    }
)
_RAISED = re.compile("[⁰¹²³⁴-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ]+")
_ACCENT_NAMES = {"\u0302": " hat ", "\u0304": " bar ", "\u0303": " tilde ", "\u0338": " not "}
_ACCENTED = re.compile(r"([A-Za-z]*)([^\W\d_])([\u0300-\u036f\u20d7]+)(?=([A-Za-z]*))")
_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?|(?<![\w.])\.\d+|\S")
_AMERICAN = re.compile(r"(?<=\w{3}[iy])z(?=e|ing|ation|able)|(?<=\w{3}o)u(?=r(?:s|hood)?\b)")


def _accent(match: re.Match[str]) -> str:
    """The accent of "naïve" is spelling; that of ŷ is meaning."""
    before, letter, marks, after = match.groups()
    if len(before + after) >= 2 and letter.isascii():
        return before + letter
    return before + letter + "".join(_ACCENT_NAMES.get(mark, f" {mark} ") for mark in marks)


def is_word(token: str, letters: int = 1) -> bool:
    """A word of the language, at least `letters` long, as opposed to the name of a symbol."""
    return token.isalpha() and len(token) >= letters and token not in GREEK.values()


@functools.lru_cache(maxsize=1024)
def tokens(text: str) -> tuple[str, ...]:
    """Lower case and British spelling; σ² and `\\sigma^{2}` differ only in their brackets."""
    text = _RAISED.sub(r"^(\g<0>)", text).replace("≠", "!=").replace("**", "^")
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    text = _ACCENTED.sub(_accent, unicodedata.normalize("NFKD", text)).casefold().translate(_SPELT)
    text = re.sub(r"n't\b", " not", text.replace("won't", "will not").replace("cannot", "can not"))
    text = re.sub(r"'(?=s\b)|(?<=\w\w)'|(?<![\w)'])'", "", text)
    text = _AMERICAN.sub(lambda letter: "s" if letter[0] == "z" else "", text)
    return tuple(
        "0" + token if token[1:] and token[0] == "." else token for token in _TOKEN.findall(text)
    )
