"""The viewer's words and advice, found in the background and kept true to the user's dictionary."""

import threading
import time
from contextlib import suppress
from typing import Any

import traitlets

from workbench.grid import Board, PlayList
from workbench.lexicon import edits
from workbench.ui.widget import Widget
from workbench.viewer import page
from workbench.viewer.choices import Choices
from workbench.viewer.viewing import Viewing

_SOLVING = "Finding words"
_ADVISING = "Weighing the options"
_SECONDS_BETWEEN_LOOKS = 0.5  # at the user's dictionary


class WordFinder(Widget):
    """A widget that lists the words of the board last given to `_solve`."""

    _words = traitlets.Dict().tag(sync=True)
    _shown_advice = traitlets.Dict().tag(sync=True)
    _removed = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _is_on_page = traitlets.Bool().tag(sync=True)

    def __init__(self, choices: Choices, **traits: Any) -> None:
        self._choices = choices
        self._solved: tuple[Board | None, Viewing] = (None, choices.first)
        self._plays: PlayList[Any, Any] | None = None
        self._advice: Any = None
        self._edits_seen = edits.stamp()
        self._watcher: threading.Thread | None = None
        super().__init__(**traits)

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

    def _follow_dictionary(self) -> None:
        if self._choices.own_words is None and edits.stamp() != self._edits_seen:
            with self._changing():
                self._solve(*self._solved, meanwhile=self._plays)

    def _solve(self, board: Board | None, viewing: Viewing, meanwhile: PlayList[Any, Any] | None) -> None:
        """`meanwhile` is listed until the search has ended."""
        self._solved = board, viewing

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
