"""The viewer's widget: it passes the page's actions to a `ViewerState`, and searches in the background."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import traitlets

from workbench.core.errors import InputError, NoBoardError, WorkbenchError
from workbench.grid import Board, Cell, RulesLike
from workbench.grid.nearby import rules_files_stamp
from workbench.lexicon import LanguageLike, LexiconLike, define, edits
from workbench.ui.following import FollowingWidget
from workbench.ui.scripts import script, stylesheet
from workbench.ui.settings import Control
from workbench.ui.svg import Svg
from workbench.ui.upload import Upload
from workbench.ui.widget import Synced
from workbench.viewer import page
from workbench.viewer.history import Step, WordChange
from workbench.viewer.phone.answer import Answer, Asked
from workbench.viewer.phone.link import PhoneLink, PhonePanel
from workbench.viewer.solvers import AdviceTable, AnyPlays
from workbench.viewer.state import ViewerState
from workbench.vision import PictureLike, Profile, Reading, load_picture, read_board, sample_picture
from workbench.vision.corners import Marking, marking
from workbench.vision.questions import Pixels
from workbench.vision.read import read_untaught

_READING = "Reading the picture"
_SOLVING = "Finding words"
_ADVISING = "Weighing the options"
_FILE_NAME = re.compile(r"\S\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?|mp4|mov|m4v)\s*$", re.IGNORECASE)


class _NoBoard(NamedTuple):
    """A picture in which no board was found, and why."""

    picture: Pixels
    reason: str


class BoardViewer(FollowingWidget):
    """Paste a screenshot or type letters, correct any tile, and see each word's path.

    A file that is pasted, dropped or uploaded can have 256 MB and 150 megapixels. A board can have 256
    cells, or 64 in SpellCast. Undo goes back 200 changes, and no further than the picture before this one.
    Each picture gets its own game and language. Those that are chosen for typed letters are remembered for
    the next viewer. It lists the best 3,000 words, and its filter reaches the rest.

    Args:
        source: A picture (a path, bytes, an array or a Pillow image), a recording, a `Reading`, a `Board`
            or typed letters. With none it starts with blank tiles.
        lexicon: Words to use in place of the game's dictionary. None can be removed in the viewer.
        game: The game of typed letters or a blank board; a picture tells its own. The default is the last
            chosen or else Word Hunt, and SpellCast if `swaps` or `round` is given.
        common: Hide obscure words.
        qu: In Word Hunt, make each Q a QU tile.
        min_length: The shortest word, in place of the rules' own.
        swaps: In SpellCast, how many tiles may change, from 0 to 3. With a round, the gems must pay for them.
        limit: In SpellCast, how many words are listed. The default is 50.
        round: In SpellCast, give advice for this round, from 1 to 5.
        gems: The gems that you hold, for that advice, from 0 to 10. The default is 3.
        rules: A preset's name, a rules file or `Rules`. They serve for `source`, and in place of any guess
            that the reader makes later.
        language: A code such as "es", or a language's file. The default is that of a picture or a dealt
            board, and for typed letters the last chosen; or else English. SpellCast is in English only.

    Raises:
        InputError: If the source or another argument can't be used.

    Examples:
        >>> viewer = wb.BoardViewer("qi te", rules="boggle")
        >>> viewer.plays[0].word
        'QUIET'
    """

    _esm = script("viewer/viewer.js")
    _css = stylesheet(
        "grid/widgets/board_view.css", "vision/corners.css", "viewer/hints.css", "viewer/viewer.css"
    )

    _samples = Synced[list[tuple[str, str]]](page.samples)
    _menus = Synced[list[Control]](list)
    _game = Synced[page.ShownGame]()
    _board = Synced[page.ShownBoard]()
    _reading = Synced[page.ShownReading]()
    _words = Synced[page.ShownWords]()
    _shown_advice = Synced[AdviceTable]()
    _removed = Synced[list[str]](list)
    _marking = Synced[Marking]()
    _phone = Synced[PhonePanel]()
    _from_phone = Synced[int](int)  # how many boards have come from it

    def __init__(
        self,
        source: Any = None,
        lexicon: LexiconLike = None,
        *,
        game: str | None = None,
        common: bool = False,
        qu: bool = False,
        min_length: int | None = None,
        swaps: int = 0,
        limit: int | None = None,
        round: int | None = None,
        gems: int | None = None,
        rules: RulesLike = None,
        language: LanguageLike = None,
    ) -> None:
        found = None if source is None else _load(source)
        self._state = ViewerState(
            None if isinstance(found, _NoBoard) else found,
            lexicon,
            game=game,
            rules=rules,
            language=language,
            common=common,
            qu=qu or None,  # False leaves it to the rules
            min_length=min_length,
            swaps=swaps,
            limit=limit,
            round=round,
            gems=gems,
        )
        self._plays: AnyPlays | None = None
        self._filter = ""
        self._advice: Any = None
        self._drawn_reading: Reading | None = None
        self._picture_to_mark: Pixels | None = None
        self._upload = Upload()
        self._link = PhoneLink(self._answer_phone, lambda panel: setattr(self, "_phone", panel))
        super().__init__()
        with self._turn:
            if isinstance(found, _NoBoard):
                self._open(found)
            self._redraw()

    @property
    def board(self) -> Board | None:
        """The board as corrected, with holes for blank tiles. None while it has no letters."""
        self._wait()
        return self._state.board

    @property
    def reading(self) -> Reading | None:
        """What was read from the picture, before any correction. None for a board from no picture."""
        self._wait()
        return self._state.draft.reading

    @property
    def plays(self) -> Any:
        """The board's words through any picked tiles, before the filter. None while there are no letters."""
        self._follow()
        self._wait()
        return self._plays

    @property
    def advice(self) -> Any:
        """SpellCast's `Advice`, once a round is chosen, and otherwise None."""
        self._follow()
        self._wait()
        return self._advice

    def show(self, source: Any) -> None:
        """Show another source. If a picture has no board, the viewer asks for its corners.

        Args:
            source: A picture, a recording, a `Reading`, a `Board` or typed letters.
        """
        found = _load(source)
        with self._turn, self.hold_sync():
            self.message = {}
            self._open(found)
        self._wait()

    def close(self) -> None:
        """Stop its work, stop listening to the phone, and take it off the page."""
        if hasattr(self, "_link"):  # it is also closed when its constructor has failed
            self._link.stop()
        super().close()

    # Getting a board

    def _on_type(self, text: str) -> None:
        self._open(text)

    def _on_shape(self, shape: str) -> None:
        self._state.open_blank(shape)
        self._show_new_board()

    def _on_clear(self) -> None:
        self._state.edit(self._state.draft.cleared())
        self._show_new_board()

    def _on_candidate(self, number: int) -> None:
        self._state.open_candidate(number)
        self._show_new_board()

    def _on_upload(self, offset: int, size: int, name: str = "", files: Sequence[bytes] = ()) -> None:
        if (whole := self._upload.add(b"".join(files), offset, size)) is not None:
            self._start_reading(whole)

    def _on_sample(self, game: str) -> None:
        self._start_reading(sample_picture(game))

    def _on_start_marking(self) -> None:
        assert self._state.draft.reading
        self._ask_for_corners(self._state.draft.reading.picture)

    def _on_stop_marking(self) -> None:
        self._ask_for_corners(None)

    def _on_corners(self, corners: list[list[float]], shape: list[Any], game: str) -> None:
        assert self._picture_to_mark is not None
        self._start_reading(self._picture_to_mark, game=game, corners=corners, shape=shape)

    def _start_reading(self, picture: PictureLike, **marked: Any) -> None:
        self._in_background(_READING, lambda _: _read(picture, **marked), self._open)

    def _open(self, source: Any) -> None:
        if isinstance(source, _NoBoard):
            self._ask_for_corners(
                source.picture, f"{source.reason} Mark its corners, or type its letters above."
            )
        else:
            self._state.open(source)
            self._show_new_board()

    def _ask_for_corners(self, picture: Pixels | None, prompt: str = "") -> None:
        game = self._state.draft.own_game or self._state.solver.game
        self._picture_to_mark, self._marking = picture, marking(picture, game, prompt)

    # Correcting it

    def _on_correct(self, cell: Sequence[int], what: str, to: Any) -> None:
        self._edit(self._state.draft.corrected(self._cell(cell), what, to, self._state.solver.language))

    def _on_confirm(self, cell: Sequence[int]) -> None:
        self._edit(self._state.draft.confirmed(self._cell(cell)))

    def _on_reread(self, cell: Sequence[int], part: str) -> None:
        changed = ", ".join(map(str, self._state.reread(self._cell(cell), part)))
        self._say(f"Read the {part} again: {changed or 'nothing'} changed.")
        self._redraw()

    def _on_keep_labels(self) -> None:
        from workbench.training import TileSet

        draft = self._state.draft
        assert draft.reading
        TileSet().add_reading(draft.reading, draft.labels(), draft.labelled)
        cells = ", ".join(map(str, draft.labelled))
        self._say(f"Kept {cells} among your labelled tiles of {draft.reading.title}.", "good")

    def _on_remove(self, word: str) -> None:
        self._show_step(self._state.change_word(word, removes=True))

    def _on_put_back(self, word: str) -> None:
        self._show_step(self._state.change_word(word, removes=False))

    def _on_undo(self) -> None:
        self._show_step(self._state.history.undo())

    def _on_redo(self) -> None:
        self._show_step(self._state.history.redo())

    def _cell(self, place: Sequence[int]) -> Cell:
        """Checked, since the page may still be showing a larger board."""
        return self._state.draft.board.cell(Cell(*place))

    def _edit(self, step: Step) -> None:
        self._state.edit(step)
        self._show_step(step)

    # Its settings and menus

    def _on_set(self, name: str, value: Any) -> None:
        self._state.set(name, value)
        self._redraw()

    def _on_filter(self, text: str) -> None:
        """The page filters by itself, unless there are more words than it has."""
        self._filter = text
        self._show_words(self._plays)

    def _on_pick(self, cell: Sequence[int] | None = None) -> None:
        self._state.pick(self._cell(cell) if cell else None)
        self._redraw()

    def _on_hints(self, shown: bool) -> None:
        self._change_hints(hints=shown)

    def _on_found(self, text: str) -> None:
        self._change_hints(found=text)

    def _change_hints(self, **changes: Any) -> None:
        """They are made from the words that are already known, so nothing is solved again."""
        self._state.edit(replace(self._state.draft, **changes))
        self._board = page.board(self._state)
        self._show_words(self._plays)

    def _on_rules(self, name: str) -> None:
        if self._state.choose_rules(name):
            self._say("Your game has these rules from now on.", "good")
        self._redraw()

    def _on_language(self, name: str) -> None:
        self._state.choose_language(name)
        self._redraw()

    def _on_own_game(self, name: str) -> None:
        """A picture is read again, as that game or as none."""
        if (reading := self._state.draft.reading) and name:
            corners, shape = reading.lattice.corner_tiles, Profile.of(reading, name).shape
            self._start_reading(reading.picture, game=name, corners=corners, shape=shape)
        elif reading and reading.profile:
            self._in_background(_READING, lambda _: read_untaught(reading), self._open)
        else:
            self._state.choose_own_game(Profile.load(name) if name else None)
            self._redraw()

    # From the phone

    def _on_phone(self, host: str = "", renew: bool = False) -> None:
        self._link.listen(host, renew)

    def _on_stop_phone(self) -> None:
        self._link.stop()

    def _answer_phone(self, picture: bytes, asked: Asked) -> Answer:
        """Called in the server's thread."""
        try:
            reading = read_board(picture)
        except WorkbenchError as error:
            with self._changing():
                self._say(f"From your phone: {error.cause}", "error")
            raise
        with self._turn:
            answer = Answer.of(self._state.draft_of_reading(reading), self._state.choices, asked)
        with self._changing():
            self.message = {}
            self._state.edit(answer.draft.sharing_picture(self._state.draft))
            self._show_new_board()
            self._from_phone += 1
        return answer

    # Showing it

    def _show_new_board(self) -> None:
        self._drop(_READING)
        self._filter = ""
        self._show_step(self._state.draft)

    def _show_step(self, step: Step | None) -> None:
        if isinstance(step, WordChange):
            self._say(str(step), "good")
            kept = self._plays and self._plays.where(lambda play: not step.removes or play.word != step.word)
            self._redraw(meanwhile=kept)
        elif step:
            self._ask_for_corners(None)
            self._redraw()

    def _redraw(self, meanwhile: AnyPlays | None = None) -> None:
        state, self._seen = self._state, self._stamp()
        self._menus, self._game, self._board = page.menus(state), page.game(state.solver), page.board(state)
        if state.draft.reading is not self._drawn_reading:
            self._drawn_reading, self._reading = state.draft.reading, page.reading(state.draft)
        self._on_solve(meanwhile)

    def _on_solve(self, meanwhile: AnyPlays | None = None) -> None:
        """Start the search. `meanwhile` is listed until it has ended."""
        solver, board, through = self._state.solver, self._state.board, self._state.through

        def show_advice(advice: tuple[Any, AdviceTable]) -> None:
            self._advice, self._shown_advice = advice

        self._drop(_SOLVING, _ADVISING)
        self._show_words(meanwhile)
        show_advice((None, {}))
        self._removed = page.removed(solver)
        if board is None:
            return
        try:
            solver.check_language(board)
        except InputError as error:
            self._say(str(error), "error")
            return
        self._in_background(_SOLVING, lambda _: solver.solve(board, through), self._show_words)
        if solver.advises:
            self._in_background(_ADVISING, lambda _: solver.advise(board), show_advice)

    def _show_words(self, plays: AnyPlays | None) -> None:
        self._plays, self._words = plays, page.words(self._state, plays, self._filter)

    def _define(self, word: str) -> str:
        return define(word, self._state.solver.language) or ""

    def _still(self) -> Svg:
        self._wait()
        return page.still(self._state, self._plays)

    # Changes made elsewhere, to the dictionary or to the rules on offer

    def _stamp(self) -> object:
        return self._state.choices.words is None and edits.stamp(), rules_files_stamp()

    def _on_refresh(self) -> None:
        self._redraw(meanwhile=self._plays)

    @traitlets.observe("_is_on_page")
    def _stop_listening_off_the_page(self, _: object) -> None:
        if not self._is_on_page:
            self._link.stop()


def _load(source: Any) -> Any:
    """A reading, a board or typed letters; or `_NoBoard` for a picture that has none."""
    if isinstance(source, Reading):
        return source
    source = getattr(source, "board", source)
    return _read(source) if _is_picture(source) else source


def _is_picture(source: Any) -> bool:
    """Whether a source is neither a board nor typed letters, which may be a list or an array of rows."""
    if isinstance(source, str):
        return bool(_FILE_NAME.search(source)) or os.path.isfile(source)  # noqa: PTH113
    is_array_of_text = hasattr(source, "dtype") and source.dtype.kind in "UO"
    return not (isinstance(source, Board | list | tuple) or is_array_of_text)


def _read(picture: PictureLike, **marked: Any) -> Reading | _NoBoard:
    try:
        return read_board(picture, **marked)
    except NoBoardError as error:
        return _NoBoard(load_picture(picture), error.cause)
