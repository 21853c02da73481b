"""A sheet to print: boards that hold the week's words, and their key."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

from workbench import grid
from workbench.core.errors import InputError
from workbench.core.options import check_seed, check_size
from workbench.core.storage import StrPath, as_path, write_atomically
from workbench.core.wording import counted, warn
from workbench.grid.draw.board import captioned
from workbench.grid.planting import plant_screened
from workbench.grid.search import all_paths
from workbench.lexicon import (
    Column,
    Language,
    LanguageLike,
    Lexicon,
    LexiconLike,
    columns,
    parse_word,
    split_words,
    tables,
)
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
sub { font-size: 0.5em; }
.row { display: flex; flex-wrap: wrap; gap: 3mm 8mm; }
.puzzle { min-width: 80mm; }
.blanks { margin-top: 2mm; font: 16pt/1.8 ui-monospace, monospace; }
.key { break-before: page; margin-top: 20mm; }
.key td:has(sub) { font-weight: 700; } .key td:not(:has(sub)) { color: #999; }
.others { font-size: 8.5pt; }
@media print { body, .key { margin-top: 0; } }
"""


@dataclass(frozen=True, repr=False)
class Sheet(Tabular):
    """Boards that hold some words. `save` gives the page to print.

    Attributes:
        boards: Each board, with the words that it was made to hold.
        spellings: Each of those as it was given, with accents and apostrophes: WERE may be "we're" too.
        rules: The rules.
        lexicon: The list from which the key takes each board's other words.
    """

    boards: tuple[tuple[grid.Board, tuple[str, ...]], ...]
    spellings: dict[str, list[str]]
    rules: grid.Rules
    lexicon: Lexicon

    def save(
        self, path: StrPath, title: str = "", instructions: str = "", *, word_bank: bool = False
    ) -> Path:
        """Save it as one HTML file, to print from a browser, and give its path. The key starts a new page.

        Args:
            path: The file to write.
            title: The heading. The default is "This week's words".
            instructions: What pupils are told. The default asks their name and gives the rules, in English.
            word_bank: Whether to print the words to find, and not their first letters and blanks.
        """
        if as_path(path).suffix.lower() not in (".html", ".htm"):
            raise InputError(f"A sheet can't be saved as {as_path(path).name}.", "End its name with .html.")
        title, numbered = title or "This week's words", [(n, *each) for n, each in enumerate(self.boards, 1)]
        how = f"Find the hidden words. {_HOW[self.rules.moves]} Use no square twice in one word."
        body = [
            tag("h1", title),
            tag("p", "Name: " * (not instructions) + "_" * 40),
            tag("p", instructions or how),
            tag("div", (self._puzzle(*each, word_bank) for each in numbered), class_="row"),
            tag("div", tag("h1", f"{title}: the key"), (self._key(*each) for each in numbered), class_="key"),
        ]
        return write_atomically(path, html_page(title, _STYLE, body))

    def _puzzle(self, number: int, board: grid.Board, words: tuple[str, ...], word_bank: bool) -> Markup:
        spelt = (spelling for word in words for spelling in self.spellings[word])
        lines = (word if word_bank else word[0] + re.sub(r"\w", " _", word[1:]) for word in spelt)
        blanks = tag("div", (tag("div", line) for line in lines), class_="blanks")
        return tag("section", tag("h2", number), _tiles(board, 56), blanks, class_="puzzle")

    def _key(self, number: int, board: grid.Board, words: tuple[str, ...]) -> Markup:
        paths, plays = all_paths(words, board), grid.solve(board, self.lexicon, rules=self.rules)
        others = sorted(set(plays.words) - set(words))
        shown = (
            tag("div", tag("b", ", ".join(self.spellings[w])), _tiles(board, 28, paths[w][0])) for w in words
        )
        listed = tag(
            "p", tag("b", f"{counted(len(others), 'other word')}: "), " ".join(others), class_="others"
        )
        return tag("section", tag("h2", number), tag("div", shown, class_="row"), bool(others) and listed)

    def _table(self) -> Table:
        return Table(["board", "words"], ((str(board), " ".join(words)) for board, words in self.boards))

    def __repr__(self) -> str:
        return f"<Sheet: {counted(len(self.spellings), 'word')} on {counted(len(self.boards), 'board')}>"

    def _repr_html_(self) -> str:
        return beside(*(captioned(board, " ".join(words)) for board, words in self.boards))


def sheet(
    words: StrPath | Iterable[StrPath],
    lexicon: LexiconLike = None,
    *,
    rules: grid.RulesLike = None,
    language: LanguageLike = None,
    shape: str | None = None,
    per_board: int = PER_BOARD,
    seed: int | None = None,
    column: Column = None,
) -> Sheet:
    """Hide some words on as many boards as they need, none of which holds a slur or an obscenity.

    Args:
        words: Up to 200 words or files of them, as a list or one text. They need not be in the lexicon.
        lexicon: Where the key's other words come from. The default is the common, inoffensive ones.
        per_board: The most words on one board.
        column: The words' column in a file that is a table.

    The other arguments are those of `deal`.

    Examples:
        >>> week = wb.classroom.sheet("because friend people Monday", per_board=2, seed=1)
        >>> week, week.save("week.html").name
        (<Sheet: 4 words on 2 boards>, 'week.html')
    """
    setup = grid.rules_and_words(rules, lexicon, language)
    spellings: dict[str, list[str]] = {}
    for word in dict.fromkeys(_as_written(words, setup.rules.language, column)):
        letters = parse_word(re.sub(r"['’-]|\.$", "", word), setup.rules.language, strict=True)
        spellings.setdefault(letters, []).append(word)
    if not spellings:
        raise InputError("There is no word to hide.", "Give the words, or a file of them.")
    check_size("The number of words", len(spellings), MAX_WORDS)
    check_size("per_board", per_board, MAX_WORDS)
    rng, dealer = np.random.default_rng(check_seed(seed)), grid.Dealer(setup, shape)
    boards: list[tuple[grid.Board, tuple[str, ...]]] = []
    for word in sorted(spellings, key=len, reverse=True):
        if not _add_to_a_board(boards, word, per_board, setup.rules, rng):
            boards.append((dealer.deal(1, int(rng.integers(2**32)), [word])[0], (word,)))
    others = setup.lexicon.common().inoffensive() if lexicon is None else setup.lexicon
    return Sheet(tuple(boards), spellings, setup.rules, others)


def _as_written(words: Any, language: Language, column: Column) -> Iterator[str]:
    for given in [words] if isinstance(words, str) or not isinstance(words, Iterable) else words:
        is_file = re.search(r"\w\.\w+$", str(given)) or os.path.isfile(as_path(given))  # noqa: PTH113
        if isinstance(given, str) and not is_file:
            yield from split_words(given, may_be_empty=True)
            continue
        entries = columns.words(tables.read_table(as_path(given), MAX_WORDS, language.code_page), column)
        if phrases := [entry for entry in entries if " " in entry]:
            warn(given, f"left out {counted(len(phrases), 'line')} of several words, such as {phrases[0]!r}.")
        yield from (entry for entry in entries if entry not in phrases)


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


def _tiles(board: grid.Board, side: int, path: grid.Path = ()) -> Markup:
    """In black on white, to spare the ink. Four tiles are `side` mm wide, and a path is numbered."""

    def tile(cell: grid.Cell) -> Markup:
        number = cell in path and tag("sub", path.index(cell) + 1)
        return tag("td", cell in board.cells and board[cell].capitalize(), number)

    rows = ([tile(grid.Cell(row, column)) for column in range(board.width)] for row in range(board.height))
    return tag(
        "table", (tag("tr", row) for row in rows), style=f"--side:{min(side / 4, 170 / board.width):g}mm"
    )
