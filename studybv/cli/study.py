"""`studybv` and `studybv study`."""

from functools import partial
from typing import TYPE_CHECKING

import click

from studybv.cli.launch import launch, open_deck, tag_option
from studybv.cli.output import progress_bar

if TYPE_CHECKING:
    from studybv.study.session import Session
    from studybv.tui.page import Page


def open_home() -> None:
    from studybv.tui.home import HomeScreen

    def home(session: "Session") -> "Page[None]":
        with progress_bar("Loading") as report:
            return HomeScreen(session, session.listings(report))

    launch(home)


@click.command("study")
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@click.option("--new", type=click.IntRange(min=0), metavar="N", help="Today's limit on new cards.")
@tag_option
@click.option("--cram", is_flag=True, help="Every card, weakest first; the schedule is left alone.")
def study_command(
    decks: tuple[str, ...], new: int | None, tags: tuple[str, ...], cram: bool
) -> None:
    """Go straight to today's first question, from the given decks or from all."""
    from studybv.study.session import Selection
    from studybv.tui.drill import DrillScreen

    selection = Selection(decks, tags)

    def drill(session: "Session") -> "Page[None]":
        sitting = session.drill(open_deck(session, selection), new_limit=new, cram=cram)
        return DrillScreen(sitting, partial(session.open, selection))

    launch(drill)
