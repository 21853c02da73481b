"""The four assignments: the cases that each tries, and the verdict on a student's function in each."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from workbench import antonemo, grid, hangman
from workbench.antonemo.breadth_first import run_search
from workbench.antonemo.draw.breadth_first import run_frame
from workbench.core.entry import Entry
from workbench.grid.draw.search import SearchDrawing
from workbench.grid.search import Step, search
from workbench.grid.student_search import NO_STEP, StudentSearch, long_enough
from workbench.hangman.draw.families import draw_turn
from workbench.hangman.draw.steps import draw_step
from workbench.hangman.hosts import HostRun, host_words, trial_games
from workbench.hangman.strategies.base import OwnStrategy
from workbench.lexicon import EVERYDAY, LanguageLike, as_lexicon
from workbench.ui.playback import Playback

GAMES = 50

_BOARDS = {"2x2": 4, "3x3": 6, "###.# ##.##": 5, "4x4": 13}  # with the length of a word to hold
_COMMONEST = 10  # the rarity of the hangman lesson's words


class Case(NamedTuple):
    """How a function did on one board, secret, game or puzzle.

    Attributes:
        title: Which it was.
        mistake: What went wrong, or an empty text.
        playback: Gives the run.
        step: The step of the run that best shows the mistake.
        won: Whether a strategy found the secret.
    """

    title: str
    mistake: str
    playback: Callable[[], Playback]
    step: int = -1
    won: bool | None = None


Trial = Callable[[Entry], Case]


class Assignment(NamedTuple):
    """`prepare(words, language)` gives the trials that every student gets."""

    function: str
    lesson: str
    prepare: Callable[[Any, LanguageLike], list[Trial]]


def _search(words: Any, language: LanguageLike) -> list[Trial]:
    rules, lexicon = grid.rules_and_words(None, words, language)
    lexicon = lexicon.common(EVERYDAY).inoffensive() if words is None else lexicon
    setup = grid.Setup(rules, lexicon.derived(long_enough, rules.shortest))
    boards = [_telling_board(setup, shape, length) for shape, length in _BOARDS.items()]

    def case(board: grid.Board, reference: list[Step], entry: Entry) -> Case:
        run = StudentSearch(entry, board, setup, reference)
        report, steps = run.report, run.steps or [NO_STEP]

        def playback() -> Playback:
            drawing = SearchDrawing(board, setup.lexicon, steps, False, run)
            return Playback(steps, drawing.frame, depths=[len(step.path) for step in steps])

        telling = [*report.mistake_steps.values(), report.flaw_step, -1]
        step = next(step for step in telling if step is not None)
        return Case(f"Board {board}", "" if report else report.remark, playback, step)

    return [partial(case, board, list(search(board, setup))) for board in boards]


def _telling_board(setup: grid.Setup, shape: str, length: int) -> grid.Board:
    """A rich one, with a word of up to this length that goes on from a shorter, if the list has such."""
    fitting = [word for word in setup.lexicon if len(word) <= length]
    random.Random(length).shuffle(fitting)
    held = sorted(fitting, key=lambda word: (len(word), word[:-1] in setup.lexicon))[-1:]
    return grid.Dealer(setup, shape, richness=(0.9, 1)).deal(1, length, held)[0]


def _hangman(words: Any, language: LanguageLike) -> list[Trial]:
    lexicon = as_lexicon(words, "hangman", language=language)
    known = lexicon.common(_COMMONEST).inoffensive() if words is None else lexicon
    by_length = sorted(host_words(None, language).common(_COMMONEST) if words is None else known, key=len)
    secrets = dict.fromkeys(by_length[round(n * (len(by_length) - 1) / (GAMES - 1))] for n in range(GAMES))

    def case(secret: str, entry: Entry) -> Case:
        strategy = OwnStrategy(entry, known.language, "yours", catches_errors=True)
        run = hangman.solve(secret, strategy, known, progress=False)
        playback = partial(Playback, range(len(run.steps) + 1), partial(draw_step, run))
        number, position, mistake = len(run.steps), run.position, run._fault
        if repeat := next((step for step in run.steps if step.repeated), None):
            number, position = run.steps.index(repeat) + 1, repeat.position
            mistake = f"It guessed {repeat.letter} again. Both arguments hold tried letters, as capitals."
        mistake = mistake and f"Given {position.pattern!r} and {position.wrong!r}, i{mistake[1:]}"
        return Case(f"Secret {secret}", mistake, playback, number, run.won)

    return [partial(case, secret) for secret in secrets]


def _host(words: Any, language: LanguageLike) -> list[Trial]:
    def case(number: int, game: Callable[[Entry], HostRun], entry: Entry) -> Case:
        run = game(entry)
        playback = partial(Playback, range(len(run.turns) + 1), partial(draw_turn, run))
        return Case(f"Game {number}", run.mistake, playback)

    return [partial(case, *each) for each in enumerate(trial_games(host_words(words, language)), 1)]


def _antonemo(antonyms: Any, language: LanguageLike) -> list[Trial]:
    listed = "small" if antonyms is None else antonyms
    puzzles = [
        antonemo.generate(
            seed, listed, par=par if antonyms is None else None, progress=False, language=language
        )
        for seed, par in enumerate((1, 2, 2, 3, 3))
    ]

    def case(puzzle: antonemo.Puzzle, entry: Entry) -> Case:
        run = run_search(puzzle, entry)
        playback = partial(Playback, range(len(run.visits) + 1), partial(run_frame, run))
        title, mistake = f"From {puzzle.letters} to {puzzle.target}", " ".join(run.faults)
        return Case(title, mistake, playback, run.wrong_visits[0][0] - 1 if run.wrong_visits else -1)

    return [partial(case, puzzle) for puzzle in puzzles]


ASSIGNMENTS = {
    "search": Assignment("search", "02-word-hunt-search.ipynb", _search),
    "hangman": Assignment("strategy", "06-hangman.ipynb", _hangman),
    "host": Assignment("host", "13-evil-hangman.ipynb", _host),
    "antonemo": Assignment("search", "08-antonemo.ipynb", _antonemo),
}
