"""The drill: a question, its answer, a rating, and on to the next."""

import gc
from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from studybv.deck.deck import Deck
from studybv.errors import StudyError
from studybv.questions.question import Mark, Rating, Verdict
from studybv.store.records import Action
from studybv.study.drill import Drill, Turn
from studybv.study.supply import Supply
from studybv.text.safe import printable
from studybv.tui.card_page import CardPage
from studybv.tui.card_view import CardView
from studybv.tui.page import KeyBar, Keys, TitleBar, progress_text
from studybv.tui.rating_bar import RatingBar
from studybv.tui.summary import summary

LOOK_AHEAD = 4
READING_SECONDS = 0.05
"""By then the card has been painted, and no one has yet read it."""
_SET_ASIDE = {
    Action.BURY: "Buried until tomorrow",
    Action.SUSPEND: "Suspended",
    Action.RESET: "Reset to new",
}


class Phase(Enum):
    WAITING = auto()
    ASKING = auto()
    JUDGING = auto()
    """The answer is out, and nothing is saved until the student rates it."""
    MARKED = auto()
    SUMMARY = auto()


_ON_A_CARD = {Phase.ASKING, Phase.JUDGING, Phase.MARKED}


class DrillScreen(CardPage[None]):
    """`reopen` loads the deck again after an edit."""

    ABOUT = (
        "Each answer is saved at once. A marked answer rates itself, and you can change that."
        " Rate Again if you missed it, Hard if you only just had it, Good if you knew it, and"
        " Easy if it took no thought. While you type, letters are text: use the other key shown."
    )
    BINDINGS: ClassVar[Keys] = [
        Binding("enter,space", "go_on", "Continue", priority=True),
        *(
            Binding(str(r.value), f"rate({r.value})", "Rate", key_display="1-4", priority=True)
            for r in Rating
        ),
        Binding(
            "ctrl+r", "give_up", "Don't know", tooltip="Give up and see the answer", priority=True
        ),
        Binding("n", "more", "More cards", tooltip="Study past today's limits", priority=True),
        Binding("u,ctrl+z", "undo", "Undo", priority=True),
        Binding("e,f2", "edit", "Edit this card in $EDITOR", show=False, priority=True),
        # Capitals, so that a stray letter sets no card aside.
        Binding("B,f4", "set_aside('bury')", "Bury until tomorrow", show=False, priority=True),
        Binding("S,f5", "set_aside('suspend')", "Suspend this card", show=False, priority=True),
        Binding("R,f6", "set_aside('reset')", "Reset this card to new", show=False, priority=True),
        Binding("escape", "pause", "Stop", tooltip="Stop, with a summary"),
    ]

    def __init__(self, drill: Drill, reopen: Callable[[], Deck]) -> None:
        super().__init__()
        self.drill, self.deck = drill, drill.deck
        self.phase = Phase.WAITING
        self.card = CardView(self._submit)
        self._reopen = reopen
        self._supply = Supply(drill.deck)
        self._title, self._ratings = TitleBar(), RatingBar()
        self._pending = "", Mark(Verdict.UNSURE)
        self._skipped: list[str] = []
        self._extra: list[str] = []
        self._drafts: dict[Turn, str] = {}

    def compose(self) -> ComposeResult:
        yield from (self._title, self.card, self._ratings, KeyBar())

    async def on_mount(self) -> None:
        await self._show_current()

    def on_unmount(self) -> None:
        self._supply.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "go_on": self.phase in (Phase.MARKED, Phase.SUMMARY),
            "rate": self.phase in (Phase.JUDGING, Phase.MARKED),
            "give_up": self.phase == Phase.ASKING,
            "more": self.phase == Phase.SUMMARY and bool(self._extra),
            "undo": self.drill.can_undo and not self.card.undoes_typing(),
            "edit": self.phase in _ON_A_CARD,
            "set_aside": self.phase in _ON_A_CARD,
        }
        return allowed[action] if action in allowed else super().check_action(action, parameters)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        drill = self.drill
        rated = phase in (Phase.JUDGING, Phase.MARKED)
        self._ratings.show(drill.intervals() if rated else None, drill.rating)
        title = f"Practice: {self.deck.title}" if drill.practice else self.deck.title
        flag = "⚑ often missed  " if phase in _ON_A_CARD and drill.is_flagged() else ""
        self._title.show(title, Content(flag) + progress_text(drill.done, drill.done + drill.left))
        self.refresh_bindings()

    async def _show_current(self) -> None:
        while turn := self.drill.current:
            coming = self._supply.question(turn)
            if not self.ready(coming, self._show_current):
                self._enter(Phase.WAITING)
                return
            try:
                question = coming.result()
            except StudyError as error:
                self._skipped.append(str(error))
                self.tell(f"Skipped {error}", bad=True)
                self.drill.skip()
                continue
            await self.card.present(question, self._drafts.pop(turn, ""))
            self.drill.present()
            self._enter(Phase.ASKING)
            self.set_timer(READING_SECONDS, lambda: self.app.call_later(self._look_ahead))
            return
        self._show_summary()

    async def _look_ahead(self) -> None:
        """While the student reads. Run by the app, so that it takes its turn with the keys."""
        if not self.is_attached:
            return
        self.drill.progress.start_daily_backup()
        coming = [self._supply.question(turn) for turn in self.drill.upcoming(LOOK_AHEAD)]
        for following in coming[1:2]:
            if following.done() and not following.exception():
                await self.card.prepare(following.result())
        gc.collect(1)  # Now, or it would come due in the middle of drawing a card.

    def _show_summary(self) -> None:
        self.stop_waiting()
        self._extra = self.drill.extra_questions()
        self.card.say(summary(self.drill, self._skipped))
        self._enter(Phase.SUMMARY)

    def _keep_draft(self) -> None:
        if self.phase == Phase.ASKING and (turn := self.drill.current):
            self._drafts[turn] = self.card.response()

    def _submit(self, response: str, rating: Rating | None, mark: Mark | None = None) -> None:
        if self.phase != Phase.ASKING or not (question := self.card.question):
            return
        mark = mark or question.mark(response)
        if mark.verdict == Verdict.UNREADABLE:
            self.card.complain_of(mark)
            return
        if rating := rating or mark.rating:
            try:
                self.drill.answer(question, response, mark, rating)
            except StudyError as error:
                self.card.complain(Content(printable(str(error))))
                return
        self._pending = response, mark
        self.card.reveal(response, mark)
        self._enter(Phase.MARKED if rating else Phase.JUDGING)

    def action_give_up(self) -> None:
        self._submit("", None, Mark(Verdict.WRONG))

    async def action_rate(self, rating: int) -> None:
        if self.phase == Phase.JUDGING and self.card.question:
            self.drill.answer(self.card.question, *self._pending, Rating(rating))
        else:
            self.drill.rate(Rating(rating))
        self.drill.advance()
        await self._show_current()

    async def action_go_on(self) -> None:
        if self.phase == Phase.SUMMARY and not self.drill.left:
            self.dismiss()
        else:
            self.drill.advance()
            await self._show_current()

    def action_pause(self) -> None:
        if self.phase == Phase.SUMMARY or not (self.drill.can_undo or self.card.response()):
            self.dismiss()
        else:
            self._keep_draft()
            self.drill.advance()
            self._show_summary()

    async def action_more(self) -> None:
        self.drill.extend(self._extra)
        await self._show_current()

    async def action_undo(self) -> None:
        self._keep_draft()
        self.drill.undo()
        self.app.clear_notifications()  # One may offer the undo that has just been done.
        await self._show_current()

    async def action_set_aside(self, action: str) -> None:
        self.drill.set_aside(Action(action))
        self.tell(f"{_SET_ASIDE[Action(action)]}. Ctrl+Z undoes it.")
        await self._show_current()

    async def action_edit(self) -> None:
        from studybv.tui.editor import edit

        if question := self.card.question:
            entry = self.deck.entry(question.id)
            self._keep_draft()
            edit(self.app, entry.path, entry.line)
            self.deck = self.drill.deck = self._reopen()
            self._supply.close()
            self._supply = Supply(self.deck)
            self.drill.advance()
            await self._show_current()
