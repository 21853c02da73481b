"""Games in progress, kept by their puzzle's code in the user's `antonemo.json`:

{"version": 1, "games": {CODE: {"words": ["COLD"], "hinted": null, "won": false, "lost": false}}}
"""

import logging
from typing import Any, TypedDict

from workbench.antonemo.codes import HINTS, Hint
from workbench.antonemo.game import Game
from workbench.antonemo.puzzle import Puzzle
from workbench.core.document import Document
from workbench.core.errors import InputError

_log = logging.getLogger(__name__)


class _Record(TypedDict):
    words: list[str]
    hinted: Hint | None
    won: bool
    lost: bool


def _parse(fields: dict[str, Any]) -> dict[str, _Record]:
    """The records themselves, so that they are saved again as they are."""
    for record in fields["games"].values():
        if not (
            isinstance(record["words"], list) and record["hinted"] in HINTS and {"won", "lost"} <= {*record}
        ):
            raise ValueError
    return dict(fields["games"])


_GAMES: Document[dict[str, _Record]] = Document("antonemo.json", dict, _parse, lambda games: {"games": games})


def save(game: Game) -> None:
    """Keep a game, unless its puzzle has been finished: the first result stands."""
    code, words = game.puzzle.code, [step.word for step in game.steps]
    record = _Record(words=words, hinted=game.hinted, won=game.won, lost=game.lost)

    def with_record(records: dict[str, _Record]) -> dict[str, _Record]:
        is_finished = code in records and (records[code]["won"] or records[code]["lost"])
        return records if is_finished else records | {code: record}

    _GAMES.update(with_record)


def resume(puzzle: Puzzle) -> Game:
    """The saved game on a puzzle, or a new one."""
    game, record = Game(puzzle), _GAMES.read().get(puzzle.code)
    if not record:
        return game
    try:
        game = game.hint(record["hinted"]) if record["hinted"] else game
        for word in [*record["words"], *[puzzle.target] * bool(record["won"])]:
            game = game.play(word)
        return game.end() if record["lost"] else game
    except InputError as error:
        _log.warning("The saved game in %s goes on from its last legal step: %s", _GAMES.path, error)
        return game
