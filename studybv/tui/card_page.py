"""A screen with a card on it: waiting for its draw, scrolling, its images and its simulation."""

from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import ClassVar

import click
from textual.binding import Binding
from textual.content import Content

from studybv.deck.deck import Deck
from studybv.errors import StudyError
from studybv.questions.question import Question
from studybv.text.markdown import images
from studybv.tui.card_view import CardView
from studybv.tui.page import MUTED, Keys, Page, Result


class CardPage(Page[Result]):
    # A letter is text while the student types, so each key has a twin that is not.
    BINDINGS: ClassVar[Keys] = [
        Binding("o,f3", "open_image", "Open image", priority=True),
        Binding("l", "lab", "Lab", tooltip="Open this simulation in the lab", priority=True),
        Binding("pagedown", "scroll_card(1)", "Scroll", show=False, priority=True),
        Binding("pageup", "scroll_card(-1)", "Scroll", show=False, priority=True),
        Binding("down", "scroll_line(1)", "Scroll", show=False),
        Binding("up", "scroll_line(-1)", "Scroll", show=False),
    ]
    AUTO_FOCUS = ""

    card: CardView
    deck: Deck
    _images_opened = 0
    _awaited: Future[Question] | None = None

    def ready(self, coming: Future[Question], again: Callable[[], Awaitable[None]]) -> bool:
        """Whether the question has been drawn. If not, `again` runs once it has, unless the
        screen has turned to something else by then. Keys go on working meanwhile."""
        self.stop_waiting()
        if coming.done():
            return True
        self._awaited, app = coming, self.app

        async def resume() -> None:
            if self._awaited is coming and self.is_attached:
                await again()

        self.card.say(Content.styled("Drawing a fresh question…", MUTED))
        # Through the app's own queue, so that it takes its turn with the keys.
        coming.add_done_callback(lambda _: app.call_later(resume))
        return False

    def stop_waiting(self) -> None:
        self._awaited = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "open_image":
            return bool(self._images())
        if action == "lab":
            return bool(
                self.card.revealed and self.card.question and self.card.question.experiments
            )
        return True

    def _images(self) -> list[str]:
        paths = (image.path for text in self.card.shown_texts() for image in images(text))
        return list(dict.fromkeys(paths))

    def action_open_image(self) -> None:
        """Each press opens the card's next image."""
        if (question := self.card.question) and (names := self._images()):
            name = names[self._images_opened % len(names)]
            self._images_opened += 1
            path = self.deck.entry(question.id).image_path(name)
            if click.launch(str(path)):
                raise StudyError(f"no image viewer could be started; open {path} yourself")

    def action_lab(self) -> None:
        from studybv.tui.lab import LabScreen

        if self.card.question:
            self.app.push_screen(LabScreen(self.card.question.experiments[-1]))

    def action_scroll_card(self, pages: int) -> None:
        self.card.scroll_relative(y=pages * max(1, self.card.size.height - 2), animate=False)

    def action_scroll_line(self, lines: int) -> None:
        self.card.scroll_relative(y=lines, animate=False)
