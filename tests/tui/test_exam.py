from collections import Counter

import pytest

from studybv.errors import StudyError
from studybv.study.exam.paper import Paper, Request
from studybv.study.exam.setting import set_paper
from studybv.study.session import Selection
from studybv.tui.browser import BrowserScreen
from studybv.tui.exam.sitting import ExamScreen

SUMS = "".join(
    f"  - {{id: c{n}, question: 'Twice {n}?', number: {2 * n},"
    f" explanation: Doubled., covers: [o{n}]}}\n"
    for n in (1, 2, 3)
)
OBJECTIVES = "objectives: {o1: Ones, o2: Twos, o3: Threes}\n"


@pytest.fixture
def sitting(session, using, write_deck):
    def start(cards=SUMS, header=OBJECTIVES, **request):
        selection = Selection((str(write_deck(cards, header=header)),))
        return using(ExamScreen(session, selection, Request(**request)))

    return start


def key(user):
    return user.app.screen.card.question.right_response()


def test_a_seed_fixes_a_paper_spread_over_the_units(session):
    deck = session.library.open("course")
    paper = set_paper(deck, 30, seed=7)
    assert paper == set_paper(deck, 30, seed=7) != set_paper(deck, 30, seed=8)
    codes = [deck.entry(turn.question_id).objectives[0].code for turn in paper]
    assert {code[0] for code in codes} == set("GDRFT")
    assert max(Counter(codes).values()) <= 2
    assert len({turn.question_id.partition("#")[0] for turn in paper}) == 30


async def test_a_paper_gives_no_feedback_until_it_is_handed_in(sitting, session):
    async with sitting(seed=1) as user:
        await user.type(key(user))
        await user.press("ctrl+f", "tab")
        await user.type("99")
        assert "2 of 3 answered. Blank: 2 Flagged: 2" in user.text
        await user.press("shift+tab")
        assert "99" in user.text
        assert not any(words in user.text for words in ("Wrong", "Doubled"))
        await user.press("tab", "h")
        assert "1 of 3 right (33%)" in user.text
        assert (user.text.count("✗ 0/1"), user.text.count("✓ 1/1")) == (2, 1)
        await user.press("enter")
        assert all(words in user.text for words in ("✓ Right", "Doubled."))
        await user.press("d")
        assert user.app.screen.drill.left == 2
    states = session.progress.database.states()
    assert [state.due for state in states] == [None, None]


async def test_an_interrupted_paper_resumes_and_is_not_discarded_unasked(sitting, session):
    async with sitting(seed=1) as user:
        await user.type("17")
        second = user.app.screen.card.question
    with pytest.raises(StudyError, match="--restart"):
        sitting(seed=2)
    async with sitting() as user:
        assert user.app.screen.card.question == second
        await user.press("shift+tab")
        assert user.app.screen.card.response() == "17"
        deck = user.app.screen.deck
    assert Paper.open(session.progress, deck, Request(seed=2, restart=True)).answered == 0


async def test_time_running_out_hands_in_what_is_typed(sitting):
    async with sitting(minutes=1) as user:
        await user.press(*key(user))
        user.app.screen.paper.seconds_used = 60
        await user.see("Time is up. 1 of 3 right")


async def test_the_student_marks_what_the_program_cannot(sitting):
    async with sitting("  - {id: c, question: Why?, answer: Because}\n", "") as user:
        await user.type("since")
        await user.press("h")
        assert "1 answer for you to mark" in user.text
        await user.press("enter")
        assert "You gave since Answer: Because" in user.text
        await user.press("y")
        assert "1 of 1 right" in user.text


async def test_a_digit_and_enter_answer_one_question_and_enter_keeps_that_answer(sitting):
    cards = "".join(
        f"  - {{id: c{n}, question: Q{n}, correct: a, wrong: [b, c]}}\n" for n in (1, 2)
    )
    async with sitting(cards, "") as user:
        paper = user.app.screen.paper
        await user.press("2", "3", "enter")
        chosen = paper.responses[0]
        assert (paper.place, paper.answered) == (1, 1)
        await user.press("shift+tab")
        assert "3 ●" in user.text
        await user.press("enter")
        assert (paper.place, paper.responses) == (1, [chosen, ""])


async def test_the_last_page_names_a_number_that_cannot_be_read(sitting):
    async with sitting() as user:
        await user.press(*"1,250", "ctrl+g")
        assert "Blank: 2, 3 Unreadable: 1" in user.text


async def test_leaving_an_answer_unmarked_warns_and_shows_in_its_history(sitting, session, using):
    async with sitting("  - {id: c, question: Why?, answer: Because}\n", "") as user:
        selection = Selection((str(user.app.screen.deck.path),))
        await user.type("since")
        await user.press("h", "escape")
        await user.see("1 answer will stay")
        await user.press("escape")
        assert not user.app.is_running
    async with using(BrowserScreen(session, selection)) as user:
        await user.see("? Not marked, practice")
