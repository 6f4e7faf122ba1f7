"""What the card view needs from an answer widget."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding
from textual.widget import Widget

from studybv.questions.question import Question, Rating

Submit = Callable[[str, Rating | None], None]
"""Takes the response, and a rating if the student has already judged it."""


class Answer(Widget):
    """Mounted once and reused for every question of its kind.

    Keys are bound with priority and `submit` is a plain call, so that each key has taken effect
    before the next is routed: a quick typist's keys never reach the wrong card.
    """

    SHOWS_KEY: ClassVar[bool] = False
    """Whether `reveal` shows the response and the right answer in place."""

    can_focus = True
    submit: Submit

    def present(self, question: Question, earlier: str) -> None:
        """Start on a question, from an `earlier` response if that is not empty."""

    def response(self) -> str:
        """The response so far; empty if there is none yet."""
        return ""

    def undoes_typing(self) -> bool:
        return False

    def reveal(self, response: str) -> None:
        self.display = False

    def revealed_prompt(self) -> str | None:
        """What replaces the prompt once the answer is out, if anything does."""
        return None

    def focus_target(self) -> Widget:
        return self


def digit_keys(action: str, description: str) -> list[Binding]:
    return [
        Binding(
            str(digit),
            f"{action}({digit - 1})",
            description,
            key_display="1-9",
            priority=True,
        )
        for digit in range(1, 10)
    ]
