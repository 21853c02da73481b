"""Evil Hangman from the host's side: a host's answers to some guesses, and whether each was right."""

import reprlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from workbench.core.students import SECONDS, FaultError, attempt, supervised
from workbench.core.wording import counted
from workbench.hangman.position import MAX_LIVES, Position, blanked, families_of, places_of
from workbench.hangman.secrets import everyday
from workbench.lexicon import Language, LanguageLike, Lexicon, LexiconLike, as_lexicon
from workbench.ui.exercise import Verdict

Host = Callable[[str, list[str]], Iterable[str]]
"""From a guess and the words that are left, to the words that the host keeps."""

# For E, these have a largest family that is a hit, and that a second E sets apart from its look-alikes.
_TELLING: Sequence[str] = (
    "BEER",
    "DEER",
    "HEAT",
    "HELP",
    "SEAT",
    "TEST",
    "ECHO",
    "CAKE",
    "COLD",
    "GOOD",
    "MINT",
)
_LENGTHS, _MOST_WORDS = 3, 2000


@dataclass(frozen=True)
class Turn:
    """A guess, and what the host made of it.

    Attributes:
        letter: The guess.
        families: The words by the pattern that they would show, the largest family first.
        kept: The words that the host kept.
        position: What the guesser knows afterwards, or before if the host made a mistake.
        mistake: What the host did wrong, as a sentence.
    """

    letter: str
    families: dict[str, list[str]]
    kept: frozenset[str]
    position: Position
    mistake: str = ""


@dataclass(frozen=True)
class HostRun:
    """One game of a host, up to its end or to the host's first mistake."""

    words: Sequence[str]
    opening: Position
    lives: int
    turns: list[Turn]

    @property
    def mistake(self) -> str:
        last = self.turns[-1]
        count = counted(sum(map(len, last.families.values())), "word")
        return (
            last.mistake
            and f"Given {last.letter} and {count} that fit {last.position.pattern}: {last.mistake}"
        )


def largest_family(letter: str, words: Sequence[str]) -> list[str]:
    """Our own host. A tie goes to the fewest places, then the earliest."""
    families = families_of(letter, words)
    return families[min(families, key=lambda at: (-len(families[at]), len(at), at[::-1]))]


def run_host(
    host: Host, words: Sequence[str], language: Language, guesses: str = "", lives: int = MAX_LIVES
) -> HostRun:
    """A game on words of one length. After `guesses`, each guess is the letter that the most words hold."""
    position = opening = Position(blanked(words[0]), "", language)
    turns, left = [], list(words)
    while not position.solved and len(position.wrong) < lives:
        popularity = Counter(letter for word in left for letter in dict.fromkeys(word))
        letter = next(
            each for each in (*guesses, *dict(popularity.most_common())) if not position.tried(each)
        )
        turns.append(turn := _turn(host, letter, left, position))
        if turn.mistake:
            break
        position, left = turn.position, sorted(turn.kept)
    return HostRun(words, opening, lives, turns)


def host_words(lexicon: LexiconLike, language: LanguageLike) -> Lexicon:
    """A list that is given, or else the words that secrets are drawn from."""
    words = as_lexicon(lexicon, "hangman", language=language)
    return words.derived(everyday, 1) if lexicon is None else words


def trial_games(lexicon: Lexicon) -> list[Callable[[Host], HostRun]]:
    """A small game whose mistakes are easy to see, and then two each for words of 4, 5 and 3 letters."""
    language = lexicon.language
    games = [(_TELLING, "E")]
    for length in sorted(set(map(len, lexicon)), key=lambda length: abs(length - 4.4))[:_LENGTHS]:
        words = lexicon.of_length(length).words
        games += [(words[:: len(words) // _MOST_WORDS + 1], guesses) for guesses in ("", language.alphabet)]
    return [partial(run_host, words=words, language=language, guesses=guesses) for words, guesses in games]


def check_host(host: Host, lexicon: LexiconLike = None, *, language: LanguageLike = None) -> Verdict:
    """Say whether an evil host of your own never lies, and always keeps a largest family.

    It plays several whole games. To watch one, use `EvilHostStepper`.

    Args:
        host: Your `host(letter, words)`, which gives the words that it keeps. All are in upper case.
        lexicon: The words. The default is those that secrets are drawn from.
        language: A code such as "es". The default is the lexicon's, or English.

    Examples:
        >>> wb.hangman.check_host(lambda letter, words: [word for word in words if letter not in word])
        ✕ Not yet. Given E and 11 words that fit ____: It kept ____, with 3 words, but _E__ has 4.
    """
    guesses = 0
    for run in (game(host) for game in trial_games(host_words(lexicon, language))):
        if run.mistake:
            return Verdict(False, run.mistake)
        guesses += len(run.turns)
    return Verdict(True, f"It answered {guesses} guesses truthfully, and each with a largest family.")


def _turn(host: Host, letter: str, words: list[str], position: Position) -> Turn:
    by_size = sorted(families_of(letter, words).items(), key=lambda family: -len(family[1]))
    families = {position.after(letter, places).pattern: family for places, family in by_size}
    try:
        kept = supervised(partial(attempt, _kept_by, host, letter, words.copy()), SECONDS)
    except FaultError as error:
        return Turn(letter, families, frozenset(), position, str(error))
    if mistake := _mistake(kept, families):
        return Turn(letter, families, kept, position, mistake)
    return Turn(letter, families, kept, position.after(letter, places_of(letter, min(kept))))


def _kept_by(host: Host, letter: str, words: list[str]) -> frozenset[str]:
    answer = host(letter, words)
    if not isinstance(answer, str | dict) and isinstance(answer, Iterable):
        answer = list(answer)
        if all(isinstance(word, str) for word in answer):
            return frozenset(map(str.upper, answer))
    raise FaultError(f"It returned {reprlib.repr(answer)}.", "Return the words that it keeps, as a list.")


def _mistake(kept: frozenset[str], families: dict[str, list[str]]) -> str:
    if strangers := kept.difference(*families.values()):
        return f"It lies: it kept {min(strangers)[:40]}, which was not among the words that were left."
    patterns = {pattern: held for pattern, family in families.items() if (held := kept.intersection(family))}
    if not patterns:
        return "It kept no word, so no secret can make its answers true."
    (pattern, held), *others = patterns.items()
    if others:
        other, its = others[0]
        return (
            f"It lies: it kept {min(held)}, which shows {pattern}, and also {min(its)}, which shows {other}."
        )
    if lost := set(families[pattern]) - held:
        return f"It left out {min(lost)}, which shows {pattern} too."
    largest, most = next(iter(families.items()))
    if len(held) < len(most):
        return f"It kept {pattern}, with {counted(len(held), 'word')}, but {largest} has {len(most):,}."
    return ""
