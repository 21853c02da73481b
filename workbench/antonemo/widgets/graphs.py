"""The puzzle graph and the antonyms round a word, to pan, zoom and click."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from workbench.antonemo import Game, Puzzle, daily
from workbench.antonemo.draw.graph import draw_graph, graph_frame, path_steps
from workbench.antonemo.draw.neighbourhood import draw_neighbourhood
from workbench.antonemo.graph import PuzzleGraph
from workbench.antonemo.lists import AntonymsLike, as_antonyms
from workbench.antonemo.neighbourhood import Neighbourhood
from workbench.antonemo.widgets.game import AntonemoGame, list_menu
from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.lexicon import LanguageLike
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import Stepper
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget

if TYPE_CHECKING:
    import networkx as nx


class AntonemoGraph(Stepper):
    """Step along a puzzle's shortest path, the player's path and the generator's walk.

    A click on a node shows three more of its branches. Drag to pan, and zoom with Ctrl and the wheel.

    Args:
        source: A puzzle, its graph, a game or an `AntonemoGame`. The default is today's puzzle.

    Attributes:
        graph: The `antonemo.PuzzleGraph` that shows.

    Examples:
        >>> wb.AntonemoGraph(wb.antonemo.generate(1, "small")).graph.puzzle.par
        3
    """

    _esm = script("antonemo/widgets/graph.js")
    _css = stylesheet("antonemo/widgets/camera.css")
    _saved_script = "antonemo/widgets/saved_graph.js"
    _title = "An Antonemo puzzle, step by step"

    def __init__(self, source: Puzzle | PuzzleGraph | Game | AntonemoGame | None = None) -> None:
        if source is None:
            source = daily()
        elif isinstance(source, AntonemoGame):
            source = source.game
        if not isinstance(source, Puzzle | PuzzleGraph | Game):
            raise InputError("Give AntonemoGraph a puzzle or a game, such as wb.antonemo.daily().")
        super().__init__()
        self._show(source if isinstance(source, PuzzleGraph) else source.graph())

    def to_networkx(self) -> "nx.MultiDiGraph":
        """The graph that shows, for networkx. It needs the extra `graphs`."""
        return self.graph.to_networkx()

    def save_svg(self, path: StrPath) -> Path:
        """Save the picture, and give its path."""
        return self.graph.save_svg(path)

    def _show(self, graph: PuzzleGraph, step: int = 0) -> None:
        self.graph = graph
        self._play([None, *path_steps(graph)], partial(graph_frame, graph), step)

    def _on_choose(self, node: str) -> None:
        if self.graph.unseen(node):
            self._show(self.graph.expand(node), self.step)
        else:
            self._say(f"Every step from {node} that brings a letter is shown already.")

    def _on_fold(self) -> None:
        self._show(self.graph.folded(), self.step)

    def _on_download(self) -> None:
        self.send({"name": f"{self.graph.puzzle.code}.svg", "svg": draw_graph(self.graph).in_light_theme()})


class _View(TypedDict):
    picture: str
    word: str
    list: str
    lists: Sequence[str]
    visits: int


class AntonymExplorer(Widget):
    """The words within two pairs of a word. Click one to move to it.

    The arrows ↑ and ↓ choose a word and Enter opens it. Drag to pan, and zoom with Ctrl and the wheel.

    Args:
        word: The word to start at. The default is one with many partners.
        antonyms: A shipped list's name, a file, an `AntonymList` or some pairs. The default is "everyday".
        language: The language of a file or of pairs, if it is not English.

    Examples:
        >>> wb.AntonymExplorer("hot", "small").around.word
        'HOT'
    """

    _esm = script("antonemo/widgets/explorer.js")
    _css = stylesheet("antonemo/widgets/camera.css")

    _view = Synced[_View]()

    def __init__(
        self, word: str | None = None, antonyms: AntonymsLike = None, *, language: LanguageLike = None
    ) -> None:
        around = as_antonyms(antonyms, language).around(word)
        self._lists = list_menu(around.antonyms)
        super().__init__()
        self._history: list[Neighbourhood] = []
        self._show(around)

    @property
    def around(self) -> Neighbourhood:
        """The word that shows, with the words round it."""
        return self._history[-1]

    def to_networkx(self) -> "nx.DiGraph":
        """The graph that shows, for networkx. It needs the extra `graphs`."""
        return self.around.to_networkx()

    def save_svg(self, path: StrPath) -> Path:
        """Save the picture, and give its path."""
        return self.around.save_svg(path)

    def _show(self, around: Neighbourhood) -> None:
        self._history.append(around)
        self._view = {
            "picture": draw_neighbourhood(around),
            "word": around.word,
            "list": around.antonyms.name,
            "lists": list(self._lists),
            "visits": len(self._history),
        }

    def _on_choose(self, node: str) -> None:
        if (chosen := self.around.antonyms.around(node)).word != self.around.word:
            self._show(chosen)

    def _on_list(self, name: str) -> None:
        antonyms = as_antonyms(self._lists[name])
        self._show(antonyms.around(self.around.word if self.around.word in antonyms else None))

    def _on_back(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self._show(self._history.pop())

    def _on_download(self) -> None:
        self.send({"name": f"{self.around.word.lower()}.svg", "svg": self._still().in_light_theme()})

    def _still(self) -> Svg:
        return draw_neighbourhood(self.around)
