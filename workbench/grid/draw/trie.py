"""A trie from the root down, with a search's path marked in it."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import count

from workbench.lexicon import Lexicon
from workbench.ui.svg import BLUE, FAINT, GREEN, INK, LINE, PAPER, RED, Markup, join, tag, text

WIDTH, HEIGHT = 480, 372

_ROWS = 7
_TOP, _ROW_GAP = 20, 50
_MARGIN = 14
_MAX_LEAVES = 12  # a trie with no more than these, and no deeper than the rows, is drawn whole

_Point = tuple[int, int]
_Places = dict[str, _Point]
"""Where each prefix's node is."""


class TrieDrawing:
    """Draws a lexicon's trie in pieces. From one step to the next few of them change, so they are kept."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._trie = lexicon, lexicon.packed.trie
        self._row = lru_cache(maxsize=10_000)(self._children_of)
        self._whole = self._whole_places()
        self._whole_drawn = self._whole and self._plain(self._whole, self._whole, 11)

    def pieces(self, letters: str, in_reach: Collection[str]) -> Iterator[Markup]:
        """The path of `letters`, which may be a dead end. `in_reach` has the letters that could come next."""
        live = letters
        while live and self._trie.find(live) is None:
            live = live[:-1]
        top = "" if self._whole else live[: max(0, len(live) + 2 - _ROWS)]
        places = self._whole or {top: (WIDTH // 2, _TOP)}
        if self._whole_drawn:
            yield self._whole_drawn
        else:
            for length in range(len(top), len(live) + 1):
                row, drawn = self._row(live[:length], places[live[:length]], live[: length + 1])
                places |= row
                yield drawn

        roles = {live[:length]: "path" for length in range(len(top) + 1, len(live) + 1)}
        roles |= {letters + letter: "in reach" for letter in sorted(in_reach) if letters + letter in places}
        if live != letters:
            dead_end, (x, y) = letters[: len(live) + 1], places[live]
            places = places | {dead_end: (x + (29 if x < WIDTH - 44 else -29), y + 23)}
            roles[dead_end] = "dead end"
        yield from (_edge(places[prefix[:-1]], places[prefix], role) for prefix, role in roles.items())
        for prefix, role in roles.items():
            yield _node(prefix[-1], *places[prefix], role, prefix in self._lexicon, bool(self._whole))
        yield _top(f"{top}…" if top else "start", *places[top])
        yield _legend()

    def _whole_places(self) -> _Places:
        """Those of a small trie, with its leaves evenly spread and parents over children, or else none."""
        if len(self._lexicon) > _MAX_LEAVES * _ROWS or self._lexicon.lengths.max(initial=0) >= _ROWS:
            return {}
        columns: dict[str, float] = {}
        leaves = count()

        def lay_out(prefix: str) -> float:
            below = [lay_out(prefix + letter) for letter in self._trie.next_letters(prefix)]
            columns[prefix] = (below[0] + below[-1]) / 2 if below else next(leaves)
            return columns[prefix]

        lay_out("")
        if (width := next(leaves)) > _MAX_LEAVES:
            return {}
        gap = min(70, (WIDTH - 4 * _MARGIN) / width)
        return {
            prefix: (round(WIDTH / 2 + gap * (column - (width - 1) / 2)), _TOP + _ROW_GAP * len(prefix))
            for prefix, column in columns.items()
        }

    def _children_of(self, parent: str, place: _Point, on_path: str) -> tuple[_Places, Markup]:
        """A row of nodes, as nearly under their parent as fits. The one on the path gets more room."""
        children = [parent + letter for letter in self._trie.next_letters(parent)]
        gap = min(26, (WIDTH - 2 * _MARGIN) / (len(children) + 1))
        widths = [28 if child == on_path else gap for child in children]
        left = min(max(place[0] - sum(widths) / 2, _MARGIN), WIDTH - _MARGIN - sum(widths))
        row = {}
        for child, width in zip(children, widths, strict=True):
            row[child], left = (round(left + width / 2), place[1] + _ROW_GAP), left + width
        return row, self._plain(row, {parent: place}, 7.5)

    def _plain(self, nodes: _Places, parents: _Places, radius: float) -> Markup:
        """Unmarked nodes with the edges down to them, in as few bytes as can be. A word ends at a square."""
        nodes = {prefix: place for prefix, place in nodes.items() if prefix}
        size, side = 14 if radius > 10 else 11, 2 * radius
        edges = "".join(
            _curve(parents[prefix[:-1]], (x, y - radius), radius) for prefix, (x, y) in nodes.items()
        )
        ends = (place for prefix, place in nodes.items() if prefix in self._lexicon)
        squares = "".join(f"M{x - radius:g} {y - radius:g}h{side:g}v{side:g}h-{side:g}z" for x, y in ends)
        letters = (tag("text", prefix[-1], x=x, y=y + round(0.36 * size)) for prefix, (x, y) in nodes.items())
        return join(
            [
                tag("path", d=edges, fill="none", stroke=LINE, stroke_width=0.7),
                squares and tag("path", d=squares, fill=PAPER, stroke=GREEN),
                tag("g", letters, font_size=size, fill=FAINT, text_anchor="middle", class_="wb-small-print"),
            ]
        )


def _curve(parent: _Point, child: tuple[float, float], gap: float = 0) -> str:
    (x, y), across, down = parent, child[0] - parent[0], child[1] - parent[1] - gap
    return f"M{x} {y + gap:g}c0 {down / 2:g} {across:g} {down / 2:g} {across:g} {down:g}"


@lru_cache(maxsize=20_000)
def _edge(parent: _Point, child: _Point, role: str) -> Markup:
    colour, width = {"path": (BLUE, 3), "in reach": (BLUE, 1.2), "dead end": (RED, 2)}[role]
    dashes = role == "dead end" and "4 3"
    return tag(
        "path",
        d=_curve(parent, child),
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
    )


@lru_cache(maxsize=20_000)
def _node(letter: str, x: int, y: int, role: str, is_word: bool, roomy: bool = False) -> Markup:
    """A word ends at a square; every other node is round."""
    radius, fill, stroke, ink = {
        "path": (12, GREEN if is_word else BLUE, "none", "#fff"),
        "dead end": (11, PAPER, RED, RED),
        "in reach": (11 if roomy else 8.5, PAPER, BLUE, INK),
        "other": (7.5, PAPER, GREEN, FAINT),
    }[role]
    outline = tag(
        "rect",
        x=-radius,
        y=-radius,
        width=2 * radius,
        height=2 * radius,
        rx=2 if is_word else radius,
        fill=fill,
        stroke=stroke,
        stroke_width=1 if role == "other" else 2,
        stroke_dasharray=role == "dead end" and "4 3",
    )
    label = text(
        letter, 0, 0, 14 if radius > 10 else 11, ink, "middle", font_weight=700, class_="wb-small-print"
    )
    return tag("g", outline, letter and label, transform=f"translate({x} {y})")


@lru_cache(maxsize=1_000)
def _top(label: str, x: int, y: int) -> Markup:
    width = 22 + 10 * len(label)
    pill = tag("rect", x=x - width / 2, y=y - 12, width=width, height=24, rx=12, fill=BLUE)
    return join([pill, text(label, x, y, 13, "#fff", "middle", font_weight=700)])


@cache
def _legend() -> Markup:
    entries = [
        (14, "path", False, "this path"),
        (112, "other", True, "a word ends"),
        (228, "in reach", False, "on a tile in reach"),
        (404, "dead end", False, "no word"),
    ]
    return join(
        [
            tag("g", _node("", 0, 0, role, is_word), transform=f"translate({x} {HEIGHT - 12}) scale(0.8)"),
            text(meaning, x + 15, HEIGHT - 12, 12, FAINT, class_="wb-small-print"),
        ]
        for x, role, is_word, meaning in entries
    )
