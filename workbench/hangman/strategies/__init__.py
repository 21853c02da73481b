"""The strategies, by name."""

from functools import lru_cache

from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.core.storage import StrPath
from workbench.core.tournament import entrants, name_of
from workbench.hangman.position import LIVES, check_lives
from workbench.hangman.strategies.base import Function, OwnStrategy, Strategy
from workbench.hangman.strategies.blind import ENGLISH_ORDER, Fixed, Vowels, letters_by_frequency
from workbench.hangman.strategies.greedy import Entropy, Popularity
from workbench.hangman.strategies.likely import Likely
from workbench.hangman.strategies.model import Model
from workbench.hangman.strategies.optimal import Optimal
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_language, as_lexicon

StrategyLike = StrPath | Function

STRATEGIES = ("vowels", "fixed", "popularity", "entropy", "optimal", "model", "likely")
"""The names of our strategies."""
DEFAULT_STRATEGY = "likely"


def strategy(
    name: StrategyLike = DEFAULT_STRATEGY,
    lexicon: LexiconLike = None,
    *,
    lives: int = LIVES,
    seed: int | None = None,
    language: LanguageLike = None,
) -> Strategy:
    """A function from a pattern and the wrong letters to the next letter, which can also `explain` itself.

    | name | guesses |
    |---|---|
    | `vowels` | Two random vowels (in English never Y), then random letters. |
    | `fixed` | In the order ESIARNTOLCDUPMGHBYFVKWZXQJ; in another language, by its list's use of letters. |
    | `popularity` | The letter that the most candidates hold. Ties go by alphabet. |
    | `entropy` | The letter whose answer gives the most bits on average. Ties go to the more popular. |
    | `optimal` | The letter that wins the most candidates, if all are equally likely. |
    | `model` | The letter likeliest to be in a word that the lexicon lacks. |
    | `likely` | The likeliest hit when common words count for more, unless another letter wins more games. |

    `likely` is the default, and the best against a person. The words of your own list are as common as the
    shipped list says. If that list lacks over three quarters of them, all weigh the same. Where a list's
    rare words are as likely as its common ones, `popularity` or `optimal` may win more.

    `popularity`, `entropy`, `optimal` and `likely` fall back on `model` when no candidate is left. `optimal`
    is exact for up to 700 candidates of a lexicon of up to 5,000 words, which for short words takes seconds
    at 8 lives and far longer at 10; beyond that it has a fixed budget. The first use of `optimal` or `model`
    on a machine compiles a search, which takes some seconds.

    A function of your own takes the pattern and the wrong letters, in upper case. It gives a letter, or a
    dict with a score for each letter: the best untried one is played, and the scores show as bars.

    Args:
        name: One of `STRATEGIES`, a function of your own, or a Python file that defines one.
        lexicon: The words that it knows. The default is the language's shipped list.
        lives: How many misses lose the game, which `optimal` and `likely` plan for.
        seed: Makes `vowels` draw the same letters again.
        language: A code such as "es". The default is the lexicon's, or English.

    Examples:
        >>> guess = wb.hangman.strategy("likely", ["oater", "water"])
        >>> guess("_ATER", "")
        'W'
    """
    lives, seed = check_lives(lives), check_seed(seed)
    played_in = (
        lexicon.language if language is None and isinstance(lexicon, Lexicon) else as_language(language)
    )
    if isinstance(name, Strategy):
        if name.language != played_in and (language is not None or isinstance(lexicon, Lexicon)):
            raise InputError(
                f"The strategy {name.name} plays in {name.language.name}, not {played_in.name}.",
                f"Make it with language={played_in.code!r}.",
            )
        return name
    if callable(name):
        return OwnStrategy(name, played_in)

    def words() -> Lexicon:
        return as_lexicon(lexicon, "hangman", language=language)

    match name_of(name):
        case "vowels":
            return Vowels(played_in, seed)
        case "fixed":
            return Fixed(
                played_in, ENGLISH_ORDER if played_in == as_language(None) else letters_by_frequency(words())
            )
        case "popularity":
            return Popularity(words())
        case "entropy":
            return Entropy(words())
        case "optimal":
            return _cached_optimal(words(), lives)
        case "model":
            return Model(words())
        case "likely":
            return _cached_likely(words(), lives)
    (title, function), *others = entrants([name]).items()
    if others or not callable(function):
        choices = f"{', '.join(STRATEGIES)}, or name a Python file"
        raise InputError(f"There is no strategy {str(name)!r}.", f"Choose from {choices}.")
    return OwnStrategy(function, played_in, title)


def lexicon_for(*strategies: StrategyLike, lexicon: LexiconLike, language: LanguageLike) -> Lexicon:
    """The lexicon as given, or else the one that all these strategies were made with, or the default."""
    ready = [each for each in strategies if isinstance(each, Strategy)]
    if lexicon is None and len(ready) == len(strategies):
        language = language or ready[0].language
        own = [each.lexicon for each in ready if hasattr(each, "lexicon")]
        if own and all(other.words == own[0].words for other in own[1:]):
            lexicon = own[0]
    return as_lexicon(lexicon, "hangman", language=language)


# Cached, so that a second cell or widget on the same lexicon does not search again.
_cached_optimal = lru_cache(maxsize=2)(Optimal)
_cached_likely = lru_cache(maxsize=2)(Likely)
