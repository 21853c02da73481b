"""How bad a word is, which words are worst, and whether they are really the hardest."""

import base64
import io
from collections.abc import Sequence
from statistics import median_low
from typing import TypedDict

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.hangman import STRATEGIES, badness, strategy, tournament
from workbench.hangman.draw.badness import draw_badness, draw_scorer_still
from workbench.hangman.position import BLANK, Position, check_length
from workbench.hangman.scoring import WORST, Badness, worst_fitting
from workbench.hangman.strategies import DEFAULT_STRATEGY
from workbench.hangman.widgets.stepper import HangmanStepper
from workbench.lexicon import LanguageLike, LexiconLike, as_lexicon, define, parse_word
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget

_MOST_LISTED = 500


class ScoreState(TypedDict):
    word: str
    summary: str
    picture: str


class WorstState(TypedDict):
    length: int
    limit: int
    follow: bool | None  # None with no stepper to follow
    position: str
    rows: list[tuple[int, str, float]]  # rank, word, badness
    strategies: Sequence[str]
    defaultStrategy: str


class HardestState(TypedDict):
    title: str
    plot: str  # a PNG, in base 64
    rows: list[tuple[str, int, float]]  # word, misses, badness


class BadnessScorer(Widget):
    """A word's badness, the worst words, and a plot of badness against a strategy's real misses.

    Args:
        word: The word to score. The default is the worst one.
        lexicon: The words among which it is ranked. The default is the shipped list, whose offensive words
            count but are not listed.
        length: The length of the worst words that are listed. The default is the word's.
        limit: How many of them to list, up to 500.
        stepper: A `HangmanStepper`, whose candidates are then ranked at each step.
        language: A code such as "es". The default is the lexicon's, or English.

    Attributes:
        score: The `Badness` of the word that shows.
        worst: The `WorstWords` that are listed.
        lexicon: The words that are ranked.

    Examples:
        >>> wb.BadnessScorer("cat", ["bat", "cat", "cot", "dog"]).worst.words
        ('DOG', 'BAT', 'CAT')
    """

    _esm = script("hangman/widgets/scorer.js")
    _css = stylesheet("hangman/widgets/hangman.css")

    _score = Synced[ScoreState]()
    _worst = Synced[WorstState]()
    _hardest = Synced[HardestState]()

    def __init__(
        self,
        word: str | None = None,
        lexicon: LexiconLike = None,
        *,
        length: int | None = None,
        limit: int = WORST,
        stepper: HangmanStepper | None = None,
        language: LanguageLike = None,
    ) -> None:
        super().__init__()
        if stepper and lexicon is None:
            self.lexicon, self._hides_offensive = stepper.lexicon, stepper._hides_offensive
        else:
            self.lexicon = as_lexicon(lexicon, "hangman", language=language)
            self._hides_offensive = lexicon is None
        self._stepper = stepper
        self.score: Badness | None = None
        if length is None and stepper:
            length = stepper.candidates.length
        elif length is None and word:
            length = len(parse_word(word, self.lexicon.language))
        elif length is None:
            length = int(median_low(self.lexicon.lengths))
        self._on_list(length, limit, follow=stepper is not None)
        if word := word or next(iter(self.worst.words), None):
            self._on_score(word)
        if stepper:
            stepper.observe(self._follow, "_shown")

    @property
    def _position(self) -> Position:
        """What the listed words must fit. For a stepper's phrase, that is its first word with a blank."""
        if not (self._stepper and self._following):
            return Position(BLANK * self._length, "", self.lexicon.language)
        phrase = self._stepper.position
        word = min(phrase.words, key=lambda word: word.solved)
        ruled_out = "".join(letter for letter in phrase.shown if letter not in word.pattern)
        return Position(word.pattern, phrase.wrong + ruled_out, phrase.language)

    def _follow(self, _: object) -> None:
        if self._following:
            self._act("list", length=self._length, limit=self._limit, follow=True)

    def _on_score(self, word: str) -> None:
        word, position = parse_word(word, self.lexicon.language), self._position
        guessed = position.shown + position.wrong if position.fits(word) else ""
        self.score = badness(word, self.lexicon, guessed=guessed)
        among = f" The guessed letters, {' '.join(guessed)}, are left out." if guessed else ""
        self._score = {"word": word, "summary": f"{self.score}{among}", "picture": draw_badness(self.score)}

    def _define(self, word: str) -> str:
        return define(word, self.lexicon.language) or ""

    def _on_list(self, length: int, limit: int, follow: bool) -> None:
        if limit > _MOST_LISTED:
            raise InputError(
                f"That list is too large to show: the limit is {_MOST_LISTED}.", "Use worst_words."
            )
        self._length, self._limit, self._following = check_length(length), limit, follow
        position = self._position
        self.worst = worst_fitting(self.lexicon, position, limit, self._hides_offensive)
        self._worst = {
            "length": len(position.pattern),
            "limit": limit,
            "follow": follow if self._stepper else None,
            "position": str(position) if follow else "",
            "rows": [(score.rank, score.word, score.badness) for score in self.worst],
            "strategies": STRATEGIES,
            "defaultStrategy": DEFAULT_STRATEGY,
        }
        if self.score:
            self._on_score(self.score.word)

    def _on_plot(self, name: str) -> None:
        length = len(self._position.pattern)

        def play(progress: Progress) -> HardestState:
            # With a life for each letter no game is cut short, so the hardest words don't all tie.
            results = tournament(
                strategy(name, self.lexicon),
                None if self._hides_offensive else self.lexicon,
                lives=len(self.lexicon.language.alphabet),
                length=length,
                progress=progress,
            )
            png = io.BytesIO()
            results.plot_badness().savefig(png, format="png", dpi=150)
            return {
                "title": f"The hardest words of {length} letters for {name}",
                "plot": base64.b64encode(png.getvalue()).decode(),
                "rows": results.hardest().to_numpy().tolist(),
            }

        def show(hardest: HardestState) -> None:
            self._hardest = hardest

        self._in_background("Playing every word", play, show)

    def _still(self) -> Svg | None:
        return draw_scorer_still(self.score, self.worst) if self.score else None
