"""The board viewer's widget."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import traitlets

from workbench.errors import WorkbenchError
from workbench.grid import Board, Grid, PlayList, RulesLike
from workbench.grid.viewing import RulesViewing, Viewing, squares_of, viewing_of
from workbench.lexicon import LanguageLike, LexiconLike, edits
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget
from workbench.viewer import page, sources
from workbench.viewer.choices import Choices
from workbench.viewer.draft import Draft
from workbench.viewer.history import History, Step, WordChange
from workbench.viewer.phone import PhoneLink
from workbench.viewer.remembered import remember
from workbench.viewer.sources import Boardless
from workbench.vision.widgets.corners import marking
from workbench.vision.widgets.upload import Upload

if TYPE_CHECKING:
    from workbench.phone.answer import Answer
    from workbench.vision import Reading

_READING = "Reading the picture"
_SOLVING = "Finding words"
_ADVISING = "Weighing the options"
_SECONDS_BETWEEN_LOOKS = 0.5  # at the user's dictionary


class BoardViewer(Widget):
    """Paste a screenshot or type letters, correct any tile, and see each word's path.

    Args:
        source: A picture, a recording, a reading, a board or typed letters.
        lexicon: Words to use in place of the game's dictionary.
        game: The game of typed letters. A picture tells its own.
        common: Hide obscure words.
        qu, min_length: Make Q a QU tile in Word Hunt; leave out shorter words.
        swaps, limit: In SpellCast, how many tiles may change and how many words are listed.
        round, gems: In SpellCast, give advice for this round to a player who holds these gems.
        rules: A preset's name or a rules file. With no `game` or `rules`, those last chosen in the menu.
        language: The language of the board and its words. With none, the one last chosen in the menu.

    >>> viewer = wb.BoardViewer("qi te", rules="boggle")
    >>> viewer.plays[0].word
    'QUIET'
    """

    _esm = script("viewer/viewer.js")
    _css = stylesheet("grid/widgets/board_view.css", "vision/widgets/corners.css", "viewer/viewer.css")

    _facts = traitlets.Dict().tag(sync=True)
    _game = traitlets.Dict().tag(sync=True)
    _menus = traitlets.Dict().tag(sync=True)
    _board = traitlets.Dict().tag(sync=True)
    _reading = traitlets.Dict().tag(sync=True)
    _marking = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    _shown_advice = traitlets.Dict().tag(sync=True)
    _removed = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _phone = traitlets.Dict().tag(sync=True)
    _from_phone = traitlets.Int().tag(sync=True)  # how many boards have come from it
    _is_on_page = traitlets.Bool().tag(sync=True)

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
        options = {"qu": qu, "min_length": min_length, "swaps": swaps, "round": round, "gems": gems}
        self._choices = Choices(game, rules, language, lexicon, common=common, limit=limit, **options)
        self._history, self._upload = History(Draft.blank(self._choices.first)), Upload()
        self._link = PhoneLink(self._answer_phone, lambda shown: setattr(self, "_phone", shown))
        self._boardless: Boardless | None = None
        self._drawn_reading: Reading | None = None
        self._plays: PlayList[Any, Any] | None = None
        self._advice: Any = None
        self._edits_seen = edits.stamp()
        self._watcher: threading.Thread | None = None
        super().__init__(_facts={"samples": page.samples(), "canRemove": lexicon is None})
        if source is not None:
            self.show(source)
        with self._turn:
            if (given := self._choices.given_rules) and given != self._draft.viewing:
                self._edit(self._draft.under(given))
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
    def plays(self) -> Any:
        """The words that are listed; None while there are no letters."""
        self._follow_dictionary()
        self._wait()
        return self._plays

    @property
    def advice(self) -> Any:
        """The advice that is shown, once a round is chosen."""
        self._follow_dictionary()
        self._wait()
        return self._advice

    def show(self, source: Any) -> None:
        """Show another picture, recording, reading, board or typed letters."""
        board = getattr(source, "board", source)
        is_picture = not (isinstance(board, Grid) or sources.is_typed(source))
        found = sources.read(source) if is_picture else source
        with self._turn, self.hold_sync():
            self.message = {}
            if is_picture or hasattr(source, "lattice"):
                self._open_picture(found)
            elif isinstance(board, Grid):
                self._open(self._choices.draft_of_board(board, self._draft.viewing))
            else:
                self._on_type(source)
        self._wait()

    def close(self) -> None:
        """Stop its work, stop listening to the phone, and take it off the page."""
        if hasattr(self, "_link"):
            self._link.stop()
        super().close()

    # Getting a board

    def _on_type(self, text: Any) -> None:
        squares = squares_of(self._viewing.parse(text))
        self._open(Draft(self._draft.viewing, squares, own_game=self._draft.own_game))

    def _on_upload(self, offset: int, size: int, name: str = "", files: Sequence[bytes] = ()) -> None:
        if (whole := self._upload.add(b"".join(files), offset, size)) is not None:
            self._read(whole)

    def _on_trouble(self, text: str) -> None:
        self._say(text, "error")

    def _on_sample(self, game: str) -> None:
        from workbench.vision import sample_picture

        self._read(sample_picture(game))

    def _on_choose(self, number: int) -> None:
        self._open(self._choices.draft_of_reading(self._draft.choices[number], self._draft.choices))

    def _on_start_marking(self) -> None:
        assert self._draft.reading
        self._ask_for_corners(Boardless(self._draft.reading.picture))

    def _on_stop_marking(self) -> None:
        self._ask_for_corners(None)

    def _on_corners(self, corners: list[list[float]], shape: list[Any], game: str) -> None:
        assert self._boardless
        self._read(self._boardless.picture, game=game, corners=corners, shape=shape)

    def _read(self, image: Any, **marked: Any) -> None:
        self._in_background(_READING, lambda _: sources.read(image, **marked), self._open_picture)

    def _open_picture(self, found: "Reading | Boardless") -> None:
        if isinstance(found, Boardless):
            self._ask_for_corners(found)
        else:
            self._open(self._choices.draft_of_reading(found))

    def _open(self, draft: Draft) -> None:
        self._drop(_READING)
        self._edit(draft)
        self._ask_for_corners(None)

    def _ask_for_corners(self, boardless: Boardless | None) -> None:
        picture, reason = boardless or (None, "")
        prompt = reason and f"{reason} Mark its corners, or type its letters above."
        game = self._draft.own_game or self._draft.viewing.game
        self._boardless, self._marking = boardless, marking(picture, game, prompt)

    # From the phone

    def _on_phone(self, host: str = "", renew: bool = False) -> None:
        self._link.listen(host, renew)

    def _on_stop_phone(self) -> None:
        self._link.stop()

    def _answer_phone(self, picture: bytes) -> "Answer":
        """Called in the server's thread."""
        from workbench.phone.answer import Answer
        from workbench.vision import read_board

        try:
            reading = read_board(picture)
        except WorkbenchError as error:
            with self._changing():
                self._say(f"From your phone: {error.cause}", "error")
            raise
        with self._turn:
            draft = self._choices.draft_of_reading(reading)
        with self._changing():
            self.message = {}
            self._open(draft)
            self._from_phone += 1
        viewing = self._choices.applied_to(draft.viewing)
        return Answer.of(reading, viewing, self._choices.words(viewing), draft.is_guess)

    # Its rules and language

    def _on_rules(self, name: str) -> None:
        self._edit(self._draft.under(self._choices.choose_rules(name)))
        self._choices.keep_rules(self._draft)
        if self._draft.own_game and isinstance(self._draft.viewing, RulesViewing):
            self._say("Your game has these rules from now on.", "good")

    def _on_language(self, name: str) -> None:
        self._choices.choose_language(name)
        self._redraw()
        remember(language=name)

    def _on_own_game(self, name: str) -> None:
        """Read the picture again as one of the user's games, or give typed letters its rules."""
        from workbench.vision import Profile

        draft = self._draft
        if not name:
            self._edit(replace(draft, own_game=""))
            return
        profile = Profile.load(name)
        if reading := draft.reading:
            shape = Profile.of(reading, name).shape
            self._read(reading.picture, game=name, corners=reading.lattice.corner_tiles, shape=shape)
            return
        viewing = viewing_of(profile.rules)
        blank = Draft.blank(viewing, Board.parse([row.replace("#", "A") for row in profile.shape]))
        self._edit(replace(draft.under(viewing) if draft.has_letters else blank, own_game=name))

    def _on_option(self, **changes: Any) -> None:
        self._choices.set(**changes)
        self._redraw()

    # Correcting the board

    def _on_shape(self, shape: str) -> None:
        viewing = self._draft.viewing
        self._open(replace(Draft.blank(viewing, viewing.shapes[shape]), own_game=self._draft.own_game))

    def _on_clear(self) -> None:
        self._open(self._draft.cleared())

    def _on_tile(self, cell: Sequence[int], text: str) -> None:
        self._edit(self._draft.with_tile(self._draft.cell(cell), text))

    def _on_mark(self, cell: Sequence[int], mark: str) -> None:
        self._edit(self._draft.toggled(self._draft.cell(cell), mark))

    def _on_confirm(self, cell: Sequence[int]) -> None:
        self._edit(self._draft.confirmed(self._draft.cell(cell)))

    def _on_reread(self, cell: Sequence[int], part: str) -> None:
        before, at = self._draft, self._draft.cell(cell)
        row = [other for other in before.squares if other.row == at.row]
        column = [other for other in before.squares if other.column == at.column]
        after = before.reread({"tile": [at], "row": row, "column": column}[part])
        self._edit(after)
        changed = ", ".join(c.name for c in before.squares if before.squares[c] != after.squares[c])
        self._say(f"Read the {part} again: {changed or 'nothing'} changed.")

    def _on_keep_labels(self) -> None:
        from workbench.training import TileSet

        draft = self._draft
        assert draft.reading
        TileSet().add_reading(draft.reading, draft.labels(), draft.labelled)
        cells = ", ".join(map(str, draft.labelled))
        self._say(f"Kept {cells} among your labelled tiles of {draft.reading.title}.", "good")

    def _on_undo(self) -> None:
        self._show_step(self._history.undo())

    def _on_redo(self) -> None:
        self._show_step(self._history.redo())

    def _edit(self, step: Step) -> None:
        if isinstance(step, Draft):
            self._choices.applied_to(step.viewing).board(
                step.filled("A")
            )  # refuse what the game has no board for
        self._history.record(step)
        self._show_step(step)

    def _show_step(self, step: Step | None) -> None:
        if isinstance(step, WordChange):
            self._say(str(step), "good")
            kept = self._plays and self._plays.where(lambda play: not step.removes or play.word != step.word)
            self._redraw(meanwhile=kept)
        elif step:
            self._ask_for_corners(None)
            self._redraw()

    # Its words

    def _on_remove(self, word: str) -> None:
        self._edit(WordChange(word, True, self._viewing.game, self._viewing.language))

    def _on_put_back(self, word: str) -> None:
        self._edit(WordChange(word, False, self._viewing.game, self._viewing.language))

    @traitlets.observe("_is_on_page")
    def _come_or_go(self, _: object) -> None:
        """While it is on a page, it follows changes that are made to the dictionary anywhere else."""

        def watch() -> None:
            while self._watcher is threading.current_thread() and self.comm:
                with suppress(FileNotFoundError):  # a damaged file was set aside in mid-look
                    self._follow_dictionary()
                time.sleep(_SECONDS_BETWEEN_LOOKS)

        self._watcher = threading.Thread(target=watch, daemon=True) if self._is_on_page else None
        if self._watcher:
            self._watcher.start()
        else:
            self._link.stop()

    def _follow_dictionary(self) -> None:
        if self._choices.own_words is None and edits.stamp() != self._edits_seen:
            with self._changing():
                self._solve(meanwhile=self._plays)

    def _solve(self, meanwhile: PlayList[Any, Any] | None = None) -> None:
        """`meanwhile` is listed until the search has ended."""
        board, viewing = self._solvable(), self._viewing

        def show_words(plays: PlayList[Any, Any] | None) -> None:
            self._plays, self._words = plays, page.words(viewing, plays)

        def show_advice(advice: Any) -> None:
            self._advice, self._shown_advice = advice, viewing.describe_advice(advice) if advice else {}

        self._drop(_SOLVING, _ADVISING)
        show_words(meanwhile)
        show_advice(None)
        self._edits_seen = edits.stamp()
        self._removed = page.removed(viewing) if self._choices.own_words is None else []
        if not board:
            return
        if stray := viewing.stray_letter(board):
            way_out = "Correct it, or choose the board's language."
            self._say(f"{stray} is not a letter in {viewing.language.name}. {way_out}", "error")
            return
        self._in_background(
            _SOLVING, lambda _: viewing.solve(board, self._choices.words(viewing)), show_words
        )
        if viewing.advises:
            self._in_background(
                _ADVISING, lambda _: viewing.advise(board, self._choices.words(viewing)), show_advice
            )

    # Showing it

    @property
    def _draft(self) -> Draft:
        return self._history.now

    @property
    def _viewing(self) -> Viewing:
        return self._choices.applied_to(self._draft.viewing)

    def _solvable(self) -> Any:
        return self._viewing.board(self._draft.filled()) if self._draft.has_letters else None

    def _redraw(self, meanwhile: PlayList[Any, Any] | None = None) -> None:
        draft, viewing = self._draft, self._viewing
        self._game, self._board = page.game(viewing), page.board(self._history, viewing)
        self._menus = page.menus(draft, self._choices)
        if draft.reading is not self._drawn_reading:
            self._drawn_reading, self._reading = draft.reading, page.reading(draft)
        self._solve(meanwhile)

    def _still(self) -> Svg:
        from workbench.viewer.draw import draw_answers

        self._wait()
        return draw_answers(self._draft, self._viewing, self._plays)
