"""Asking for one line of text."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from studybv.errors import StudyError
from studybv.text.safe import printable
from studybv.tui.page import Keys, Result


class AskScreen(ModalScreen[Result]):
    """Dismissed with `read(text)`, or with None by Escape. A StudyError from `read` asks again."""

    BINDINGS: ClassVar[Keys] = [Binding("escape", "dismiss", "Cancel")]
    AUTO_FOCUS = "Input"

    def __init__(
        self, title: str, prompt: str, read: Callable[[str], Result], value: str = ""
    ) -> None:
        super().__init__(classes="dialog")
        self._heading, self._prompt, self._read, self._value = title, prompt, read, value

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False) as box:
            box.border_title = Content(printable(self._heading))
            box.border_subtitle = "enter confirms · esc cancels"
            yield Static(Content(printable(self._prompt)))
            yield Input(self._value)
            yield Static(id="complaint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            result = self._read(event.value.strip())
        except StudyError as error:
            complaint = Content.styled(printable(str(error)), "$text-error")
            self.query_one("#complaint", Static).update(complaint)
        else:
            if self.is_active:
                self.dismiss(result)
