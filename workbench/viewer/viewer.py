"""The board viewer's widget."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

import traitlets

from workbench import spellcast
from workbench.errors import InputError
from workbench.grid import Cell, Grid, parse_rows
from workbench.grid.scoring import MIN_LENGTH
from workbench.lexicon import LexiconLike, as_lexicon, edits
from workbench.spellcast.rules import STARTING_GEMS
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.viewer import page, sources
from workbench.viewer.draft import USUAL_SHAPES, Draft, History
from workbench.viewer.jobs import JobWidget
from workbench.viewer.options import Options, Plays
from workbench.viewer.sources import Boardless

if TYPE_CHECKING:
    from workbench.vision import Reading


_READING = "Reading the picture"
_SOLVING = "Finding words (the first search on a machine takes longest)"
_ADVISING = "Weighing the options"


class BoardViewer(JobWidget):
    """Paste a screenshot or type letters, correct any tile, and see each word's path.

    `source` is a picture, a reading, a board or typed letters. `game` says whose board typed letters are;
    a picture tells its own. `common` hides obscure words. `qu` and `min_length` are for Word Hunt. `swaps`
    and `limit` are for SpellCast, where a `round` turns on advice for a player who holds `gems`.
    """

    _esm = script("viewer/viewer.js")
    _css = stylesheet("grid/widgets/board_view.css", "viewer/viewer.css")

    _facts = traitlets.Dict().tag(sync=True)
    _switches = traitlets.Dict().tag(sync=True)
    _board = traitlets.Dict().tag(sync=True)
    _reading = traitlets.Dict().tag(sync=True)
    _marking = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    _counsel = traitlets.Dict().tag(sync=True)
    _removed = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(
        self,
        source: Any = None,
        lexicon: LexiconLike = None,
        *,
        game: str | None = None,
        common: bool = False,
        qu: bool = False,
        min_length: int = MIN_LENGTH,
        swaps: int = 0,
        limit: int = 50,
        round: int | None = None,
        gems: int = STARTING_GEMS,
    ) -> None:
        first = Draft.blank(_grid_game(game or ("spellcast" if swaps or round else "wordhunt")))
        options = Options(common, qu, min_length, swaps, limit, round, gems)
        own_words = None if lexicon is None else as_lexicon(lexicon, first.game)
        super().__init__(_facts=page.FACTS | {"canRemove": own_words is None})
        self._history, self._options, self._lexicon = History(first), options, own_words
        self._upload = sources.Upload()
        self._boardless: Boardless | None = None
        self._drawn_reading: Reading | None = None
        self._plays: Plays | None = None
        self._advice: spellcast.Advice | None = None
        if source is not None:
            self.show(source)
        with self._turn:
            self._history.past.clear()
            self._redraw()

    @property
    def board(self) -> Any:
        """The board as corrected, with holes for blank tiles; None while it has no letters."""
        self._wait()
        return self._solvable()

    @property
    def reading(self) -> "Reading | None":
        """What was read from the picture, before any correction."""
        self._wait()
        return self._draft.reading

    @property
    def plays(self) -> Plays | None:
        """The words that are listed."""
        self._wait()
        return self._plays

    @property
    def advice(self) -> spellcast.Advice | None:
        """The advice that is shown, once a round is chosen."""
        self._wait()
        return self._advice

    def show(self, source: Any) -> None:
        """Show another picture, reading, board or typed letters."""
        with self._turn, self.hold_sync():
            self.message = {}
            if draft := sources.as_draft(source, self._draft.game, self._options.qu):
                if getattr(getattr(source, "board", source), "qu", False):
                    self._options = replace(self._options, qu=True)
                self._open(draft)
            else:
                from workbench.vision import load_picture

                self._read(load_picture(source))
        self._wait()

    # Getting a board

    def _on_type(self, text: str) -> None:
        self._open(Draft.of_board(Grid(parse_rows(text, self._options.qu)), self._draft.game))

    def _on_upload(self, offset: int, size: int, files: Sequence[bytes] = ()) -> None:
        if (whole := self._upload.add(b"".join(files), offset, size)) is not None:
            self._read(whole)

    def _on_trouble(self, text: str) -> None:
        self._say(text, "error")

    def _on_sample(self, game: str) -> None:
        from workbench.vision import sample_picture

        self._read(sample_picture(game))

    def _on_choose(self, number: int) -> None:
        self._open(Draft.of_reading(self._draft.choices[number], self._draft.choices))

    def _on_start_marking(self) -> None:
        assert self._draft.reading
        self._ask_for_corners(Boardless(self._draft.reading.picture, ""))

    def _on_stop_marking(self) -> None:
        self._ask_for_corners(None)

    def _on_corners(self, corners: list[list[float]], shape: list[Any], game: str) -> None:
        assert self._boardless
        self._read(self._boardless.picture, game=game, corners=corners, shape=shape)

    def _read(self, image: Any, **marked: Any) -> None:
        self._start(_READING, lambda: sources.read(image, **marked), self._open)

    def _open(self, found: Draft | Boardless) -> None:
        self._drop(_READING)
        self._edit(self._draft.cleared() if isinstance(found, Boardless) else found)
        self._ask_for_corners(found if isinstance(found, Boardless) else None)

    def _ask_for_corners(self, boardless: Boardless | None) -> None:
        self._boardless, self._marking = boardless, page.marking(boardless)

    # Correcting it

    def _on_game(self, game: str) -> None:
        self._edit(self._draft.for_game(_grid_game(game)))

    def _on_shape(self, shape: str) -> None:
        self._open(Draft.blank(self._draft.game, shape))

    def _on_clear(self) -> None:
        self._open(self._draft.cleared())

    def _on_letter(self, cell: Sequence[int], letter: str) -> None:
        self._edit(self._draft.with_letter(self._cell(cell), letter))

    def _on_mark(self, cell: Sequence[int], mark: str) -> None:
        self._edit(self._draft.toggled(self._cell(cell), mark))

    def _on_confirm(self, cell: Sequence[int]) -> None:
        self._edit(self._draft.confirmed(self._cell(cell)))

    def _on_reread(self, cell: Sequence[int], part: str) -> None:
        before, at = self._draft, self._cell(cell)
        row, column = (
            [c for c in before.tiles if c.row == at.row],
            [c for c in before.tiles if c.column == at.column],
        )
        after = before.reread({"tile": [at], "row": row, "column": column}[part])
        self._edit(after)
        changed = ", ".join(c.name for c in before.tiles if before.tiles[c] != after.tiles[c])
        self._say(f"Read the {part} again: {changed or 'nothing'} changed.")

    def _on_undo(self) -> None:
        self._history.undo()
        self._ask_for_corners(None)
        self._redraw()

    def _on_redo(self) -> None:
        self._history.redo()
        self._ask_for_corners(None)
        self._redraw()

    def _on_keep_labels(self) -> None:
        from workbench.training import TileSet

        draft = self._draft
        assert draft.reading
        TileSet().add_reading(draft.reading, draft.board(), draft.labelled)
        self._say(f"Kept {', '.join(map(str, draft.labelled))} among your labelled tiles.", "good")

    def _cell(self, cell: Sequence[int]) -> Cell:
        """The page may still be showing a larger board."""
        return self._draft.board(blank="A").cell(cell)

    def _edit(self, draft: Draft) -> None:
        self._history.record(draft)
        self._redraw()

    # Its words

    def _on_switch(self, **changes: Any) -> None:
        self._options = replace(self._options, **changes)
        self._redraw()

    def _on_remove(self, word: str) -> None:
        self._say(f"{edits.remove(word, game=self._draft.game)[0]}.", "good")
        self._solve(meanwhile=self._plays and self._plays.where(lambda play: play.word != word))

    def _on_put_back(self, word: str) -> None:
        edits.put_back(word, self._draft.game)
        self._solve(meanwhile=self._plays)

    def _solve(self, meanwhile: Plays | None = None) -> None:
        board, options, lexicon = self._solvable(), self._options, self._lexicon
        self._drop(_SOLVING, _ADVISING)
        self._list(meanwhile)
        self._advise(None)
        self._removed = page.removed(self._draft.game) if lexicon is None else []
        if board:
            self._start(_SOLVING, lambda: options.solve(board, lexicon), self._list)
        if options.round and isinstance(board, spellcast.Board):
            self._start(_ADVISING, lambda: options.advise(board, lexicon), self._advise)

    def _list(self, plays: Plays | None) -> None:
        self._plays, self._words = plays, page.words(plays)

    def _advise(self, advice: spellcast.Advice | None) -> None:
        self._advice, self._counsel = advice, page.advice(advice)

    # Showing it

    @property
    def _draft(self) -> Draft:
        return self._history.now

    def _solvable(self) -> Any:
        return self._draft.board(self._options.qu) if self._draft.has_letters else None

    def _redraw(self) -> None:
        self._switches = asdict(self._options)
        self._board = page.board(self._history, self._options.qu)
        if self._draft.reading is not self._drawn_reading:
            self._drawn_reading, self._reading = self._draft.reading, page.reading(self._draft)
        self._solve()

    def _still(self) -> Svg:
        from workbench.viewer.draw import draw_answers

        self._wait()
        draft = self._draft
        board = draft.board(self._options.qu, blank="A")
        return draw_answers(board, self._plays, doubts=draft.doubts, blanks=draft.blanks)


def _grid_game(name: str) -> str:
    game = "".join(filter(str.isalpha, str(name))).lower()
    if game not in USUAL_SHAPES:
        raise InputError(f"{name!r} is not a game with a board. Choose from {', '.join(USUAL_SHAPES)}.")
    return game
