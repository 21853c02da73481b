"""The viewer's state as its scripts want it."""

from typing import TYPE_CHECKING, Any

from workbench.core import games
from workbench.grid import Cell, PlayList
from workbench.lexicon import edits, listed_languages
from workbench.viewer.choices import Choices
from workbench.viewer.draft import Draft
from workbench.viewer.history import History
from workbench.viewer.viewing import Fields, Option, Viewing
from workbench.vision.widgets.notes import notes_on

if TYPE_CHECKING:
    from workbench.vision import Reading


def samples() -> list[tuple[str, str]]:
    """The games that have a sample picture."""
    from workbench.vision.appearances import shipped_games

    return [(name, games.named(name).title) for name in shipped_games()]


def game(viewing: Viewing) -> Fields:
    """All that the page knows of the game."""
    settings = viewing.settings
    shown = [each for each in viewing.options if each.control and (not each.needs or settings[each.needs])]
    return {
        "felt": viewing.skin.felt,
        "alphabet": viewing.language.alphabet,
        "shapes": list(viewing.shapes),
        "marks": [mark._asdict() for mark in viewing.marks],
        "columns": [column._asdict() for column in viewing.columns],
        "options": [_option(option, settings[option.name]) for option in shown],
        "takesLongTiles": viewing.takes_long_tiles,
        "listsEveryWord": viewing.lists_every_word,
        "defines": viewing.language.code == "en",
        "advises": viewing.advises,
    }


def menus(draft: Draft, choices: Choices) -> Fields:
    """Each menu's choices and value. One with no choices is hidden."""
    from workbench.vision.profiles import saved_profiles

    viewing = choices.applied_to(draft.viewing)
    languages = {each.code: each.name for each in (*listed_languages(), viewing.language)}
    own_games = [(profile.name, profile.title) for profile in saved_profiles().values()]
    can_choose_language = viewing.takes_any_language and choices.own_words is None
    return {
        "rules": (list(choices.rules_on_offer().items()), viewing.name),
        "language": (list(languages.items()) if can_choose_language else [], viewing.language.code),
        "own_game": (own_games and [("", "none"), *own_games], draft.own_game),
    }


def board(history: History, viewing: Viewing) -> Fields:
    draft = history.now
    doubts = draft.doubts
    return {
        "picture": viewing.draw(viewing.board(draft.filled("A")), doubts=doubts, blanks=draft.blanks),
        "tiles": [
            {"cell": cell, "name": cell.name, "text": tile, "marks": sorted(marks)}
            | {"doubtful": cell in doubts, "other": draft.other_tile(cell)}
            for cell, (tile, marks) in draft.squares.items()
        ],
        "hasLetters": draft.has_letters,
        "corrections": len(draft.labelled),
        "guess": viewing.title if draft.is_guess else "",
        "notes": notes_on(draft.reading) if draft.reading else (),
        "canUndo": bool(history.past),
        "canRedo": bool(history.undone),
    }


def reading(draft: Draft) -> Fields:
    if not (shown := draft.reading):
        return {}
    from workbench.viewer.draw import draw_crop
    from workbench.vision.draw import draw_reading, draw_stages

    def verdict(cell: Cell) -> str:
        how_sure = "but partly covered" if cell in shown.covered else f"{shown.confidence[cell]:.0%} sure"
        return f"read as {shown.board[cell]}, {how_sure}"

    def choice(other: "Reading") -> Fields:
        chosen = other.lattice is shown.lattice
        return {"picture": draw_reading(other, 96, 0.2), "letters": str(other.board), "chosen": chosen}

    return {
        "stages": list(draw_stages(shown).items()),
        "crops": {cell.name: (draw_crop(crop), verdict(cell)) for cell, crop in shown.tiles.items()},
        "choices": list(map(choice, draft.choices)) if len(draft.choices) > 1 else [],
        "canReread": shown.reader is not None,
    }


def words(viewing: Viewing, plays: PlayList[Any, Any] | None) -> Fields:
    """The page keeps its place in the list for as long as the `question` is the same."""
    if plays is None:
        return {}
    return {
        "board": repr(plays.board),
        "question": repr((plays.board, viewing.name, viewing.language.code, viewing.settings)),
        "plays": [viewing.describe(plays, play) for play in plays],
        "families": viewing.families(plays),
    }


def removed(viewing: Viewing) -> list[str]:
    """The words that are removed from this game, latest first."""
    return [edit.word for edit in reversed(edits.in_force(viewing.game, viewing.language)) if not edit.added]


def _option(option: Option, value: int | None) -> Fields:
    choices = dict(option.choices)
    if choices and value not in choices:
        choices[value] = value
    named = {name: getattr(option, name) for name in ("name", "label", "control", "key")}
    return named | {"choices": list(choices.items()), "value": value}
