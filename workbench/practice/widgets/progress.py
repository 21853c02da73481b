"""The history as a widget: the plot, the rounds, the review of each, and a way to add real ones."""

import base64
import io
import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import TypedDict

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid import RulesLike
from workbench.grid.draw.board import draw_board
from workbench.grid.draw.skin import skin_of
from workbench.lexicon import LanguageLike, edits
from workbench.practice import database
from workbench.practice.real_rounds import (
    Screenshot,
    add_screenshots,
    misread_words,
    unknown_words,
    with_board,
)
from workbench.practice.rounds import HEADINGS, History, Round, round_row
from workbench.practice.snapshot import GameKey
from workbench.practice.widgets.review import Reviewer
from workbench.ui.following import FollowingWidget
from workbench.ui.scripts import script
from workbench.ui.settings import Control, Setting
from workbench.ui.svg import FAINT, Svg, picture, text
from workbench.ui.upload import Upload
from workbench.ui.widget import Synced

_LISTED = 200
_PLOTTED = 1000
_EMPTY = "Your progress shows here, once you have played a round."


class Rounds(TypedDict):
    """The menu of the games that have rounds, and the chosen game's plot and list."""

    menus: list[Control]
    plot: str | None
    count: str
    headings: tuple[str, ...]
    rows: list[tuple[str, list[object]]]


class OpenedRound(TypedDict, total=False):
    """Empty while no round is open. One whose board's words are not known has no picture."""

    id: str
    title: str
    words: tuple[str, ...]
    rivalWords: tuple[str, ...]
    doubtful: tuple[str, ...]
    unknown: tuple[str, ...]
    isReal: bool
    letters: str
    picture: str
    felt: str


class ProgressView(Reviewer, FollowingWidget):
    """Your rounds over time. Choose one to review it, or add pictures of the real game's results screens.

    A practice round is reviewed by the rules and the words that it was played with.

    Args:
        rules: Whose rounds show first. The default is the latest round's rules.
        language: The same for the language.

    Examples:
        >>> wb.ProgressView().history
        <History of 0 rounds>
    """

    _esm = script("practice/widgets/progress.js")

    _rounds = Synced[Rounds]()
    _opened = Synced[OpenedRound]()

    def __init__(self, rules: RulesLike = None, language: LanguageLike = None) -> None:
        self._asked = GameKey.of(rules, language)
        self._chosen: GameKey | None = None
        self._plot: bytes | None = None
        self._upload = Upload()
        self._uploads: list[Screenshot] = []
        self._refusals: list[str] = []
        super().__init__()
        self._on_refresh()

    @property
    def history(self) -> History:
        """All the rounds of the game that shows."""
        return database.latest(self._game)

    def _stamp(self) -> object:
        return database.stamp()

    def _on_refresh(self) -> None:
        self._seen = self._stamp()
        counts = database.games()
        fitting = list(filter(self._asked.takes_in, counts))
        self._game = self._chosen if self._chosen in counts else (fitting or [self._asked])[-1]
        rounds, count = database.latest(self._game, _PLOTTED), counts.get(self._game, 0)
        titles = {json.dumps(game): f"{_title_of(game)} ({number:,})" for game, number in counts.items()}
        heading = counted(count, "round") + f", of which the latest {_PLOTTED:,} show" * (count > _PLOTTED)
        if counts and not count:
            titles = {json.dumps(self._game): "Choose another", **titles}
            heading = f"No round of this game, but {sum(counts.values()):,} of others"
        self._plot = _png(rounds) if rounds else None
        self._rounds = {
            "menus": [Setting("game", "Game", "", choices=titles).control(json.dumps(self._game))]
            if titles
            else [],
            "plot": base64.b64encode(self._plot).decode() if self._plot else None,
            "count": heading,
            "headings": HEADINGS,
            "rows": [(each.id, round_row(each)) for each in reversed(rounds[-_LISTED:])],
        }
        opened = database.round_named(self._opened.get("id", ""))
        if not opened or opened._game != self._game:
            self._opened = {}
            self._clear_review()

    def _on_game(self, game: str) -> None:
        self._chosen = GameKey(*json.loads(game))
        self._on_refresh()

    def _on_open(self, id: str) -> None:
        played = self._round(id)
        answers = played.answers
        self._opened = {
            "id": id,
            "title": f"{played.when:%Y-%m-%d %H:%M}: {played.tally}",
            "words": played.words,
            "rivalWords": played.rival_words,
            "doubtful": misread_words(played),
            "unknown": unknown_words(played),
            "isReal": played.kind == "real",
            "letters": str(played.board or ""),
        }
        self._clear_review()
        if answers is not None:
            picture = draw_board(answers.board, rules=answers.rules)
            self._opened = self._opened | {"picture": picture, "felt": skin_of(answers.board.game).felt}
            self._show_review(played, answers)
            if played.kind != "real" and played.solution is None and answers.total != played.available:
                self._say("This round's words were not kept with it, so it is reviewed by today's list.")
        elif played.board:
            self._say("This round's word list was not kept with it, so what you missed is not known.")

    def _on_board(self, id: str, letters: str) -> None:
        database.keep([with_board(self._round(id), letters)])
        self._on_refresh()
        self._on_open(id)

    def _on_add_word(self, id: str, word: str) -> None:
        played = self._round(id)
        [edit] = edits.add(word, game=played.played_by.dictionary, language=played.language)
        self._on_open(id)
        self._say(f"{edit}. wb.DictionaryEditor() can take that back.", "good")

    def _on_forget(self, id: str) -> None:
        def forget() -> None:
            database.forget(id)
            self._on_refresh()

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
                self._chosen = added.rounds[-1]._game
                self._on_refresh()
                self._on_open(added.rounds[-1].id)
                self._say(" ".join([added.summary, *notes]), "good")

        self._in_background("Reading", work)

    def _round(self, id: str) -> Round:
        if not (played := database.round_named(id)):
            raise InputError("That round is no longer in the history.", "Choose another.")
        return played

    def _still(self) -> Svg | bytes:
        return self._plot or picture(420, 40, _EMPTY, text(_EMPTY, 8, 24, fill=FAINT))


def _title_of(game: GameKey) -> str:
    with suppress(InputError):  # a round of version 0.1 may name rules that have gone
        for played in database.latest(game, 1):
            return f"{played.played_by.title}, {played.played_by.language.name}"
    return ", ".join(map(str, game))


def _png(rounds: History) -> bytes:
    png = io.BytesIO()
    rounds.plot().savefig(png, format="png")
    return png.getvalue()
