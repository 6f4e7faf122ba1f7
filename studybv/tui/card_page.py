"""A screen with a card on it: scrolling, and the keys that open its images and its simulation."""

import click
from textual.binding import Binding

from studybv.deck.deck import Deck
from studybv.errors import StudyError
from studybv.text.markdown import images
from studybv.tui.card_view import CardView
from studybv.tui.page import Keys, Page, Result


class CardPage(Page[Result]):
    # A letter is text while the student types, so each key has a twin that is not.
    BINDINGS: Keys = [
        Binding("o,f3", "open_image", "Open image", priority=True),
        Binding("l", "lab", "Lab", tooltip="Open this simulation in the lab", priority=True),
        Binding("pagedown", "scroll_card(1)", "Scroll", show=False, priority=True),
        Binding("pageup", "scroll_card(-1)", "Scroll", show=False, priority=True),
    ]
    AUTO_FOCUS = ""

    card: CardView
    deck: Deck
    _images_opened = 0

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
