"""Hangman: the game, strategies that explain themselves, badness and tournaments."""

from workbench.hangman.game import Game
from workbench.hangman.run import Run, solve
from workbench.hangman.scoring import badness, worst_words
from workbench.hangman.secrets import load_secrets
from workbench.hangman.shortlist import candidates
from workbench.hangman.strategies import STRATEGIES, strategy
from workbench.hangman.tournaments import tournament

__all__ = [
    "STRATEGIES",
    "Game",
    "Run",
    "badness",
    "candidates",
    "load_secrets",
    "solve",
    "strategy",
    "tournament",
    "worst_words",
]
