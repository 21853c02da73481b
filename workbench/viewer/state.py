"""What a viewer holds, and each change that the user can make to it. It needs no widget."""

from dataclasses import replace
from functools import partial
from typing import Any

from workbench.grid import HOLE, Board, Cell, Rules, RulesLike
from workbench.grid.nearby import rules_nearby
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_language, as_lexicon
from workbench.viewer.choices import (
    Choices,
    games_on_offer,
    language_of,
    name_of,
    remember,
    remembered,
    starting_rules,
)
from workbench.viewer.draft import BLANK, Draft
from workbench.viewer.history import History, MenuChoice, Step, WordChange, draft_of
from workbench.viewer.solvers import GameRules, Solver, as_game_rules, solver_for
from workbench.vision import Profile, Reading
from workbench.vision.profiles import set_rules

_SETTINGS_OF_RULES = ("qu", "min_length")


class ViewerState:
    """A draft with its history, and the user's choices. The arguments are those of `BoardViewer`.

    Its `source` is a reading, a board or typed letters. Rules that are given replace even a reading's own.
    """

    def __init__(
        self,
        source: Any = None,
        lexicon: LexiconLike = None,
        *,
        game: str | None = None,
        rules: RulesLike = None,
        language: LanguageLike = None,
        **settings: Any,
    ) -> None:
        given = None if rules is None else as_game_rules(rules)
        first = given or starting_rules(game, settings)
        named = as_language(language) if language else language_of(given)
        own = getattr(source, "board", source).rules if isinstance(source, Board | Reading) else None
        spoken = named or (None if isinstance(lexicon, Lexicon) else language_of(own or first))
        words = None if lexicon is None else as_lexicon(lexicon, "grid", language=spoken)
        self.choices = Choices(given, named, words, settings)
        self.history = History(self.choices.blank_draft(first))
        self._used_rules = {name_of(first): first}
        if isinstance(source, Reading):
            self.edit(self.draft_of_reading(source, given))
        elif source is not None:
            self.open(source)
        self.history.past.clear()

    @property
    def draft(self) -> Draft:
        return self.history.now

    @property
    def solver(self) -> Solver:
        return self.choices.solver(self.draft)

    @property
    def board(self) -> Board | None:
        """The board to solve, with holes for blank tiles. None while it has no letters."""
        return self.solver.board(self.draft.without_blanks()) if self.draft.has_letters else None

    @property
    def through(self) -> list[Cell]:
        """The picked tiles that a word could use."""
        board = self.board
        return sorted(self.draft.through.intersection(board.cells) - board.frozen) if board else []

    def edit(self, step: Step) -> None:
        """Make a change that can be undone. Tiles that the game doesn't have are refused."""
        if draft := draft_of(step):
            self.choices.solver(draft).board(draft.board)
            self._used_rules[name_of(draft.rules)] = draft.rules
        self.history.record(step)

    # Getting a board

    def draft_of_reading(self, reading: Reading, rules: GameRules | None = None) -> Draft:
        draft = self.choices.draft_of_reading(reading, rules)
        return replace(draft, chosen_language=self.draft.chosen_language)

    def open(self, source: Any) -> None:
        """Take a reading, a board or typed letters."""
        if isinstance(source, Reading):
            self.edit(self.draft_of_reading(source))
        elif isinstance(source, Board):
            self.edit(self.choices.draft_of_board(source, self.draft))
        else:
            blank = self.draft.cleared()  # rid of a picture's language and its plain Q
            self.edit(blank.with_board(self.choices.solver(blank).parse(source)))

    def open_blank(self, shape: str) -> None:
        self.edit(self.draft.with_board(self.solver.shapes[shape]).cleared())

    def open_candidate(self, number: int) -> None:
        """Take another of the boards in the picture."""
        candidates = self.draft.candidates
        self.edit(replace(self.draft_of_reading(candidates[number]), candidates=candidates))

    # Changing it

    def reread(self, cell: Cell, part: str) -> list[Cell]:
        """Read a cell's "tile", "row" or "column" again, and give the cells that changed."""
        before = self.draft
        row = [other for other in before.cells if other.row == cell.row]
        column = [other for other in before.cells if other.column == cell.column]
        cells = {"tile": [cell], "row": row, "column": column}[part]
        self.edit(after := before.reread(cells))
        return [
            each
            for each in cells
            if before.text(each) != after.text(each)
            or before.board.marks_at(each) != after.board.marks_at(each)
        ]

    def pick(self, cell: Cell | None) -> None:
        """Hold the words to a tile, or no longer. None frees them all."""
        if cell is None or self.draft.text(cell) not in (BLANK, HOLE):
            self.edit(replace(self.draft, through=self.draft.through ^ {cell} if cell else frozenset()))

    def change_word(self, word: str, removes: bool) -> WordChange:
        """Remove a word from this game's dictionary, or put it back."""
        solver = self.solver
        self.edit(change := WordChange(word, removes, solver.dictionary, solver.language))
        return change

    def set(self, name: str, value: Any) -> None:
        """Change a setting. One of the puzzle or the rules can be undone, and goes with this picture."""
        if name in (setting.name for setting in self.solver.puzzle_settings):
            self.edit(replace(self.draft, puzzle={**self.draft.puzzle, name: value}))
        elif name in _SETTINGS_OF_RULES:
            self.edit(replace(self.draft, settings={**self.draft.settings, name: value}))
        else:
            self.choices = replace(self.choices, settings={**self.choices.settings, name: value})

    # The menus

    def rules_on_offer(self) -> dict[str, str]:
        """Titles by name, with the files beside the notebook and any other rules that were used here."""
        used = {name: solver_for(rules).title for name, rules in self._used_rules.items()}
        return games_on_offer() | rules_nearby() | used

    def choose_rules(self, name: str) -> bool:
        """Use rules from the menu. Gives whether they were kept for the user's own game."""
        rules = self._rules_named(name)
        draft = self.choices.with_rules(self.draft, rules)
        # A game with its own solver can't take every board, so it is never kept for other pictures.
        if isinstance(rules, Rules) and (game := draft.own_game):
            before = Profile.load(game).rules
            self.edit(MenuChoice(draft, partial(set_rules, game, name), partial(set_rules, game, before)))
            return True
        self._choose(draft, rules=name)
        return False

    def choose_language(self, code: str) -> None:
        self._choose(self.draft.with_language(as_language(code)), language=code)

    def choose_own_game(self, profile: Profile | None) -> None:
        """Give typed letters the rules of one of the user's games, or a blank board its shape too."""
        draft = self.draft
        if profile:
            if rules := profile.rules or profile.usual_rules:
                draft = self.choices.with_rules(draft, as_game_rules(rules))
            if not draft.has_letters:
                draft = draft.with_board(
                    Board.parse([row.replace("#", "A") for row in profile.shape])
                ).cleared()
        self.edit(replace(draft, own_game=profile.name if profile else ""))

    def _choose(self, draft: Draft, **chosen: str) -> None:
        """A choice that is made for a picture only corrects that picture. Any other is remembered."""
        if draft.reading:
            self.edit(draft)
            return
        before = {name: getattr(remembered(), name) for name in chosen}
        self.edit(MenuChoice(draft, partial(remember, **chosen), partial(remember, **before)))

    def _rules_named(self, name: str) -> GameRules:
        """A file is read again, in case it has been edited. Rules that were made in Python have no file."""
        used = self._used_rules.get(name)
        return used if isinstance(used, Rules) and not used.source.endswith(".toml") else as_game_rules(name)
