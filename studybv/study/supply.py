"""Questions on demand, with generated ones drawn off the caller's thread and ahead of need."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from studybv.deck.deck import Deck
from studybv.errors import StudyError
from studybv.questions.question import Question


class Supply:
    def __init__(self, deck: Deck, kept: int = 32) -> None:
        self._deck, self._kept = deck, kept
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="questions")
        self._recent: dict[tuple[str, int], Future[Question]] = {}

    def question(self, turn: tuple[str, int]) -> Future[Question]:
        """For a question id and a seed. Already done unless the card is generated."""
        coming = self._recent.pop(turn, None) or self._start(*turn)
        self._recent[turn] = coming
        if len(self._recent) > self._kept:
            del self._recent[next(iter(self._recent))]
        return coming

    def prepare(self, turns: Iterable[tuple[str, int]]) -> None:
        for turn in turns:
            self.question(turn)

    def _start(self, question_id: str, seed: int) -> Future[Question]:
        done: Future[Question] = Future()
        try:
            if question_id not in self._deck:
                raise StudyError(f"card `{question_id}`: it is no longer in the deck")
            if self._deck.entry(question_id).card.generated:
                return self._worker.submit(self._deck.ask, question_id, seed)
            done.set_result(self._deck.ask(question_id, seed))
        except StudyError as error:
            done.set_exception(error)
        return done

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
