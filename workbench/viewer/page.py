"""The viewer's state as its scripts take it, and its still picture."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import TypedDict

from workbench.core import games
from workbench.grid import Cell, Hints, Plays, WordCount
from workbench.grid.draw.board import board_size
from workbench.grid.draw.skin import skin_of
from workbench.lexicon import edits
from workbench.strands import Solution
from workbench.strands.draw import colours_of, draw_cover, hint_marks
from workbench.ui.settings import Control, Setting
from workbench.ui.svg import FAINT, INK, Svg, picture, place, text
from workbench.viewer.choices import likely_games, name_of
from workbench.viewer.draft import Draft
from workbench.viewer.solvers import AnyPlays, Column, ListedPlay, Solver
from workbench.viewer.state import ViewerState
from workbench.vision import Reading
from workbench.vision.appearances import shipped_games
from workbench.vision.draw import draw_reading, draw_stages, embedded
from workbench.vision.profiles import saved_profiles

MOST_LISTED = 3000

_STILL_BOARD_SIDE = 280
_STILL_LINE = 28
_STILL_ROWS = 9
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
    puzzle: list[Control]
    takesLongTiles: bool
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
    hasValues: bool
    corrections: int
    games: LikelyGames
    through: list[str]
    showsHints: bool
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


class ShownHints(TypedDict):
    """What hints.js shows. `found` is what the user typed."""

    caption: str
    found: str
    byLength: list[tuple[int, WordCount]]
    byLetter: list[tuple[str, WordCount]]


class CoverWord(TypedDict):
    """`hints` and `marks` have the text and the SVG of each step towards the word."""

    word: str
    title: str
    colour: str
    hints: Sequence[str]
    marks: Sequence[str]
    isFound: bool


class ShownCover(TypedDict):
    """What cover.js shows."""

    board: str
    note: str
    words: list[CoverWord]


class ShownWords(TypedDict, total=False):
    """The page keeps its place in the list for as long as the `question` is the same.

    If the board's `count` of words is too many to list, `plays` has the best of those that hold the `filter`.
    `matching` and `total` are the number and the points of all that do.
    While there are `hints`, the page is sent no word.
    """

    board: str
    question: str
    count: int
    total: int
    filter: str
    matching: int
    plays: list[ListedPlay]
    families: list[Sequence[str]]
    hints: ShownHints
    cover: ShownCover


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
        "puzzle": [each.control(solver.values[each.name]) for each in solver.puzzle_settings],
        "takesLongTiles": solver.takes_long_tiles,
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
    """They stay while one of them is in use, so that another can be tried."""
    chosen = name_of(draft.rules)
    if not (draft.is_guess or chosen in draft.likely_rules):
        return {"offered": [], "chosen": "", "isGuess": False}
    return {"offered": likely_games(draft), "chosen": chosen, "isGuess": draft.is_guess}


def menus(state: ViewerState) -> list[Control]:
    """The menus of the top bar. Each is named for the action that it sends."""
    draft = state.draft
    shown = rules_and_language(state.solver, state.rules_on_offer(), name_of(draft.rules))
    if own_games := {profile.name: profile.title for profile in saved_profiles().values()}:
        shown.append(
            Setting("own_game", "Your game", "", choices={"": "none", **own_games}).control(draft.own_game)
        )
    return shown


def tiles(draft: Draft, values: Mapping[Cell, int]) -> list[ShownTile]:
    doubts = draft.doubts
    return [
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
    ]


def board(state: ViewerState) -> ShownBoard:
    draft, solver = state.draft, state.solver
    doubts, values = draft.doubts, solver.tile_values(draft.board)
    return {
        "picture": solver.draw(draft.board, doubts=doubts, blanks=draft.blanks, picked=state.through),
        "tiles": tiles(draft, values),
        "hasLetters": draft.has_letters,
        "hasValues": bool(values),
        "corrections": len(draft.labelled),
        "games": likely(draft),
        "through": [cell.name for cell in state.through],
        "showsHints": draft.shows_hints,
        "notes": draft.reading.notes if draft.reading else [],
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
        "canReread": shown.can_reread,
    }


def hints_on(draft: Draft, plays: AnyPlays | None) -> Hints | None:
    """The hints that take the place of these plays, if any do."""
    return plays.hints(draft.found) if draft.shows_hints and isinstance(plays, Plays) else None


def shown_hints(hints: Hints, found: str) -> ShownHints:
    by_length, by_letter = list(hints.by_length.items()), list(hints.by_letter.items())
    return {"caption": hints.caption, "found": found, "byLength": by_length, "byLetter": by_letter}


def shown_cover(draft: Draft, cover: Solution) -> ShownCover:
    shown = [
        CoverWord(
            word=strand.word,
            title=title,
            colour=colour,
            hints=strand.hints,
            marks=hint_marks(strand.path, colour),
            isFound=strand.word in cover.found,
        )
        for strand, title, colour in zip(cover, cover.titles, colours_of(cover), strict=True)
    ]
    note = "Some tiles are still blank, so this is not yet the answer." if draft.blanks else cover.note
    return {"board": str(cover.board), "note": note, "words": shown}


def words(state: ViewerState, plays: AnyPlays | None, typed: str) -> ShownWords:
    draft, solver = state.draft, state.solver
    if plays is None:
        return {}
    if isinstance(plays, Solution):
        return {"cover": shown_cover(draft, plays)}
    if hints := hints_on(draft, plays):
        return {"hints": shown_hints(hints, draft.found)}
    typed = typed if len(plays) > MOST_LISTED else ""
    wanted = solver.language.fold(typed.strip())
    matching = plays.where(lambda play: wanted in play.word)
    listed = matching[:MOST_LISTED]
    asked = name_of(draft.rules), solver.language.code, solver.values, state.through
    return {
        "board": repr(plays.board),
        "question": repr((plays.board, asked, typed)),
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
    """The board with its best play, beside the first few words; or else the bare board and its hints."""
    draft, solver, best = state.draft, state.solver, {}
    if isinstance(plays, Solution):
        if draft.shows_hints:
            return draw_cover(plays.board, [], "Hints and the answer need the notebook to be run.")
        return draw_cover(plays.board, plays, plays.note)
    if hints := hints_on(draft, plays):
        title = "Words left to find"
        rows = [
            (f"{length} letters", left.common, INK) for length, left in hints.by_length.items() if left.common
        ]
    elif plays:
        title = "Best words (* is obscure)"
        rows = [
            (p.word + " *" * p.obscure, p.score, FAINT if p.obscure else INK) for p in plays[:_STILL_ROWS]
        ]
        best = {"path": plays[0].path, "swaps": getattr(plays[0], "swaps", None)}
    else:
        title, rows = "No words." if draft.has_letters else "Paste a screenshot, or type letters.", []

    pitch = _STILL_BOARD_SIDE / max(draft.board.height, draft.board.width, 4)
    width, height = board_size(draft.board, pitch, coordinates=True)
    drawn = solver.draw(
        draft.board, **best, doubts=draft.doubts, blanks=draft.blanks, picked=state.through, pitch=pitch
    )
    left, right, foot = width + 20, width + _STILL_LIST_WIDTH, max(height, _STILL_BOARD_SIDE + _STILL_LINE)
    lines = [
        (text(label, left, y, 16, ink, font_weight=700), text(f"{number:,}", right, y, 16, anchor="end"))
        for (label, number, ink), y in zip(rows[:_STILL_ROWS], count(64, _STILL_LINE))
    ]
    rules = f"{solver.title}{' (a guess)' * draft.is_guess}, in {solver.language.name}"
    captions = text(title, left, 32, 14, FAINT), text(rules, 12, foot + 10, 14, FAINT)
    return picture(right + 12, foot + _STILL_LINE, title, place(drawn, 0, 0), captions, lines)
