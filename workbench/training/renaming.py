"""Where the user's labels and the rendered tiles disagree, the user's win."""

from collections import Counter
from collections.abc import Sequence

from workbench.training.evaluation import evaluate
from workbench.training.labels import LETTERS
from workbench.training.tile import Tile
from workbench.vision import Reader
from workbench.vision.reading import SURE

_ENOUGH_TILES = 2
_FAMILIAR = 0.7  # the share of tiles that the shipped reader is sure of, in a look like the rendered ones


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
        and count >= _ENOUGH_TILES
        and 2 * count > seen[letter]
    }
