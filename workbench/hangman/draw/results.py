"""Hangman's results, as they show in a notebook."""

from workbench.hangman.draw.bars import letter_bars, percent
from workbench.hangman.explanation import Explanation
from workbench.hangman.run import COLUMNS, Run
from workbench.hangman.scoring import Badness, WorstWords
from workbench.ui.svg import BLUE, FAINT, Markup, Svg, join, picture, tag, text
from workbench.ui.table import table

_ROWS = 25


def explanation_card(guess: Explanation) -> Markup:
    bars = letter_bars(
        guess.merits, guess.position.language.alphabet, guess.letter, guess.unit.capitalize(), 600, 140
    )
    weights = ", ".join(f"{word} {percent(share)}" for word, share in guess.weights.items())
    return tag(
        "div",
        tag("p", tag("b", f"{guess.strategy} guesses {guess.letter}. "), guess.reason),
        bool(guess.merits) and picture(600, 144, f"Each letter's merit: {guess.unit}", bars),
        weights and tag("p", f"Likeliest: {weights}."),
    )


def run_table(run: Run) -> Markup:
    waiting = f" It asks for {run.guess.letter}." if run.guess else ""
    rows = ((letter, tag("code", pattern), *rest) for letter, pattern, *rest in run._rows())
    return table(COLUMNS, rows, run.result + waiting)


def draw_badness(score: Badness) -> Svg:
    """What each letter adds, as a bar with its sum."""
    longest = max(score.letters.values(), default=1)

    def row(y: float, letter: str, popularity: int, added: float) -> Markup:
        length = max(2.0, 190 * added / longest)
        return join(
            [
                text(letter, 12, y, 16, anchor="middle", font_weight=700),
                text(f"1000 / {popularity:,}", 30, y, 13, FAINT),
                tag("rect", x=126, y=y - 8, width=length, height=16, rx=3, fill=BLUE),
                text(f"{added:,.2f}", 132 + length, y, 13),
            ]
        )

    rows = [row(14 + 24 * n, *values) for n, values in enumerate(score._rows())]
    return picture(384, 24 * len(rows) + 4, f"What each letter adds to the badness of {score.word}", rows)


def draw_scorer_still(score: Badness, worst: WorstWords) -> Svg:
    """A word's letters beside the worst words."""
    listed = worst[:10]
    rows = (
        [
            text(f"{entry.rank}. {entry.word}", 410, 66 + 24 * n),
            text(f"{entry.badness:,.2f}", 630, 66 + 24 * n, anchor="end"),
        ]
        for n, entry in enumerate(listed)
    )
    return picture(
        640,
        max(36 + 24 * len(score.letters), 60 + 24 * len(listed)),
        str(score),
        text(str(score), 4, 12, font_weight=700),
        tag("g", draw_badness(score), transform="translate(0 28)"),
        text("The worst words", 410, 42, fill=FAINT),
        rows,
    )


def badness_card(score: Badness) -> Markup:
    return tag("div", tag("p", str(score)), draw_badness(score))


def worst_table(worst: WorstWords) -> Markup:
    caption = f"{len(worst):,} words; the first {_ROWS} are shown" if len(worst) > _ROWS else ""
    rows = ((score.rank, score.word, score.badness) for score in worst)
    return table(["rank", "word", "badness"], rows, caption if worst else "No word fits.", _ROWS)
