"""A marked paper: the score by objective, then each answer with its explanation."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from studybv.digits import counted
from studybv.questions.question import Verdict
from studybv.study.exam.result import Marked, Result
from studybv.study.session import Selection, Session
from studybv.text.safe import printable
from studybv.tui.card_page import CardPage
from studybv.tui.card_view import CardView
from studybv.tui.drill import DrillScreen
from studybv.tui.exam.strip import QuestionStrip
from studybv.tui.page import MUTED, KeyBar, Keys, TitleBar

SCORE_PAGE = -1
_SIGNS = {True: "✓", False: "✗", None: "?"}


class ResultsScreen(CardPage[None]):
    ABOUT = "An answer shown as ? is yours to mark. A mock exam leaves your schedule alone."
    BINDINGS: ClassVar[Keys] = [
        Binding("y", "decide(True)", "I was right", priority=True),
        Binding("n", "decide(False)", "I was wrong", priority=True),
        Binding("enter,space,tab,right", "turn(1)", "Next answer", priority=True),
        Binding("left,shift+tab", "turn(-1)", "Previous", priority=True),
        Binding("d", "drill", "Drill the misses", priority=True),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, session: Session, selection: Selection, result: Result) -> None:
        super().__init__()
        self._session, self._selection, self.result = session, selection, result
        self.deck = result.deck
        self.card = CardView(lambda response, rating: None, on_paper=True)
        self._title, self._strip = TitleBar(), QuestionStrip()
        self._place = SCORE_PAGE

    def compose(self) -> ComposeResult:
        yield from (self._title, self.card, self._strip, KeyBar())

    async def on_mount(self) -> None:
        await self.action_go_to(SCORE_PAGE)

    @property
    def _answer(self) -> Marked | None:
        return None if self._place == SCORE_PAGE else self.result.answers[self._place]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "decide":
            return self._answer is not None and self._answer.mark.verdict == Verdict.UNSURE
        if action == "drill":
            return bool(self.result.misses())
        return super().check_action(action, parameters)

    async def action_go_to(self, place: int) -> None:
        result = self.result
        self._place = place if 0 <= place < len(result.answers) else SCORE_PAGE
        if answer := self._answer:
            await self.card.present(answer.question)
            self.card.reveal(answer.response, answer.mark)
        else:
            self.card.say(_score_page(result))
        self._title.show(f"Result: {self.deck.title}", f"{result.right}/{len(result.answers)}")
        self._strip.show([_SIGNS[answer.right] for answer in result.answers], self._place)
        self.refresh_bindings()

    async def action_turn(self, step: int) -> None:
        await self.action_go_to(self._place + step)

    async def action_decide(self, right: bool) -> None:
        if answer := self._answer:
            self.result.decide(answer, right)
            waiting = self.result.undecided()
            await self.action_go_to(
                self.result.answers.index(waiting[0]) if waiting else SCORE_PAGE
            )

    async def action_back(self) -> None:
        if self._answer:
            await self.action_go_to(SCORE_PAGE)
        else:
            self.action_leave()

    def action_leave(self) -> None:
        waiting = len(self.result.undecided())
        unmarked = f", and {counted(waiting, 'answer')} will stay unmarked" if waiting else ""
        if self.confirmed(f"This result cannot be opened again{unmarked}. Press again to leave."):
            self.dismiss()

    async def action_drill(self) -> None:
        drill = self._session.practice(self.deck, self.result.misses())
        await self.app.push_screen(DrillScreen(drill, partial(self._session.open, self._selection)))


def _score_page(result: Result) -> Content:
    asked, paper = len(result.answers), result.paper
    headline = f"{result.right} of {asked} right ({result.right / max(asked, 1):.0%})"
    if paper.seconds_left == 0:
        headline = f"Time is up. {headline}"
    lines = [Content.styled(headline, "bold $text-accent")]
    timed = f" --minutes {paper.minutes}" if paper.minutes else ""
    again = f"--questions {paper.questions}{timed} --seed {paper.seed}"
    lines.append(
        Content.styled(f"Sit it again: studybv exam {printable(paper.deck_id)} {again}", MUTED)
    )
    if waiting := result.undecided():
        numbers = ", ".join(str(result.answers.index(answer) + 1) for answer in waiting)
        lines.append(Content(f"{counted(len(waiting), 'answer')} for you to mark: {numbers}."))
    lines.append(Content())
    for score in result.by_objective():
        full = score.right == score.asked
        marks = f"{_SIGNS[full]} {score.right}/{score.asked}  "
        style = "$text-success" if full else "$text-error"
        lines.append(Content.assemble((marks, style), printable(score.title)))
    return Content("\n").join(lines)
