"""Random boards: from a game's dice, by its letter odds, or from a bag of letters."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from numbers import Real
from string import ascii_uppercase
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from workbench.core import games
from workbench.core.errors import InputError
from workbench.core.options import check_seed, check_size
from workbench.core.wording import warn
from workbench.grid.board import Board
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer
from workbench.grid.marks import BONUSES
from workbench.grid.planting import held_words, plant_screened
from workbench.grid.rules import Rules, RulesLike, Setup, as_rules, as_shape, rules_and_words, rules_names
from workbench.grid.screening import offences, screened
from workbench.grid.tile import HOLE
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike

MAX_DEALS = 100_000

Richness = Sequence[float] | None

# Each letter about as often as in the words of an English dictionary.
_PER_HUNDRED = (8, 2, 4, 3, 11, 1, 3, 2, 9, 1, 1, 5, 3, 6, 6, 3, 1, 7, 8, 6, 3, 1, 1, 1, 2, 1)
_ENGLISH = "".join(letter * count for letter, count in zip(ascii_uppercase, _PER_HUNDRED, strict=True))
_LEAST_POOL = 100  # boards that are ranked together
_NARROWEST = 0.01
_AT_ONCE = 1000
_TRIES = 30
_WORTH_COMPILING = 5000


def deal(
    rules: RulesLike = None,
    lexicon: LexiconLike = None,
    *,
    language: LanguageLike = None,
    shape: str | Board | None = None,
    seed: int | None = None,
    letters: str | None = None,
    richness: Richness = None,
    holding: str | Iterable[str] = (),
) -> Board:
    """A random board, as the game would deal it.

    Word Hunt's letters come as often as on 400 boards of the real game, with at most two of a letter in
    sixteen, and the poorest 12% of boards are passed over. Boggle's come from its dice. A preset's dice and
    odds are for English: any other language is dealt by the letters of its word list.

    Tiles are then swapped until no path spells a slur or an obscenity of the language. If the words of
    `holding` leave no way round one, you are told.

    Args:
        shape: A name such as "donut", a size such as "3x5", rows such as ".#. ### .#.", or a board, for its
            holes and bonuses.
        seed: A whole number, to get the same board again.
        letters: Another way to deal: a preset's name or a rules file for its dice or odds, "english" for the
            odds of a dictionary, "uniform", or a bag such as "eeaarst". "realistic" is the default.
        richness: A range of shares, by total points: (0.75, 1) is the richest quarter of the deals.
        holding: A word or several, which are laid over the dealt tiles, whatever the dice allow.

    `rules`, `lexicon` and `language` are as for `solve`.

    Examples:
        >>> "ZEBRA" in wb.solve(wb.deal("boggle", holding="zebra", seed=1), rules="boggle")
        True
    """
    setup = rules_and_words(rules, lexicon, language)
    return Dealer(setup, shape, letters, richness).deal(1, seed, holding)[0]


class Dealer:
    """Deals boards of one shape.

    If it `filters` by richness, it draws a pool of boards, and then chooses among them by their totals.
    """

    def __init__(
        self,
        setup: Setup,
        shape: str | Board | None = None,
        letters: str | None = None,
        richness: Richness = None,
    ) -> None:
        self._setup = rules, lexicon = setup
        outline = replace(as_shape(shape, rules), values={})
        blank = rules.language.alphabet[0]
        self.template = rules.board(
            outline.with_tiles([tile if tile == HOLE else blank for tile in row] for row in outline.tiles)
        )
        self.places = np.array([row * outline.width + column for row, column in outline.cells])
        self._bonuses = {} if outline.bonuses else rules.bonuses
        self._fixed_bonuses = Batch.of([self.template]).bonuses

        source = _source(rules, lexicon, letters)
        self.dice: tuple[tuple[str, ...], ...] = ()
        self._draw: Callable[[int, Generator], NDArray[Any]]
        if isinstance(source, str):
            tiles, self._draw = [rules.tile(letter) for letter in source], self._from_bag
        elif source.dice:
            self.dice = tuple(tuple(rules.tile(source.tile(side)) for side in die) for die in source.dice)
            tiles, self._draw = [side for die in self.dice for side in die], self._from_dice
        else:
            odds = source.odds or _letter_odds(lexicon)
            tiles = [rules.tile(source.tile(tile)) for tile in odds]
            self._draw = partial(self._by_odds, np.array(list(odds.values()), float), source.most_alike)
        self.tiles = (HOLE, *sorted(set(tiles)))
        self._codes = np.array([*map(self.tiles.index, tiles)], np.min_scalar_type(len(self.tiles)))

        passed_over = 0 if isinstance(source, str) else source.pass_over
        self._low, self._high = (passed_over + (1 - passed_over) * share for share in _range(richness))

    def deal(self, count: int, seed: int | None = None, holding: str | Iterable[str] = ()) -> list[Board]:
        """Finished boards, with the words laid on each."""
        check_size("The number of boards", count, MAX_DEALS)
        rng, words = np.random.default_rng(check_seed(seed)), held_words(holding)
        scorer = Scorer(self._setup, compiled=self.filters and self.pool_size(count) > _WORTH_COMPILING)
        boards: list[Board] = []
        for start in range(0, count, _AT_ONCE):
            wanted = min(_AT_ONCE, count - start)
            pool = self._draw_screened(self.pool_size(wanted), rng)
            boards += map(
                pool.board, self.choose(scorer.totals(pool), wanted) if self.filters else range(wanted)
            )
        return [self._holding(board, words, rng) for board in boards] if words else boards

    def _draw_screened(self, count: int, rng: Generator) -> Batch:
        """Swaps can't mend a board whose tiles all touch, so it is drawn again."""
        parts = []
        for _ in range(_TRIES):
            batch, is_clean = screened(self.draw(count, rng), self._setup.rules.language, rng)
            parts.append(batch[is_clean])
            if not (count := count - int(is_clean.sum())):
                return Batch.joined(parts)
        raise InputError("These letters give hardly a board without an offensive word.", "Deal from others.")

    def _holding(self, board: Board, words: list[str], rng: Generator) -> Board:
        board, is_clean = plant_screened(board, words, self._setup.rules, rng)
        if not is_clean:
            words = offences(board, self._setup.rules.language, words)
            masked = ", ".join(word[0] + "*" * (len(word) - 2) + word[-1] for word in words)
            warn(board, f"no way was found to hold these words without {masked}. Give fewer at a time.")
        return board

    @property
    def filters(self) -> bool:
        return self._high - self._low < 1 - 1e-9

    def pool_size(self, count: int) -> int:
        """How many boards to draw, so that `choose` can give this many."""
        return max(math.ceil((count + 1) / (self._high - self._low)), _LEAST_POOL) if self.filters else count

    def yield_of(self, drawn: int) -> int:
        """About how many boards a pool of this size gives."""
        return int(drawn * (self._high - self._low)) if self.filters else drawn

    def choose(self, totals: NDArray[np.int64], count: int) -> NDArray[np.intp]:
        """The places of the first boards of a pool whose rank is in the range of richness."""
        if not self.filters:
            return np.arange(count)
        ranked = np.argsort(totals, kind="stable")
        return np.sort(ranked[round(self._low * len(totals)) : round(self._high * len(totals))])[:count]

    def draw(self, count: int, rng: Generator) -> Batch:
        codes = np.zeros((count, self.template.height * self.template.width), self._codes.dtype)
        codes[:, self.places] = self._codes[self._draw(count, rng)]
        batch = Batch(self.template, self.tiles, codes)
        if self._fixed_bonuses is not None:
            return replace(batch, bonuses=self._fixed_bonuses.repeat(count, axis=0))
        if not any(self._bonuses.values()):
            return batch
        counts = [self._bonuses.get(bonus, 0) for bonus in BONUSES]
        marks = np.repeat([*range(1, len(BONUSES) + 1), 0], [*counts, max(len(self.places) - sum(counts), 0)])
        bonuses = np.zeros(codes.shape, np.uint8)
        bonuses[:, self.places] = rng.permuted(np.tile(marks, (count, 1)), axis=1)[:, : len(self.places)]
        return replace(batch, bonuses=bonuses)

    def _from_bag(self, count: int, rng: Generator) -> NDArray[Any]:
        return rng.integers(len(self._codes), size=(count, len(self.places)))

    def _from_dice(self, count: int, rng: Generator) -> NDArray[Any]:
        """A board with more tiles than there are dice takes several sets."""
        sides = np.array([*map(len, self.dice)])
        sets = np.tile(np.arange(len(sides)), (count, math.ceil(len(self.places) / len(sides))))
        dice = rng.permuted(sets, axis=1)[:, : len(self.places)]
        return (np.cumsum(sides) - sides)[dice] + rng.integers(sides[dice])

    def _by_odds(
        self, odds: NDArray[Any], most_alike: int | None, count: int, rng: Generator
    ) -> NDArray[Any]:
        size = len(self.places)
        if most_alike is None:
            return rng.choice(len(odds), (count, size), p=odds / odds.sum())
        # Weighted sampling with a cap: each copy of a tile gets a random waiting time, and the earliest win.
        copies = min(max(math.ceil(most_alike * size / 16), math.ceil(size / len(odds))), size)
        times = rng.standard_exponential((count, copies, len(odds)), np.float32).cumsum(axis=1) / odds
        earliest = times.reshape(count, -1).argsort(axis=1)[:, :size]
        return rng.permuted(earliest % len(odds), axis=1)


def _source(rules: Rules, lexicon: Lexicon, letters: str | None) -> Rules | str:
    """The rules whose deal is meant, or else a bag with each letter as often as it should come up."""
    text = "".join(letters.split()) if isinstance(letters, str) else ""
    if letters is None or text.lower() == "realistic":
        return rules
    if games.plain_name(text) in rules_names() or str(letters).lower().endswith(".toml"):
        return as_rules(letters).in_language(lexicon.language)
    language = lexicon.language
    bag = language.fold({"english": _ENGLISH, "uniform": language.alphabet}.get(text.lower(), text))
    if not bag or bag.strip(language.alphabet) or language.foreign_letters(text):
        raise InputError(
            f"{letters!r} is not a bag of tiles.",
            f"Name a preset, choose english or uniform, or give letters from {language.described}.",
        )
    return bag


def _letter_odds(lexicon: Lexicon) -> Mapping[str, float]:
    counts = lexicon.derived(_letter_counts)
    return {letter: count for letter, count in zip(lexicon.language.alphabet, counts, strict=False) if count}


def _letter_counts(lexicon: Lexicon) -> list[int]:
    return np.bincount(lexicon.packed.letters).tolist() or [1] * len(lexicon.language.alphabet)


def _range(richness: Any) -> tuple[float, float]:
    shares = (0, 1) if richness is None else tuple(richness) if np.iterable(richness) else ()
    is_pair = len(shares) == 2 and all(isinstance(share, Real) for share in shares)
    if not (is_pair and 0 <= shares[0] <= shares[1] - _NARROWEST + 1e-9 and shares[1] <= 1):
        raise InputError(
            f"richness must be two shares from 0 to 1, at least {_NARROWEST} apart, not {richness!r}.",
            "For the richest quarter of the boards, give 0.75 and 1.",
        )
    return shares[0], shares[1]
