"""A puzzle as a graph: sets of active letters, joined by the words that lead from one to the next."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from workbench.antonemo.draw.graph import draw_graph
from workbench.antonemo.letters import parse_letters
from workbench.antonemo.neighbourhood import import_networkx
from workbench.antonemo.search import shortest_path
from workbench.antonemo.solver import Step, Steps, moves_of, played
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, write_atomically
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    import networkx as nx

    from workbench.antonemo.puzzle import Puzzle

BRANCHES = 3
MAX_EDGES = 300


class Edge(NamedTuple):
    """A step from the set `source` to the set `step.active`, and the marked paths that take it."""

    source: str
    step: Step
    paths: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class PuzzleGraph(Tabular):
    """Part of a puzzle's graph: its marked `paths`, and what `expand` has added, up to 300 edges.

    The whole graph can have millions of nodes. `to_pandas()` has a row for each edge, with the columns
    `source`, `to`, `word`, `antonym`, `iou`, `gained`, and one for whether each marked path takes it.

    Attributes:
        puzzle: The puzzle.
        played: The player's steps, if it is a game's graph.
    """

    puzzle: Puzzle
    played: Steps = field(default_factory=Steps)
    _expanded: tuple[str, ...] = ()

    @property
    def paths(self) -> dict[str, Steps]:
        """The steps of the "shortest" path, the "player"'s and the generator's "walk"."""
        return {"shortest": self.puzzle.solution, "player": self.played, "walk": self.puzzle.walk}

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Each edge comes after one that leads to its source."""
        marks: dict[tuple[str, Step], tuple[str, ...]] = {}
        for name, steps in self.paths.items():
            for source, step in zip(
                [self.puzzle.letters, *(step.active for step in steps)], steps, strict=False
            ):
                marks[source, step] = (*marks.get((source, step), ()), name)
        for node in self._expanded:
            shown = {step.active for source, step in marks if source == node}
            words = [word for after, word in _choices(self.puzzle, node).items() if after not in shown]
            for word in words[:BRANCHES]:
                marks[node, played(node, [word], self.puzzle.antonyms, self.puzzle.hard)[0]] = ()
        return tuple(Edge(source, step, paths) for (source, step), paths in marks.items())

    @cached_property
    def nodes(self) -> tuple[str, ...]:
        """The sets of active letters, as text. The first is the start."""
        return tuple(dict.fromkeys([self.puzzle.letters, *(edge.step.active for edge in self.edges)]))

    def expand(self, node: str) -> PuzzleGraph:
        """The graph with three more of a node's edges: those that bring most of the target's letters."""
        node = parse_letters(node, self.puzzle.antonyms.language)
        if node not in self.nodes:
            raise InputError(
                f"The graph has no node {node}.", f"Choose one of its `nodes`, such as {self.nodes[0]}."
            )
        if len(self.edges) >= MAX_EDGES:
            raise InputError(
                f"The graph is too large to read: the limit is {MAX_EDGES} edges.", "Fold it first."
            )
        return replace(self, _expanded=(*self._expanded, node))

    def folded(self) -> PuzzleGraph:
        """The marked paths alone."""
        return replace(self, _expanded=())

    def steps_left(self, node: str) -> int:
        """The fewest steps that win from a set of letters."""
        return _steps_left(self.puzzle, parse_letters(node, self.puzzle.antonyms.language))

    def unseen(self, node: str) -> int:
        """How many sets a node leads to that it has no edge to yet."""
        node = parse_letters(node, self.puzzle.antonyms.language)
        return len(_choices(self.puzzle, node)) - self._successors[node]

    def to_networkx(self) -> nx.MultiDiGraph:
        """Nodes are strings of letters, and an edge's key is its word. It needs the extra `graphs`."""
        graph = import_networkx().MultiDiGraph(start=self.puzzle.letters, target=self.puzzle.target)
        graph.add_nodes_from((node, {"steps_left": self.steps_left(node)}) for node in self.nodes)
        table = self._table()
        for row in table.rows:
            fields = dict(zip(table.columns, row, strict=True))
            graph.add_edge(fields.pop("source"), fields.pop("to"), fields["word"], **fields)
        return graph

    def save_svg(self, path: StrPath) -> Path:
        """Save the picture, and give its path."""
        return write_atomically(path, draw_graph(self).in_light_theme())

    @cached_property
    def _successors(self) -> Counter[str]:
        return Counter(
            source for source, _ in {(e.source, e.step.active) for e in self.edges if e.step.gained}
        )

    def _table(self) -> Table:
        def row(source: str, step: Step, paths: tuple[str, ...]) -> tuple[object, ...]:
            is_on = (name in paths for name in self.paths)
            return source, step.active, step.word, step.antonym or "", step.iou or 0.0, step.gained, *is_on

        columns = ["source", "to", "word", "antonym", "iou", "gained", *self.paths]
        return Table(columns, (row(*edge) for edge in self.edges))

    def __repr__(self) -> str:
        size = f"{len(self.nodes)} nodes, {len(self.edges)} edges"
        return f"<PuzzleGraph {self.puzzle.letters} to {self.puzzle.target}: {size}>"

    def _repr_svg_(self) -> str:
        return str(draw_graph(self))


@lru_cache(maxsize=2 * MAX_EDGES)
def _choices(puzzle: Puzzle, node: str) -> dict[str, str]:
    """Each set that one step leads to, with its commonest word; the most promising first."""
    moves = moves_of(puzzle.antonyms, puzzle.hard)
    active, target = moves.bits(node), moves.bits(puzzle.target)
    words: dict[int, str] = {}
    useful = moves.useful(active)
    for move, after in zip(useful.tolist(), (moves.gains[useful] | active).tolist(), strict=True):
        words.setdefault(after, moves.words[move])
    by_promise = sorted(words, key=lambda after: ((target & ~after).bit_count(), -after.bit_count()))
    return {moves.spelled(after): words[after] for after in by_promise}


@lru_cache(maxsize=2 * MAX_EDGES)
def _steps_left(puzzle: Puzzle, node: str) -> int:
    moves = moves_of(puzzle.antonyms, puzzle.hard)
    return len(shortest_path(moves, moves.bits(node), moves.bits(puzzle.target)) or ())
