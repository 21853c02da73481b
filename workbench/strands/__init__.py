"""Strands: cover a board of letters with theme words and one spangram, using each letter once.

A theme word is a path of 4 or more touching letters. The spangram touches two opposite sides of the board,
and may be a phrase. The puzzle's count includes it.
"""

from workbench.strands.search import words_on
from workbench.strands.solutions import Solution, Solutions, Strand
from workbench.strands.solver import solve

__all__ = ["Solution", "Solutions", "Strand", "solve", "words_on"]
