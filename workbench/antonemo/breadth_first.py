"""Breadth-first search for the lesson: ours in plain Python, and any search recorded and then judged."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, NamedTuple

from workbench.antonemo.letters import distinct
from workbench.antonemo.puzzle import Puzzle
from workbench.antonemo.solver import moves_of
from workbench.core.errors import InputError
from workbench.core.students import watch
from workbench.core.wording import counted

MAX_STEPS = 3_000
QUEUE_SHOWN = 8

Letters = frozenset[str]
Words = tuple[str, ...]
Search = Callable[..., Any]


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


class Visit(NamedTuple):
    """A set of letters as the search takes it up, and the search's own queue and seen set at that moment."""

    words: Words
    """The words that led to it. Their number is its layer."""
    active: str
    front: tuple[Words, ...]
    """The first entries of the queue."""
    joined: tuple[Words, ...]
    """The entries that have joined the queue since the visit before."""
    waiting: int | None
    seen: int | None


@dataclass(frozen=True, eq=False)
class Run:
    puzzle: Puzzle
    visits: list[Visit]
    answer: Words | None
    fault: str

    @property
    def is_cut_short(self) -> bool:
        return bool(self.fault) and len(self.visits) == MAX_STEPS

    @cached_property
    def repeats(self) -> list[int]:
        """The steps at which a set is taken that was taken before."""
        firsts: dict[str, int] = {}
        return [n for n, visit in enumerate(self.visits) if firsts.setdefault(visit.active, n) != n]

    @cached_property
    def met(self) -> dict[str, tuple[int, int]]:
        """Each set that the search met, in order: the step by which it had, and its layer."""
        met: dict[str, tuple[int, int]] = {}
        for step, visit in enumerate(self.visits):
            for words in (visit.words, *visit.joined):
                met.setdefault(active_after(self.puzzle, words), (step, len(words)))
        return met

    @cached_property
    def faults(self) -> list[str]:
        """What is wrong with the search, the most serious first."""
        return [*filter(None, [self.fault or self._wrong_answer(), *(why for _, why in self.wrong_visits)])]

    def _wrong_answer(self) -> str:
        puzzle = self.puzzle
        if self.answer is None:
            return f"It returned None, but {puzzle.target} can be reached in {counted(puzzle.par, 'step')}."
        if why := _why_illegal(puzzle, self.answer):
            return f"Its answer can't be played: {why}."
        if lacking := distinct(puzzle.target, but=active_after(self.puzzle, self.answer)):
            return f"After its answer, {puzzle.target} still needs {', '.join(lacking)}."
        if len(self.answer) > puzzle.par and self.answer[-1] == puzzle.target:
            return f"Its answer ends with {puzzle.target}. Give only the words that come before the target."
        if len(self.answer) > puzzle.par:
            return f"Its answer wins in {len(self.answer)} steps, but {puzzle.par} will do."
        shown = {visit.active for visit in self.visits}
        if any(active_after(puzzle, self.answer[:step]) not in shown for step in range(len(self.answer))):
            return "It shows no steps that lead to its answer. Call show for each set that leaves the queue."
        return ""

    @cached_property
    def wrong_visits(self) -> list[tuple[int, str]]:
        """The first mistake of each kind. Steps are numbered as the stepper shows them, from 1."""
        return [(step, f"At step {step} {why}") for step, why in self._wrong_visits()]

    def _wrong_visits(self) -> Iterable[tuple[int, str]]:
        for step, visit in enumerate(self.visits, 1):
            if why := _why_illegal(self.puzzle, visit.words):
                yield step, f"{why}."
                break
        for step, (before, visit) in enumerate(pairwise(self.visits), 2):
            waiting = min(map(len, (visit.words, *visit.front)))
            if waiting < len(visit.words) or len(visit.words) < len(before.words):
                yield step, "it takes the layers out of order. Take from the front of the queue."
                break
        if self.repeats:
            step = self.repeats[0]
            yield (
                step + 1,
                f"it takes {self.visits[step].active} again, and it has "
                f"{counted(len(self.repeats), 'such repeat')}. Put each set in `seen` as it joins the queue.",
            )


@dataclass
class _Recorder:
    """Makes a `Visit` of what a search shows. It holds no puzzle, since that can't be pickled."""

    letters: str
    mode: dict[str, str | None]
    waiting_before: int = 1

    def __call__(self, words: Any, queue: Sequence[Any] | None = None, seen: Sized | None = None) -> Visit:
        entries = [] if queue is None else getattr(queue, "queue", queue)  # a queue.Queue holds a deque
        # One entry has left the queue since the last visit, so this many have joined it.
        newest = list(islice(reversed(entries), max(0, len(entries) + 1 - self.waiting_before)))
        self.waiting_before = len(entries)
        words = _words(words)
        return Visit(
            words,
            _active(self.letters, self.mode, words),
            tuple(map(_words_of_entry, islice(entries, QUEUE_SHOWN))),
            tuple(map(_words_of_entry, reversed(newest))),
            None if queue is None else len(entries),
            None if seen is None else len(seen),
        )


def run_search(puzzle: Puzzle, search: Search) -> Run:
    """Call `search(start, target, antonyms, show)`, which may crash or never end, and keep what it shows."""
    mode = puzzle.antonyms.mode(puzzle.hard)
    antonyms = {word: mode[word] for word in moves_of(puzzle.antonyms, puzzle.hard).words}
    record = _Recorder(puzzle.letters, dict(mode))
    start = frozenset(puzzle.letters)
    watched = watch(search, start, puzzle.target, antonyms, record=record, most_steps=MAX_STEPS)
    if watched.result is None or _are_words(watched.result):
        return Run(
            puzzle, watched.steps, None if watched.result is None else _words(watched.result), watched.fault
        )
    fault = f"It returned {repr(watched.result)[:60]}, where the list of words to play is wanted."
    return Run(puzzle, watched.steps, None, fault)


def active_after(puzzle: Puzzle, words: Words) -> str:
    return _active(puzzle.letters, puzzle.antonyms.mode(puzzle.hard), words)


def _active(letters: str, mode: Mapping[str, str | None], words: Words) -> str:
    return distinct(letters + "".join(mode.get(word) or "" for word in words))


def _why_illegal(puzzle: Puzzle, words: Words) -> str:
    mode, active = puzzle.antonyms.mode(puzzle.hard), puzzle.letters
    for word in words:
        if word not in mode:
            return f"{word[:40]} is not in the list"
        if inactive := distinct(word, but=active):
            return f"{word} is played without {', '.join(inactive)} being active"
        active += mode[word] or ""
    return ""


def _are_words(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(word, str) for word in value)


def _words(value: Any) -> Words:
    if not _are_words(value):
        raise InputError(f"show takes the list of words played so far, not {repr(value)[:60]}.")
    return tuple(map(str.upper, value))


def _words_of_entry(entry: Any) -> Words:
    """From a list of words, or from a tuple that holds one, such as (letters, words)."""
    for part in (entry, *entry) if isinstance(entry, list | tuple) else ():
        if _are_words(part):
            return _words(part)
    raise InputError(f"Each entry of the queue must hold its list of words, and {repr(entry)[:60]} has none.")
