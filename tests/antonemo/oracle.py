"""The rules said plainly, to hold the fast code to."""

CHAIN = "cold,hot;hot,cold;cloth,bare;dot,line;bear,drop;idle"
"""From COLD: HOT brings H and T, CLOTH brings BARE, and DOT brings LINE."""


def fewest_steps(mode, letters, target):
    frontier, seen, steps = {frozenset(letters)}, set(), 0
    while frontier:
        if any(active.issuperset(target) for active in frontier):
            return steps
        seen |= frontier
        moves = [(word, other) for word, other in mode.items() if other]
        frontier = {a.union(other) for a in frontier for word, other in moves if a.issuperset(word)} - seen
        steps += 1
    return None


def wins(mode, letters, target, steps):
    active = set(letters)
    for step in steps:
        if not active.issuperset(step.word) or mode[step.word] != step.antonym:
            return False
        active.update(step.antonym or "")
    return active.issuperset(target)


def play_to_win(game):
    for word in [*(step.word for step in game.solution), game.puzzle.target]:
        game = game.play(word)
    return game
