"""The review of a round, for the widgets that show review.js."""

from collections.abc import Collection
from typing import Any, TypedDict

from workbench.core.wording import counted
from workbench.grid import HOLE, Cell, Path, Plays, solve
from workbench.lexicon import define, is_offensive
from workbench.practice.rounds import Round
from workbench.ui.scripts import stylesheet
from workbench.ui.widget import Synced, Widget

_MOST_LISTED = 3000  # missed words, of the common and of the obscure: a Letterpress board can have 50,000


class Review(TypedDict, total=False):
    """Empty while no round is being reviewed."""

    plays: list[dict[str, Any]]
    families: list[tuple[str, ...]]
    summaries: dict[str, str]


class ThroughTile(TypedDict, total=False):
    """The tile that was clicked, and a path through it for each word that has one."""

    cell: Cell
    name: str
    paths: dict[str, Path]


class Reviewer(Widget):
    _css = stylesheet("grid/widgets/board_view.css", "practice/widgets/practice.css")

    _review = Synced[Review]()
    _through = Synced[ThroughTile]()

    _reviewed: Plays | None = None

    def _show_review(self, played: Round, answers: Plays, show_offensive: bool = False) -> None:
        """An offensive word is listed only if it was found, unless the list is the user's own.

        A risky word is listed only if the game took it, from either player.
        """
        found, language = set(played.words), answers.rules.language
        offered = answers.where(
            lambda p: p.word in found or show_offensive or not is_offensive(p.word, language)
        )
        offered = offered.where(lambda p: not p.risky or p.word in found or p.word in played.rival_words)
        shown = found | set(played.rival_words)
        listed = offered.where(lambda play: play.word in shown or played.has_missed(play.word))
        missed = [play for play in listed if play.word not in found]
        common, obscure = (
            [p.word for p in missed if p.obscure == kind][_MOST_LISTED:] for kind in (False, True)
        )
        left_out, summaries = {*common, *obscure}, _summaries(played, offered, found)
        listed = listed.where(lambda play: play.word not in left_out)
        for kind, cut in (("common", common), ("all", left_out)):
            summaries[kind] += " Only the best are listed." * bool(cut)
        self._reviewed, self._through = listed, {}
        self._review = {
            "plays": [
                play._asdict()
                | {"found": play.word in found, "missed": played.has_missed(play.word)}
                | {"rival": play.word in played.rival_words}
                | {"sum": answers.breakdown(play) if answers.rules.values else ""}
                for play in sorted(listed, key=lambda play: -play.score)
            ],
            "families": [family.words for family in listed.families()],
            "summaries": summaries,
        }

    def _clear_review(self) -> None:
        self._reviewed, self._review, self._through = None, {}, {}

    def _on_tile(self, cell: list[int] | None) -> None:
        """List only the words that can pass through a tile, each along a path that does."""
        if cell is None or self._reviewed is None or list(self._through.get("cell", ())) == cell:
            self._through = {}
            return
        board, rules = self._reviewed.board, self._reviewed.rules
        tile = board.cell(cell)
        if board[tile] == HOLE:
            self._through = {}
            return
        plays = solve(board, self._reviewed.words, rules=rules, language=rules.language, through=[tile])
        self._through = {"cell": tile, "name": tile.name, "paths": {play.word: play.path for play in plays}}

    def _define(self, word: str) -> str:
        return define(word, self._reviewed.rules.language if self._reviewed is not None else None) or ""


def _summaries(played: Round, answers: Plays, found: Collection[str]) -> dict[str, str]:
    """What was found, out of `all` the words and out of the `common` ones."""
    if played.is_cut_off:
        text = (
            f"You found {played.count:,} of {len(answers):,} words. The results screen lists only the best "
            f"{len(played.words)}, so shorter words are left out here."
        )
        return {"all": text, "common": text}
    points = {play.word: play.score for play in answers}
    points |= {swipe.word: swipe.score for swipe in played.swipes if swipe.verdict == "accepted"}

    def summary(among: Plays, noun: str) -> str:
        mine = [word for word in among.words if word in found]
        won = sum(map(points.__getitem__, mine))
        out_of = counted(len(among), noun)
        return f"You found {len(mine):,} of {out_of}, and {won:,} of their {among.total:,} points."

    common = answers.where(lambda play: not play.obscure)
    extra = sum(play.obscure and play.word in found for play in answers)
    return {
        "all": summary(answers, "word"),
        "common": summary(common, "common word" if len(common) < len(answers) else "word")
        + (f" You also found {counted(extra, 'obscure word')}." if extra else ""),
    }
