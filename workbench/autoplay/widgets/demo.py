"""A practice game beside the dashboard. Autoplay gets no help: it sees the screen and moves the mouse."""

import time
from typing import Any

import ipywidgets

from workbench.autoplay.widgets.dashboard import Dashboard
from workbench.grid.widgets.game import WordHuntGame
from workbench.spellcast.widgets.game import SpellCastGame
from workbench.vision.skins import skin_named

_SPARE_SECONDS = 5


class Demo(ipywidgets.HBox):
    """`practice` is the game's widget, and `dashboard` plays it. Each Start begins the game afresh."""

    def __init__(self, game: str, seed: int | None, seconds: float) -> None:
        self.dashboard = Dashboard(game, seconds=seconds)
        self.practice: WordHuntGame | SpellCastGame
        if skin_named(game).game == "wordhunt":
            self.practice = WordHuntGame(seed=seed, seconds=seconds + _SPARE_SECONDS)
        else:
            self.practice = SpellCastGame(seed=seed)
        self.dashboard._before_playing = self._begin
        for half in (self.practice, self.dashboard):
            half.layout = {"flex": "1 1 400px", "min_width": "0", "max_width": "600px"}
        super().__init__(
            [self.practice, self.dashboard], layout={"flex_flow": "row wrap", "align_items": "flex-start"}
        )

    def _begin(self) -> None:
        if isinstance(self.practice, WordHuntGame):
            self.practice._seconds = self.dashboard._settings["seconds"] + _SPARE_SECONDS
            self.practice._act("again")
            self.practice._act("start", at=1000 * time.time())
        elif self.practice.game.turns:
            self.practice._act("new", opponent=self.practice._state["opponent"])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        still, _ = self.dashboard._repr_mimebundle_()
        return super()._repr_mimebundle_(**options) | {
            "image/png": still["image/png"],
            "text/plain": repr(self),
        }

    def __repr__(self) -> str:
        return "<Demo of autoplay: run this cell in JupyterLab, and press Start in the dashboard>"
