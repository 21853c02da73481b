"""Labelling tiles one by one: which tile is next, and how to take a step back."""

from collections import Counter

from workbench.core.errors import InputError
from workbench.training.evaluation import Model
from workbench.training.labels import Marks, toggled
from workbench.training.suggestions import Suggestion, suggestions
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet
from workbench.vision import Reader


class Labelling:
    """A set's unlabelled tiles, the least certain first. `tiles[place]` is the one in hand."""

    def __init__(self, tile_set: TileSet, model: Model | None = None) -> None:
        self.tile_set, self._reader = tile_set, None if model is None else Reader.load(model)
        self.tiles: list[Tile] = []
        self.place: int | None = None
        self._marks: dict[int, Marks] = {}
        self._visited: list[int] = []
        self._history: list[tuple[int, dict[int, Tile]]] = []
        self.reload()

    def reload(self) -> None:
        """Take up the set as it is now. Undo and Back still work for each tile that is left in it."""
        waiting, done = self.tile_set.unlabelled, self.tile_set.labelled + self.tile_set.discarded
        boards, seen = {tile.board for tile in waiting} - {None}, {tile.digest for tile in self.tiles}
        tiles = waiting + [tile for tile in done if tile.board in boards or tile.digest in seen]
        pairs = zip(tiles, suggestions(tiles, self._reader), strict=True)
        ranked = sorted(pairs, key=lambda pair: (not _is_waiting(pair[0]), pair[1].confidence))

        places = {tile.digest: place for place, (tile, _) in enumerate(ranked)}
        moved = {old: places[tile.digest] for old, tile in enumerate(self.tiles) if tile.digest in places}
        self._marks = {moved[old]: marks for old, marks in self._marks.items() if old in moved}
        self._visited = [moved[old] for old in self._visited if old in moved]
        self._history = [
            (moved[here], {moved[old]: tile for old, tile in before.items() if old in moved})
            for here, before in self._history
            if here in moved
        ]
        self.tiles = [tile for tile, _ in ranked]
        self.suggestions: list[Suggestion] = [suggestion for _, suggestion in ranked]
        self.counts: Counter[str | None] = Counter(tile.letter for tile in done if tile.letter)
        # The tile in hand stays, since the user may already be typing its label.
        in_hand = None if self.place is None else moved.get(self.place)
        self.place = in_hand if in_hand is not None else 0 if waiting else None

    @property
    def left(self) -> int:
        return sum(map(_is_waiting, self.tiles))

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def can_go_back(self) -> bool:
        return bool(self._visited)

    @property
    def board(self) -> list[int]:
        """The places of the tiles on the same board as the one in hand, in reading order."""
        board = self.tiles[self._here].board
        places = [place for place, tile in enumerate(self.tiles) if board and tile.board == board]
        return sorted(places, key=lambda place: self.tiles[place].cell or ()) or [self._here]

    def is_stale(self) -> bool:
        """Whether tiles have been added or changed elsewhere."""
        waiting = {tile.path for tile in self.tile_set.unlabelled}
        counts = Counter(tile.letter for tile in self.tile_set)
        return waiting != {tile.path for tile in self.tiles if _is_waiting(tile)} or counts != self.counts

    def shown(self, place: int) -> tuple[str, Marks | None]:
        """The label that is filled in for a tile: its own, or else the suggestion."""
        tile, suggestion = self.tiles[place], self.suggestions[place]
        marks = suggestion.marks if tile.marks is None else tile.marks
        return tile.letter or suggestion.letter, self._marks.get(place, marks)

    def label(self, letter: str) -> None:
        tile = self.tile_set._labelled(self.tiles[self._here], letter, self.shown(self._here)[1], "typed")
        self._change({self._here: tile})

    def accept(self) -> None:
        self._change({self._here: self._accepted(self._here)})

    def accept_board(self) -> None:
        places = [place for place in self.board if _is_waiting(self.tiles[place]) or place in self._marks]
        self._change({place: self._accepted(place) for place in places})

    def discard(self) -> None:
        self._change({self._here: self.tile_set._discarded(self.tiles[self._here])})

    def toggle(self, mark: str) -> None:
        """Put a mark on the tile in hand, or take it off. It is saved with the letter."""
        if mark in self.tiles[self._here].possible_marks:
            self._marks[self._here] = toggled(self.shown(self._here)[1], mark)

    def skip(self) -> None:
        """Go on to the next unlabelled tile; those skipped come round again."""
        order = [*range(self._here + 1, len(self.tiles)), *range(self._here + 1)]
        self.go_to(next((place for place in order if _is_waiting(self.tiles[place])), None))

    def back(self) -> None:
        if self._visited:
            self.place = self._visited.pop()

    def along_board(self, step: int) -> None:
        board = self.board
        self.go_to(board[(board.index(self._here) + step) % len(board)])

    def go_to(self, place: int | None) -> None:
        if self.place is not None and place != self.place:
            self._visited.append(self.place)
        # The page may have been drawn before the set lost tiles.
        self.place = place and min(place, len(self.tiles) - 1)

    def undo(self) -> None:
        if not self._history:
            raise InputError("There is nothing to undo.")
        place, before = self._history[-1]
        self._save(before)
        self._history.pop()
        if self._visited[-1:] == [place]:
            self._visited.pop()
        self.place = place

    @property
    def _here(self) -> int:
        if self.place is None:
            raise InputError("No tile is waiting for a label.", "Collect more, or go back to change one.")
        return self.place

    def _accepted(self, place: int) -> Tile:
        tile = self.tiles[place]
        source = "typed" if place in self._marks else (tile.letter and tile.source) or "accepted"
        return self.tile_set._labelled(tile, *self.shown(place), source)

    def _change(self, changed: dict[int, Tile]) -> None:
        before = {place: self.tiles[place] for place in changed}
        self._save(changed)
        self._history.append((self._here, before))
        self.skip()

    def _save(self, changed: dict[int, Tile]) -> None:
        saved = self.tile_set._save((self.tiles[place], new) for place, new in changed.items())
        for place, tile in zip(changed, saved, strict=True):
            self.counts[self.tiles[place].letter] -= 1
            self.counts[tile.letter] += 1
            self.tiles[place] = tile
            self._marks.pop(place, None)
        del self.counts[None]


def _is_waiting(tile: Tile) -> bool:
    return tile.state == "waiting"
