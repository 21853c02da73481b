"""A solver that tries every path, which is slow and easy to trust; and boards to hold the fast one to it."""

import random

from hypothesis import strategies as st

from workbench import Lexicon
from workbench.grid import Cell
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.lexicon import COMMON
from workbench.spellcast import Board, Play, Plays
from workbench.spellcast.rules import SHORTEST_WORD

FIRST = "NNLRO ATFOO UIDSJ ARRAW TEONY"
REAL_GAME = [
    (Board.parse(FIRST, dl="A1"), "ONWARDS", "C5 D5 E4 D4 C4 C3 D3", 26),
    (Board.parse("AYRUO LJAOI ETNFQ ETINA ROAAT", dl="C3", x2="D5"), "URANIAN", "D1 C1 C2 C3 C4 D5 D4", 40),
    (Board.parse("AYIAO LJFOI ETRFQ ETEOA ROAAT", dl="A1", x2="D4"), "RETREAT", "A5 A4 B4 C3 C4 D5 E5", 21),
]


def every_play(board, lexicon, swaps):
    def extend(word, path, swaps):
        if len(word) >= SHORTEST_WORD and word in lexicon:
            yield Play(board, word, path, lexicon.rarity(word) > COMMON)
        letters = [letter for letter in SPELLCAST_VALUES if lexicon.has_prefix(word + letter)]
        for cell in board.neighbours[path[-1]] if path else board.cells:
            if cell not in path and cell not in board.frozen:
                for letter in letters:
                    if (left := swaps - (letter != board[cell])) >= 0:
                        yield from extend(word + letter, (*path, cell), left)

    return extend("", (), swaps)


def solve_by_every_path(board, lexicon, swaps, through=()):
    def order(play):
        return (
            -play.score,
            len(play.swaps),
            -play.gems_gained,
            lexicon.rarity(play.word),
            play.word,
            play.path,
        )

    best = {}
    for play in sorted(every_play(board, lexicon, swaps), key=order):
        if set(through) <= set(play.path):
            best.setdefault(play.word, play)
    return Plays(board, tuple(best.values()))


@st.composite
def puzzles(draw):
    """A board of few letters, so that words have many paths, with any marks and holes; and words for it."""
    height, width = draw(st.sampled_from([(1, 7), (6, 1), (2, 2), (2, 3), (3, 3), (4, 2)]))
    letters = draw(st.sampled_from(["E", "ES", "AQZ", "ETDKX"]))
    chance = random.Random(draw(st.integers(0, 10**6)))
    tiles = [chance.choice(letters * 6 + ".") for _ in range(height * width - 1)] + [letters[0]]
    cells = [Cell(row, column) for row in range(height) for column in range(width)]
    share = draw(st.sampled_from([0.1, 0.4, 0.9]))
    dl, tl, x2, gems = ({cell for cell in cells if chance.random() < share} for _ in range(4))
    frozen = chance.sample(cells, chance.choice([0, 0, 1, 2]))
    rows = tuple("".join(tiles[row * width :][:width]) for row in range(height))
    words = ["".join(chance.choices(letters * 3 + "J", k=chance.randint(1, 6))) for _ in range(8)]
    board, marks = Board(rows), {"dl": dl - tl, "tl": tl, "x2": x2, "gem": gems, "frozen": set(frozen)}
    return board.with_marks(**{name: cells & set(board.cells) for name, cells in marks.items()}), Lexicon(
        words
    )
