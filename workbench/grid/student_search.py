"""A student's own search: its steps, and its words beside those of the reference search."""

import inspect
import reprlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, pairwise, product
from typing import Any, NamedTuple

from workbench.core.errors import InputError
from workbench.core.students import SECONDS, FaultError, watch
from workbench.core.wording import counted
from workbench.grid import MAX_CELLS, Board, Cell, Path, route_of
from workbench.grid.rules import Setup
from workbench.grid.search import Outcome, Step, all_paths
from workbench.grid.tile import faces, only_first, only_last
from workbench.lexicon import Lexicon
from workbench.ui.exercise import verdict_box
from workbench.ui.svg import Markup, join, tag
from workbench.ui.table import Table, Tabular, beside

SearchFunction = Callable[..., Any]
"""`search(board, words, show)` calls `show(path)` for each path that it tries, and returns the words."""

NO_STEP = Step((), "", "", 0, 0)

MAX_STEPS = 500_000

_STEPS_ALLOWED = 50_000  # however few the reference takes
_MOST_SPELLINGS = 256
_MOST_TRAPS = 200
_IN_A_REMARK, _ON_A_CARD = 3, 6  # mistakes of each kind


class Work(NamedTuple):
    """How much a search found, and in how many steps."""

    words: int
    points: int
    steps: int


@dataclass(frozen=True, repr=False)
class Report(Tabular):
    """How a student's search did. It is true if it ended, kept the rules, and found just the right words.

    Its DataFrame has a row for each mistake, for marking.

    Attributes:
        yours: The `words`, `points` and `steps` of the student's search.
        reference: The same for the reference search.
        missed: Each word that it missed, and how near it came.
        wrong: Each word that it should not have found, and why not.
        fault: Its crash with the line, or that it never ended.
        mistake_steps: The step that best shows each word's mistake.
        flaw: How it is wrong even if its words are right: it breaks a rule, or shows no search for them.
        flaw_step: The step that shows this.
    """

    yours: Work
    reference: Work
    missed: dict[str, str]
    wrong: dict[str, str]
    fault: str = ""
    mistake_steps: dict[str, int] = field(default_factory=dict)
    flaw: str = ""
    flaw_step: int | None = None

    @property
    def remark(self) -> str:
        """The verdict in a few sentences."""
        if self.fault or (self.flaw and not (self.wrong or self.missed)):
            return f"{self.fault} {self.flaw}".strip()
        if self:
            steps = f"{counted(self.yours.steps, 'step')}; the reference takes {self.reference.steps:,}"
            return f"It found all {counted(self.yours.words, 'word')} in {steps}."
        kinds = (("wrongly found", self.wrong), ("missed", self.missed))
        return " ".join(
            f"It {kind} {counted(len(words), 'word')}. "
            + " ".join(f"{word}: {why}." for word, why in islice(words.items(), _IN_A_REMARK))
            for kind, words in kinds
            if words
        )

    def _table(self) -> Table:
        kinds = {"wrong": self.wrong, "missed": self.missed}
        rows = ((word, kind, why) for kind, words in kinds.items() for word, why in words.items())
        return Table(["word", "mistake", "reason"], rows)

    def __bool__(self) -> bool:
        return not (self.fault or self.flaw or self.missed or self.wrong)

    def __repr__(self) -> str:
        return f"<{self.remark}>"

    def _repr_html_(self) -> str:
        return report_card(self)


def report_card(report: Report, buttons: bool = False) -> Markup:
    """With `buttons`, a word that has a step is a button, whose `data-step` names it."""

    def listed(title: str, mistakes: Mapping[str, str]) -> Markup:
        def named(word: str) -> Markup:
            if buttons and word in report.mistake_steps:
                return tag(
                    "button", word, type="button", class_="wb-button", data_step=report.mistake_steps[word]
                )
            return tag("b", word)

        lines = (tag("div", named(word), f" {why}") for word, why in islice(mistakes.items(), _ON_A_CARD))
        more = len(mistakes) > _ON_A_CARD and tag("div", f"and {len(mistakes) - _ON_A_CARD:,} more")
        return tag("div", tag("b", f"✕ {counted(len(mistakes), 'word')} {title}"), lines, more)

    kinds = {"wrongly found": report.wrong, "missed": report.missed}
    verdict = [listed(title, mistakes) for title, mistakes in kinds.items() if mistakes]
    rows = zip(["right words", "points", "steps"], report.yours, report.reference, strict=True)
    return beside(
        Table(["", "yours", "reference"], rows).to_html(),
        verdict_box(bool(report), join(verdict) or f"{'✓' if report else '✕'} {report.remark}"),
    )


class StudentSearch:
    """One run of a function. The lexicon must hold only words that are long enough for the rules."""

    def __init__(
        self,
        function: SearchFunction,
        board: Board,
        setup: Setup,
        reference: list[Step],
        seconds: float = SECONDS,
    ) -> None:
        self._board, (self._rules, self._words) = board, setup
        self._cells = {cell: cell for cell in board.cells}
        self._right_paths = defaultdict(list)
        for step in reference:
            if step.outcome in ("word", "repeat"):
                self._right_paths[step.letters].append(step.path)
        most_steps = min(MAX_STEPS, max(_STEPS_ALLOWED, 5 * len(reference)))
        self._run = partial(
            watch, _returned_words, function, board, record=_path, most_steps=most_steps, seconds=seconds
        )
        run = self._run(self._words)
        self._returned: dict[str, Path | None] | None = run.result
        self._first_shown: dict[str, int] = {}
        self.steps = self._judge_steps(run.steps)
        flaw, flaw_step = self._broken_rule() or self._no_pruning() or self._no_search() or ("", None)
        self.report = replace(self._report(reference, run.fault), flaw=flaw, flaw_step=flaw_step)

    def flaw(self, path: Path) -> str:
        """The first rule that a path breaks, or an empty text."""
        for number, cell in enumerate(path):
            if cell not in self._cells:
                inside = 0 <= cell.row < self._board.height and 0 <= cell.column < self._board.width
                return f"steps on the hole at {cell}" if inside else f"steps off the board to {tuple(cell)}"
            if path.index(cell) < number:
                return f"uses the tile {cell} twice"
            if number and cell not in self._board.neighbours[path[number - 1]]:
                return f"jumps from {path[number - 1]} to {cell}, which {_apart(self._board)}"
            tile = self._board.tiles[cell.row][cell.column]
            if (only_first(tile) and number) or (only_last(tile) and number < len(path) - 1):
                return (
                    f"has {tile} out of place, as it can only {'begin' if only_first(tile) else 'end'} a word"
                )
        return ""

    def _broken_rule(self) -> tuple[str, int | None] | None:
        """An illegal path may spell no word here, or be shown and then turned down.

        So a search that has ended runs again, on made-up words that only such paths spell.
        """
        shown: dict[str, int] = {}
        for number, step in enumerate(self.steps):
            if step.outcome == "wrong" and self.flaw(step.path):
                shown.setdefault(step.letters, number)
        taken = list(shown) if self._returned is None else self._traps_taken(shown)
        if not taken:
            return None
        if taken[0] not in shown:
            return (
                f"Were {taken[0]} a word, it would find it, though {_why_absent(taken[0], self._board)}.",
                None,
            )
        path = self.steps[number := shown[taken[0]]].path
        return f"At step {number + 1:,} it takes the path {route_of(path)}, which {self.flaw(path)}.", number

    def _traps_taken(self, shown: Iterable[str]) -> list[str]:
        board, language = self._board, self._words.language
        starts: list[Path] = [(a, b) for a in board.cells[:1] for b in board.neighbours[a]]
        starts += [(a, b, c) for a, b in starts[:1] for c in board.neighbours[b][:3]]
        made_up = (self._spellings((*start, cell))[0] for start in starts[:6] for cell in board.cells[:30])
        spelt = all_paths(filter(language.is_word, [*islice(shown, _MOST_TRAPS), *made_up]), board)
        traps = [letters for letters, paths in spelt.items() if not paths]
        found = traps and self._run(Lexicon(traps, "made-up words", language)).result
        return [letters for letters in traps if letters in (found or ())]

    def _no_pruning(self) -> tuple[str, int] | None:
        """That is no mistake in a search that ends."""
        for number, (before, step) in enumerate(pairwise(self.steps if self._returned is None else ()), 1):
            if before.outcome == "cut" and step.path[:-1] == before.path:
                return (
                    f"At step {number + 1:,} it goes on from {before.letters}, which starts no word.",
                    number,
                )
        return None

    def _no_search(self) -> tuple[str, None] | None:
        """A search comes to a word a tile at a time, as one that only asks `wb.solve` does not."""
        shown = {step.path for step in self.steps}
        for word, paths in self._right_paths.items():
            stems = ({path[:length] for length in range(2, len(path))} or {path} for path in paths)
            if word in (self._returned or ()) and not any(map(shown.issuperset, stems)):
                way_out = "Search the board yourself, and call show(path) on each path that you try."
                return f"It returns {word}, but shows no steps that lead there. {way_out}", None
        return None

    def _spellings(self, path: Path) -> list[str]:
        """A negative row or column counts from the far edge, as it does in the student's own lists."""
        tiles, height, width = self._board.tiles, self._board.height, self._board.width
        choices = [
            faces(tiles[r][c]) or "." if -height <= r < height and -width <= c < width else "?"
            for r, c in path
        ]
        return list(map("".join, islice(product(*choices), _MOST_SPELLINGS)))

    def _judge_steps(self, paths: list[Path]) -> list[Step]:
        steps: list[Step] = []
        best: dict[str, int] = {}
        total = 0
        for path in filter(None, paths):
            spellings, flawed = self._spellings(path), self.flaw(path)
            outcomes = {
                letters: self._outcome(letters, bool(flawed), letters in best) for letters in spellings
            }
            for letters, outcome in outcomes.items():
                if outcome == "wrong":
                    self._first_shown.setdefault(letters, len(steps))
                elif outcome in ("word", "repeat"):
                    gain = max(0, self._rules.score(self._board, path, letters) - best.get(letters, 0))
                    best[letters], total = best.get(letters, 0) + gain, total + gain
            letters = min(spellings, key=lambda letters: _OUTCOME_ORDER.index(outcomes[letters]))
            steps.append(Step(path, letters, outcomes[letters], len(best), total))
        return steps

    def _outcome(self, letters: str, flawed: bool, found_before: bool) -> Outcome:
        """A search that never returned is credited with each word that it shows."""
        is_right = letters in self._right_paths
        if flawed or (letters in (self._returned or ()) and not is_right):
            return "wrong"
        if not is_right:
            return "prefix" if self._words.has_prefix(letters) else "cut"
        if self._returned is not None and letters not in self._returned:
            return "missed"
        return "repeat" if found_before else "word"

    def _report(self, reference: list[Step], fault: str) -> Report:
        returned, last = self._returned, self.steps[-1] if self.steps else NO_STEP
        expected = Work(reference[-1].words, reference[-1].total, len(reference))
        if returned is None:
            return Report(Work(last.words, last.total, len(self.steps)), expected, {}, {}, fault)
        wrong = {word: why for word, path in sorted(returned.items()) if (why := self._why_wrong(word, path))}
        at = {word: self._first_shown[word] for word in wrong if word in self._first_shown}
        shown = {step.path: number for number, step in reversed(list(enumerate(self.steps)))}
        missed, points = {}, 0
        for word, paths in sorted(self._right_paths.items()):
            if word not in returned:
                missed[word], stem = _why_missed(paths, shown)
                at |= {word: shown[stem]} if stem else {}
            elif word not in wrong:
                points += max(self._rules.score(self._board, path, word) for path in paths)
        return Report(
            Work(len(returned) - len(wrong), points, len(self.steps)), expected, missed, wrong, "", at
        )

    def _why_wrong(self, word: str, path: Path | None) -> str:
        if word in self._right_paths and (path is None or path in self._right_paths[word]):
            return ""
        if len(word) < self._rules.shortest:
            return f"a word needs {counted(self._rules.shortest, 'letter')} or more"
        if word not in self._words:
            return "it is not in the lexicon"
        if path is None and word in self._first_shown:
            path = self.steps[self._first_shown[word]].path
        if path is None:
            return _why_absent(word, self._board)
        if word not in self._spellings(path):
            return f"the path given for it, [{route_of(path)}], doesn't spell it"
        return f"its path {self.flaw(path) or 'has only one tile'}"


_OUTCOME_ORDER = ("word", "missed", "wrong", "repeat", "prefix", "cut")
"""Either-or tiles let one path spell several things. Its step shows the one whose outcome is first here."""


def long_enough(lexicon: Lexicon, shortest: int) -> Lexicon:
    """The words that can count, so that a student's search need know nothing else of the rules."""
    return Lexicon([word for word in lexicon if len(word) >= shortest], lexicon.name, lexicon.language)


def _returned_words(
    function: SearchFunction, board: Board, words: Lexicon, show: Callable[..., None]
) -> dict[str, Path | None]:
    """The words that the function returns, each with its path if it gives one."""
    found = function(board, words, show) if _takes_show(function) else function(board, words)
    if isinstance(found, str) or not isinstance(found, Iterable):
        raise FaultError(f"It returned {reprlib.repr(found)}.", "Return the words, as a set or a list.")
    returned: dict[str, Path | None] = {}
    for item in found:
        if not isinstance(item, str):
            raise FaultError(f"It returned {reprlib.repr(item)} among its words.", "A word is text.")
        path = found[item] if isinstance(found, Mapping) else None
        returned[words.language.fold(item)] = _path(path) if isinstance(path, list | tuple) else None
    return returned


def _path(cells: Any = None, *more: object) -> Path:
    """A copy, since a search often goes on changing its one list."""
    try:
        path = tuple([cell if type(cell) is Cell else Cell.parse(cell) for cell in cells])
    except (InputError, TypeError):
        path, more = (), (cells,)
    if more:
        raise InputError(f"{reprlib.repr(cells)} is no path.", "Give one list of cells, each (row, column).")
    if len(path) > MAX_CELLS:
        raise FaultError(f"It was stopped at a path of {len(path):,} tiles: it may never end.")
    return path


def _takes_show(function: SearchFunction) -> bool:
    try:
        inspect.signature(function).bind("board", "words", "show")
    except TypeError:
        return False
    return True


def _why_missed(paths: list[Path], shown: Mapping[Path, int]) -> tuple[str, Path]:
    """The reason, and as much of a path to the word as the search did show."""
    reached, path = max(
        (n, path) for path in paths for n in range(len(path) + 1) if not n or path[:n] in shown
    )
    if not shown:
        return f"it lies along {route_of(path)}", ()
    if reached == len(path):
        return f"its path {route_of(path)} was shown, but the word was not returned", path
    if not reached:
        return f"no path started at {path[0]}", ()
    return f"the path {route_of(path[:reached])} never went on to {path[reached]}", path[:reached]


def _why_absent(word: str, board: Board) -> str:
    """Why no path spells a word, found by letting tiles be used again."""
    ends: list[set[Cell]] = [set() for _ in range(len(word) + 1)]
    for done in range(len(word)):
        for cell in (
            {near for end in ends[done] for near in (end, *board.neighbours[end])} if done else board.cells
        ):
            for face in filter(lambda face: word.startswith(face, done), faces(board.tile(cell))):
                ends[done + len(face)].add(cell)
    if ends[-1]:
        return "it needs a tile twice, or one out of place" if "-" in str(board) else "it needs a tile twice"
    lacking = [letter for letter in word if letter not in str(board)]
    if board.moves == "any" and not lacking:
        return "it needs part of a tile without the rest"
    return (
        f"the board has no {lacking[0]}" if lacking else f"it needs a jump between tiles that {_apart(board)}"
    )


def _apart(board: Board) -> str:
    return "don't share a side" if board.moves == "sides" else "don't touch"
