"""Training a reader with live curves, judging it, and putting it to use."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from workbench.kernels import Progress
from workbench.training import Run, go_back, train, use_reader
from workbench.training.draw.curves import curve_panels, draw_run, run_columns
from workbench.training.draw.tiles import draw_set
from workbench.training.run import Epoch
from workbench.training.tileset import TileSetLike, as_tile_set
from workbench.training.trainer import EPOCHS, usual_epochs
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget
from workbench.vision.profiles import game_title, saved_profiles
from workbench.vision.reader import own_reader_path
from workbench.vision.skins import SKINS

if TYPE_CHECKING:
    from torch import nn

    from workbench.training.dataset import Augment


class ReaderTrainer(Widget):
    """Train on a set's tiles, see the new reader beside the current one, and use it or go back.

    The options are those of `training.train`. `run` is the latest run: give one to look at it here.
    """

    _esm = script("training/widgets/trainer.js")
    _css = stylesheet("training/widgets/training.css")

    _options = traitlets.Dict().tag(sync=True)
    _state = traitlets.Dict().tag(sync=True)
    _figures = traitlets.List[list[Svg]]().tag(sync=True)

    def __init__(
        self,
        tiles: TileSetLike = None,
        run: Run | None = None,
        *,
        start: "str | nn.Module" = "shipped",
        epochs: int | None = None,
        seed: int = 0,
        augment: "Augment | bool" = True,
    ) -> None:
        self.tiles, self.run, self._augment = as_tile_set(tiles), run, augment
        self._starts: dict[str, Any] = {name: name for name in EPOCHS}
        titles = [("shipped", "the shipped reader"), ("scratch", "scratch")]
        epochs = epochs or usual_epochs(start)
        if not isinstance(start, str):
            self._starts["own"], start = start, "own"
            titles.append(("own", "your module"))
        usual = {name: usual_epochs(each) for name, each in self._starts.items()}
        options = {"starts": titles, "usualEpochs": usual, "start": start, "epochs": epochs, "seed": seed}
        super().__init__(_options=options, _figures=list(run_columns(run)) if run else [])
        self._game: str | None = None
        self._on_refresh()

    def _on_train(self, start: str, epochs: int | None, seed: int | None) -> None:
        def show(so_far: Sequence[Epoch], planned: int) -> None:
            self._figures = [[chart] for chart in reversed(curve_panels(so_far, planned))]

        def work(progress: Progress) -> None:
            self.run = None
            self._on_refresh()
            show([], 1)
            try:
                options = {"start": self._starts[start], "epochs": epochs, "augment": self._augment}
                self.run = train(self.tiles, seed=seed or 0, progress=progress, on_epoch=show, **options)
            finally:
                self.run, self.message = self.run or earlier, {}
                self._figures = list(run_columns(self.run)) if self.run else []
                self._on_refresh()

        earlier = self.run
        self._in_background("Training", work)

    def _on_stop(self) -> None:
        if self._work:
            self._say("Stopping, and saving the best epoch so far…")
        super()._on_stop()

    def _on_game(self, game: str) -> None:
        self._game = game
        self._on_refresh()

    def _on_use(self) -> None:
        assert self.run
        use_reader(self.run.model, game := self._state["game"], self.tiles)
        self._on_refresh()
        how = "" if game in SKINS else f' Read it with wb.read_board(picture, profile="{game}").'
        self._say(f"{game_title(game)} is now read by the new reader.{how}", "good")

    def _on_go_back(self) -> None:
        go_back(self._state["game"])
        self._on_refresh()

    def _on_refresh(self) -> None:
        labelled = self.tiles.labelled
        commonest = [game for game, _ in Counter(tile.game for tile in labelled).most_common() if game]
        games = list(dict.fromkeys([*commonest, *SKINS, *saved_profiles()]))
        own = own_reader_path(game := self._game or games[0])
        trained = self.run.model if self.run and self.run.model.exists() else None
        is_new = bool(trained and own.exists() and own.read_bytes() == trained.read_bytes())
        in_use = (
            "the new reader" if is_new else "a reader of your own" if own.exists() else "the shipped reader"
        )
        self._state = {
            "tally": f"on {len(labelled):,} labelled tiles, mixed with rendered ones",
            "summary": str(self.run or ""),
            "games": [(name, game_title(name)) for name in games],
            "game": game,
            "inUse": f"In use: {in_use}",
            "canUse": bool(trained) and not is_new,
            "canGoBack": own.exists(),
        }

    def _still(self) -> Svg:
        return draw_run(self.run) if self.run else draw_set(self.tiles.labelled, len(self.tiles.unlabelled))
