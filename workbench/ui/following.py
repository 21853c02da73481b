"""A widget that follows the user's files, which other widgets, notebooks and commands change too."""

import threading
import time
from contextlib import suppress
from typing import Any

import traitlets

from workbench.ui.widget import Synced, Widget

_POLL_SECONDS = 0.5


class FollowingWidget(Widget):
    """While it is on a page, `_on_refresh` is called whenever `_stamp` gives another value than `_seen`."""

    _is_on_page = Synced[bool](bool)

    def __init__(self, **traits: Any) -> None:
        self._seen = self._stamp()
        self._watcher: threading.Thread | None = None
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
        self._watcher = threading.Thread(target=self._watch, daemon=True) if self._is_on_page else None
        if self._watcher:
            self._watcher.start()

    def _watch(self) -> None:
        while self._watcher is threading.current_thread() and self.comm:
            with suppress(FileNotFoundError):  # a damaged file can be set aside just as it is looked at
                self._follow()
            time.sleep(_POLL_SECONDS)
