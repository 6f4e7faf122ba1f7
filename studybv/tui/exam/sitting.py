"""Sitting a paper: skip, flag and go back, with no feedback until it is handed in."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from studybv.errors import StudyError
from studybv.questions.question import Rating, Verdict
from studybv.study.exam.paper import Paper, Request
from studybv.study.exam.result import Result
from studybv.study.session import Selection, Session
from studybv.study.supply import Supply
from studybv.text.safe import printable
from studybv.tui.card_page import CardPage
from studybv.tui.card_view import CardView
from studybv.tui.exam.results import ResultsScreen
from studybv.tui.exam.strip import QuestionStrip
from studybv.tui.page import KeyBar, Keys, TitleBar


class ExamScreen(CardPage[None]):
    ABOUT = (
        "Nothing is marked until you hand in. Under the card, ● is answered, ○ is blank and ⚑ is"
        " flagged. If you leave, the paper and its clock wait for you."
    )
    BINDINGS: ClassVar[Keys] = [
        Binding("h", "hand_in", "Hand in", tooltip="Hand in, from the last page"),
        Binding("tab", "turn(1)", "Next", priority=True),
        Binding("shift+tab", "turn(-1)", "Previous", key_display="⇧tab", priority=True),
        Binding("right", "turn(1)", "Next", show=False),
        Binding("left", "turn(-1)", "Previous", show=False),
        Binding("f,ctrl+f", "flag", "Flag", priority=True),
        Binding("ctrl+g", "last_page", "Finish", tooltip="Go to the last page", priority=True),
        Binding("escape", "leave", "Leave", tooltip="Leave; the paper is kept"),
    ]

    def __init__(
        self, session: Session, selection: Selection, request: Request | None = None
    ) -> None:
        super().__init__()
        self._session, self._selection = session, selection
        self.deck = session.open(selection)
        self.paper = Paper.open(session.progress, self.deck, request or Request())
        self.card = CardView(self._submit, on_paper=True)
        self._supply = Supply(self.deck, kept=len(self.paper.turns))
        self._title, self._strip = TitleBar(), QuestionStrip()
        self._ticked_at = time.monotonic()
        self._open_place: int | None = None
        """The question whose widget holds the latest response."""
        self._finished = False

    def compose(self) -> ComposeResult:
        yield from (self._title, self.card, self._strip, KeyBar())

    async def on_mount(self) -> None:
        await self._show()
        self._supply.prepare(self.paper.turns)
        self.set_interval(1, lambda: self.app.call_later(self.run_action, "tick"))
        if self.paper.answered:
            self.tell(f"Resumed, with {self.paper.answered} of {len(self.paper.turns)} answered.")

    def on_unmount(self) -> None:
        self._supply.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        at_end = self.paper.place == len(self.paper.turns)
        allowed = {"hand_in": at_end, "flag": not at_end, "last_page": not at_end}
        return allowed[action] if action in allowed else super().check_action(action, parameters)

    def _save(self) -> None:
        now = time.monotonic()
        self.paper.seconds_used += now - self._ticked_at
        self._ticked_at = now
        if self._open_place is not None:
            self.paper.responses[self._open_place] = self.card.response()
        self.paper.save(self._session.progress)

    async def action_tick(self) -> None:
        if not self._finished and self.is_attached:
            self._save()
            self._show_status()
            if self.paper.seconds_left == 0 and self.is_active:
                await self.action_hand_in()

    async def _show(self) -> None:
        paper, self._open_place = self.paper, None
        if paper.place == len(paper.turns):
            self.stop_waiting()
            self.card.say(_last_page(paper, self._unreadable()))
        elif self.ready(coming := self._supply.question(paper.turns[paper.place]), self._show):
            try:
                await self.card.present(coming.result(), paper.responses[paper.place])
                self._open_place = paper.place
            except StudyError as error:
                self.card.say(Content(printable(f"This question will not count.\n\n{error}")))
        self._show_status()
        self.refresh_bindings()

    def _unreadable(self) -> list[int]:
        drawn = map(self._supply.question, self.paper.turns)
        return [
            place
            for place, (coming, response) in enumerate(
                zip(drawn, self.paper.responses, strict=True)
            )
            if response and coming.done() and not coming.exception()
            if coming.result().mark(response).verdict == Verdict.UNREADABLE
        ]

    def _show_status(self) -> None:
        paper = self.paper
        left = paper.seconds_left
        minutes, seconds = divmod(round(paper.seconds_used if left is None else left), 60)
        clock = f"{minutes}:{seconds:02}" + ("" if left is None else " left")
        count = f"{paper.answered}/{len(paper.turns)} answered"
        self._title.show(f"Mock exam: {self.deck.title}", f"{count}  {clock}")
        signs = [
            "⚑" if place in paper.flagged else "●" if response else "○"
            for place, response in enumerate(paper.responses)
        ]
        self._strip.show(signs, paper.place)

    def _submit(self, response: str, rating: Rating | None) -> None:
        question = self.card.question
        if question and response.strip():
            mark = question.mark(response)
            if mark.verdict == Verdict.UNREADABLE:
                self.card.complain_of(mark)
                return
        self.app.call_next(self.run_action, f"go_to({self.paper.place + 1})")

    async def action_go_to(self, place: int) -> None:
        if not self._finished:
            self._save()  # Before moving, so that a failure leaves the answer on the screen.
            self.paper.place = max(0, min(place, len(self.paper.turns)))
            await self._show()
            self._save()

    async def action_turn(self, step: int) -> None:
        await self.action_go_to(self.paper.place + step)

    async def action_last_page(self) -> None:
        await self.action_go_to(len(self.paper.turns))

    def action_flag(self) -> None:
        self.paper.toggle_flag()
        self._save()
        self._show_status()

    def action_leave(self) -> None:
        self._finished = True
        self.dismiss()
        self._save()

    async def action_hand_in(self) -> None:
        drawn = [self._supply.question(turn) for turn in self.paper.turns]
        if self._finished or not all(self.ready(each, self._hand_in_when_drawn) for each in drawn):
            self._open_place = None
            return
        questions = [None if each.exception() else each.result() for each in drawn]
        result = Result(self._session.progress, self.deck, self.paper, questions)
        self._finished = True
        results = ResultsScreen(self._session, self._selection, result)
        await self.app.push_screen(results, lambda _: self.action_close())

    async def _hand_in_when_drawn(self) -> None:
        await self.run_action("hand_in")

    def action_close(self) -> None:
        self.dismiss()


def _last_page(paper: Paper, unreadable: list[int]) -> Content:
    blank = [place for place, response in enumerate(paper.responses) if not response]
    lines = [f"{paper.answered} of {len(paper.turns)} answered."]
    for label, places in (("Blank", blank), ("Unreadable", unreadable), ("Flagged", paper.flagged)):
        if places:
            lines.append(f"{label}: {', '.join(str(place + 1) for place in places)}")
    return Content.assemble(
        ("The end of the paper", "bold $text-accent"),
        "\n\n" + "\n".join(lines),
        "\n\nPress h to hand it in, or Shift+Tab to go back.",
    )
