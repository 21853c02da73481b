"""An evil host's game, one guess at a time."""

from functools import partial

from workbench.core.options import check_function
from workbench.hangman.draw.families import draw_turn
from workbench.hangman.hosts import Host, host_words, largest_family, run_host
from workbench.hangman.position import LIVES, check_lives, parse_letters
from workbench.hangman.secrets import only_length
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.exercise import Verdict
from workbench.ui.stepper import Stepper


class EvilHostStepper(Stepper):
    """Watch an evil host answer: each guess sorts its words into families, and it keeps the largest.

    Args:
        guesses: The first letters to guess. After them, each guess is the letter that the most words hold.
        lexicon: The host's words. The default is those that secrets are drawn from.
        host: Your own `host(letter, words)`, which gives the words that it keeps. The game stops at its first
            mistake. `hangman.check_host` tries it on several games.
        length: How long the words are. The default is 4, or the shortest of a list with no such words.
        lives: How many misses lose the game.
        language: A code such as "es". The default is the lexicon's, or English.

    Attributes:
        report (Verdict): True if the host told no lie in this game, and always kept a largest family.

    Examples:
        >>> wb.EvilHostStepper("t", ["bat", "cat", "tan"], host=lambda letter, words: words).report
        ✕ Not yet. Given T and 3 words that fit ___: It lies: it kept BAT, which shows __T, and also TAN, ...
    """

    _title = "An evil host, step by step"

    def __init__(
        self,
        guesses: str = "",
        lexicon: LexiconLike = None,
        *,
        host: Host | None = None,
        length: int | None = None,
        lives: int = LIVES,
        language: LanguageLike = None,
    ) -> None:
        check_function("host", host)
        words = host_words(lexicon, language)
        if length is None and words:
            length = 4 if words.of_length(4) else min(map(len, words))
        letters, alike = parse_letters(guesses, words.language), only_length(words, length).words
        run = run_host(host or largest_family, alike, words.language, letters, check_lives(lives))
        self.report = Verdict(not run.mistake, run.mistake or "It never lied, and kept a largest family.")
        super().__init__()
        self._play(range(len(run.turns) + 1), partial(draw_turn, run), len(run.turns) if run.mistake else 0)
        if host:
            self._say(self.report.remark, "good" if self.report else "error")
