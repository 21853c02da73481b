"""The strategies, by name."""

from functools import lru_cache

from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.core.storage import StrPath
from workbench.core.tournament import entrants, name_of
from workbench.hangman.blind import ENGLISH_ORDER, Fixed, Vowels, order_in
from workbench.hangman.guesser import Function, OwnStrategy, Strategy
from workbench.hangman.likely import Likely
from workbench.hangman.narrowing import Entropy, Model, Popularity
from workbench.hangman.optimal import Optimal
from workbench.hangman.position import LIVES, check_lives
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_language, as_lexicon

StrategyLike = StrPath | Function

STRATEGIES = ("vowels", "fixed", "popularity", "entropy", "optimal", "model", "likely")
DEFAULT_STRATEGY = "likely"


def strategy(
    name: StrategyLike = "popularity",
    lexicon: LexiconLike = None,
    *,
    lives: int = LIVES,
    seed: int | None = None,
    language: LanguageLike = None,
) -> Strategy:
    """A function from a pattern and the wrong letters to the next letter, which can also `explain` itself.

    Parameters
    ----------
    name : one of `STRATEGIES`, a function of your own, or a Python file that defines one.
    lexicon : the words that it knows. The default is the language's shipped list.
    lives : how many misses lose the game, which `optimal` and `likely` plan for.
    seed : makes `vowels` draw the same letters again.
    language : a code such as "es". The default is the lexicon's, or English.

    >>> guess = wb.hangman.strategy("likely", ["oater", "water"])
    >>> guess("_ATER", "")
    'W'
    """
    lives, seed = check_lives(lives), check_seed(seed)
    spoken = lexicon.language if language is None and isinstance(lexicon, Lexicon) else as_language(language)
    if isinstance(name, Strategy):
        if name.language != spoken and (language is not None or isinstance(lexicon, Lexicon)):
            raise InputError(
                f"The strategy {name.name} plays in {name.language.name}, not {spoken.name}.",
                f"Make it with language={spoken.code!r}.",
            )
        return name
    if callable(name):
        return OwnStrategy(name, spoken)

    def words() -> Lexicon:
        return as_lexicon(lexicon, "hangman", language=language)

    match name_of(name):
        case "vowels":
            return Vowels(spoken, seed)
        case "fixed":
            return Fixed(spoken, ENGLISH_ORDER if spoken == as_language(None) else order_in(words()))
        case "popularity":
            return Popularity(words())
        case "entropy":
            return Entropy(words())
        case "optimal":
            return _optimal(words(), lives)
        case "model":
            return Model(words())
        case "likely":
            return _likely(words(), lives)
    (title, function), *others = entrants([name]).items()
    if others or not callable(function):
        choices = f"{', '.join(STRATEGIES)}, or name a Python file"
        raise InputError(f"There is no strategy {str(name)!r}.", f"Choose from {choices}.")
    return OwnStrategy(function, spoken, title)


def own_words(
    strategy: StrategyLike, lexicon: LexiconLike, language: LanguageLike
) -> tuple[LexiconLike, LanguageLike]:
    """The lexicon and language as given, or else those that a ready-made strategy was made with."""
    if lexicon is not None:
        return lexicon, language
    spoken = strategy.language if language is None and isinstance(strategy, Strategy) else language
    return getattr(strategy, "lexicon", None), spoken


# These two are kept, so that a second cell or widget on the same lexicon does not search again.
_optimal = lru_cache(maxsize=2)(Optimal)
_likely = lru_cache(maxsize=2)(Likely)
