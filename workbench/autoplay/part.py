"""What a game's `live` module tells the dashboard and the commands, as its `LIVE`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from workbench.autoplay.boards import BoardFinder
from workbench.autoplay.desktop import Point
from workbench.autoplay.session import Play, Session

Settings = Mapping[str, Any]
"""The value of each of the game's fields by name, with `lexicon` and `dry_run`."""

PLAYING, WATCHING = ("play", "choose"), ("watch", "folder")


class Field(NamedTuple):
    """A setting that the dashboard shows in some modes.

    It is a menu if it has `choices`, which gives each one's text by key; a tick box if `usual` is a bool;
    and otherwise a number.
    """

    name: str
    label: str
    usual: float | bool | str
    least: float = 0
    most: float = 0
    modes: tuple[str, ...] = PLAYING
    choices: Callable[[], Mapping[str, str]] | None = None


HIDE_OBSCURE = Field("common", "Hide obscure words (†)", False, modes=WATCHING)


class Target(NamedTuple):
    """Something to calibrate. The user is asked for `places`; `save` keeps the points, and says so."""

    title: str
    places: tuple[str, ...]
    save: Callable[[BoardFinder, Sequence[Point]], str]


class Practice(NamedTuple):
    """The widget that the demo plays, and what begins its game afresh."""

    widget: Any
    restart: Callable[[Settings], object]


@dataclass(frozen=True)
class LiveGame:
    """A game that can be watched, and played if it has `players`.

    solve     gives the plays to list for a board or a reading
    example   a board and some words, for the dashboard's picture
    players   for the mode "play", and perhaps "choose", what plays a whole game
    targets   what can be calibrated beside the board
    practice  makes the demo's game, from a seed and its seconds
    """

    solve: Callable[[Any, Settings], Sequence[Play]]
    example: tuple[Any, Sequence[str]]
    fields: tuple[Field, ...] = ()
    players: Mapping[str, Callable[[Session, BoardFinder, Settings], None]] = field(default_factory=dict)
    targets: Mapping[str, Target] = field(default_factory=dict)
    practice: Callable[[int | None, float], Practice] | None = None

    @property
    def modes(self) -> tuple[str, ...]:
        return (*self.players, *WATCHING)

    @property
    def usual(self) -> dict[str, Any]:
        """The settings that nobody has changed."""
        return {"lexicon": None, "dry_run": False} | {each.name: each.usual for each in self.fields}
