"""The viewer's state as its scripts take it, and its still picture."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from workbench.core import games
from workbench.grid import Cell
from workbench.grid.draw.board import board_size
from workbench.grid.draw.skin import skin_of
from workbench.lexicon import edits
from workbench.ui.settings import Control, Setting
from workbench.ui.svg import FAINT, INK, Svg, picture, place, text
from workbench.viewer.choices import likely_games, name_of
from workbench.viewer.draft import Draft, notes_on
from workbench.viewer.solvers import AnyPlays, Column, ListedPlay, Solver
from workbench.viewer.state import ViewerState
from workbench.vision import Reading
from workbench.vision.appearances import shipped_games
from workbench.vision.draw import draw_reading, draw_stages, embedded
from workbench.vision.profiles import saved_profiles

MOST_LISTED = 3000

_STILL_BOARD_SIDE = 280
_STILL_LINE = 28
_STILL_LIST_WIDTH = 260


class MarkButton(TypedDict):
    name: str
    label: str
    key: str


class ShownGame(TypedDict):
    felt: str
    alphabet: str
    shapes: list[str]
    marks: list[MarkButton]
    columns: Sequence[Column]
    settings: list[Control]
    takesLongTiles: bool
    hasValues: bool
    listsEveryWord: bool
    advises: bool
    canRemove: bool


class ShownTile(TypedDict):
    cell: Cell
    name: str
    text: str
    marks: list[str]
    value: int | None
    doubtful: bool
    other: str


class LikelyGames(TypedDict):
    """What likely_games.js shows: names and titles, and the name of the rules in use."""

    offered: list[tuple[str, str]]
    chosen: str
    isGuess: bool


class ShownBoard(TypedDict):
    picture: str
    tiles: list[ShownTile]
    hasLetters: bool
    corrections: int
    games: LikelyGames
    notes: Sequence[str]
    canUndo: bool
    canRedo: bool


class Candidate(TypedDict):
    picture: str
    letters: str
    chosen: bool


class ShownReading(TypedDict, total=False):
    """`stages` holds titles and pictures; `crops` each tile's picture and how it was read, by its cell."""

    stages: list[tuple[str, str]]
    crops: dict[str, tuple[str, str]]
    candidates: list[Candidate]
    canReread: bool


class ShownWords(TypedDict, total=False):
    """The page keeps its place in the list for as long as the `question` is the same.

    If the board's `count` of words is too many to list, `plays` has the best of those that hold the `filter`.
    `matching` and `total` are the number and the points of all that do.
    """

    board: str
    question: str
    count: int
    total: int
    filter: str
    matching: int
    plays: list[ListedPlay]
    families: list[Sequence[str]]


def samples() -> list[tuple[str, str]]:
    """The name and title of each game with a sample picture."""
    return [(name, games.named(name).title) for name in shipped_games()]


def game(solver: Solver) -> ShownGame:
    return {
        "felt": skin_of(solver.game).felt,
        "alphabet": solver.language.alphabet,
        "shapes": list(solver.shapes),
        "marks": [
            {"name": mark.name, "label": mark.label, "key": str(key)} for key, mark in solver.marks.items()
        ],
        "columns": solver.columns,
        "settings": [each.control(solver.values[each.name]) for each in solver.settings if each.label],
        "takesLongTiles": solver.takes_long_tiles,
        "hasValues": solver.has_values,
        "listsEveryWord": solver.lists_every_word,
        "advises": solver.advises,
        "canRemove": solver.own_words is None,
    }


def rules_and_language(solver: Solver, offered: Mapping[str, str], chosen: str) -> list[Control]:
    return [
        Setting("rules", "Rules", "", choices=offered).control(chosen),
        Setting("language", "Language", "", choices=solver.languages).control(solver.language.code),
    ]


def likely(draft: Draft) -> LikelyGames:
    offered = likely_games(draft)
    return {"offered": offered, "chosen": name_of(draft.rules) if offered else "", "isGuess": draft.is_guess}


def menus(state: ViewerState) -> list[Control]:
    """The menus of the top bar. Each is named for the action that it sends."""
    draft = state.draft
    shown = rules_and_language(state.solver, state.rules_on_offer(), name_of(draft.rules))
    if own_games := {profile.name: profile.title for profile in saved_profiles().values()}:
        shown.append(
            Setting("own_game", "Your game", "", choices={"": "none", **own_games}).control(draft.own_game)
        )
    return shown


def board(state: ViewerState) -> ShownBoard:
    draft, solver = state.draft, state.solver
    doubts, values = draft.doubts, solver.tile_values(draft.board)
    return {
        "picture": solver.draw(draft.board, doubts=doubts, blanks=draft.blanks),
        "tiles": [
            {
                "cell": cell,
                "name": cell.name,
                "text": draft.text(cell),
                "marks": sorted(draft.board.marks_at(cell)),
                "value": None if cell in draft.blanks else values.get(cell),
                "doubtful": cell in doubts,
                "other": draft.second_choice(cell),
            }
            for cell in draft.cells
        ],
        "hasLetters": draft.has_letters,
        "corrections": len(draft.labelled),
        "games": likely(draft),
        "notes": notes_on(draft.reading) if draft.reading else [],
        "canUndo": bool(state.history.past),
        "canRedo": bool(state.history.undone),
    }


def reading(draft: Draft) -> ShownReading:
    if not (shown := draft.reading):
        return {}

    def crop(cell: Cell) -> tuple[str, str]:
        side = len(pixels := shown.tiles[cell])
        drawn = picture(side, side, "The tile in the picture", embedded(pixels, 0, 0, side, side))
        how_sure = "but partly covered" if cell in shown.covered else f"{shown.confidence[cell]:.0%} sure"
        return drawn, f"read as {shown.board[cell]}, {how_sure}"

    def candidate(other: Reading) -> Candidate:
        chosen = other.lattice is shown.lattice
        return {"picture": draw_reading(other, 96, 0.2), "letters": str(other.board), "chosen": chosen}

    return {
        "stages": list(draw_stages(shown).items()),
        "crops": {cell.name: crop(cell) for cell in shown.tiles},
        "candidates": list(map(candidate, draft.candidates)) if len(draft.candidates) > 1 else [],
        "canReread": shown.reader is not None,
    }


def words(draft: Draft, solver: Solver, plays: AnyPlays | None, typed: str = "") -> ShownWords:
    if plays is None:
        return {}
    typed = typed if len(plays) > MOST_LISTED else ""
    wanted = solver.language.fold(typed.strip())
    matching = plays.where(lambda play: wanted in play.word)
    listed = matching[:MOST_LISTED]
    return {
        "board": repr(plays.board),
        "question": repr((plays.board, name_of(draft.rules), solver.language.code, solver.values, typed)),
        "count": len(plays),
        "total": sum(play.score for play in matching),
        "filter": typed,
        "matching": len(matching),
        "plays": [solver.describe(plays, play) for play in listed],
        "families": solver.families(listed),
    }


def removed(solver: Solver) -> list[str]:
    """The words that are removed from this game's dictionary, latest first."""
    in_force = edits.in_force(solver.dictionary, solver.language) if solver.own_words is None else []
    return [edit.word for edit in reversed(in_force) if not edit.added]


def still(state: ViewerState, plays: AnyPlays | None) -> Svg:
    """The board with its best play, beside the first few words."""
    draft = state.draft
    pitch = _STILL_BOARD_SIDE / max(draft.board.height, draft.board.width, 4)
    width, height = board_size(draft.board, pitch, coordinates=True)
    best = {"path": plays[0].path, "swaps": getattr(plays[0], "swaps", None)} if plays else {}
    drawn = state.solver.draw(draft.board, **best, doubts=draft.doubts, blanks=draft.blanks, pitch=pitch)
    left, right, bottom = width + 20, width + _STILL_LIST_WIDTH, _STILL_BOARD_SIDE + _STILL_LINE
    lines = [
        (
            text(
                play.word + " *" * play.obscure, left, y, 16, FAINT if play.obscure else INK, font_weight=700
            ),
            text(f"{play.score:,}", right, y, 16, anchor="end"),
        )
        for play, y in zip(plays or (), range(64, bottom, _STILL_LINE), strict=False)
    ]
    title = "Best words (* is obscure)" if plays else "Paste a screenshot, or type letters."
    heading = text("No words." if plays is not None and not plays else title, left, 32, 14, FAINT)
    guess = " (a guess)" if draft.is_guess else ""
    foot = max(height, bottom)
    rules = text(f"{state.solver.title}{guess}, in {state.solver.language.name}", 12, foot + 10, 14, FAINT)
    return picture(right + 12, foot + _STILL_LINE, title, place(drawn, 0, 0), heading, lines, rules)
