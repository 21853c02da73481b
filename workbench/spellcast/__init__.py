"""SpellCast: rules, an exact solver, an adviser and a playable game.

A word is a path of 2 or more touching tiles, with no tile twice and none frozen. Add its letters' values,
doubled on DL and tripled on TL. Double the sum if the path has 2X. Then add 10 for 6 or more letters.
A swapped tile scores as its new letter, and keeps its bonus.

| letters | AEIO | NRST | DGL | BHMPUY | CFVW | K | JX | QZ |
|---|---|---|---|---|---|---|---|---|
| value | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |

Any language that is spelled with A to Z alone can be played, such as French, whose accents fold away.
"""

from workbench.spellcast.adviser import Advice, Option, advise
from workbench.spellcast.board import Board
from workbench.spellcast.game import Choice, Game, Turn
from workbench.spellcast.plays import Play, Plays
from workbench.spellcast.review import Review, Verdict
from workbench.spellcast.solver import best_play, solve
from workbench.spellcast.tournaments import Tournament, tournament
from workbench.spellcast.values import GemValues, gem_values

__all__ = [
    "Advice",
    "Board",
    "Choice",
    "Game",
    "GemValues",
    "Option",
    "Play",
    "Plays",
    "Review",
    "Tournament",
    "Turn",
    "Verdict",
    "advise",
    "best_play",
    "gem_values",
    "solve",
    "tournament",
]
