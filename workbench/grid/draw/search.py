"""The steps of a search: the board beside the trie, and why the search goes on or turns back."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from workbench.core.wording import counted
from workbench.grid import Board, Cell, Path, route_of
from workbench.grid.draw import trie
from workbench.grid.draw.board import board_size, draw_board, marks, tile_centre
from workbench.grid.search import Step
from workbench.grid.student_search import StudentSearch
from workbench.grid.tile import faces, only_first, only_last
from workbench.lexicon import Lexicon
from workbench.ui.frames import Frame, Pieced
from workbench.ui.svg import BLUE, FAINT, RED, Markup, join, picture, place, tag, text

_WIDTH, _BOARD_SIDE = 320, 312
_GAP = 16
_IN_REACH = "#b5d6ff"
_SECONDS = {"cut": 0.8, "word": 1.8, "wrong": 2.5, "missed": 2.5}
_BADGES = {RED: "M-6-6L6 6M6-6L-6 6", BLUE: "M-7 0H7M0-7V7"}

_SLOT = Markup("<!--slot-->")
_PATH_GROUP = '<g class="wb-path">'


class SearchDrawing:
    """Draws the steps of one search. All that stays still is drawn once, and each step fills slots in it."""

    def __init__(
        self,
        board: Board,
        lexicon: Lexicon,
        steps: Sequence[Step],
        prune: bool,
        student: StudentSearch | None,
    ) -> None:
        self._board, self._lexicon = board, lexicon
        self._steps, self._prune, self._student = steps, prune, student
        self._numbers = {id(step): number for number, step in enumerate(steps)}  # two steps can be equal
        self._found = [step.letters for step in steps if step.outcome == "word"]
        self._trie = trie.TrieDrawing(lexicon)
        self._pitch = min(84, _BOARD_SIDE / max(board_size(board, 1, coordinates=True)))
        width, height = board_size(board, self._pitch, coordinates=True)
        self._corner = (_WIDTH - width) / 2, (_BOARD_SIDE - height) / 2
        drawn = draw_board(board, coordinates=True, pitch=self._pitch, rules=board.rules)
        left = picture(_WIDTH, trie.HEIGHT, "The board and the path", place(drawn, *self._corner), _SLOT)
        right = picture(trie.WIDTH, trie.HEIGHT, "The trie, followed along the path", _SLOT)
        panels = place(left, 0, 0), place(right, _WIDTH + _GAP, 0)
        both = picture(
            _WIDTH + _GAP + trie.WIDTH, trie.HEIGHT, "A step of the search", panels, data_panels="search"
        )
        self._still = str.__str__(both).replace(_PATH_GROUP, _PATH_GROUP + str(_SLOT), 1).split(_SLOT)
        self._badge, self._tally = cache(self._draw_badge), lru_cache(maxsize=1)(self._draw_tally)

    def frame(self, step: Step) -> Frame:
        number = self._numbers[id(step)]
        before = self._steps[number - 1] if number else None
        path, onward = self._on_board(step.path), self._onward(step)
        caption = self._turning(step, before) + self._verdict(step, before) + self._outlook(step, onward)
        if self._student and number == len(self._steps) - 1:
            caption = f"{caption} {self._student.report.remark}".strip()
        pieces = [
            self._still[0],
            *marks(self._board.game, self._board.moves, path, dict.fromkeys(onward, _IN_REACH)),
            self._still[1],
            *self._warnings(step, path),
            *(self._badge(cell, BLUE) for cell in onward),
            self._tally(step.words, step.total),
            self._still[2],
            *self._trie.pieces(
                step.letters, {face[0] for following in onward.values() for face in following}
            ),
            self._still[3],
        ]
        return Frame(Pieced(pieces), caption, _SECONDS.get(step.outcome, 1.2))

    def _on_board(self, path: Path) -> Path:
        return tuple(filter(self._board.neighbours.__contains__, path)) if self._student else path

    def _onward(self, step: Step) -> dict[Cell, list[str]]:
        """The free neighbours with which some word goes on, and the letters that they would add."""
        board = self._board
        if step.outcome in ("cut", "wrong") or not step.path or only_last(board.tile(step.path[-1])):
            return {}
        free = {cell: board.tile(cell) for cell in board.neighbours[step.path[-1]] if cell not in step.path}
        return {
            cell: following
            for cell, tile in free.items()
            if not only_first(tile)
            and (following := [face for face in faces(tile) if self._lexicon.has_prefix(step.letters + face)])
        }

    def _warnings(self, step: Step, path: Path) -> Iterator[Markup]:
        """A cross where the path is cut or goes wrong, and a dashed line along each jump."""
        if step.outcome not in ("cut", "wrong") or not path:
            return
        twice = [cell for number, cell in enumerate(path) if cell in path[:number]]
        for start, end in pairwise(path):
            if start != end and end not in self._board.neighbours[start]:
                line = "M{:g} {:g}L{:g} {:g}".format(*self._centre(start), *self._centre(end))
                yield tag("path", d=line, stroke=RED, stroke_width=3, stroke_dasharray="6 5")
        yield self._badge(twice[0] if twice else path[-1], RED)

    def _centre(self, cell: Cell) -> tuple[float, float]:
        x, y = tile_centre(cell, self._pitch, coordinates=True)
        return self._corner[0] + x, self._corner[1] + y

    def _draw_badge(self, cell: Cell, colour: str) -> Markup:
        (x, y), pitch = self._centre(cell), self._pitch
        return tag(
            "g",
            tag("circle", r=15, fill=colour, stroke="#fff", stroke_width=2.5),
            tag(
                "path", d=_BADGES[colour], fill="none", stroke="#fff", stroke_width=4, stroke_linecap="round"
            ),
            transform=f"translate({x + 0.3 * pitch:g} {y - 0.3 * pitch:g}) scale({pitch / 100:g})",
        )

    def _draw_tally(self, words: int, total: int) -> Markup:
        count = f"{counted(words, 'word')}, {counted(total, 'point')}"
        latest = textwrap.shorten(
            " ".join(reversed(self._found[max(0, words - 12) : words])), 34, placeholder=" …"
        )
        return join(
            [
                text(count, _WIDTH / 2, trie.HEIGHT - 38, 15, anchor="middle", font_weight=700),
                text(latest, _WIDTH / 2, trie.HEIGHT - 12, 12, FAINT, "middle"),
            ]
        )

    def _turning(self, step: Step, before: Step | None) -> str:
        if not step.path:
            return "The search showed no step: call show(path) for each path that it tries."
        stem, tile, last = step.path[:-1], step.path[-1], before.path if before else ()
        if not stem:
            return f"Start at {tile}. "
        if last == stem:
            return f"Go on to {tile}. "
        if last[: len(stem)] == stem and self._on_board(stem) == stem:
            return f"Back up to {self._stem_letters(step)} and try {tile}. "
        return f"Try {route_of(step.path[-12:])}. "

    def _stem_letters(self, step: Step) -> str:
        """The step's letters without its last tile's, which keeps the choices made on either-or tiles."""
        last = faces(self._board.tile(step.path[-1])) if step.path[-1] in self._board.neighbours else ()
        return step.letters[: -max((len(face) for face in last if step.letters.endswith(face)), default=1)]

    def _verdict(self, step: Step, before: Step | None) -> str:
        letters, gain = step.letters, step.total - (before.total if before else 0)
        match step.outcome:
            case "cut" if self._student:
                return f"No word starts with {letters}, so it can turn back."
            case "cut" if self._prune:
                return f"No word starts with {letters}, so every longer path this way is cut."
            case "cut":
                return f"No word starts with {letters}, but with no pruning the search goes on."
            case "prefix":
                return f"{letters} is the start of a word."
            case "short":
                return f"{letters} is a word, but too short to count."
            case "repeat" if gain:
                return f"{letters} was found before, but this path scores {gain:,} more."
            case "repeat":
                return f"{letters} was found by another path, and counts only once."
            case "word":
                return f"{letters} is a word: {counted(gain, 'point')}."
            case "missed":
                return f"✕ {letters} is a word, but the search does not return it."
            case "wrong" if self._student:
                flaw, wrong = self._student.flaw(step.path), self._student.report.wrong.get(letters)
                if flaw:
                    return f"✕ This path {flaw}." + (f" So {letters} is wrongly found." if wrong else "")
                return f"✕ {letters} is wrongly found: {wrong}."
        return ""

    def _outlook(self, step: Step, onward: dict[Cell, list[str]]) -> str:
        if step.outcome in ("cut", "wrong") or not step.path:
            return ""
        if onward:
            following = dict.fromkeys(face for following in onward.values() for face in following)
            return f" It can go on with {', '.join(following)}."
        if not self._lexicon.packed.trie.next_letters(step.letters):
            return " No longer word begins with it."
        onto = "tile" if self._board.moves == "any" else "neighbour"
        return f" No free {onto} holds a letter that can follow."
