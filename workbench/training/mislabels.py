"""Where labels and the shipped reader disagree: slips to mend, and letters that the user means to rename."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.training.evaluation import evaluate
from workbench.training.labels import LETTERS
from workbench.training.tile import Tile
from workbench.training.tileset import TilesLike, labelled_tiles
from workbench.vision import Reader
from workbench.vision.reading import SURE

_NEIGHBOURS = 5
_KNOWS_THE_LOOK = 0.8  # the shipped reader's accuracy, above which its word alone is enough to doubt a label
_FAMILIAR = 0.7  # the share of tiles that the shipped reader is sure of, in a look like the rendered ones
_ENOUGH_TO_RENAME = 2
_SHIFTS = list(product(range(-3, 4), range(-3, 4)))


class Mislabel(NamedTuple):
    """A label that is probably wrong.

    Attributes:
        tile: The tile.
        looks_like: The label that it should probably have.
        doubt: How strong the doubt is, from 0 to 1.
    """

    tile: Tile
    looks_like: str
    doubt: float


def likely_mislabels(tiles: TilesLike = None) -> list[Mislabel]:
    """The labels that are probably wrong, the likeliest first.

    A label is doubted when the shipped reader disagrees, and at most one of the five most similar tiles
    shares it. In a new look, a letter's only tile is doubted if it matches its most similar tile as well as
    most tiles of that one's letter do.

    Args:
        tiles: A set, its folder or a list of tiles; by default, your own set.
    """
    found = labelled_tiles(tiles)
    features, counts = np.array([_features(tile) for tile in found]), Counter(tile.letter for tile in found)

    def likeness_to(index: int, shifts: Sequence[tuple[int, int]]) -> NDArray[np.float32]:
        shifted = np.array([_features(found[index], *shift) for shift in shifts])
        likeness = (features @ shifted.T).max(axis=1)
        likeness[index] = -np.inf
        return likeness

    def nearest_letter(index: int) -> str | None:
        """The letter of the most similar tile, if this one resembles it as well as most of its own do."""
        likeness = likeness_to(index, _SHIFTS)
        nearest = int(likeness.argmax())
        letter = found[nearest].letter
        own = [n for n, tile in enumerate(found) if tile.letter == letter and n != nearest]
        return letter if own and likeness[nearest] >= np.median(likeness_to(nearest, _SHIFTS)[own]) else None

    def look_alikes(index: int, shifts: Sequence[tuple[int, int]]) -> Counter[str | None]:
        likeness = likeness_to(index, shifts)
        count = min(_NEIGHBOURS, counts[found[index].letter] - 1)
        return Counter(found[other].letter for other in np.argpartition(-likeness, count)[:count])

    def shares_label(index: int, votes: Counter[str | None]) -> bool:
        return 4 * votes[found[index].letter] > votes.total()

    # A reader that was trained on these tiles has learned their faults, so the shipped one is asked.
    evaluation, mislabels = evaluate(found, Reader.shipped()), []
    for index, verdict in enumerate(evaluation.verdicts):
        # A letter's only tile has no look-alikes to vote, and in a new look the reader can't be trusted.
        if counts[verdict.tile.letter] == 1 and evaluation.accuracy < _KNOWS_THE_LOOK:
            if not verdict.right and (same := nearest_letter(index)):
                mislabels.append(Mislabel(verdict.tile, same, (1 - verdict.chance) / 2))
            continue
        # Most tiles pass without being shifted, which is slow.
        if verdict.right or shares_label(index, look_alikes(index, [(0, 0)])):
            continue
        if not shares_label(index, votes := look_alikes(index, _SHIFTS)):
            others = (vote for vote in votes.most_common() if vote[0] != verdict.tile.letter)
            letter, agreeing = next(others, (verdict.read.letter, 1))
            doubt = (1 - verdict.chance) * (agreeing + votes[verdict.read.letter]) / (2 * _NEIGHBOURS)
            mislabels.append(Mislabel(verdict.tile, str(letter), doubt))
    return sorted(mislabels, key=lambda mislabel: -mislabel.doubt)


def _features(tile: Tile, down: int = 0, across: int = 0) -> NDArray[np.float32]:
    """The blurred middle of a tile as a unit vector, so that a dot product says how alike two are."""
    grey = cv2.GaussianBlur(cv2.cvtColor(tile.pixels, cv2.COLOR_RGB2GRAY), (0, 0), 1)
    values = grey[8 + down : -8 + down : 2, 8 + across : -8 + across : 2].astype(np.float32).ravel()
    values -= values.mean()
    return values / (np.linalg.norm(values) + np.float32(1e-6))


def renamed_letters(tiles: Sequence[Tile]) -> dict[str, str]:
    """For each rendered letter that the user calls by another name, that name.

    The user must also have another look for the letter itself. Otherwise a set made only of corrections would
    rename each letter that the reader had wrongly seen. An unfamiliar look renames nothing: the network can
    tell it from the rendered ones, so it contradicts none of them.
    """
    verdicts = evaluate(tiles, Reader.shipped()).verdicts if tiles else ()
    pairs = [(v.read.letter, str(v.tile.letter)) for v in verdicts if v.read.confidence > SURE]
    if len(pairs) < _FAMILIAR * len(tiles):
        return {}
    counts, seen, labelled = Counter(pairs), Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    elsewhere = {letter for letter, count in labelled.items() if 2 * counts[letter, letter] < count}
    return {
        letter: name
        for (letter, name), count in sorted(counts.items())
        if letter in elsewhere
        and name in LETTERS
        and name != letter
        and count >= _ENOUGH_TO_RENAME
        and 2 * count > seen[letter]
    }
