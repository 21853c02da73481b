"""A widget that follows the user's files, which other widgets, notebooks and commands change too."""

from contextlib import suppress
from typing import Any

import traitlets

from workbench.core import threads
from workbench.ui.widget import Synced, Widget

_POLL_SECONDS = 0.5


class FollowingWidget(Widget):
    """While it is on a page, `_on_refresh` is called whenever `_stamp` gives another value than `_seen`."""

    _is_on_page = Synced[bool](bool)

    def __init__(self, **traits: Any) -> None:
        self._seen = self._stamp()
        self._watch_number = 0
        super().__init__(**traits)

    def _stamp(self) -> object:
        raise NotImplementedError

    def _follow(self) -> None:
        with self._turn:
            if (stamp := self._stamp()) != self._seen:
                self._seen = stamp
                self._act("refresh")

    @traitlets.observe("_is_on_page")
    def _start_or_stop_watching(self, _: object) -> None:
        self._watch_number = number = self._watch_number + 1

        def look() -> bool:
            if is_wanted := number == self._watch_number and bool(self.comm):
                with suppress(FileNotFoundError):  # a damaged file can be set aside just as it is looked at
                    self._follow()
            return is_wanted

        if self._is_on_page:
            threads.repeat(look, _POLL_SECONDS)
