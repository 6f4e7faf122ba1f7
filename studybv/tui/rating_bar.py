"""The four ratings, each with the wait that it would bring."""

from collections.abc import Mapping

from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from studybv.questions.question import Rating
from studybv.study.days import format_interval


class RatingBar(Static):
    ALLOW_SELECT = False

    _intervals: Mapping[Rating, int] | None = None
    _saved: Rating | None = None

    def show(self, intervals: Mapping[Rating, int] | None, saved: Rating | None = None) -> None:
        """With None the bar is blank; it keeps its line, so that the card does not jump."""
        self._intervals, self._saved = intervals, saved
        self.refresh()

    def render(self) -> Content:
        if self._intervals is None:
            return Content()
        roomy = self.size.width >= 72
        entries = [self._entry(rating, self._intervals.get(rating), roomy) for rating in Rating]
        return Content(" " if roomy else "").join(entries)

    def _entry(self, rating: Rating, days: int | None, roomy: bool) -> Content:
        wait = "" if days is None else format_interval(days)
        name = rating.name.title()
        label = f" {name} {wait}".rstrip() if roomy else f" {wait or name}"
        saved = rating == self._saved
        entry = Content.assemble(
            "▶" if saved else " ",
            (str(rating.value), "bold"),
            label,
            " (saved) " if saved and roomy else " ",
        )
        entry = entry.stylize("bold on $primary 35%" if saved else "on $panel")
        return entry.stylize(Style.from_meta({"@click": f"screen.rate({rating.value})"}))
