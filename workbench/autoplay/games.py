"""What the dashboard offers for each game, and how its settings become the options of a run."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from workbench.autoplay import spellcast, wordhunt
from workbench.autoplay.finder import BoardFinder
from workbench.autoplay.planning import SECONDS, Timing
from workbench.autoplay.session import Session
from workbench.grid import rules_titles
from workbench.lexicon import listed_languages
from workbench.practice.widgets.game import WordHuntGame
from workbench.spellcast.rules import MAX_GEMS, MAX_SWAPS, ROUNDS, STARTING_GEMS
from workbench.spellcast.widgets.game import SpellCastGame
from workbench.ui.settings import Setting
from workbench.ui.widget import Widget
from workbench.vision.profiles import game_title, saved_profiles

Values = Mapping[str, Any]
"""The value of each setting by name, and the `lexicon`."""

Practice = tuple[Widget, Callable[[Values], object]]
"""The widget that the demo plays, and what begins its game afresh."""

ANY_GAME = ""
WATCH_MODES = ("watch", "folder")
_SPARE_SECONDS = 5  # by which the demo's round outlasts its player
_MODES = {
    "play": "Play it for me",
    "choose": "Play what I choose",
    "watch": "Watch the screen",
    "folder": "Watch a folder",
}


class ScreenGame(NamedTuple):
    """A game in the dashboard.

    Attributes:
        modes: The modes that it has. The first is its default.
        watch_settings: The names of the settings shown while it is watched.
        play_settings: The names of those shown while it is played.
        play: Plays one whole game.
        practice: Makes the demo's game, from a seed and the seconds to play.
    """

    modes: tuple[str, ...]
    watch_settings: tuple[str, ...]
    play_settings: tuple[str, ...] = ()
    play: Callable[[Session, BoardFinder, Values], None] | None = None
    practice: Callable[[int | None, float], Practice] | None = None


def _play_wordhunt(session: Session, finder: BoardFinder, values: Values) -> None:
    timing = Timing(values["press"] / 1000, values["tile"] / 1000, values["gap"] / 1000)
    names = "lexicon", "language", "dry_run", "seconds", "likely_only", "press_start"
    wordhunt.play(session, finder, wordhunt.Options(timing=timing, **{name: values[name] for name in names}))


def _play_spellcast(session: Session, finder: BoardFinder, values: Values) -> None:
    options = {name: values[name] for name in ("lexicon", "language", "dry_run", "round", "gems")}
    spellcast.play(session, finder, spellcast.Options(manual=values["mode"] == "choose", **options))


def _practice_wordhunt(seed: int | None, seconds: float) -> Practice:
    widget = WordHuntGame(seed=seed, seconds=seconds + _SPARE_SECONDS, keep=False)
    return widget, lambda values: widget.start(values["seconds"] + _SPARE_SECONDS)


def _practice_spellcast(seed: int | None, _seconds: float) -> Practice:
    widget = SpellCastGame(seed=seed)
    return widget, lambda _: widget.new_game() if widget.game.turns else None


_GRID = ScreenGame(WATCH_MODES, watch_settings=("rules", "language", "common", "families"))
_GAMES = {
    "wordhunt": ScreenGame(
        ("play", *WATCH_MODES),
        watch_settings=_GRID.watch_settings,
        play_settings=("language", "seconds", "press", "tile", "gap", "press_start", "likely_only"),
        play=_play_wordhunt,
        practice=_practice_wordhunt,
    ),
    "spellcast": ScreenGame(
        ("play", "choose", *WATCH_MODES),
        watch_settings=("swaps", "language", "common"),
        play_settings=("language", "round", "gems"),
        play=_play_spellcast,
        practice=_practice_spellcast,
    ),
    "grid": _GRID,
    ANY_GAME: ScreenGame(WATCH_MODES, watch_settings=(*_GRID.watch_settings, "swaps")),
}


def screen_game(name: str) -> ScreenGame:
    """The record of a shipped game. A game that the user taught is watched like any grid."""
    return _GAMES.get(name, _GRID)


def dashboard_settings() -> dict[str, Setting]:
    """Every setting by name. The menus hold the games, rules and languages that the user has now."""
    titles = {name: game_title(name) for name in (*_GAMES, *saved_profiles()) if name != ANY_GAME}
    languages = {language.code: language.name for language in listed_languages()}
    settings = (
        Setting("game", "Game", "wordhunt", choices=titles | {ANY_GAME: "Any game"}),
        Setting("mode", "Mode", "play", choices=_MODES),
        Setting("dry_run", "Dry run", False),
        Setting("folder", "Folder", "~/Desktop"),
        Setting("rules", "Rules", "", choices={"": "as read", **rules_titles()}),
        Setting("language", "Language", "", choices={"": "usual", **languages}),
        Setting("common", "Hide obscure words (†)", False),
        Setting("families", "Group families", False),
        Setting("swaps", "Swaps", 0, 0, MAX_SWAPS),
        Setting("seconds", "Seconds", float(SECONDS), 1, 600),
        Setting("press", "First tile, ms", 1000 * Timing.press, 1, 2000),
        Setting("tile", "Other tiles, ms", 1000 * Timing.tile, 1, 2000),
        Setting("gap", "Between words, ms", 1000 * Timing.gap, 1, 2000),
        Setting("press_start", "Press the game's Start", False),
        Setting("likely_only", "Leave out the rarest words", False),
        Setting("round", "Round now", 1, 1, ROUNDS),
        Setting("gems", "Gems, if they can't be seen", STARTING_GEMS, 0, MAX_GEMS),
    )
    return {setting.name: setting for setting in settings}
