"""A picture's board and words, in each form that a phone may ask for."""

import threading
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypedDict

import msgspec

from workbench.core.errors import InputError
from workbench.core.games import plain_name
from workbench.core.wording import counted
from workbench.grid import Plays
from workbench.lexicon import as_language, define
from workbench.spellcast.rules import MAX_SWAPS
from workbench.strands import Solution
from workbench.strands.solver import MAX_COUNT
from workbench.ui.settings import Control
from workbench.viewer import page
from workbench.viewer.choices import Choices, games_on_offer, likely_games
from workbench.viewer.draft import Draft
from workbench.viewer.solvers import AnyPlays, GameRules, Solver, as_game_rules, default_solvers
from workbench.vision import read_board, sample_picture

_ON_THE_PAGE = 500
_IN_TEXT = 20

_Correction = tuple[str, Literal["tile", "mark", "value"], str | int | None]


@dataclass(frozen=True)
class Asked:
    """What the phone chose for one picture, in the query of its request.

    Attributes:
        hints: "on" or "off".
        corrections: JSON: a list of `[cell, what, to]`, for `Draft.corrected`.
        count: With `found`, `wrong` and `clue`, what the player says of a Strands puzzle. "0" and " " take
            away the picture's count and clue.
    """

    rules: str = ""
    language: str = ""
    hints: str = ""
    found: str = ""
    swaps: str = ""
    corrections: str = ""
    wrong: str = ""
    count: str = ""
    clue: str = ""


class PhoneAnswer(TypedDict):
    """What page.js shows. Each play is a `ListedPlay` with its `definition`. `trouble` leaves none.

    Its `hints` come with the words, so that going from one to the other needs no new request.
    """

    picture: str
    game: page.ShownGame
    tiles: list[page.ShownTile]
    hasValues: bool
    menus: list[Control]
    games: page.LikelyGames
    notes: str
    trouble: str
    tally: str
    hints: page.ShownHints | None
    cover: page.ShownCover | None
    showsHints: bool
    plays: list[dict[str, object]]


@dataclass(frozen=True)
class Answer:
    """A draft, solved as the viewer solves it. `games` has the titles of those on offer, by name."""

    draft: Draft
    solver: Solver
    games: dict[str, str]

    @classmethod
    def of(cls, draft: Draft, choices: Choices, asked: Asked) -> "Answer":
        """The phone can only choose among what it is offered, since any other name could be a file's."""
        if asked.swaps:
            _check_offered("swaps", asked.swaps, [str(count) for count in range(MAX_SWAPS + 1)])
            choices = replace(choices, settings={**choices.settings, "swaps": int(asked.swaps)})
        games, own = games_on_offer(), _name(draft.rules)
        games[own] = choices.solver(draft).title
        if asked.rules:
            _check_offered("rules", asked.rules, games)
            draft = choices.with_rules(
                draft, draft.rules if asked.rules == own else as_game_rules(asked.rules)
            )
        solver = choices.solver(draft)
        if asked.language not in ("", draft.language.code) and not solver.only_language:
            _check_offered("language", asked.language, solver.languages)
            draft = replace(draft, language=as_language(asked.language))
            solver = choices.solver(draft)
        for cell, what, to in _corrections(asked.corrections):
            draft = draft.corrected(draft.board.cell(cell), what, to, solver.language)
        solver.board(draft.board)  # refuses tiles that the game doesn't have
        if asked.hints:
            _check_offered("hints", asked.hints, ("on", "off"))
            draft = replace(draft, hints=asked.hints == "on")
        puzzle = {**draft.puzzle, "found": asked.found, "wrong": asked.wrong}
        if asked.clue:
            puzzle["clue"] = asked.clue.strip()
        if asked.count:
            _check_offered("count", asked.count, [str(count) for count in range(MAX_COUNT + 1)])
            puzzle["count"] = int(asked.count) or None
        draft = replace(draft, found=asked.found, puzzle=puzzle)
        return cls(draft, choices.solver(draft), games)

    @cached_property
    def plays(self) -> AnyPlays:
        board = self.solver.board(self.draft.without_blanks())
        self.solver.check_language(board)
        return self.solver.solve(board)

    def as_json(self) -> dict[str, Any]:
        """What `workbench solve --json` gives, the cells to check, and what else the game may be."""
        draft = self.draft
        return self.solver.as_json(self.plays) | {
            "unsure": draft.doubts,
            "language": self.solver.language.code,
            "rules_are_guessed": draft.is_guess,
            "likely_rules": draft.likely_rules if draft.is_guess else [_name(draft.rules)],
        }

    def as_text(self) -> str:
        """The best words, or hints in their place, for a Shortcut to show."""
        lines = [f"{self.solver.title}: {self._tally} in {self.solver.language.name}", *self._notes]
        if self.draft.is_guess:
            others = [f" For {title}, add ?rules={name}." for name, title in likely_games(self.draft)[1:]]
            lines.append("The rules are a guess." + "".join(others))
        if isinstance(self.plays, Solution):
            way_on = "For the words, add ?hints=off." * self.draft.shows_hints
            lines += [self.plays.note, *self.plays.lines(self.draft.shows_hints), way_on]
            return "\n".join(filter(None, lines))
        if hints := page.hints_on(self.draft, self.plays):
            lengths = (
                f"{length} letters: {left.common}" for length, left in hints.by_length.items() if left.common
            )
            letters = (f"{letter} {left.common}" for letter, left in hints.by_letter.items() if left.common)
            lines += [hints.caption, *lengths, f"By first letter: {', '.join(letters)}"]
            return "\n".join([*lines, "For the words, add ?hints=off."])
        for play in self.plays[:_IN_TEXT]:
            mark = " (risky)" * getattr(play, "risky", False)
            swaps = f", swapping {play.changes}" if getattr(play, "swaps", None) else ""
            lines.append(f"{play.word} {play.score:,}{mark}: {play.route}{swaps}")
        return "\n".join(lines)

    def for_page(self) -> PhoneAnswer:
        draft, solver = self.draft, self.solver
        game, values = page.game(solver), solver.tile_values(draft.board)
        swaps = [control for control in game["settings"] if control["name"] == "swaps"]
        shown: PhoneAnswer = {
            "picture": solver.draw(draft.board, doubts=draft.doubts, blanks=draft.blanks),
            "game": game,
            "tiles": page.tiles(draft, values),
            "hasValues": bool(values),
            "menus": [*page.rules_and_language(solver, self.games, _name(draft.rules)), *swaps],
            "games": page.likely(draft),
            "notes": " ".join(self._notes),
            "trouble": "",
            "tally": "",
            "hints": None,
            "cover": None,
            "showsHints": draft.shows_hints,
            "plays": [],
        }
        try:
            plays = self.plays
        except InputError as error:  # the menus are the way out
            return {**shown, "trouble": str(error)}
        if isinstance(plays, Solution):
            return {**shown, "tally": self._tally, "cover": page.shown_cover(draft, plays)}
        listed = [
            {**solver.describe(plays, play), "definition": define(play.word, solver.language)}
            for play in plays[:_ON_THE_PAGE]
        ]
        cut = f"{_ON_THE_PAGE} best of " if len(plays) > _ON_THE_PAGE else ""
        hints = page.shown_hints(plays.hints(draft.found), draft.found) if isinstance(plays, Plays) else None
        return {**shown, "tally": cut + self._tally, "hints": hints, "plays": listed}

    @property
    def _tally(self) -> str:
        if self.solver.puzzle_settings:
            return "The likeliest answer"
        return counted(len(self.plays), "word" if self.solver.lists_every_word else "best word")

    @property
    def _notes(self) -> list[str]:
        draft = self.draft
        doubts = ", ".join(f"{cell} (read as {draft.board[cell]})" for cell in draft.doubts)
        notes = [f"Check {doubts}."] if doubts else []
        return [*notes, *(draft.reading.notes if draft.reading else ())]


def _name(rules: GameRules) -> str:
    """Never a file's path, which is no business of the phone's."""
    return rules if isinstance(rules, str) else plain_name(rules.name)


def _corrections(text: str) -> list[_Correction]:
    try:
        return msgspec.json.decode(text or "[]", type=list[_Correction])
    except msgspec.DecodeError as error:
        raise InputError(f"The corrections can't be read: {error}.") from None


def _check_offered(what: str, name: str, offered: Collection[str]) -> None:
    if name not in offered:
        raise InputError(f"{name!r} is not on offer as the {what}.", f"Choose from {', '.join(offered)}.")


def warm_up() -> None:
    """Load the reader, the words and the search, so that the first picture is answered at once."""
    choices = Choices()
    Answer.of(choices.draft_of_reading(read_board(sample_picture())), choices, Asked()).for_page()
    # Another game's search may take seconds to load, and a picture should not wait behind that.
    threading.Thread(target=_load_searches, daemon=True).start()


def _load_searches() -> None:
    for solver in default_solvers() * 2:  # SpellCast's kernel is loaded only by a second solve
        solver.solve(solver.board(next(iter(solver.shapes.values()))))
