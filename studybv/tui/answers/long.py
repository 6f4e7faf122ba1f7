"""A written answer, then the checklist of key points that the student confirms."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import TextArea

from studybv.questions.kinds.long import LongQuestion
from studybv.questions.question import Question
from studybv.text.safe import printable
from studybv.text.terminal import render_text
from studybv.tui.answers.base import Answer, digit_keys
from studybv.tui.answers.picker import Picker
from studybv.tui.page import Keys
from studybv.tui.rows import Row


class Paragraphs(TextArea):
    """Ends at Ctrl+S, or at Enter on an empty last line."""

    BINDINGS: ClassVar[Keys] = [
        Binding("ctrl+s", "finish", "Done", tooltip="Finish the written answer")
    ]

    def __init__(self, finish: Callable[[], None]) -> None:
        super().__init__(
            placeholder="Write your answer. Press Enter twice when it is done.",
            highlight_cursor_line=False,
        )
        self.cursor_blink = False
        self._finish = finish

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and self.text.endswith("\n") and self.cursor_at_end_of_text:
            event.stop()
            event.prevent_default()
            self._finish()

    def action_finish(self) -> None:
        self._finish()


class Checklist(Picker):
    BINDINGS: ClassVar[Keys] = [
        *digit_keys("pick", "Tick or untick"),
        Binding("space", "pick_at_cursor", "Tick at the cursor", show=False, priority=True),
        Binding("enter", "confirm", "Confirm", priority=True),
    ]

    def begin(self, question: LongQuestion, written: str) -> None:
        self._question, self.written = question, written
        self.start(sorted(question.pre_ticked(written)))

    def rows(self) -> list[tuple[int | None, Row]]:
        wrote = Text(f"You wrote: {printable(self.written) or '(nothing)'}\n ")
        rows: list[tuple[int | None, Row]] = [(None, Row("", wrote, "muted"))]
        if not self.revealed:
            rows.append((None, Row("", Text("Tick the points that your answer makes:"))))
        for place, point in enumerate(self._question.points):
            ticked = place in self.picked
            if self.revealed:
                row = Row(
                    "✓ " if ticked else "✗ ", render_text(point), "right" if ticked else "wrong"
                )
            else:
                box = f"{place + 1} [{'x' if ticked else ' '}] "
                row = Row(box, render_text(point), "chosen" if ticked else "plain")
            rows.append((place, row))
        return rows

    def pick(self, item: int) -> None:
        self.toggle(item)

    def action_confirm(self) -> None:
        self.submit(self.written, self._question.suggested_rating(len(self.picked)))


class EssayAnswer(Answer):
    """The writing alone, for an exam, where the key points must stay hidden."""

    can_focus = False

    def __init__(self) -> None:
        super().__init__()
        self._writing = Paragraphs(self._finish)

    def compose(self) -> ComposeResult:
        yield self._writing

    def present(self, question: Question, earlier: str) -> None:
        self._writing.load_text(earlier)
        self._writing.move_cursor(self._writing.document.end)

    def _finish(self) -> None:
        self.submit(self.response(), None)

    def response(self) -> str:
        return self._writing.text.strip()

    def undoes_typing(self) -> bool:
        """Even once all is undone, so that one press too many takes back no earlier answer."""
        history = self._writing.history
        return self._writing.display and bool(history.undo_stack or history.redo_stack)

    def focus_target(self) -> Widget:
        return self._writing


class LongAnswer(EssayAnswer):
    SHOWS_KEY = True

    def __init__(self) -> None:
        super().__init__()
        self._checklist = Checklist()

    def compose(self) -> ComposeResult:
        self._checklist.submit = self.submit
        yield self._writing
        yield self._checklist

    def present(self, question: Question, earlier: str) -> None:
        assert isinstance(question, LongQuestion)
        self._question = question
        super().present(question, earlier)
        self._writing.display, self._checklist.display = True, False

    def _finish(self) -> None:
        self._checklist.begin(self._question, self.response())
        self._writing.display, self._checklist.display = False, True
        self.screen.set_focus(self._checklist)

    def reveal(self, response: str) -> None:
        if not self._checklist.display:  # Given up, so no point was confirmed.
            self._finish()
            self._checklist.picked = []
        self._checklist.finish(self._checklist.picked)

    def focus_target(self) -> Widget:
        return self._checklist if self._checklist.display else self._writing
