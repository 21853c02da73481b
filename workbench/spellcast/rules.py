"""The numbers in the rules of SpellCast."""

MAX_CELLS = 64  # a set of cells is one 64-bit number in the search

SHORTEST_WORD = 2
LONG_WORD = 6
LONG_WORD_BONUS = 10

ROUNDS = 5
MAX_PLAYERS = 6
STARTING_GEMS = 3
MAX_GEMS = 10
SHUFFLE_COST = 1
SWAP_COST = 3
HINT_COST = 4
MAX_SWAPS = MAX_GEMS // SWAP_COST
