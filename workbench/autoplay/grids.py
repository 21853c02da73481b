"""Watching any letter grid on the screen. No such game is played: autoplay knows nothing of its buttons."""

from typing import Any

from workbench.autoplay.part import HIDE_OBSCURE, PLAYING, WATCHING, Field, LiveGame, Settings
from workbench.grid import Board, Plays, solve
from workbench.grid.menus import rules_titles
from workbench.lexicon import listed_languages


def _languages() -> dict[str, str]:
    return {"": "usual", **{language.code: language.name for language in listed_languages()}}


LANGUAGE = Field("language", "Language", "", modes=(*PLAYING, *WATCHING), choices=_languages)


def _solve(board: Any, settings: Settings) -> Plays:
    rules, language = settings["rules"] or None, settings["language"] or None
    return solve(board, settings["lexicon"], rules=rules, language=language, common=settings["common"])


LIVE = LiveGame(
    solve=_solve,
    example=(Board.parse("pers latg sine ters"), ["plasters", "strange", "plates", "slate", "line"]),
    fields=(
        Field("rules", "Rules", "", modes=WATCHING, choices=lambda: {"": "as read", **rules_titles()}),
        LANGUAGE,
        HIDE_OBSCURE,
        Field("families", "Group families", False, modes=WATCHING),
    ),
)
