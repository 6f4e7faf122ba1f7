"""A number or a term, typed on one line."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Input

from studybv.questions.question import Question
from studybv.tui.answers.base import Answer
from studybv.tui.page import Keys

MAX_TYPED = 300


class AnswerInput(Input):
    BINDINGS: ClassVar[Keys] = [Binding("enter", "submit", "Answer")]


class LineAnswer(Answer):
    can_focus = False

    def __init__(self) -> None:
        super().__init__()
        self._input = AnswerInput(max_length=MAX_TYPED, select_on_focus=False)
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield self._input

    def present(self, question: Question, earlier: str) -> None:
        self._input.placeholder = (
            "A number, or arithmetic such as 0.5^2/3"
            if question.kind == "number"
            else "Your answer"
        )
        self._input.value = earlier
        self._input.cursor_position = len(earlier)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if self.screen.focused is self._input:
            self.submit(event.value, None)

    def response(self) -> str:
        return self._input.value.strip()

    def focus_target(self) -> Widget:
        return self._input
