import sys

import networkx as nx
import pytest

from workbench import InputError, SetupError
from workbench.antonemo import Game, generate
from workbench.antonemo.draw.graph import route


def test_each_marked_path_is_a_path_of_the_exported_graph(puzzle):
    graph = Game(puzzle).play("cold").play("dot").play("hot").graph()
    exported = graph.to_networkx()
    for name, steps in graph.paths.items():
        marked = [word for _, _, word, is_marked in exported.edges(data=name, keys=True) if is_marked]
        assert sorted(marked) == sorted(step.word for step in steps)
        assert [edge.step for edge in route(graph, name)] == list(steps)
    assert exported.nodes[puzzle.letters]["steps_left"] == puzzle.par


def test_expanding_shows_every_branch_in_the_end_and_no_shorter_way():
    puzzle = generate(3, "small")
    graph = puzzle.graph()
    while graph.unseen(puzzle.letters):
        graph = graph.expand(puzzle.letters)
    exported, mode = graph.to_networkx(), puzzle.antonyms.mode()
    expected = {frozenset(puzzle.letters + mode[word]) for word in Game(puzzle).playable}
    assert {frozenset(n) for n in [puzzle.letters, *exported[puzzle.letters]]} == expected | {
        frozenset(puzzle.letters)
    }
    distances = nx.shortest_path_length(exported, puzzle.letters)
    assert min(distances[node] for node in graph.nodes if set(node) >= set(puzzle.target)) == puzzle.par
    assert graph.folded().edges == puzzle.graph().edges


def test_only_a_node_can_be_expanded(puzzle):
    with pytest.raises(InputError, match="no node XYZ"):
        puzzle.graph().expand("zyx")


def test_only_to_networkx_needs_networkx_and_it_names_the_extra(puzzle, monkeypatch):
    monkeypatch.setitem(sys.modules, "networkx", None)
    for graph in (puzzle.graph(), puzzle.antonyms.around("cold")):
        assert "COLD" in set(graph.to_pandas().word)
        assert "COLD" in graph._repr_svg_()
        with pytest.raises(SetupError, match="extra `graphs`"):
            graph.to_networkx()
