"""One question on the screen, before and after its answer. The drill, exam and preview share it."""

from typing import TYPE_CHECKING, TypeVar, cast

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from studybv.questions.question import Mark, Question
from studybv.text.terminal import render
from studybv.tui.answers import widget_for
from studybv.tui.answers.base import Answer, Submit
from studybv.tui.outcome import markdown, outcome

if TYPE_CHECKING:
    from studybv.tui.experiment_view import ExperimentView
    from studybv.tui.plot import FigureView

Part = TypeVar("Part", bound=Widget)


class CardView(VerticalScroll, can_focus=False):
    """Its parts are mounted when first needed and then reused, which keeps a card under 50 ms.

    It never takes the focus: that would restyle every part, and take the keys from the answer.
    """

    def __init__(self, submit: Submit, *, on_paper: bool = False) -> None:
        super().__init__()
        self._submit, self._on_paper = submit, on_paper
        self._prompt = Static(id="prompt")
        self._instruction = Static(id="instruction", classes="muted")
        self._outcome = Static(id="outcome")
        self._explanation = Static(id="explanation")
        self._parts: dict[type[Widget], Widget] = {}
        self._answer: Answer | None = None
        self._experiments: ExperimentView | None = None
        self.question: Question | None = None
        self.revealed = False

    def compose(self) -> ComposeResult:
        yield from (self._prompt, self._instruction, self._outcome, self._explanation)

    def say(self, message: Content) -> None:
        """Show a message in place of a question."""
        self._clear()
        self._prompt.update(message)
        self.screen.set_focus(None)

    async def prepare(self, question: Question) -> None:
        """Do now whatever is slow only the first time, so that the question appears at once."""
        await self._parts_for(question)
        render(f"{question.prompt}\n\n{question.answer}")

    async def _parts_for(
        self, question: Question
    ) -> tuple[Answer, "FigureView | None", "ExperimentView | None"]:
        kind = widget_for(question.kind, on_paper=self._on_paper)
        answer = await self._part(kind, before=self._outcome)
        if not question.experiments:
            return answer, None, None
        from studybv.tui.experiment_view import ExperimentView
        from studybv.tui.plot import FigureView

        figure_view = await self._part(FigureView, before=self._instruction)
        return answer, figure_view, await self._part(ExperimentView, before=None)

    async def present(self, question: Question, earlier: str = "") -> None:
        answer, figure_view, self._experiments = await self._parts_for(question)
        self._clear()
        self.question, self._answer = question, answer
        self._prompt.update(render(question.prompt))
        if figure_view and question.figure:
            figure_view.show(question.figure)
            figure_view.display = True
        _fill(self._instruction, Content(question.instruction))
        answer.present(question, earlier)
        answer.display = True
        self.screen.set_focus(answer.focus_target(), scroll_visible=False)

    async def _part(self, kind: type[Part], before: Widget | None) -> Part:
        if kind not in self._parts:
            part = self._parts[kind] = kind()
            part.display = False
            if isinstance(part, Answer):
                part.submit = self._submit
            await self.mount(part, before=before)
        return cast(Part, self._parts[kind])

    def _clear(self) -> None:
        self.question, self._answer, self.revealed = None, None, False
        for part in (*self._parts.values(), self._instruction, self._outcome, self._explanation):
            part.display = False
        self.scroll_home(animate=False, immediate=True)

    def response(self) -> str:
        return self._answer.response() if self._answer else ""

    def undoes_typing(self) -> bool:
        """Whether Ctrl+Z belongs to an answer that is being written."""
        return bool(self._answer and not self.revealed and self._answer.undoes_typing())

    def complain(self, message: Content) -> None:
        """Say why the response was not taken. The question stays open."""
        _fill(self._outcome, message.stylize("$text-error"))
        self.call_after_refresh(self._outcome.scroll_visible, animate=False)

    def complain_of(self, mark: Mark) -> None:
        self.complain(Content("\n").join(map(markdown, mark.feedback)))

    def reveal(self, response: str, mark: Mark | None) -> None:
        """Show the key and the explanation; with a `mark`, the verdict too."""
        if not (question := self.question) or not (answer := self._answer):
            return
        self.revealed = True
        self.screen.set_focus(None)
        answer.reveal(response)
        if prompt := answer.revealed_prompt():
            self._prompt.update(render(prompt))
        self._instruction.display = False
        _fill(self._outcome, outcome(question, response, mark, key_shown=answer.SHOWS_KEY))
        if question.explanation:
            self._explanation.update(render(question.explanation))
            self._explanation.display = True
        if self._experiments and question.experiments:
            self._experiments.show(question.experiments)
            self._experiments.display = True
        self.call_after_refresh(self._scroll_to_outcome)

    def _scroll_to_outcome(self) -> None:
        """As far down as it takes, but never past the start of the answer."""
        if self.revealed and self._answer:
            parts = (self._answer, self._outcome, self._prompt)
            first = next(part for part in parts if part.display)
            self.scroll_to(y=first.virtual_region.y, animate=False, immediate=True)

    def shown_texts(self) -> list[str]:
        """The Markdown that the student may see now."""
        if not (question := self.question):
            return []
        after = [question.answer, question.explanation] if self.revealed else []
        return [question.prompt, question.listing(), *after]


def _fill(part: Static, content: Content) -> None:
    part.display = bool(content.plain)
    if content.plain:
        part.update(content)
