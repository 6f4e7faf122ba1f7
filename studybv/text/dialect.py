"""CommonMark with tables, less every reading that would swallow a card's characters."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline

BlockRule = Callable[[StateBlock, int, int, bool], bool]

_WEB_LINK = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*\])*+\]\(<?(?:https?://|mailto:)")
_SPACED_IMAGE = re.compile(
    r"!\[([^\[\]]*+)\]\(((?:[^()<>\n]|\([^()\n]*+\)){1,300}?\.[a-zA-Z]{3,4})\)"
)
_BEFORE_EMPHASIS = re.compile(r"""[\s(\[{"'“‘«—–/*_\ufdd0-\ufdd7-]""")
_AFTER_PARAGRAPH = ["paragraph", "blockquote", "list"]


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Emphasis starts only at a word's start, so `2*3*4`, `x**2` and `__init__` stay whole."""
    start = state.pos
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    run = state.src[start : state.pos]
    before = state.src[start - 1] if start else " "
    after = state.src[state.pos : state.pos + 1] or " "
    dunder = run.startswith("__")
    opens = bool(_BEFORE_EMPHASIS.match(before)) and not (after.isspace() or after in ")],;/")
    closes = not before.isspace() and (run.startswith("**") or not after.isalnum())
    for delimiter in state.delimiters[-len(run) :]:
        delimiter.open, delimiter.close = opens and not dunder, closes and not dunder
    return True


def _link(state: StateInline, silent: bool) -> bool:
    """`E[Y](1 - p)` is a product, not a link."""
    return bool(_WEB_LINK.match(state.src, state.pos)) and rules_inline.link(state, silent)


def _image(state: StateInline, silent: bool) -> bool:
    """A file's name may hold spaces, as a screenshot's does."""
    if rules_inline.image(state, silent):
        return True
    if not (found := _SPACED_IMAGE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.attrs = {"src": found[2].strip()}
        token.children = state.md.inline.parse(found[1], state.md, state.env, [])
    state.pos = found.end()
    return True


def _only(pattern: str, rule: BlockRule) -> BlockRule:
    starts = re.compile(pattern).match
    return lambda state, line, end, silent: (
        bool(starts(getLine(state, line))) and rule(state, line, end, silent)
    )


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A row with too many cells would lose them, so such a table stays as it was typed."""
    first_token = len(state.tokens)
    found = rules_block.table(state, start, end, silent)
    if silent or not found:
        return found
    rows = [getLine(state, line).strip() for line in range(start, state.line)]
    widths = [len(escapedSplit(row.removeprefix("|").removesuffix("|"))) for row in rows]
    if max(widths) > widths[0]:
        del state.tokens[first_token:]
        state.line = start
        return False
    return True


def _build() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
    parser.disable(["code", "hr", "lheading", "reference", "html_block", "html_inline"])
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.at("link", _link)
    parser.inline.ruler.at("image", _image)
    # "# of samples", "> 0" and "+ 2" are text, even at the start of a line.
    blocks: dict[str, BlockRule] = {
        "heading": _only(r"#{2,6} +[^#\s](?!.*#\s*$)", rules_block.heading),
        "blockquote": _only(r">(?!=|\s*[-−.]?\d)", rules_block.blockquote),
        "list": _only(r"(?:[-*]|[1-9]\d*[.)]|0[.)])[ \t]+\S", rules_block.list_block),
        "table": _table,
    }
    for name, rule in blocks.items():
        ends = [other for other in _AFTER_PARAGRAPH if other != "list" or name == "blockquote"]
        parser.block.ruler.at(name, rule, {"alt": ends})
    return parser


PARSER = _build()
