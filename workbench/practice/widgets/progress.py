"""The history as a widget: the plot, the rounds, the review of each, and a way to add real ones."""

import base64
import io
from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypedDict

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid import RulesLike, as_rules
from workbench.grid.draw.board import draw_board
from workbench.grid.draw.skin import skin_of
from workbench.lexicon import LanguageLike, as_language, edits
from workbench.practice import history_file
from workbench.practice.real_rounds import Screenshot, add_screenshots, unknown_words, with_board
from workbench.practice.rounds import HEADINGS, History, Round, round_row
from workbench.practice.widgets.review import Reviewer
from workbench.ui.scripts import script
from workbench.ui.settings import Control, Setting
from workbench.ui.svg import FAINT, Svg, picture, text
from workbench.ui.upload import Upload
from workbench.ui.widget import Synced

_LISTED = 200
_EMPTY = "Your progress shows here, once you have played a round."


class Rounds(TypedDict):
    """The menu of the games that have rounds, and the chosen game's plot and list."""

    menus: list[Control]
    plot: str | None
    count: str
    headings: tuple[str, ...]
    rows: list[tuple[str, list[object]]]


class OpenedRound(TypedDict, total=False):
    """Empty while no round is open. One whose board is not known has no picture."""

    id: str
    title: str
    words: tuple[str, ...]
    rivalWords: tuple[str, ...]
    doubtful: tuple[str, ...]
    unknown: tuple[str, ...]
    picture: str
    felt: str


class ProgressView(Reviewer):
    """Your rounds over time. Choose one to review it, or add pictures of the real game's results screens.

    A review goes by today's shipped list and your edits.

    Args:
        rules: Whose rounds show first. The default is the latest round's rules.
        language: The same for the language.

    Attributes:
        history (History): The rounds that show.

    Examples:
        >>> wb.ProgressView().history
        <History of 0 rounds>
    """

    _esm = script("practice/widgets/progress.js")

    _rounds = Synced[Rounds]()
    _opened = Synced[OpenedRound]()

    def __init__(self, rules: RulesLike = None, language: LanguageLike = None) -> None:
        self._asked = rules and as_rules(rules), language and as_language(language)
        self._game = ""
        self._all: list[Round] = []
        self._stamp: object = ()
        self._plot: bytes | None = None
        self._upload = Upload()
        self._uploads: list[Screenshot] = []
        self._refusals: list[str] = []
        super().__init__()
        self._refresh()

    def _refresh(self) -> None:
        if (stamp := history_file.stamp()) != self._stamp:
            self._stamp, self._all = stamp, history_file.kept_rounds()
            self._show_rounds()

    def _receive(self, widget: object, content: Any, buffers: list[memoryview]) -> None:
        """Any notebook may have added a round, so look at each message. The page sends one on a hover."""
        with self._changing():
            self._refresh()
        super()._receive(widget, content, buffers)

    def _show_rounds(self) -> None:
        asked = History(self._all).under(*self._asked)
        game = self._game or (_game_of(asked[-1]) if asked else "")
        latest = {_game_of(each): each for each in self._all}
        titles = {name: _title_of(each) for name, each in latest.items()}
        self.history = History(each for each in self._all if _game_of(each) == game)
        self._plot = _png(self.history) if self.history else None
        self._rounds = {
            "menus": [Setting("game", "Game", "", choices=titles).control(game)] if titles else [],
            "plot": base64.b64encode(self._plot).decode() if self._plot else None,
            "count": counted(len(self.history), "round"),
            "headings": HEADINGS,
            "rows": [(each.id, round_row(each)) for each in reversed(self.history[-_LISTED:])],
        }
        if self._opened and self._opened["id"] not in [each.id for each in self.history]:
            self._opened = {}
            self._clear_review()

    def _on_game(self, game: str) -> None:
        self._game = game
        self._show_rounds()

    def _on_open(self, id: str) -> None:
        played = self._round(id)
        self._opened = {
            "id": id,
            "title": f"{played.when:%Y-%m-%d %H:%M}: {played.tally}",
            "words": played.words,
            "rivalWords": played.rival_words,
            "doubtful": played.doubtful,
            "unknown": unknown_words(played),
        }
        self._clear_review()
        if (answers := played.answers) is not None:
            picture = draw_board(answers.board, rules=answers.rules)
            self._opened = self._opened | {"picture": picture, "felt": skin_of(answers.board.game).felt}
            self._show_review(played, answers)

    def _on_board(self, id: str, letters: str) -> None:
        history_file.keep([with_board(self._round(id), letters)])
        self._refresh()
        self._on_open(id)

    def _on_add_word(self, id: str, word: str) -> None:
        played = self._round(id)
        [edit] = edits.add(word, game=as_rules(played.rules).dictionary, language=played.language)
        self._on_open(id)
        self._say(f"{edit}. wb.DictionaryEditor() can take that back.", "good")

    def _on_forget(self, id: str) -> None:
        def forget() -> None:
            history_file.forget(id)
            self._refresh()

        self._confirm("Forget this round? That can't be undone.", "Forget it", forget)

    def _on_upload(
        self, name: str, taken: float, offset: int, size: int, files: Sequence[bytes] = ()
    ) -> None:
        """`taken` is in milliseconds."""
        try:
            if (whole := self._upload.add(b"".join(files), offset, size)) is not None:
                self._uploads.append(Screenshot(whole, name, datetime.fromtimestamp(taken / 1000)))
        except InputError as error:
            self._refusals.append(f"{name}: {error}")

    def _on_read(self, unopened: list[str]) -> None:
        shots, notes = self._uploads, [*self._refusals, *(f"{name} can't be opened." for name in unopened)]
        self._uploads, self._refusals = [], []
        if not shots:
            raise InputError(" ".join(notes))

        def work(progress: Progress) -> None:
            added = add_screenshots(shots, None, progress, notes.append)
            with self._changing():
                self._game, self._stamp = _game_of(added[-1]), ()
                self._refresh()
                self._on_open(added[-1].id)
                self._say(" ".join([f"Read {counted(len(added), 'round')}.", *notes]), "good")

        self._in_background("Reading", work)

    def _round(self, id: str) -> Round:
        self._refresh()
        for each in self.history:
            if each.id == id:
                return each
        raise InputError("That round is no longer in the history.", "Choose another.")

    def _still(self) -> Svg | bytes:
        return self._plot or picture(420, 40, _EMPTY, text(_EMPTY, 8, 24, fill=FAINT))


def _game_of(played: Round) -> str:
    return f"{played.rules} {played.language}"


def _title_of(played: Round) -> str:
    """A file of rules, or of a language, may be gone since."""
    try:
        return f"{as_rules(played.rules).title}, {as_language(played.language).name}"
    except InputError:
        return _game_of(played)


def _png(rounds: History) -> bytes:
    png = io.BytesIO()
    rounds.plot().savefig(png, format="png")
    return png.getvalue()
