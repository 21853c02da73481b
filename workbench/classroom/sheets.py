"""A sheet to print: boards that hold the week's words, and their key."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from workbench import grid
from workbench.core.errors import InputError
from workbench.core.options import check_seed, check_size
from workbench.core.storage import StrPath, as_path, write_atomically
from workbench.core.wording import counted
from workbench.grid.draw.board import captioned
from workbench.grid.planting import held_words, plant_screened
from workbench.grid.search import all_paths
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, parse_word
from workbench.ui.saved_page import html_page
from workbench.ui.svg import Markup, tag
from workbench.ui.table import Table, Tabular, beside

MAX_WORDS = 200
PER_BOARD = 4

_STEPS = 3000  # to fit one more word on a board; a new board is quicker than a long search
_HOW = {
    "touching": "Go from a letter to one that touches it, at a side or a corner.",
    "sides": "Go from a letter to one beside, above or below it.",
    "any": "Take the letters in any order.",
}
_STYLE = """
body { max-width: 180mm; margin: 12mm auto; padding: 0 4mm; font: 11pt/1.4 system-ui, sans-serif; }
h1 { font-size: 16pt; } h2 { margin: 0 0 2mm; font-size: 12pt; }
section { margin-top: 7mm; break-inside: avoid; }
table { border-collapse: collapse; }
td { width: var(--side); height: var(--side); padding: 0; border: 1px solid; text-align: center; }
td { font-size: calc(var(--side) / 2.2); }
td:empty { border: none; }
sub { font-size: 0.45em; }
.row { display: flex; flex-wrap: wrap; gap: 3mm 8mm; }
.blanks { flex: 1; font: 13pt/2.1 ui-monospace, monospace; }
.key { break-before: page; margin-top: 20mm; }
.key td:has(sub) { font-weight: 700; } .key td:not(:has(sub)) { color: #999; }
.others { font-size: 8.5pt; } .obscure { color: #666; }
@media print { body, .key { margin-top: 0; } }
"""


@dataclass(frozen=True, repr=False)
class Sheet(Tabular):
    """Boards that hold some words. `save` gives the page to print.

    Attributes:
        boards: Each board, with the words that it was made to hold.
        rules: The rules.
        lexicon: The list from which the key takes each board's other words.
        title: The sheet's heading.
    """

    boards: tuple[tuple[grid.Board, tuple[str, ...]], ...]
    rules: grid.Rules
    lexicon: Lexicon
    title: str

    def save(self, path: StrPath) -> Path:
        """Save it as one HTML file, to print from a browser, and give its path. The key starts a new page."""
        if as_path(path).suffix.lower() not in (".html", ".htm"):
            raise InputError(f"A sheet can't be saved as {as_path(path).name}.", "End its name with .html.")
        numbered = [(f"Board {number}", *each) for number, each in enumerate(self.boards, 1)]
        body = [
            tag("h1", self.title),
            tag("p", "Name: " + "_" * 40),
            tag("p", f"Find the hidden words. {_HOW[self.rules.moves]} Use no square twice in one word."),
            (_puzzle(*each) for each in numbered),
            tag(
                "div",
                tag("h1", f"{self.title}: the key"),
                (self._key(*each) for each in numbered),
                class_="key",
            ),
        ]
        return write_atomically(path, html_page(self.title, _STYLE, body))

    def _key(self, heading: str, board: grid.Board, words: tuple[str, ...]) -> Markup:
        paths = all_paths(words, board)
        plays = grid.solve(board, self.lexicon, rules=self.rules)
        others = sorted((play.obscure, play.word) for play in plays if play.word not in words)
        return tag(
            "section",
            tag("h2", heading),
            tag(
                "div",
                (tag("div", tag("b", word), _tiles(board, 28, paths[word][0])) for word in words),
                class_="row",
            ),
            tag(
                "p",
                tag("b", f"{counted(len(others), 'other word')}, the obscure ones in grey: "),
                (tag("span", f"{word} ", class_=obscure and "obscure") for obscure, word in others),
                class_="others",
            ),
        )

    def _table(self) -> Table:
        return Table(["board", "words"], ((str(board), " ".join(words)) for board, words in self.boards))

    def __repr__(self) -> str:
        return f"<Sheet {self.title!r}: {counted(len(self.boards), 'board')}>"

    def _repr_html_(self) -> str:
        return beside(*(captioned(board, " ".join(words)) for board, words in self.boards))


def sheet(
    words: StrPath | Iterable[str],
    lexicon: LexiconLike = None,
    *,
    rules: grid.RulesLike = None,
    language: LanguageLike = None,
    shape: str | None = None,
    per_board: int = PER_BOARD,
    seed: int | None = None,
    title: str = "This week's words",
) -> Sheet:
    """Hide some words on as many boards as they need, none of which holds a slur or an obscenity.

    Args:
        words: Up to 200 words, as a list, one text or a file. They need not be in the lexicon.
        lexicon: Where the key's other words come from. The default is the shipped list, less offensive words.
        per_board: The most words on one board.
        title: The sheet's heading.

    The other arguments are those of `deal`.

    Examples:
        >>> week = wb.classroom.sheet("because friend people Monday", per_board=2, seed=1)
        >>> week, week.save("week.html").name
        (<Sheet "This week's words": 2 boards>, 'week.html')
    """
    setup = grid.rules_and_words(rules, lexicon, language)
    if isinstance(words, os.PathLike) or (isinstance(words, str) and "." in words):
        words = Lexicon.load(words, language=setup.rules.language)
    hidden = list(dict.fromkeys(parse_word(word, setup.rules.language) for word in held_words(words)))
    check_size("The number of words", len(hidden), MAX_WORDS)
    check_size("per_board", per_board, MAX_WORDS)
    rng, dealer = np.random.default_rng(check_seed(seed)), grid.Dealer(setup, shape)
    boards: list[tuple[grid.Board, tuple[str, ...]]] = []
    for word in sorted(hidden, key=len, reverse=True):
        if not _add_to_a_board(boards, word, per_board, setup.rules, rng):
            boards.append((dealer.deal(1, int(rng.integers(2**32)), [word])[0], (word,)))
    others = setup.lexicon.inoffensive() if lexicon is None else setup.lexicon
    return Sheet(tuple(boards), setup.rules, others, str(title))


def _add_to_a_board(
    boards: list[tuple[grid.Board, tuple[str, ...]]], word: str, most: int, rules: grid.Rules, rng: Generator
) -> bool:
    for number, (board, held) in enumerate(boards):
        with suppress(InputError):  # there is no room
            if len(held) < most:
                fuller, is_clean = plant_screened(board, [*held, word], rules, rng, _STEPS)
                if is_clean:
                    boards[number] = fuller, (*held, word)
                    return True
    return False


def _puzzle(heading: str, board: grid.Board, words: tuple[str, ...]) -> Markup:
    blanks = (tag("div", word[0] + " _" * (len(word) - 1)) for word in words)
    both = tag("div", _tiles(board, 52), tag("div", blanks, class_="blanks"), class_="row")
    return tag("section", tag("h2", heading), both)


def _tiles(board: grid.Board, side: int, path: grid.Path = ()) -> Markup:
    """In black on white, to spare the ink. Four tiles are `side` mm wide, and a path is numbered."""

    def tile(cell: grid.Cell) -> Markup:
        number = cell in path and tag("sub", path.index(cell) + 1)
        return tag("td", cell in board.cells and board[cell].capitalize(), number)

    rows = ([tile(grid.Cell(row, column)) for column in range(board.width)] for row in range(board.height))
    return tag(
        "table", (tag("tr", row) for row in rows), style=f"--side:{min(side / 4, 170 / board.width):g}mm"
    )
