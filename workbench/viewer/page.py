"""The viewer's state as its scripts want it."""

from typing import TYPE_CHECKING, Any

from workbench import spellcast, wordhunt
from workbench.grid import Cell
from workbench.grid.board import SHAPES
from workbench.grid.draw.board import draw_board, draw_swaps
from workbench.grid.scoring import MIN_LENGTH
from workbench.lexicon import edits
from workbench.spellcast.draw.results import gems_change
from workbench.spellcast.rules import MAX_GEMS, MAX_SWAPS, ROUNDS
from workbench.viewer.draft import USUAL_SHAPES, Draft, History
from workbench.viewer.options import Plays
from workbench.viewer.sources import MAX_UPLOAD_BYTES, Boardless

if TYPE_CHECKING:
    from workbench.vision import Reading

Fields = dict[str, Any]

FACTS = {
    "games": [(game, edits.GAMES[game]) for game in USUAL_SHAPES],
    "shapes": SHAPES,
    "maxBytes": MAX_UPLOAD_BYTES,
    "maxGems": MAX_GEMS,
    "maxSwaps": MAX_SWAPS,
    "rounds": ROUNDS,
    "shortestWord": MIN_LENGTH,
}

_LATEST_REMOVED = 6


def board(history: History, qu: bool) -> Fields:
    draft = history.now
    drawn = draw_board(draft.board(qu, blank="A"), doubts=draft.doubts, blanks=draft.blanks, coordinates=True)
    return {
        "game": draft.game,
        "picture": drawn,
        "tiles": [
            {"cell": cell, "name": cell.name, "letter": letter, "marks": sorted(marks)}
            | {"doubtful": cell in draft.doubts}
            for cell, (letter, marks) in draft.tiles.items()
        ],
        "hasLetters": draft.has_letters,
        "corrections": len(draft.labelled),
        "canUndo": bool(history.past),
        "canRedo": bool(history.undone),
    }


def reading(draft: Draft) -> Fields:
    if not (shown := draft.reading):
        return {}
    from workbench.viewer.draw import draw_crop
    from workbench.vision.draw import draw_reading, draw_stages

    def verdict(cell: Cell) -> str:
        how_sure = "but partly covered" if cell in shown._covered else f"{shown.confidence[cell]:.0%} sure"
        return f"read as {shown.board[cell]}, {how_sure}"

    def choice(other: "Reading") -> Fields:
        chosen = other.lattice is shown.lattice
        return {"picture": draw_reading(other, 96, 0.2), "letters": str(other.board), "chosen": chosen}

    return {
        "stages": list(draw_stages(shown).items()),
        "crops": {cell.name: (draw_crop(crop), verdict(cell)) for cell, crop in shown.tiles.items()},
        "choices": list(map(choice, draft.choices)) if len(draft.choices) > 1 else [],
    }


def marking(boardless: Boardless | None) -> Fields:
    if not boardless:
        return {}
    from workbench.viewer.draw import draw_whole

    height, width = boardless.picture.shape[:2]
    return {"picture": draw_whole(boardless.picture), "size": (width, height), "reason": boardless.reason}


def words(plays: Plays | None) -> Fields:
    if plays is None:
        return {}
    listed = {"board": repr(plays.board), "plays": list(map(_play, plays))}
    if isinstance(plays, wordhunt.Plays):
        return listed | {"families": [family.words for family in plays.families()]}
    return listed | {"families": [[word] for word in plays.words]}


def advice(given: spellcast.Advice | None) -> Fields:
    if not given:
        return {}
    options = [
        {"name": option.name, "gems": option.gems, "expected": round(option.expected, 1)}
        | {"play": option.play and _play(option.play)}
        for option in given.options
    ]
    return {"reason": given.reason, "options": options}


def removed(game: str) -> list[str]:
    """The words that were last removed from this game, latest first."""
    return [edit.word for edit in reversed(edits.in_force(game)) if not edit.added][:_LATEST_REMOVED]


def _play(play: wordhunt.Play | spellcast.Play) -> Fields:
    fields = {name: getattr(play, name) for name in ("word", "score", "path", "route", "obscure")}
    if isinstance(play, wordhunt.Play):
        return fields
    return fields | {
        "swaps": draw_swaps(play.board, play.swaps),
        "swapped": [place for place, cell in enumerate(play.path) if cell in play.swaps],
        "changes": play.changes,
        "breakdown": play.breakdown,
        "gems": gems_change(play),
        "netGems": play.gems_gained - play.gems_spent,
    }
