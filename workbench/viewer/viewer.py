"""The board viewer's widget: where its board, rules and language come from."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import traitlets

from workbench.core.errors import WorkbenchError
from workbench.grid import Board, RulesLike
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.scripts import script, stylesheet
from workbench.viewer import page, sources
from workbench.viewer.choices import Choices
from workbench.viewer.draft import Draft
from workbench.viewer.editor import BoardEditor
from workbench.viewer.history import Step
from workbench.viewer.phone_link import PhoneLink
from workbench.viewer.remembered import remember
from workbench.viewer.sources import Boardless
from workbench.viewer.viewing import RulesViewing, squares_of, viewing_of
from workbench.vision.widgets.corners import marking
from workbench.vision.widgets.upload import Upload

if TYPE_CHECKING:
    from workbench.viewer.phone.answer import Answer
    from workbench.vision import Reading

_READING = "Reading the picture"


class BoardViewer(BoardEditor):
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
    _marking = traitlets.Dict().tag(sync=True)
    _phone = traitlets.Dict().tag(sync=True)
    _from_phone = traitlets.Int().tag(sync=True)  # how many boards have come from it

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
        choices = Choices(game, rules, language, lexicon, common=common, limit=limit, **options)
        self._upload = Upload()
        self._link = PhoneLink(self._answer_phone, lambda shown: setattr(self, "_phone", shown))
        self._boardless: Boardless | None = None
        super().__init__(choices, _facts={"samples": page.samples(), "canRemove": lexicon is None})
        if source is not None:
            self.show(source)
        with self._turn:
            if (given := self._choices.given_rules) and given != self._draft.viewing:
                self._edit(self._draft.under(given))
            self._history.past.clear()
            self._redraw()

    def show(self, source: Any) -> None:
        """Show another picture, recording, reading, board or typed letters."""
        board = getattr(source, "board", source)
        is_picture = not (isinstance(board, Board) or sources.is_typed(source))
        found = sources.read(source) if is_picture else source
        with self._turn, self.hold_sync():
            self.message = {}
            if is_picture or hasattr(source, "lattice"):
                self._open_picture(found)
            elif isinstance(board, Board):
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

    def _on_shape(self, shape: str) -> None:
        viewing = self._draft.viewing
        self._open(replace(Draft.blank(viewing, viewing.shapes[shape]), own_game=self._draft.own_game))

    def _on_clear(self) -> None:
        self._open(self._draft.cleared())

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

    def _ask_for_corners(self, boardless: Boardless | None) -> None:
        picture, reason = boardless or (None, "")
        prompt = reason and f"{reason} Mark its corners, or type its letters above."
        game = self._draft.own_game or self._draft.viewing.game
        self._boardless, self._marking = boardless, marking(picture, game, prompt)

    def _show_step(self, step: Step | None) -> None:
        if isinstance(step, Draft):
            self._ask_for_corners(None)
        super()._show_step(step)

    # From the phone

    def _on_phone(self, host: str = "", renew: bool = False) -> None:
        self._link.listen(host, renew)

    def _on_stop_phone(self) -> None:
        self._link.stop()

    @traitlets.observe("_is_on_page")
    def _stop_phone_off_page(self, _: object) -> None:
        if not self._is_on_page:
            self._link.stop()

    def _answer_phone(self, picture: bytes) -> "Answer":
        """Called in the server's thread."""
        from workbench.viewer.phone.answer import Answer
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
