"""`studybv exam`."""

import click

from studybv.cli.launch import launch
from studybv.study.exam.paper import DEFAULT_QUESTIONS, MAX_QUESTIONS, Request
from studybv.study.session import Selection


@click.command("exam")
@click.argument("deck")
@click.option(
    "--questions",
    type=click.IntRange(1, MAX_QUESTIONS),
    metavar="N",
    help=f"How many questions; {DEFAULT_QUESTIONS} if left out.",
)
@click.option("--minutes", type=click.IntRange(1, 1440), metavar="M", help="A time limit.")
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="S", help="The same seed sets the same paper."
)
@click.option("--restart", is_flag=True, help="Discard an unfinished paper on this deck.")
def exam_command(
    deck: str, questions: int | None, minutes: int | None, seed: int | None, restart: bool
) -> None:
    """Sit a mock paper spread over the deck's objectives, or resume an unfinished one."""
    from studybv.tui.exam.sitting import ExamScreen

    request = Request(questions, minutes, seed, restart)
    launch(lambda session: ExamScreen(session, Selection((deck,)), request))
