"""The words that follow an answer: the verdict, the key, and why."""

from collections.abc import Iterator

from rich.text import Text
from textual.content import Content

from studybv.questions.question import Mark, Question, Verdict
from studybv.text.terminal import render_text
from studybv.tui.page import MUTED

_VERDICTS = {
    Verdict.RIGHT: Content.styled("✓ Right", "bold $text-success"),
    Verdict.WRONG: Content.styled("✗ Wrong", "bold $text-error"),
    Verdict.UNREADABLE: Content.styled("✗ Unreadable", "bold $text-error"),
    Verdict.UNSURE: Content.styled("? You decide", "bold $text-warning"),
}
_NOT_ANSWERED = Content.styled("✗ Not answered", "bold $text-error")


def markdown(text: str) -> Content:
    return Content.from_rich_text(render_text(text))


def outcome(question: Question, response: str, mark: Mark | None, *, key_shown: bool) -> Content:
    """With no `mark`, the answer is shown without a verdict."""
    return Content("\n").join(_lines(question, response, mark, key_shown))


def _lines(
    question: Question, response: str, mark: Mark | None, key_shown: bool
) -> Iterator[Content]:
    if mark is None or (mark.verdict == Verdict.UNSURE and (key_shown or not response)):
        if not key_shown:
            yield Content.assemble(("Answer\n", "bold $text-accent"), markdown(question.answer))
        return
    verdict = _VERDICTS[mark.verdict] if response else _NOT_ANSWERED
    if key_shown:
        yield verdict
    else:
        given = _labelled("You gave ", render_text(question.describe(response))) if response else ""
        yield Content.assemble(verdict, "   ", given)
        yield _labelled("Answer: ", render_text(question.answer))
    yield from map(markdown, mark.feedback)


def _labelled(label: str, text: Text) -> Content:
    return Content.assemble((label, MUTED), Content.from_rich_text(text))
