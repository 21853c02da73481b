"""The page of each game: which widget it is, and what its link says.

A link's options follow its `#`, as in `solve/#board=cat+ser+nid&rules=boggle`. One that names a file means
one of those that the site was built with.
"""

from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import workbench as wb
from workbench.grid import Board, route_of, rules_and_words
from workbench.grid.marks import MARKS

Link = Mapping[str, str]

_LASTING = ("words", "secrets", "antonyms", "language", "rules")


class Page(NamedTuple):
    """A page with one widget.

    Attributes:
        widget: Makes the widget that a link asks for.
        shared: What a link to the widget's present game says.
        kept: What the page's own address says, and so what a reload opens.
    """

    title: str
    summary: str
    widget: Callable[[Link], Any]
    shared: Callable[[Any, Link], Link] = lambda *_: {}
    kept: Callable[[Any, Link], Link] = lambda *_: {}

    def queries(self, widget: Any, link: Link) -> dict[str, str]:
        """What follows the `#` of both links. They keep the files and the language of the opening `link`."""
        lasting = {name: link[name] for name in _LASTING if name in link}
        shared, kept = (urlencode({**lasting, **says(widget, link)}) for says in (self.shared, self.kept))
        return {"shared": shared, "kept": kept}


def _hangman(link: Link) -> Any:
    return wb.HangmanGame(
        lexicon=link.get("words"), secrets=link.get("secrets"), language=link.get("language")
    )


def _antonemo(link: Link) -> Any:
    options = {"hard": link.get("mode") == "hard", "language": link.get("language")}
    return wb.AntonemoGame(link.get("code"), link.get("antonyms"), **options)


def _antonemo_link(widget: Any, _: Link) -> Link:
    """The code has the player's result, once there is one."""
    return {"code": widget._state["share"].split()[0]}


def _antonemo_address(widget: Any, link: Link) -> Link:
    """A bookmark of today's puzzle must bring tomorrow's too, and so has no code."""
    from workbench.antonemo.lists import DEFAULT, LISTS

    puzzle = widget.game.puzzle
    name, links_own_list = puzzle.antonyms.name, link.get("antonyms", DEFAULT) not in LISTS
    if puzzle.date != date.today() or (links_own_list and name in LISTS):
        return {"code": puzzle.code}
    mode = {"mode": "hard"} if puzzle.hard else {}
    return mode if links_own_list or name == link.get("antonyms", DEFAULT) else {"antonyms": name, **mode}


def _practice(link: Link) -> Any:
    return wb.PracticeGame(
        _board(link), link.get("words"), rules=link.get("rules"), language=link.get("language")
    )


def _practice_link(widget: Any, link: Link) -> Link:
    return _board_link(widget.game.board, widget.game.rules, widget.game.lexicon.language.code, link)


def _practice_address(widget: Any, link: Link) -> Link:
    """A board that was sent stays until another is dealt."""
    return {} if widget._given_board is None else _practice_link(widget, link)


def _solver(link: Link) -> Any:
    from workbench.viewer.solvers import OWN_SOLVERS

    board, rules, language = _board(link), link.get("rules"), link.get("language")
    if board is None or rules in OWN_SOLVERS:
        game = {"game": rules} if rules in OWN_SOLVERS else {"rules": rules, "language": language}
        return wb.BoardViewer(board, link.get("words"), **game)
    # The board brings them, and so they don't bind the next picture, as the viewer's own arguments would.
    played, words = rules_and_words(rules, link.get("words"), language, board=board)
    return wb.BoardViewer(played.board(board), words if "words" in link else None)


def _solver_link(widget: Any, link: Link) -> Link:
    state = widget._state
    return (
        _board_link(state.board, state.draft.rules, state.solver.language.code, link) if state.board else {}
    )


def _board(link: Link) -> Board | None:
    if "board" not in link:
        return None
    board = Board.parse(link["board"]).with_marks(**{mark: link[mark] for mark in MARKS if mark in link})
    return board.with_values(link["values"]) if "values" in link else board


def _board_link(board: Board, rules: Any, language: str, link: Link) -> Link:
    if Path(link.get("language", "")).stem == language:
        language = link["language"]  # which may be a file
    on_tiles = {mark: route_of(sorted(cells)) for mark, cells in board.marks.items()}
    values = " ".join(f"{cell}={value}" for cell, value in board.values.items())
    on_tiles |= {"values": values} if values else {}
    name = Path(getattr(rules, "source", rules)).name
    return {"board": str(board), **on_tiles, "rules": name, "language": language}


PAGES = {
    "hangman": Page("Hangman", "Guess the word, against an honest host or an evil one.", _hangman),
    "antonemo": Page(
        "Antonemo",
        "Each day, win letters by playing opposites.",
        _antonemo,
        _antonemo_link,
        _antonemo_address,
    ),
    "practice": Page(
        "Practice",
        "Word Hunt, Boggle and others, against the clock.",
        _practice,
        _practice_link,
        _practice_address,
    ),
    "solve": Page("Solver", "Type a board, and see every word's path.", _solver, _solver_link, _solver_link),
}
