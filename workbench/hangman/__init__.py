"""Hangman: the game, strategies that explain themselves, badness and tournaments.

There are 8 lives, or 6 in hard mode. A hit costs nothing, the last miss loses, and a win scores the lives
left. A word has 1 to 64 letters, a phrase up to 100 characters, and a game 1 to 32 lives.

A `lexicon` argument is a `Lexicon`, a file or a list of words; the default is the shipped list with your
edits. A `language` is a code such as "es". It chooses the alphabet, the keyboard, the vowels and the default
list, and how secrets, patterns and guesses are folded: in Spanish Ó is O, and Ñ is a letter.
"""

from workbench.hangman.candidate_words import Candidates, candidates
from workbench.hangman.game import Game, Guess, Match
from workbench.hangman.hosts import check_host
from workbench.hangman.position import Position
from workbench.hangman.run import Run, Step, solve
from workbench.hangman.scoring import Badness, WorstWords, badness, worst_words
from workbench.hangman.secrets import Phrases, load_secrets
from workbench.hangman.strategies import STRATEGIES, strategy
from workbench.hangman.strategies.base import Explanation, Strategy
from workbench.hangman.tournaments import Standing, Tournament, tournament

__all__ = [
    "STRATEGIES",
    "Badness",
    "Candidates",
    "Explanation",
    "Game",
    "Guess",
    "Match",
    "Phrases",
    "Position",
    "Run",
    "Standing",
    "Step",
    "Strategy",
    "Tournament",
    "WorstWords",
    "badness",
    "candidates",
    "check_host",
    "load_secrets",
    "solve",
    "strategy",
    "tournament",
    "worst_words",
]
