from xml.etree import ElementTree

import pytest

from workbench.antonemo import AntonymList, Game, Puzzle, calendar, decode, generate
from workbench.antonemo.draw.graph import graph_frame, path_steps


def words_in(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


def edge_labels(graph):
    """Each edge's words, by their place."""
    groups = ElementTree.fromstring(graph._repr_svg_()).iterfind(".//*[@class='wb-edge']/{*}text")
    return {(label.get("x"), label.get("y")): label.text for label in groups}


@pytest.mark.parametrize("seed", range(2))
def test_no_two_edges_share_a_place_and_expanding_moves_nothing(seed):
    graph = generate(seed, "large", hard=True).graph()
    before = edge_labels(graph)
    for node in graph.nodes:
        graph = graph.expand(node)
    after = edge_labels(graph)
    assert len(after) == len(graph.edges) > len(before) > 0
    assert before.items() <= after.items()


def test_each_step_is_told_with_its_words_and_iou():
    graph = Puzzle.custom("cold", "hot", [("cold", "hot")]).graph()
    assert graph_frame(graph, path_steps(graph)[0]).caption == (
        "Shortest path, step 1 of 1: COLD → HOT (IOU 0.17) brings H T. HOT can be typed."
    )


def test_a_puzzle_of_no_steps_is_drawn():
    graph = Puzzle.custom("hot", "hot", [("add", "dad")]).graph()
    assert "HOT can be typed" in words_in(graph._repr_svg_())


def test_saved_pictures_have_plain_colours(tmp_path):
    puzzle = generate(1, "small")
    for view in (puzzle.graph(), puzzle.antonyms.around(puzzle.target)):
        svg = view.save_svg(tmp_path / "view.svg").read_text(encoding="utf-8")
        assert puzzle.target in words_in(svg)
        assert "var(" not in svg


def test_a_crowded_word_says_how_many_are_left_out():
    crowd = [(word, "hot") for word in AntonymList.load("small").words[:100]]
    assert "60 rarer words are left out" in words_in(AntonymList.build(crowd).around("hot")._repr_svg_())


def test_a_lists_name_stays_text():
    antonyms = AntonymList.build([("hot", "cold")], name="<b>&")
    assert "<b>& list" in words_in(Puzzle.custom("hot", "cold", antonyms)._repr_svg_())


def test_a_shared_result_is_shown():
    assert "The sender gave up" in words_in(decode(Game(generate(1, "small")).end().code)._repr_svg_())


def test_the_bars_count_every_puzzle_and_word():
    def totals(panel):
        return [sum(bars.datavalues) for bars in panel.containers]

    assert totals(calendar("2027-01-01", 9, "small").plot().axes[0]) == [9, 9]
    assert totals(AntonymList.build([("hot", "cold")]).plot().axes[0]) == [2, 2]
