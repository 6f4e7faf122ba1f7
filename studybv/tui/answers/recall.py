"""Flashcards and cloze blanks: think, then reveal."""

from typing import ClassVar

from textual.binding import Binding
from textual.content import Content

from studybv.questions.kinds.cloze import ClozeQuestion
from studybv.questions.question import Question
from studybv.tui.answers.base import Answer
from studybv.tui.page import MUTED, Keys


class RecallAnswer(Answer):
    BINDINGS: ClassVar[Keys] = [Binding("space,enter", "reveal", "Show the answer", priority=True)]

    def render(self) -> Content:
        return Content.styled("Think of the answer, then press Space.", MUTED)

    def action_reveal(self) -> None:
        self.submit("", None)

    def on_click(self) -> None:
        self.action_reveal()


class ClozeAnswer(RecallAnswer):
    SHOWS_KEY = True

    def present(self, question: Question, earlier: str) -> None:
        assert isinstance(question, ClozeQuestion)
        self._filled = question.filled

    def revealed_prompt(self) -> str:
        return self._filled
