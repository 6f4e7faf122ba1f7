"""What the answers that pick from a list share: a cursor, digits, and clicks."""

from typing import ClassVar

from textual.binding import Binding

from studybv.tui.answers.base import Answer, digit_keys
from studybv.tui.page import Keys
from studybv.tui.rows import Row, Rows


class Picker(Rows, Answer):
    """Subclasses lay out `rows`, and say which item each row stands for."""

    SHOWS_KEY = True
    can_focus = True
    BINDINGS: ClassVar[Keys] = [
        Binding("up", "move(-1)", "Move the cursor", show=False, priority=True),
        Binding("down", "move(1)", "Move the cursor", show=False, priority=True),
    ]

    picked: list[int]
    cursor: int | None = None
    """None until an arrow or a pick, so that an Enter meant for the last card answers nothing."""
    revealed = False

    def rows(self) -> list[tuple[int | None, Row]]:
        """Each row, with the item that picking it picks, if any."""
        raise NotImplementedError

    def pick(self, item: int) -> None:
        raise NotImplementedError

    def start(self, picked: list[int] | None) -> None:
        self.picked, self.cursor, self.revealed = picked or [], None, False
        self.redraw()

    def redraw(self) -> None:
        rows = self.rows()
        self._items = [item for item, _ in rows]
        self._open = [place for place, item in enumerate(self._items) if item is not None]
        if self.revealed:
            self._open = []
        if self.cursor is not None:
            self.cursor = min(self.cursor, max(0, len(self._open) - 1))
        self.show_rows([row for _, row in rows], self._row_at_cursor())

    def _row_at_cursor(self) -> int | None:
        return self._open[self.cursor] if self._open and self.cursor is not None else None

    def finish(self, picked: list[int] | None) -> None:
        self.picked, self.revealed = picked or [], True
        self.redraw()

    def action_move(self, step: int) -> None:
        if self._open:
            place = min(step, 0) if self.cursor is None else self.cursor + step
            self.cursor = place % len(self._open)
            self.redraw()
            self.scroll_to_cursor()

    def action_pick(self, item: int) -> None:
        if not self.revealed and item in self._items:
            self.cursor = self._open.index(self._items.index(item))
            self.pick(item)
            self.redraw()

    def action_pick_at_cursor(self) -> None:
        if (place := self._row_at_cursor()) is not None:
            self.row_clicked(place)

    def row_clicked(self, place: int) -> None:
        if (item := self._items[place]) is not None:
            self.action_pick(item)

    def toggle(self, item: int) -> None:
        self.picked = sorted({*self.picked} ^ {item})


class SequencePicker(Picker):
    """Picks made one after another, until there are enough."""

    BINDINGS: ClassVar[Keys] = [
        *digit_keys("pick", "Pick"),
        Binding("enter", "go_on", "Confirm", tooltip="Pick; confirm when complete", priority=True),
        Binding("space", "pick_at_cursor", "Pick at the cursor", show=False, priority=True),
        Binding("backspace", "take_back", "Take back", key_display="⌫", priority=True),
    ]

    def action_go_on(self) -> None:
        if response := self.response():
            self.submit(response, None)
        else:
            self.action_pick_at_cursor()

    def action_take_back(self) -> None:
        self.picked = self.picked[:-1]
        self.redraw()
