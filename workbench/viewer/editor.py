"""Correcting the viewer's board and removing its words, with undo."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from workbench.grid import PlayList
from workbench.ui.svg import Svg
from workbench.viewer import page
from workbench.viewer.choices import Choices
from workbench.viewer.draft import Draft
from workbench.viewer.history import History, Step, WordChange
from workbench.viewer.viewing import Viewing
from workbench.viewer.words import WordFinder

if TYPE_CHECKING:
    from workbench.vision import Reading


class BoardEditor(WordFinder):
    """A widget with a draft of a board, which is drawn and solved again after each `_edit`."""

    _game = traitlets.Dict().tag(sync=True)
    _menus = traitlets.Dict().tag(sync=True)
    _board = traitlets.Dict().tag(sync=True)
    _reading = traitlets.Dict().tag(sync=True)

    def __init__(self, choices: Choices, **traits: Any) -> None:
        self._history = History(Draft.blank(choices.first))
        self._drawn_reading: Reading | None = None
        super().__init__(choices, **traits)

    @property
    def board(self) -> Any:
        """The board as corrected, with holes for blank tiles; None while it has no letters."""
        self._wait()
        return self._solvable()

    @property
    def reading(self) -> "Reading | None":
        """What was read from the picture, before any correction."""
        self._wait()
        return self._draft.reading

    def _on_option(self, **changes: Any) -> None:
        self._choices.set(**changes)
        self._redraw()

    def _on_remove(self, word: str) -> None:
        self._edit(WordChange(word, True, self._viewing.game, self._viewing.language))

    def _on_put_back(self, word: str) -> None:
        self._edit(WordChange(word, False, self._viewing.game, self._viewing.language))

    def _on_tile(self, cell: Sequence[int], text: str) -> None:
        self._edit(self._draft.with_tile(self._draft.cell(cell), text))

    def _on_mark(self, cell: Sequence[int], mark: str) -> None:
        self._edit(self._draft.toggled(self._draft.cell(cell), mark))

    def _on_confirm(self, cell: Sequence[int]) -> None:
        self._edit(self._draft.confirmed(self._draft.cell(cell)))

    def _on_reread(self, cell: Sequence[int], part: str) -> None:
        before, at = self._draft, self._draft.cell(cell)
        row = [other for other in before.squares if other.row == at.row]
        column = [other for other in before.squares if other.column == at.column]
        after = before.reread({"tile": [at], "row": row, "column": column}[part])
        self._edit(after)
        changed = ", ".join(c.name for c in before.squares if before.squares[c] != after.squares[c])
        self._say(f"Read the {part} again: {changed or 'nothing'} changed.")

    def _on_keep_labels(self) -> None:
        from workbench.training import TileSet

        draft = self._draft
        assert draft.reading
        TileSet().add_reading(draft.reading, draft.labels(), draft.labelled)
        cells = ", ".join(map(str, draft.labelled))
        self._say(f"Kept {cells} among your labelled tiles of {draft.reading.title}.", "good")

    def _on_undo(self) -> None:
        self._show_step(self._history.undo())

    def _on_redo(self) -> None:
        self._show_step(self._history.redo())

    def _edit(self, step: Step) -> None:
        if isinstance(step, Draft):  # refuse tiles that the game has no board for, before they are recorded
            self._choices.applied_to(step.viewing).board(step.filled("A"))
        self._history.record(step)
        self._show_step(step)

    def _show_step(self, step: Step | None) -> None:
        if isinstance(step, WordChange):
            self._say(str(step), "good")
            kept = self._plays and self._plays.where(lambda play: not step.removes or play.word != step.word)
            self._redraw(meanwhile=kept)
        elif step:
            self._redraw()

    # Showing it

    @property
    def _draft(self) -> Draft:
        return self._history.now

    @property
    def _viewing(self) -> Viewing:
        return self._choices.applied_to(self._draft.viewing)

    def _solvable(self) -> Any:
        return self._viewing.board(self._draft.filled()) if self._draft.has_letters else None

    def _redraw(self, meanwhile: PlayList[Any, Any] | None = None) -> None:
        draft, viewing = self._draft, self._viewing
        self._game, self._board = page.game(viewing), page.board(self._history, viewing)
        self._menus = page.menus(draft, self._choices)
        if draft.reading is not self._drawn_reading:
            self._drawn_reading, self._reading = draft.reading, page.reading(draft)
        self._solve(self._solvable(), viewing, meanwhile)

    def _still(self) -> Svg:
        from workbench.viewer.draw import draw_answers

        self._wait()
        return draw_answers(self._draft, self._viewing, self._plays)
