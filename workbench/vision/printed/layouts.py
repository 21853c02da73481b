"""How a board's letters lie, judged from all of them at once: a d alone could be a p that is upside down."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from workbench.vision.printed.glyphs import CAPITALS, CYRILLIC, JUNK, KINDS, NUMBER, TEXT, Kind, kinds_where

_AS_CYRILLIC = dict(zip("ABEKMHOPCTYX", "АВЕКМНОРСТУХ", strict=True))  # noqa: RUF001
_RARE = "JKQXZ"
_MIN_LIKELIHOOD = 3e-5  # the least likelihood of a tile, so that one odd tile can't decide for the board


@dataclass(frozen=True)
class Layout:
    """One way for a board to be printed. `loose` is the share of tiles that lie another way than the rest."""

    letters: str  # "capitals", "small", "cyrillic" or "numbers"
    turns: int = 0
    mirrored: bool = False
    loose: float = 0

    @property
    def is_dice(self) -> bool:
        return self.loose > 0

    def chances(self, likelihoods: NDArray[np.float32]) -> tuple[tuple[str, float], ...]:
        """What a glyph may be on such a board, likeliest first: a letter, `TEXT`, `NUMBER` or `JUNK`."""
        return _chances(self, likelihoods.astype(np.float32).tobytes())


# Each layout, and how unusual it is: a board must favour it by this much, in log-likelihood.
_LAYOUTS = {
    Layout("capitals"): 0,
    Layout("small"): 1,
    Layout("numbers"): 0,
    Layout("cyrillic"): 6,
    Layout("capitals", loose=0.75): 3,
    Layout("capitals", mirrored=True, loose=0.75): 12,
    **{Layout("capitals", turns, loose=0.2): 4 for turns in range(4)},
    **{Layout("capitals", turns): 3 for turns in (1, 2, 3)},
    **{Layout("capitals", turns, mirrored=True): 7 for turns in range(4)},
}


def likeliest_layout(likelihoods: NDArray[np.float32]) -> Layout:
    """The layout that best explains the glyphs of a board."""
    return max(
        _LAYOUTS,
        key=lambda each: np.log(likelihoods @ _expected(each) + _MIN_LIKELIHOOD).sum() - _LAYOUTS[each],
    )


@lru_cache(maxsize=1024)  # each step asks again about every tile
def _chances(layout: Layout, likelihoods: bytes) -> tuple[tuple[str, float], ...]:
    texts, weights = _texts(layout)
    totals = np.frombuffer(likelihoods, np.float32) @ weights
    totals /= totals.sum()
    return tuple((texts[index], float(totals[index])) for index in np.argsort(-totals)[:6])


@cache
def _texts(layout: Layout) -> tuple[list[str], NDArray[np.float64]]:
    """What a tile may say, and the matrix that adds up the kinds of glyph that say each."""
    lookalikes = _AS_CYRILLIC if layout.letters == "cyrillic" else {}
    says = [text.upper() if len(text) == 1 else text for text, _, _ in KINDS]
    says = [lookalikes.get(text, text) for text in says]
    texts = sorted(set(says))
    return texts, np.equal.outer(says, texts) * _expected(layout)[:, None]


@cache
def _expected(layout: Layout) -> NDArray[np.float64]:
    """The share of each kind of glyph on a board of this layout."""

    def spread(share: float, test: Callable[[Kind], object]) -> NDArray[np.float64]:
        weights = kinds_where(test) * np.array([0.25 if kind.text.upper() in _RARE else 1 for kind in KINDS])
        return share * weights / weights.sum()

    def is_capital(kind: Kind) -> bool:
        return kind.text in CAPITALS and kind.mirrored == layout.mirrored

    usual: dict[str, Callable[[Kind], object]] = {
        "capitals": lambda kind: is_capital(kind) and kind.turns == layout.turns,
        "small": lambda kind: kind == Kind("QU") or (len(kind.text) == 1 and kind.text.islower()),
        "cyrillic": lambda kind: kind == Kind(kind.text) and kind.text in (*CYRILLIC, *_AS_CYRILLIC),
        "numbers": lambda kind: kind.text == NUMBER,
    }
    return (
        spread(1 - layout.loose, usual[layout.letters])
        + spread(layout.loose or 1e-4, lambda kind: is_capital(kind) and kind.turns != layout.turns)
        + spread(0.002 if layout.is_dice else 0.03, lambda kind: kind.text == TEXT)
        + spread(0.02, lambda kind: kind.text == JUNK)
        + spread(0.001, lambda kind: kind.text == NUMBER)
    )
