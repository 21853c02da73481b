"""The puzzle graph from the top down: a row for each step, and a column for each branch."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from workbench.core.wording import counted
from workbench.ui.frames import Frame
from workbench.ui.svg import (
    BLUE,
    FAINT,
    GREEN,
    INK,
    MONOSPACE,
    ORANGE,
    PAPER,
    Markup,
    Svg,
    picture,
    tag,
    text,
)

if TYPE_CHECKING:
    from workbench.antonemo.graph import Edge, PuzzleGraph

Point = tuple[float, float]

SOLID, DASHED, DOTTED = None, "7 4", "0.1 5"

_COLUMN, _ROW, _TOP = 250, 76, 76
_NODE, _LETTER = 26, 7.8
_WORDS_ABOVE = 34
_LEAST_WIDTH = 2 * _COLUMN + 60


class _Style(NamedTuple):
    name: str
    colour: str
    dashes: str | None


_PATHS = {
    "shortest": _Style("shortest path", GREEN, SOLID),
    "player": _Style("player’s path", BLUE, DASHED),
    "walk": _Style("generator’s walk", ORANGE, DOTTED),
}


class PathStep(NamedTuple):
    """The place on a marked path after `number` steps."""

    path: str
    number: int


def path_steps(graph: PuzzleGraph) -> list[PathStep]:
    """Each step of each marked path, for a stepper to play."""
    return [PathStep(name, n) for name, steps in graph.paths.items() for n in range(1, len(steps) + 1)]


def route(graph: PuzzleGraph, path: str) -> list[Edge]:
    """The edges of a marked path, in order."""
    edges = {edge.step: edge for edge in graph.edges if path in edge.paths}
    return [edges[step] for step in graph.paths[path]]


def draw_graph(graph: PuzzleGraph, upto: PathStep | None = None) -> Svg:
    """With `upto`, all is faint but that path as far as that step."""
    nodes, places = _layout(graph)
    lit = route(graph, upto.path)[: upto.number] if upto else graph.edges
    lit_nodes = {graph.nodes[0], *(edge.step.active for edge in lit)}
    arrivals = {edge.step.active: edge for edge in (*reversed(graph.edges), *(lit if upto else ()))}
    here = lit[-1].step.active if upto else graph.nodes[0]
    xs, ys = zip(*nodes.values(), *places.values(), strict=True)
    width = max(max(xs) - min(xs) + _COLUMN, _LEAST_WIDTH)
    shift = (width - max(xs) - min(xs)) / 2

    def strength(is_lit: bool) -> float | None:
        return None if is_lit else 0.3

    return picture(
        width,
        max(ys) + _NODE,
        f"The graph from {graph.puzzle.letters} to {graph.puzzle.target}",
        _legend(graph, width / 2),
        tag(
            "g",
            (tag("g", _lines(e, places[e], nodes), opacity=strength(e in lit)) for e in graph.edges),
            (tag("g", _words(e, places[e]), opacity=strength(e in lit)) for e in graph.edges),
            (
                tag(
                    "g",
                    _node(graph, n, nodes[n], arrivals.get(n), n == here),
                    opacity=strength(n in lit_nodes),
                )
                for n in graph.nodes
            ),
            transform=f"translate({shift:g} 0)",
        ),
    )


def graph_frame(graph: PuzzleGraph, upto: PathStep | None) -> Frame:
    """The whole graph, or one step along one of its paths."""
    if not upto:
        puzzle = graph.puzzle
        lengths = (
            f" The {_PATHS[name].name} takes {counted(len(s), 'step')}."
            for name, s in graph.paths.items()
            if s
        )
        caption = f"From {puzzle.letters} to {puzzle.target}. Each box is a set of active letters."
        return Frame(draw_graph(graph), caption + "".join(lengths), 2.5)
    edges = route(graph, upto.path)
    edge = edges[upto.number - 1]
    place = f"{_PATHS[upto.path].name.capitalize()}, step {upto.number} of {len(edges)}"
    return Frame(
        draw_graph(graph, upto), f"{place}: {_step_in_words(edge)} {_distance(graph, edge.step.active)}", 2
    )


def line(path: str, colour: str, dashes: str | None = SOLID, width: float = 2) -> Markup:
    return tag(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
        stroke_linecap="round" if dashes == DOTTED else None,
    )


def arrowhead(tail: Point, tip: Point, colour: str) -> Markup:
    """A head at `tip`, for a line that comes from the direction of `tail`. Markers would need unique ids."""
    degrees = math.degrees(math.atan2(tip[1] - tail[1], tip[0] - tail[0]))
    place = f"translate({tip[0]:.1f} {tip[1]:.1f}) rotate({degrees:.0f})"
    return tag("path", d="M0 0L-8 -4.5V4.5z", fill=colour, transform=place)


def _layout(graph: PuzzleGraph) -> tuple[dict[str, Point], dict[Edge, Point]]:
    """Each edge takes the free place nearest to its source in the row below, and a new node goes there too.

    Edges are placed in order, so expanding a node moves nothing that is already there.
    """
    nodes: dict[str, Point] = {graph.nodes[0]: (0, _TOP)}
    places: dict[Edge, Point] = {}
    taken = set()
    for edge in graph.edges:
        x, y = nodes[edge.source]
        outward = -1 if x < 0 or (x == 0 and not edge.paths) else 1
        nearest = ((x + side * gap * _COLUMN, y + _ROW) for gap in count() for side in (outward, -outward))
        places[edge] = next(place for place in nearest if place not in taken)
        taken.add(places[edge])
        nodes.setdefault(edge.step.active, places[edge])
    return nodes, places


def _lines(edge: Edge, place: Point, nodes: dict[str, Point]) -> Iterator[Markup]:
    """From the source to the words, and on to the node that they lead to; side by side for several paths."""
    (x0, y0), (x, y), (x1, y1) = nodes[edge.source], place, nodes[edge.step.active]
    start, words = y0 + _NODE / 2, y - _WORDS_ABOVE
    styles = [_PATHS[name] for name in edge.paths] or [_Style("", FAINT, SOLID)]
    for number, (_, colour, dashes) in enumerate(styles):
        d = 9 * (number - (len(styles) - 1) / 2)
        path = f"M{x0 + d:g} {start:g}C{x0 + d:g} {start + 20:g} {x + d:g} {start:g} {x + d:g} {words - 8:g}"
        path += f"M{x + d:g} {words + 8:g}"
        if (x1, y1) == place:
            tail, tip = (x + d, words), (x + d, y - _NODE / 2)
            path += f"V{tip[1] - 6:g}"
        else:
            side = 1 if x >= x1 else -1
            tip = x1 + side * _width(edge.step.active) / 2, y1 + d
            tail = tip[0] + side * 60, tip[1]
            path += f"C{x + d:g} {y + d:g} {tail[0]:g} {tail[1]:g} {tip[0] + side * 6:g} {tip[1]:g}"
        yield line(path, colour, dashes, 2.5 if edge.paths else 1)
        yield arrowhead(tail, tip, colour)


def _words(edge: Edge, place: Point) -> Markup:
    words, (x, y) = str(edge.step), place
    size = min(12.5, (_COLUMN - 16) / (0.68 * len(words)))
    width = 0.68 * size * len(words) + 8
    return tag(
        "g",
        tag("title", _step_in_words(edge)),
        tag("rect", x=x - width / 2, y=y - _WORDS_ABOVE - 8, width=width, height=16, rx=4, fill=PAPER),
        text(words, x, y - _WORDS_ABOVE, size, INK, "middle", font_weight=600 if edge.paths else None),
        class_="wb-edge",
    )


def _node(graph: PuzzleGraph, node: str, place: Point, arrival: Edge | None, is_here: bool) -> Markup:
    """The letters, with those just gained underlined, and then the steps left or a star."""
    (x, y), width, left = place, _width(node), graph.steps_left(node)
    gained = arrival.step.gained if arrival else ""
    first = x - width / 2 + 10
    more = f" Branches not shown: {graph.unseen(node):,}." if graph.unseen(node) else ""
    letters = [
        tag("tspan", letter, x=first + n * _LETTER, font_weight=700 if letter in gained else None)
        for n, letter in enumerate(node)
    ]
    underlines = "".join(f"M{first + node.index(new) * _LETTER:.1f} {y + 8:g}h{_LETTER}" for new in gained)
    box = {"x": x - width / 2, "y": y - _NODE / 2, "width": width, "height": _NODE, "rx": _NODE / 2}
    return tag(
        "g",
        tag("title", f"{node}: {len(node)} letters. {_distance(graph, node)}{more}"),
        tag("rect", **box, fill=PAPER, stroke=FAINT if left else GREEN, stroke_width=3 if is_here else 1),
        None if left else tag("rect", **box, fill=GREEN, opacity=0.15),
        text(letters, first, y, 13, font_family=MONOSPACE),
        line(underlines, INK, width=1.5) if gained else None,
        tag("circle", cx=x + width / 2 - 13, cy=y, r=9, fill="#757575" if left else GREEN),
        text(left or "★", x + width / 2 - 13, y, 11, "#ffffff", "middle", font_weight=700),
        text("+", x + width / 2 + 8, y - 8, 14, FAINT, "middle") if more else None,
        class_="wb-node",
        data_node=node,
        data_here="" if is_here else None,
    )


def _legend(graph: PuzzleGraph, middle: float) -> Iterator[Markup]:
    styles = [_PATHS[name] for name, steps in graph.paths.items() if steps]
    for number, (name, colour, dashes) in enumerate(styles):
        x = middle + 170 * (number - len(styles) / 2) + 12
        yield line(f"M{x:g} 16h32", colour, dashes, 2.5)
        yield text(name, x + 40, 16, 13)
    key = f"Number: fewest steps left · ★ {graph.puzzle.target} can be typed · + more branches"
    yield text(key, middle, 40, 12, FAINT, "middle")


def _width(node: str) -> float:
    return len(node) * _LETTER + 38


def _step_in_words(edge: Edge) -> str:
    step = edge.step
    if not step.antonym:
        return f"{step.word} has no partner, and brings nothing."
    return f"{step} (IOU {step.iou:.2f}) brings {' '.join(step.gained) or 'no new letter'}."


def _distance(graph: PuzzleGraph, node: str) -> str:
    left, target = graph.steps_left(node), graph.puzzle.target
    return f"{target} is {counted(left, 'step')} away." if left else f"{target} can be typed."
