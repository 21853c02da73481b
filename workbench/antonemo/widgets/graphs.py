"""The puzzle graph and the antonyms round a word, to pan, zoom and click."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import traitlets

from workbench.antonemo import Game, Puzzle, daily
from workbench.antonemo.draw.graph import draw_graph, graph_frame, path_steps
from workbench.antonemo.draw.neighbourhood import draw_neighbourhood
from workbench.antonemo.graph import PuzzleGraph
from workbench.antonemo.lists import EVERYDAY_LIST, AntonymsLike, as_antonyms
from workbench.antonemo.neighbourhood import Neighbourhood
from workbench.antonemo.widgets.game import AntonemoGame
from workbench.antonemo.widgets.menu import ListMenu
from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.lexicon import LanguageLike
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import Stepper
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget

if TYPE_CHECKING:
    import networkx as nx


class AntonemoGraph(Stepper):
    """Step along a puzzle's shortest path, the player's and the generator's walk. `graph` is what shows.

    Give it a puzzle, a graph or a game; or nothing, for today's puzzle on the everyday list.

    >>> wb.AntonemoGraph(wb.antonemo.generate(1, "small")).graph.puzzle.par
    3
    """

    _esm = script("antonemo/widgets/graph.js")
    _css = stylesheet("antonemo/widgets/camera.css")
    _title = "An Antonemo puzzle, step by step"

    def __init__(self, source: Puzzle | PuzzleGraph | Game | AntonemoGame | None = None) -> None:
        if source is None:
            source = daily(antonyms=EVERYDAY_LIST)
        elif isinstance(source, AntonemoGame):
            source = source.game
        if not isinstance(source, Puzzle | PuzzleGraph | Game):
            raise InputError("Give AntonemoGraph a puzzle or a game, such as wb.antonemo.daily().")
        super().__init__()
        self._show(source if isinstance(source, PuzzleGraph) else source.graph())

    def to_networkx(self) -> "nx.MultiDiGraph":
        return self.graph.to_networkx()

    def save_svg(self, path: StrPath) -> Path:
        return self.graph.save_svg(path)

    def _show(self, graph: PuzzleGraph) -> None:
        self.graph = graph
        self._play([None, *path_steps(graph)], partial(graph_frame, graph))

    def _on_choose(self, node: str) -> None:
        if self.graph.unseen(node):
            self._show(self.graph.expand(node))
        else:
            self._say(f"Every step from {node} that brings a letter is shown already.")

    def _on_fold(self) -> None:
        self._show(self.graph.folded())

    def _on_download(self) -> None:
        self.send({"name": f"{self.graph.puzzle.code}.svg", "svg": draw_graph(self.graph).in_light_theme()})


class AntonymExplorer(Widget):
    """The antonyms round any word of a list. Click a word to move to it. `around` is what shows.

    >>> wb.AntonymExplorer("hot", "small").around.word
    'HOT'
    """

    _esm = script("antonemo/widgets/explorer.js")
    _css = stylesheet("antonemo/widgets/camera.css")

    _view = traitlets.Dict().tag(sync=True)

    def __init__(
        self, word: str | None = None, antonyms: AntonymsLike = None, *, language: LanguageLike = None
    ) -> None:
        self._lists = ListMenu(as_antonyms(EVERYDAY_LIST if antonyms is None else antonyms, language))
        around = self._lists.given.around(word)
        super().__init__()
        self._trail: list[Neighbourhood] = []
        self._show(around)

    @property
    def around(self) -> Neighbourhood:
        return self._trail[-1]

    def to_networkx(self) -> "nx.DiGraph":
        return self.around.to_networkx()

    def save_svg(self, path: StrPath) -> Path:
        return self.around.save_svg(path)

    def _show(self, around: Neighbourhood) -> None:
        self._trail.append(around)
        self._view = {
            "picture": draw_neighbourhood(around),
            "word": around.word,
            "list": around.antonyms.name,
            "lists": self._lists.names,
            "visits": len(self._trail),
        }

    def _on_choose(self, node: str) -> None:
        self._show(self.around.antonyms.around(node))

    def _on_list(self, name: str) -> None:
        antonyms = self._lists.chosen(name)
        self._show(antonyms.around(self.around.word if self.around.word in antonyms else None))

    def _on_back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self._show(self._trail.pop())

    def _on_download(self) -> None:
        self.send(
            {
                "name": f"{self.around.word.lower()}.svg",
                "svg": draw_neighbourhood(self.around).in_light_theme(),
            }
        )

    def _still(self) -> Svg:
        return draw_neighbourhood(self.around)
