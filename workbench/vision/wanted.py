"""The options of `read_board`, resolved once into what to look for and with which readers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from workbench.core import games
from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.vision.appearances import ANY_GRID, Appearance, Shape, appearance_of, shipped_games
from workbench.vision.lattice import check_size
from workbench.vision.profiles import Profile, saved_profiles
from workbench.vision.reader import Reader


@dataclass(frozen=True)
class Wanted:
    """What to look for in a picture.

    Attributes:
        readers: The games to look for by their tiles, each with its tile reader.
        profiles: The user's games, any of which may be in the picture.
        any_grid: Whether an unknown game's board will do.
        game: The shipped game that was named, or "grid".
        profile: The user's game that was named, which any board of its size is taken to be.
        shape: The shape that was named.
        model: The tile reader that was named. With `profile`, it stands in for that game's reader.
    """

    readers: dict[Appearance, Reader] = field(default_factory=dict)
    profiles: tuple[Profile, ...] = ()
    any_grid: bool = False
    game: str | None = None
    profile: Profile | None = None
    shape: Shape | None = None
    model: Reader | None = None

    @classmethod
    def parse(
        cls,
        game: str | None,
        shape: Sequence[int] | Sequence[str] | None,
        model: StrPath | Reader | None,
        profile: str | Profile | None,
    ) -> "Wanted":
        if game and profile is not None:
            raise InputError("A profile is a game of its own.", "Give either `game` or `profile`.")
        named = cls(
            shape=None if shape is None else _as_shape(shape), model=Reader.load(model) if model else None
        )
        if game and game not in shipped_games() and games.plain_name(game) in saved_profiles():
            profile = game
        if profile is not None:
            own = Profile.load(profile)
            own = replace(own, shape=named.shape or own.shape)
            shipped = cls(shape=own.shape)._with_readers(*shipped_games().values()).readers
            return replace(named, readers=shipped, profiles=(own,), any_grid=True, profile=own)
        if not game:
            profiles = () if model else tuple(saved_profiles().values())
            return replace(named._with_readers(*shipped_games().values()), profiles=profiles, any_grid=True)
        appearance = appearance_of(game)
        named = replace(named, game=appearance.game, any_grid=appearance is ANY_GRID)
        # An unknown game has neither a tile reader nor shapes, unless the caller gives both.
        return (
            named._with_readers(appearance) if appearance.shapes or (named.model and named.shape) else named
        )

    def _with_readers(self, *appearances: Appearance) -> "Wanted":
        shaped = (replace(each, shapes=(self.shape,)) if self.shape else each for each in appearances)
        return replace(self, readers={each: self.model or Reader.for_game(each.game) for each in shaped})


def _as_shape(shape: Sequence[int] | Sequence[str]) -> Shape:
    match shape:
        case [int() | np.integer() as rows, int() | np.integer() as columns] if min(rows, columns) >= 2:
            check_size(rows, columns)
            return ("#" * columns,) * rows
        case [str() as first, _, *_] if all(isinstance(row, str) and len(row) == len(first) for row in shape):
            return tuple(map(str, shape))
    raise InputError(f"{shape!r} is not a shape.", "Give (rows, columns), or rows of # with . for a hole.")
