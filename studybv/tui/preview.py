"""Cards as the student will see them, while their file is being edited."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from studybv.errors import StudyError
from studybv.questions.question import Rating, Verdict
from studybv.study.preview import Preview
from studybv.study.supply import Supply
from studybv.text.markdown import maths_problems
from studybv.text.safe import printable
from studybv.tui.card_page import CardPage
from studybv.tui.card_view import CardView
from studybv.tui.editor import edit
from studybv.tui.page import KeyBar, Keys, TitleBar

POLL_SECONDS = 0.25


class PreviewScreen(CardPage[None]):
    ABOUT = "Save the file and the card you changed appears here. Nothing is recorded."
    BINDINGS: ClassVar[Keys] = [
        Binding("tab", "turn(1)", "Next", priority=True),
        Binding("shift+tab", "turn(-1)", "Previous", key_display="⇧tab", priority=True),
        Binding("right,enter", "turn(1)", "Next", show=False),
        Binding("left", "turn(-1)", "Previous", show=False),
        Binding("ctrl+r", "reveal", "Key", tooltip="Show or hide the answer", priority=True),
        Binding("g,ctrl+g", "redraw", "Redraw", tooltip="Draw new values", priority=True),
        Binding("e,f2", "edit", "Edit", tooltip="Edit this card in $EDITOR", priority=True),
        Binding("escape", "leave", "Quit"),
    ]

    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self.preview, self.deck = preview, preview.deck
        self.card = CardView(self._submit)
        self._supply = Supply(self.deck)
        self._title = TitleBar()
        self._show_key = False

    def compose(self) -> ComposeResult:
        yield from (self._title, self.card, KeyBar())

    async def on_mount(self) -> None:
        await self._show()
        self.set_interval(POLL_SECONDS, lambda: self.app.call_later(self._reload))

    def on_unmount(self) -> None:
        self._supply.close()

    async def _reload(self) -> None:
        if self.is_attached and self.preview.refresh():
            self._show_key = self.card.revealed or (self._show_key and not self.card.question)
            self._supply.close()
            self.deck = self.preview.deck
            self._supply = Supply(self.deck)
            await self._show()

    async def _show(self) -> None:
        preview, question_id = self.preview, self.preview.question_id
        place = f"{preview.place + 1}/{len(self.deck.question_ids)}  seed {preview.seed}"
        self._title.show(f"Preview: {question_id or self.deck.title}", place if question_id else "")
        self.stop_waiting()
        if preview.error or not question_id:
            self._show_error(preview.error or "This deck has no cards yet.")
        elif self.ready(coming := self._supply.question((question_id, preview.seed)), self._show):
            try:
                question = coming.result()
            except StudyError as error:
                self._show_error(str(error))
            else:
                await self.card.present(question)
                texts = (question.prompt, question.listing(), question.answer, question.explanation)
                if problems := [problem for text in texts for problem in maths_problems(text)]:
                    self.card.complain(Content(printable("\n".join(problems))))
                if self._show_key:
                    self.card.reveal("", None)
        self.refresh_bindings()

    def _show_error(self, message: str) -> None:
        self.card.say(Content.styled(printable(message), "$text-error"))

    def _submit(self, response: str, rating: Rating | None) -> None:
        if question := self.card.question:
            mark = question.mark(response)
            if mark.verdict == Verdict.UNREADABLE:
                self.card.complain_of(mark)
            else:
                self.card.reveal(response, mark)

    async def action_turn(self, step: int) -> None:
        self.preview.turn(step)
        self._show_key = False
        await self._show()

    async def action_reveal(self) -> None:
        self._show_key = not self.card.revealed
        await self._show()

    async def action_redraw(self) -> None:
        self.preview.seed += 1
        self._show_key = self.card.revealed
        await self._show()

    def action_edit(self) -> None:
        if question_id := self.preview.question_id:
            entry = self.deck.entry(question_id)
            edit(self.app, entry.path, entry.line)
        else:
            edit(self.app, self.preview.path, 1)
