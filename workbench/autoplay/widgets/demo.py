"""A practice game beside the dashboard. Autoplay gets no help: it sees the screen and moves the mouse."""

from typing import Any

import ipywidgets

from workbench.autoplay.registry import game_named
from workbench.autoplay.widgets.dashboard import Dashboard
from workbench.core.errors import InputError


class Demo(ipywidgets.HBox):
    """`practice` is the game's widget, and `dashboard` plays it. Each Start begins the game afresh."""

    def __init__(self, game: str, seed: int | None, seconds: float) -> None:
        if not (practice := game_named(game).part.practice):
            raise InputError(f"{game_named(game).title} can be watched but not played, so it has no demo.")
        self.dashboard = Dashboard(game, seconds=seconds)
        self.practice, self.dashboard._before_playing = practice(seed, seconds)
        for half in (self.practice, self.dashboard):
            half.layout = {"flex": "1 1 400px", "min_width": "0", "max_width": "600px"}
        super().__init__(
            [self.practice, self.dashboard], layout={"flex_flow": "row wrap", "align_items": "flex-start"}
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        still, _ = self.dashboard._repr_mimebundle_()
        return super()._repr_mimebundle_(**options) | {
            "image/png": still["image/png"],
            "text/plain": repr(self),
        }

    def __repr__(self) -> str:
        return "<Demo of autoplay: run this cell in JupyterLab, and press Start in the dashboard>"
