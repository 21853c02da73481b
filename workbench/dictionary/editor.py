"""The editor of the user's dictionary."""

from dataclasses import asdict

import traitlets

from workbench.errors import InputError
from workbench.lexicon import Lexicon, edits, parse_word, parse_words
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import FAINT, GREEN, RED, Svg, picture, text
from workbench.ui.widget import Widget

_STILL_EDITS = 6


class DictionaryEditor(Widget):
    """Look a word up, add or remove words for one game or for all, and undo any edit."""

    _esm = script("dictionary/editor.js")
    _css = stylesheet("dictionary/editor.css")

    _game = traitlets.Unicode().tag(sync=True)
    _games = traitlets.List([("all", "All games"), *edits.GAMES.items()]).tag(sync=True)
    _edits: traitlets.List[dict[str, object]] = traitlets.List().tag(sync=True)
    _known = traitlets.Dict().tag(sync=True)

    def __init__(self, game: str | None = None) -> None:
        super().__init__(_game=edits.parse_game(game) or "all")
        self._on_refresh()

    def _on_refresh(self) -> None:
        """Show the file as it is now, since other notebooks and commands write to it too."""
        self._edits = [asdict(edit) | {"scope": edit.scope} for edit in reversed(edits.in_force())]
        if self._known:
            self._on_look_up(self._known["word"])

    def _on_look_up(self, typed: str) -> None:
        try:
            word = parse_word(typed)
        except InputError:
            self._known = {}
        else:
            games = [(name, word in Lexicon.default(game)) for game, name in edits.GAMES.items()]
            self._known = {"word": word, "games": games}

    def _on_edit(self, typed: str, added: bool, game: str) -> None:
        made = (edits.add if added else edits.remove)(*parse_words(typed), game=game)
        self._on_refresh()
        others = f", and {len(made) - 1:,} more" if len(made) > 1 else ""
        self._say(f"{made[0]}{others}.", "good")

    def _on_take_back(self, word: str, added: bool, game: str | None) -> None:
        edit = edits.Edit(word, added, game)
        edits.take_back(edit)
        self._on_refresh()
        self._say(f"Undone: {edit}.", "good")

    def _still(self) -> Svg:
        latest = edits.in_force()[::-1][:_STILL_EDITS]
        lines = [
            text(f"{'+' if edit.added else '−'} {edit}", 12, 48 + 22 * n, fill=GREEN if edit.added else RED)
            for n, edit in enumerate(latest)
        ] or [text("No edits yet: the games use the shipped list.", 12, 48, fill=FAINT)]
        title = text("Your dictionary", 12, 20, 16, font_weight=700)
        return picture(420, 44 + 22 * len(lines), "Your dictionary", title, lines)
