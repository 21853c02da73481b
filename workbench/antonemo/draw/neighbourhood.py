"""The antonyms round a word: the word in the middle, its partners on both sides, and theirs beyond."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from workbench.antonemo.draw.graph import DASHED, DOTTED, SOLID, Point, arrowhead, line
from workbench.ui.svg import BLUE, FAINT, GREEN, INK, ORANGE, PAPER, Markup, Svg, picture, tag, text

if TYPE_CHECKING:
    from workbench.antonemo.neighbourhood import Link, Neighbourhood

_MOST_NEAR, _MOST_FAR = 40, 12
_ROW, _GAP, _TOP = 34, 70, 76
_MODES = {
    "both": ("both modes", BLUE, SOLID),
    "easy": ("easy", GREEN, DASHED),
    "hard": ("hard", ORANGE, DOTTED),
}


def draw_neighbourhood(around: Neighbourhood) -> Svg:
    places = _layout(around)
    reach = max(250, *(abs(x) + _width(word) / 2 + 40 for word, (x, _) in places.items()))
    links = [link for link in around.links if len(places.keys() & link[:2]) == 2]
    pairs = {link[:2] for link in links}

    def is_branch(link: Link) -> bool:
        """The other links cut across the picture, so they are faint."""
        ways = link[:2], link[1::-1]
        return any(inner == around.word or outer in around.branches.get(inner, ()) for inner, outer in ways)

    def drawn(link: Link) -> Markup:
        return _link(link, places, link[1::-1] in pairs)

    key = f"An arrow leads from a word to the {around.antonyms.relation} that it gives."
    if left_out := len(around.words) - len(places):
        key += f" {left_out:,} rarer words are left out."
    return picture(
        round(2 * reach),
        max(y for _, y in places.values()) + _ROW,
        f"The words round {around.word}",
        _legend(reach),
        text(key, reach, 40, 12, FAINT, "middle"),
        tag(
            "g",
            tag("g", (drawn(link) for link in links if not is_branch(link)), opacity=0.2),
            (drawn(link) for link in links if is_branch(link)),
            (_word(around, word, place) for word, place in places.items()),
            transform=f"translate({reach:g} 0)",
        ),
    )


def _layout(around: Neighbourhood) -> dict[str, Point]:
    branches = {near: far[:_MOST_FAR] for near, far in list(around.branches.items())[:_MOST_NEAR]}
    near_width = max(map(_width, branches), default=0)
    far_width = max((_width(word) for far in branches.values() for word in far), default=0)
    near_x = _width(around.word) / 2 + _GAP + min(60, 4 * len(branches)) + near_width / 2
    far_x = near_x + near_width / 2 + _GAP + far_width / 2
    rows, cells = {1: 0, -1: 0}, {}
    for near, far in branches.items():
        side = min(rows, key=rows.__getitem__)
        cells[near] = side, near_x, rows[side] + max(0, len(far) - 1) / 2
        cells |= {word: (side, far_x, rows[side] + row) for row, word in enumerate(far)}
        rows[side] += max(1, len(far))
    tallest = max(1, *rows.values())
    return {around.word: (0, _TOP + _ROW * (tallest - 1) / 2)} | {
        word: (side * x, _TOP + _ROW * (row + (tallest - rows[side]) / 2))
        for word, (side, x, row) in cells.items()
    }


def _link(link: Link, places: dict[str, Point], is_mutual: bool) -> Markup:
    (x0, y0), (x1, y1) = places[link.word], places[link.antonym]
    name, colour, dashes = _MODES[link.mode]
    # Two words of one column are joined by a loop on its outer side.
    leaves, arrives = (1, -1) if x1 > x0 else (-1, 1) if x1 < x0 else (1, 1) if x0 > 0 else (-1, -1)
    shift = (5 if link.word < link.antonym else -5) if is_mutual else 0
    x0, y0 = x0 + leaves * _width(link.word) / 2, y0 + shift
    x1, y1 = x1 + arrives * _width(link.antonym) / 2, y1 + shift
    bend = 0.6 * _GAP
    path = f"M{x0:g} {y0:g}C{x0 + leaves * bend:g} {y0:g} "
    path += f"{x1 + arrives * bend:g} {y1:g} {x1 + 6 * arrives:g} {y1:g}"
    return tag(
        "g",
        tag("title", f"{link.word} → {link.antonym} (IOU {link.iou:.2f}), {name}"),
        line(path, "transparent", width=9),
        line(path, colour, dashes, 2.5 if dashes == DOTTED else 1.5),
        arrowhead((x1 + arrives, y1), (x1, y1), colour),
        class_="wb-edge",
    )


def _word(around: Neighbourhood, word: str, place: Point) -> Markup:
    (x, y), width, is_centre = place, _width(word), word == around.word
    gives = (
        f"{link.antonym} (IOU {link.iou:.2f}, {_MODES[link.mode][0]})" for link in around._links_from(word)
    )
    box = {"x": x - width / 2, "y": y - 13, "width": width, "height": 26, "rx": 7}
    return tag(
        "g",
        tag("title", f"{word} gives {' or '.join(gives) or 'nothing'}."),
        tag(
            "rect", **box, fill=PAPER, stroke=INK if is_centre else FAINT, stroke_width=3 if is_centre else 1
        ),
        text(word, x, y, 13, anchor="middle", font_weight=700 if is_centre else None),
        class_="wb-node",
        data_node=word,
        data_here="" if is_centre else None,
    )


def _legend(middle: float) -> Iterator[Markup]:
    for x, (name, colour, dashes) in zip((-165, -25, 75), _MODES.values(), strict=True):
        yield line(f"M{middle + x:g} 16h32", colour, dashes, 2.5)
        yield text(name, middle + x + 40, 16, 13)


def _width(word: str) -> float:
    return 9.4 * len(word) + 20
