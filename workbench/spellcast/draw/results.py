"""SpellCast's plays and advice as tables, beside the board."""

from workbench.grid.draw.board import draw_board
from workbench.spellcast.adviser import Advice
from workbench.spellcast.plays import Play, Plays
from workbench.spellcast.review import Review
from workbench.spellcast.rules import MAX_GEMS, ROUNDS
from workbench.spellcast.tournaments import Tournament
from workbench.spellcast.values import GemValues
from workbench.ui.svg import RED, Markup, Svg, join, tag
from workbench.ui.table import beside, table

PLAY_HEADINGS = ("word", "points", "path", "swaps", "gems", "how it adds up")
ADVICE_HEADINGS = ("option", "points now", "gems left", "points later", "in all")

_ROWS = 15
_PITCH = 56


def draw_play(play: Play, pitch: float = _PITCH) -> Svg:
    return draw_board(play.board, path=play.path, swaps=play.swaps, coordinates=True, pitch=pitch)


def play_card(play: Play) -> Markup:
    return beside(draw_play(play), table([word_text(play), ""], play_facts(play).items()))


def play_facts(play: Play) -> dict[str, str]:
    return {
        "path": play.route,
        "swaps": play.changes or "none",
        "gems": gems_change(play),
        "score": f"{play.score} = {play.breakdown}",
    }


def plays_table(plays: Plays) -> Markup:
    if not plays:
        return tag("p", "No word can be played." if plays.exact else "No word was found in the time allowed.")
    caption = repr(plays).strip("<>").partition(":")[0]
    caption += f"; the first {_ROWS} are shown" if len(plays) > _ROWS else ""
    return beside(draw_play(plays[0]), table(PLAY_HEADINGS, map(play_row, plays), caption, _ROWS))


def play_row(play: Play) -> tuple[object, ...]:
    return word_text(play), play.score, play.route, play.changes, gems_change(play), play.breakdown


def advice_card(advice: Advice) -> Markup:
    shown = advice.options[0].play
    drawn = draw_play(shown) if shown else draw_board(advice.board, coordinates=True, pitch=_PITCH)
    reason = tag("p", advice.reason, style="max-width:520px")
    return beside(drawn, join([reason, table(ADVICE_HEADINGS, advice_rows(advice))]))


def advice_rows(advice: Advice) -> list[tuple[object, ...]]:
    return [
        (
            option.name + " (obscure)" * bool(option.play and option.play.obscure),
            score,
            option.gems,
            option.expected - score,
            option.expected,
        )
        for option in advice.options
        for score in [option.play.score if option.play else 0]
    ]


def review_table(review: Review) -> Markup:
    rows = (
        (
            turn.round,
            word_text(turn.play),
            turn.score,
            turn.gems,
            word_text(best),
            best.score if best else 0,
            gems,
            lost,
        )
        for turn, best, gems, lost in review
    )
    headings = ["round", "played", "points", "gems left", "best play", "points", "gems left", "given up"]
    return table(headings, rows, repr(review).strip("<>"))


def values_table(values: GemValues) -> Markup:
    purses = range(MAX_GEMS + 1)
    rows = ([n, *(round(values.to_come(n, gems)) for gems in purses)] for n in range(1, ROUNDS + 1))
    return table(["round", *map(str, purses)], rows, "Points to come, by the gems held as the round starts")


def tournament_table(results: Tournament) -> Markup:
    best, *_ = results
    rows = (
        (
            name,
            str(results.mean(name)),
            "" if name == best else str(results.lead(best, name)),
            sum(turn.swaps for game in games for turn in game.turns) / len(games),
            sum(turn.choice.shuffles for game in games for turn in game.turns) / len(games),
        )
        for name, games in results.items()
    )
    caption = f"Means of {len(results[best]):,} games, with 95% confidence intervals"
    standings = table(["strategy", "final score", "behind the best", "swaps", "shuffles"], rows, caption)
    style = f"border-left:4px solid {RED};padding:4px 10px;margin-top:6px"
    return join(
        [standings, (tag("div", f"{name} {fault}", style=style) for name, fault in results.faults.items())]
    )


def word_text(play: Play | None) -> str:
    if not play:
        return "no word"
    return f"{play.word} (obscure)" if play.obscure else play.word


def gems_change(play: Play) -> str:
    """Such as "+2 -3"."""
    return f"+{play.gems_gained}" + (f" -{play.gems_spent}" if play.swaps else "")
