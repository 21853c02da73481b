"""Training a reader with live curves, judging it, and putting it to use."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.training.charts import curve_panels, draw_run, run_columns, trial_columns
from workbench.training.choosing import adopt, forget, go_back, is_taught
from workbench.training.draw import draw_set
from workbench.training.run import Epoch, Run
from workbench.training.teaching import tiles_of
from workbench.training.tile import Tile
from workbench.training.tileset import TileSetLike, as_tile_set
from workbench.training.trainer import game_of_run, train, trained_folder, usual_options
from workbench.training.trial import Trial, try_reader
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.profiles import game_name, game_title, saved_profiles
from workbench.vision.reader import own_reader_path

if TYPE_CHECKING:
    from torch import nn

    from workbench.training.dataset import Augment

_READERS_OFFERED = 20
_START_TITLES = {"shipped": "the shipped reader", "scratch": "scratch", "own": "your module"}


class _Options(TypedDict):
    starts: list[tuple[str, str]]
    usual: dict[str, tuple[int, float]]  # each start's epochs and learning rate
    start: str
    epochs: int | None
    seed: int | None
    rate: float | None


class _State(TypedDict):
    tally: str
    summary: str
    models: list[tuple[str, str]]
    model: str
    games: list[tuple[str, str]]
    game: str
    needsName: bool
    inUse: str
    canUse: bool
    canGoBack: bool


class ReaderTrainer(Widget):
    """Train a reader with live curves and Stop, see it beside the one in use, and use it or go back.

    It trains on the tiles of the game under **Reader for**. Then it reads that game's labelled boards as they
    are read now and with the new reader, and shows what is mended and what broken; for a shipped game, it
    tries rendered tiles too. It asks before using a reader that is worse. **New reader** lists the game's
    last 20 runs, so a restart loses none. Their scores are on tiles that they may have trained on.
    **Forget the game** undoes all teaching of it, and keeps its labels.

    Args:
        tiles: The set, or its folder; by default, your own.
        run: A run to look at.
        start: As for `training.train`, and so are the rest.
        epochs: The number of epochs that is filled in.
        seed: The seed that is filled in.
        augment: The augmentation.
        learning_rate: The rate that is filled in.

    Attributes:
        run: The latest run, or None.

    Examples:
        >>> wb.ReaderTrainer().run is None
        True
    """

    _esm = script("training/widgets/trainer.js")
    _css = stylesheet("training/widgets/training.css")

    _options = Synced[_Options]()
    _state = Synced[_State]()
    _figures = Synced[list[list[Svg]]](list)

    def __init__(
        self,
        tiles: TileSetLike = None,
        run: Run | None = None,
        *,
        start: "str | nn.Module" = "shipped",
        epochs: int | None = None,
        seed: int = 0,
        augment: "Augment | bool" = True,
        learning_rate: float | None = None,
    ) -> None:
        self.tiles, self.run, self._augment = as_tile_set(tiles), run, augment
        usual_epochs, usual_rate = usual_options(start)
        chosen = start if isinstance(start, str) else "own"
        self._starts: dict[str, Any] = {"shipped": "shipped", "scratch": "scratch", chosen: start}
        super().__init__()
        self._options = {
            "starts": [(name, _START_TITLES[name]) for name in self._starts],
            "usual": {name: usual_options(each) for name, each in self._starts.items()},
            "start": chosen,
            "epochs": epochs or usual_epochs,
            "seed": seed,
            "rate": learning_rate or usual_rate,
        }
        self._game = run.game if run else None
        self._model: Path | None = run.model if run else None
        self._trial, self._tried = Trial(), object()
        self._is_training = False
        with self._changing():
            self._on_refresh()

    def _on_train(self, start: str, epochs: int | None, seed: int | None, rate: float | None = None) -> None:
        def show(so_far: Sequence[Epoch], planned: int) -> None:
            self._figures = [[chart] for chart in reversed(curve_panels(so_far, planned))]

        def work(progress: Progress) -> None:
            with self._changing():
                self._is_training = True
                self._options = self._options | {"start": start, "epochs": epochs, "seed": seed, "rate": rate}
                self._on_refresh()
                show([], 1)
            try:
                self.run = train(
                    tiles_of(self._state["game"], self.tiles.labelled) or self.tiles,
                    start=self._starts[start],
                    epochs=epochs,
                    seed=seed or 0,
                    augment=self._augment,
                    progress=progress,
                    on_epoch=show,
                    learning_rate=rate,
                )
                self._model, self._game = self.run.model, self.run.game or self._game
            finally:
                with self._changing():
                    self._is_training, self._tried, self.message = False, object(), {}
                    self._on_refresh()

        self._in_background("Training", work)

    def _on_stop(self) -> None:
        if self._work:
            self._say("Stopping, and saving the best epoch so far…")
        super()._on_stop()

    def _on_game(self, game: str) -> None:
        self._game = game
        self._on_refresh()

    def _on_model(self, path: str) -> None:
        self._model = next(model for model in self._models(self._state["game"]) if str(model) == path)
        self._on_refresh()

    def _on_use(self, name: str = "") -> None:
        """`name` is for the game of tiles that were kept with none."""
        self._on_refresh()
        model, game = self._model, self._state["game"]
        assert model
        if game == ANY_GRID.game and not (game := name.strip()):
            raise InputError("These tiles' game has no name yet.", "Type one, and press the button again.")

        def use() -> None:
            adopt(model, game, self.tiles)
            self._game = game_name(game)
            self._on_refresh()
            self._say(f"{game_title(self._game)} is now read by the new reader.", "good")

        if self._trial.warning:
            self._confirm(self._trial.warning, "Use it anyway", use)
        else:
            use()

    def _on_go_back(self) -> None:
        self._game, title = self._state["game"], game_title(self._state["game"])
        go_back(self._game)
        self._on_refresh()
        self._say(f"{title} is read as it was before.", "good")

    def _on_forget(self) -> None:
        game, title = self._state["game"], game_title(self._state["game"])

        def go_ahead() -> None:
            forget(game)
            self._on_refresh()
            self._say(f"{title} is forgotten. Its labels and runs are kept.", "good")

        self._confirm(
            f"Read {title} as if it had never been taught? Its labels are kept.", "Forget it", go_ahead
        )

    def _on_refresh(self) -> None:
        labelled = self.tiles.labelled
        titles = {tile.profile.name: tile.profile.title for tile in labelled if tile.profile}
        titles |= {name: game_title(name) for name in (*shipped_games(), *saved_profiles())}
        commonest = [game for game, _ in Counter(tile.game for tile in labelled).most_common() if game]
        games = list(dict.fromkeys([*commonest, *titles]))
        game = self._game if self._game and self._game in games else games[0]
        models, count = self._models(game), len(tiles_of(game, labelled) or labelled)
        self._model = self._model if self._model in models else next(iter(models), None)
        own = own_reader_path(game)
        in_use = own.read_bytes() if own.exists() else None
        is_new = bool(self._model and in_use == self._model.read_bytes())
        run = self.run if self.run and self.run.model == self._model and not self._is_training else None
        whose = "the new reader" if is_new else "the shipped reader" if in_use is None else "one of your own"
        self._state = {
            "tally": f"on {count:,} labelled tiles, mixed with rendered ones",
            "summary": str(run or ""),
            "models": [(str(model), self._described(model, titles)) for model in models],
            "model": str(self._model),
            "games": [(name, "another game" if name == ANY_GRID.game else titles[name]) for name in games],
            "game": game,
            "needsName": game == ANY_GRID.game,
            "inUse": f"In use: {whose}",
            "canUse": bool(self._model) and not is_new and not self._is_training,
            "canGoBack": is_taught(game),
        }
        # Trying a reader is slow, so it is done again only when one of these has changed.
        trying = self._model, game, in_use, [tile.path for tile in labelled]
        if trying != self._tried and not self._is_training:
            self._tried, self._trial, self._figures = trying, Trial(), []
            self._try(game, run, labelled)

    def _try(self, game: str, run: Run | None, labelled: list[Tile]) -> None:
        """Set the chosen reader beside the one that the chosen game has now."""
        if self._model is None:
            return
        self._trial = trial = try_reader(self._model, game, labelled, run.validation if run else ())
        columns = run_columns(run, trial) if run else trial_columns(trial)
        self._figures = [column for column in columns if column]

    def _models(self, game: str) -> list[Path]:
        """The readers on offer for a game, newest first. One from tiles with no game's name may be any's."""
        runs = {model: game_of_run(model) for model in trained_folder().glob("*.onnx")}
        saved = sorted(runs, key=lambda model: (model.stat().st_mtime_ns, model), reverse=True)
        if self.run and self.run.model.exists():
            runs[self.run.model], saved = self.run.game, [self.run.model, *saved]
        offered = (model for model in dict.fromkeys(saved) if runs[model] in (game, ANY_GRID.game, None))
        return list(offered)[:_READERS_OFFERED]

    def _described(self, model: Path, titles: dict[str, str]) -> str:
        if self.run and model == self.run.model:
            return "this run's"
        when, game = datetime.fromtimestamp(model.stat().st_mtime), game_of_run(model)
        return f"{titles.get(game or '', 'A run')}, {when:%d %b, %H:%M:%S}"

    def _still(self) -> Svg:
        return draw_run(self.run) if self.run else draw_set(self.tiles.labelled, len(self.tiles.unlabelled))
