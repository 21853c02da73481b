"""Breadth-first search in plain Python. The stepper shows it, and tests hold the fast solver to it."""

from collections import deque
from collections.abc import Callable, Mapping

Letters = frozenset[str]


def breadth_first(
    start: Letters, target: str, antonyms: Mapping[str, str], show: Callable[..., object]
) -> list[str] | None:
    """The fewest words that make the target's letters active. A student's own search has the same form."""
    if start >= set(target):
        return []
    queue: deque[tuple[Letters, list[str]]] = deque([(start, [])])
    seen = {start}
    while queue:
        active, words = queue.popleft()
        show(words, queue, seen)
        for word, antonym in antonyms.items():
            if active.issuperset(word) and (after := active.union(antonym)) not in seen:
                if after.issuperset(target):
                    return [*words, word]
                seen.add(after)
                queue.append((after, [*words, word]))
    return None
