"""The user's games in a picture: which one a board surely is, and how that game's reader mends it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from workbench.vision.appearances import ANY_GRID, Shape, appearance_of, size_of
from workbench.vision.lattice import Lattice
from workbench.vision.lessons import settled
from workbench.vision.looks import SIMILAR_LOOK, distance, look_of
from workbench.vision.naming import DOUBTFUL
from workbench.vision.placed import read_at
from workbench.vision.printed.grid import read_marked_grid
from workbench.vision.profiles import Example, Profile, profile_beside
from workbench.vision.questions import NO_LETTER, Pixels
from workbench.vision.reader import Reader, own_reader_path
from workbench.vision.reading import Reading
from workbench.vision.scoring import TileBoard
from workbench.vision.wanted import Wanted

_LEGIBLE = 0.6
_VERY_LEGIBLE = 0.85
_FAR_MORE_LEGIBLE = 0.15


def recognised(reading: Reading, profiles: Sequence[Profile]) -> Profile | None:
    """Whichever of the user's games a board surely is."""
    if not profiles:
        return None
    seen = Example.of(reading)
    alike = (each for each in profiles if each.distance(seen) < each.tolerance)
    if own := [each for each in alike if _has_lettering(reading, each)]:
        return min(own, key=lambda profile: profile.distance(seen))
    # A profile that was saved with no look is known by too little to overrule a shipped game.
    old = [each for each in profiles if not each.examples and reading.game == ANY_GRID.game]
    return next((each for each, _, _ in _boards_at(reading.picture, [reading.lattice], old)), None)


def find_taught(
    picture: Pixels,
    lattices: Iterable[Lattice],
    profiles: Iterable[Profile],
    *,
    is_named: bool = False,
    model: Reader | None = None,
) -> Reading | None:
    """A board of one of the user's games on one of these lattices, as it is read with no teaching.

    A game that `is_named` need not look quite as it did.
    """
    for profile, lattice, shape in _boards_at(picture, lattices, profiles, is_named, model):
        return replace(read_marked_grid(picture, lattice, shape), profile=profile)
    return None


def as_taught(reading: Reading, profile: Profile, model: Reader | None = None) -> Reading:
    """A board as one of the user's games, mended by that game's reader, or by `model` in its place."""
    untaught, named = replace(reading, profile=None, others=()), dict(reading._named)
    # A tile reader names upright letters, so it would be sure that an N on its side is a Z.
    reader = None if reading.evidence.dice else model or profile.reader
    if reader:
        cells, picture, lattice = list(named), reading.picture, reading.lattice
        answers = reader.ask(lattice.cut(picture, cells))
        tiles = settled(list(named.values()), answers, None if model else profile.lessons)
        sides_in = lattice.sides_in(picture, cells, ANY_GRID.reach)
        for cell, tile, sides in zip(cells, tiles, sides_in, strict=True):
            most = 1 if sides.all() else max(DOUBTFUL, named[cell].confidence)
            named[cell] = tile._replace(confidence=min(tile.confidence, most))
    return replace(
        reading,
        game=ANY_GRID.game,
        _named=named,
        reader=reader,
        profile=profile,
        _identified=untaught.likely_rules,
        _untaught=untaught,
    )


def is_overreach(reading: Reading, wanted: Wanted) -> bool:
    """Whether a shipped game's own reader took a board that has neither its usual look nor a taught one.

    One that came with no boards has a claim if its game was named, or if only it can read the tiles.
    """
    own = own_reader_path(reading.game).absolute()
    if wanted.model or reading.reader is None or reading.reader.path != own:
        return False
    picture, lattice, shape = reading.picture, reading.lattice, reading.board.rows
    if taught := profile_beside(own).read().get(reading.game):
        look = look_of(picture, lattice)
        has_claim = any(distance(look, example.look) < taught.tolerance for example in taught.examples)
    else:
        board = read_at(picture, lattice, shape, ANY_GRID, reading.reader)
        has_claim = wanted.game == reading.game or _only_it_reads(board)
    appearance = appearance_of(reading.game)
    return not (has_claim or read_at(picture, lattice, shape, appearance, Reader.shipped()).is_convincing)


def _only_it_reads(board: TileBoard) -> bool:
    """Whether a board is very legible to its reader, and far less so to the shipped one."""
    seen = board.reading
    shipped = read_at(seen.picture, seen.lattice, seen.board.rows, ANY_GRID, Reader.shipped())
    return board.legibility > max(_VERY_LEGIBLE, shipped.legibility + _FAR_MORE_LEGIBLE)


def _has_lettering(reading: Reading, profile: Profile) -> bool:
    first = reading._untaught or reading
    letters = [(first.board[cell], crop) for cell, crop in first.tiles.items()]
    return profile.lettering is None or profile.lettering.fits(letters)


def _boards_at(
    picture: Pixels,
    lattices: Iterable[Lattice],
    profiles: Iterable[Profile],
    is_named: bool = False,
    model: Reader | None = None,
) -> Iterator[tuple[Profile, Lattice, Shape]]:
    """Each lattice that has a game's size and look, and tiles that its reader can read."""
    for lattice, profile in product(lattices, profiles):
        shapes = (each for each in profile.shapes if size_of(each) == lattice.shape)
        if not (shape := next(shapes, None)):
            continue
        apart = profile.distance(Example(shape, look_of(picture, lattice)))
        if profile.examples and not is_named and apart >= profile.tolerance:
            continue
        board = read_at(picture, lattice, shape, ANY_GRID, model or profile.reader or Reader.shipped())
        if is_named:
            may_be = apart < SIMILAR_LOOK or not profile.examples or board.legibility > _VERY_LEGIBLE
            is_its = may_be and board.answers.of("letter", NO_LETTER).mean() < 0.5
        elif profile.examples:
            is_its = board.legibility > _LEGIBLE
        else:
            is_there = board.legibility > _VERY_LEGIBLE and _is_in_its_place(picture, lattice, profile)
            is_its = is_there or _only_it_reads(board)
        if is_its and not board.has_own_mark:
            yield profile, lattice, shape


def _is_in_its_place(picture: Pixels, lattice: Lattice, profile: Profile) -> bool:
    usual = profile.usual_place(picture)
    return bool(usual and np.abs(usual.corners - lattice.corners).max() < 0.2 * lattice.pitch)
