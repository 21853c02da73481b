"""A trie from the root down, with a search's path marked in it."""

from collections.abc import Collection, Iterator
from itertools import count

from workbench.lexicon import Lexicon
from workbench.ui.svg import BLUE, FAINT, GREEN, INK, LINE, PAPER, RED, Markup, Svg, join, picture, tag, text

WIDTH, HEIGHT = 480, 372

_ROWS = 7
_TOP, _ROW_GAP = 20, 50
_MARGIN = 14
_MAX_LEAVES = 12  # a trie with no more than these, and no deeper than the rows, is drawn whole

_Places = dict[str, tuple[float, float]]
"""Where each prefix's node is."""


def draw_trie(lexicon: Lexicon, letters: str, in_reach: Collection[str]) -> Svg:
    """The path of `letters`, which may be a dead end. `in_reach` holds the letters that could come next."""
    live = letters
    while live and not lexicon.has_prefix(live):
        live = live[:-1]
    dead_end = letters[: len(live) + 1] if live != letters else ""
    whole = _whole(lexicon, dead_end)
    places = whole or _near_path(lexicon, live, dead_end)

    def role(prefix: str) -> str:
        if letters.startswith(prefix):
            return "dead end" if prefix == dead_end else "path"
        return "in reach" if prefix[:-1] == letters and prefix[-1] in in_reach else "other"

    back_to_front = sorted(places, key=lambda prefix: (role(prefix) != "other", prefix == dead_end))
    top = min(places, key=len)
    return picture(
        WIDTH,
        HEIGHT,
        f"The trie, followed along {letters}",
        (_edge(places[each[:-1]], places[each], role(each)) for each in back_to_front if each != top),
        (
            _node(each[-1], *places[each], role(each), each in lexicon, roomy=bool(whole))
            for each in back_to_front
            if each != top
        ),
        _top(f"{top}…" if top else "start", *places[top]),
        _legend(),
    )


def _whole(lexicon: Lexicon, dead_end: str) -> _Places | None:
    """A small trie, which stays still from step to step: leaves evenly spread, parents over children."""
    if len(lexicon) > _MAX_LEAVES * _ROWS or lexicon._lengths.max(initial=0) >= _ROWS:
        return None
    columns: dict[str, float] = {}
    leaves = count()

    def lay_out(prefix: str) -> float:
        below = [lay_out(prefix + letter) for letter in lexicon._trie.next_letters(prefix)]
        columns[prefix] = (below[0] + below[-1]) / 2 if below else next(leaves)
        return columns[prefix]

    lay_out("")
    if (width := next(leaves)) > _MAX_LEAVES:
        return None
    gap = min(70, (WIDTH - 4 * _MARGIN) / width)
    places = {
        prefix: (WIDTH / 2 + gap * (column - (width - 1) / 2), _TOP + _ROW_GAP * float(len(prefix)))
        for prefix, column in columns.items()
    }
    if dead_end:
        x, y = places[dead_end[:-1]]
        places[dead_end] = x + 29, y + 19
    return places


def _near_path(lexicon: Lexicon, live: str, dead_end: str) -> _Places:
    """The last nodes of the path, each with all its children in a row under it."""
    first = max(0, len(live) + 2 - _ROWS)
    places: _Places = {live[:first]: (WIDTH / 2, _TOP)}
    for row, length in enumerate(range(first, len(live) + 1), 1):
        parent = live[:length]
        children = [parent + letter for letter in lexicon._trie.next_letters(parent)]
        if dead_end and parent == live:
            children = sorted([*children, dead_end])
        wide = [child in (live[: length + 1], dead_end) for child in children]
        for child, x in zip(children, _spread(wide, places[parent][0]), strict=True):
            places[child] = x, _TOP + _ROW_GAP * row
    return places


def _spread(wide: list[bool], centre: float) -> Iterator[float]:
    """The middles of a row of nodes, as near under `centre` as fits. Those on the path get more room."""
    gap = min(26, (WIDTH - 2 * _MARGIN) / (len(wide) + 1))
    widths = [28 if is_wide else gap for is_wide in wide]
    left = min(max(centre - sum(widths) / 2, _MARGIN), WIDTH - _MARGIN - sum(widths))
    for width in widths:
        yield left + width / 2
        left += width


def _edge(parent: tuple[float, float], child: tuple[float, float], role: str) -> Markup:
    (x1, y1), (x2, y2) = parent, child
    colour, width = {"path": (BLUE, 3), "in reach": (BLUE, 1.2), "dead end": (RED, 2), "other": (LINE, 0.7)}[
        role
    ]
    middle = (y1 + y2) / 2
    return tag(
        "path",
        d=f"M{x1:.0f} {y1:.0f}C{x1:.0f} {middle:.0f} {x2:.0f} {middle:.0f} {x2:.0f} {y2:.0f}",
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=role == "dead end" and "4 3",
    )


def _node(letter: str, x: float, y: float, role: str, is_word: bool, roomy: bool = False) -> Markup:
    """A word ends at a square; every other node is round."""
    radius, fill, stroke, ink = {
        "path": (12, GREEN if is_word else BLUE, "none", "#fff"),
        "dead end": (11, PAPER, RED, RED),
        "in reach": (8.5, PAPER, BLUE, INK),
        "other": (7.5, PAPER, GREEN if is_word else "none", FAINT),
    }[role]
    radius = max(radius, 11) if roomy else radius
    outline = tag(
        "rect",
        x=x - radius,
        y=y - radius,
        width=2 * radius,
        height=2 * radius,
        rx=2 if is_word else radius,
        fill=fill,
        stroke=stroke,
        stroke_width=1 if role == "other" else 2,
        stroke_dasharray=role == "dead end" and "4 3",
    )
    size, weight = (14 if radius > 10 else 11), (400 if role == "other" else 700)
    label = text(letter, x, y, size, ink, "middle", font_weight=weight, class_="wb-small-print")
    return join([outline, letter and label])


def _top(label: str, x: float, y: float) -> Markup:
    width = 22 + 10 * len(label)
    pill = tag("rect", x=x - width / 2, y=y - 12, width=width, height=24, rx=12, fill=BLUE)
    return join([pill, text(label, x, y, 13, "#fff", "middle", font_weight=700)])


def _legend() -> Iterator[Markup]:
    entries = [
        (14, "path", False, "this path"),
        (112, "other", True, "a word ends"),
        (228, "in reach", False, "on a free neighbour"),
        (404, "dead end", False, "no word"),
    ]
    for x, role, is_word, meaning in entries:
        yield tag("g", _node("", 0, 0, role, is_word), transform=f"translate({x} {HEIGHT - 12}) scale(0.8)")
        yield text(meaning, x + 15, HEIGHT - 12, 12, FAINT, class_="wb-small-print")
