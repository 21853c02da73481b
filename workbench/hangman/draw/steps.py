"""A strategy's run, as a frame for each guess."""

from workbench.core.wording import counted
from workbench.hangman.candidate_words import Candidates
from workbench.hangman.draw.bars import letter_bars, percent
from workbench.hangman.draw.gallows import scene
from workbench.hangman.position import BREAK, describe_lengths
from workbench.hangman.run import Run, Step
from workbench.hangman.strategies.base import Explanation
from workbench.ui.frames import Frame
from workbench.ui.svg import FAINT, INK, LINE, MONOSPACE, Markup, Svg, join, picture, place, tag, text

FEW_CANDIDATES = 10
"""With no more than these left, a run that plays speeds up."""

_WIDTH = 600
_BARS, _MERITS, _LISTS = 132, 96, 112
_LINES, _LINE_CHARACTERS = 4, 35


def draw_step(run: Run, number: int) -> Frame:
    """Step 0 is the start, and step n is the n-th guess with its answer."""
    run = run.rewound(number)
    ending = f" {run.result}" if run.over else ""
    if number == 0:
        pattern = run.position.pattern
        caption = f"The {'phrase' if BREAK in pattern else 'word'} has {describe_lengths(pattern)}."
        caption += ending or f" The strategy “{run.strategy.name}” is about to guess."
        return Frame(_picture(run, None, None), caption, 1.5)
    step = run.steps[-1]
    caption = f"{step.guess.reason} {step.outcome}{ending}"
    return Frame(_picture(run, step.guess, step), caption, 0.7 if 0 < len(step.left) <= FEW_CANDIDATES else 2)


def draw_question(run: Run, guess: Explanation) -> Frame:
    """The guess that waits for its answer."""
    return Frame(_picture(run, guess, None), guess.reason, 2)


def _picture(run: Run, guess: Explanation | None, answered: Step | None) -> Svg:
    weighed = answered.before if answered else run.candidates
    new = answered.places if answered else ()
    rows = [
        (scene(run.position, run.lives, run.lives - run.misses, _WIDTH, new), 130),
        *_bars(run, guess, weighed),
    ]
    last = run.steps[-1] if run.steps else None
    cause = f" by the {'hit' if last.places else 'miss'} on {last.letter}" if last else ""
    removed = _word_list(f"Removed{cause}", last.removed if last else None, struck=True)
    left = _word_list("Left", run.candidates, by_weight=run.strategy.name == "likely")
    top, placed = 0, []
    for row, height in rows:
        placed.append(tag("g", row, transform=f"translate(0 {top})"))
        top += height
    return picture(
        _WIDTH,
        top + _LISTS,
        f"{run.position}; {run.candidates}",
        place(picture(_WIDTH, top, str(run.position), placed), 0, 0),
        place(picture(_WIDTH / 2, _LISTS, f"Removed: {len(last.removed) if last else 0:,}", removed), 0, top),
        place(picture(_WIDTH / 2, _LISTS, str(run.candidates), left), _WIDTH / 2, top),
        data_panels="hangman",
    )


def _bars(run: Run, guess: Explanation | None, weighed: Candidates) -> list[tuple[Markup, int]]:
    """Popularity, and under it the strategy's own measure if it has another."""
    letter, untried = (guess.letter, guess.position.untried) if guess else ("", run.position.untried)
    title = f"Popularity among {counted(len(weighed), 'candidate')}"
    popularity = {other: held for other, held in weighed.popularity.items() if other in untried}
    merits = guess.merits if guess else {}
    measure = f"{guess.strategy}: {guess.unit}" if guess else ""
    has_own_measure = run.strategy.name not in ("vowels", "fixed", "popularity")
    if merits and not weighed and not has_own_measure:
        title, popularity = f"No candidate is left. {measure}", merits
    if has_own_measure and guess and not merits:
        measure = f"{guess.strategy} gave one letter. A dict of letters' scores would show here."
    alphabet = run.lexicon.language.alphabet
    rows = [(letter_bars(popularity, alphabet, letter, title, _WIDTH, _BARS - 8), _BARS)]
    if has_own_measure:
        rows.append((letter_bars(merits, alphabet, letter, measure, _WIDTH, _MERITS - 8), _MERITS))
    return rows


def _word_list(title: str, words: Candidates | None, struck: bool = False, by_weight: bool = False) -> Markup:
    x, width = 6, _WIDTH / 2 - 12
    frame = tag("rect", x=x, y=1, width=width, height=_LISTS - 4, rx=8, fill="none", stroke=LINE)
    if words is None:
        return join([frame, text("Nothing is removed yet", x + 10, 17, 13, FAINT, font_weight=600)])
    length = words.length + by_weight * len(" 100%")
    columns = max(1, (_LINE_CHARACTERS + 1) // (length + 1))
    room = _LINES * columns
    room -= columns * (len(words) > room)
    if by_weight:
        examples = [f"{word} {percent(share)}" for word, share in words._likeliest(room)]
    else:
        examples = words._examples(room)
    size = min(12.5, 12.5 * _LINE_CHARACTERS / length)
    style = {"font_family": MONOSPACE, "text_decoration": "line-through" if struck else None}
    ink, more = FAINT if struck else INK, len(words) - len(examples)

    def entry(number: int, word: str) -> Markup:
        line, column = divmod(number, columns)
        return text(word, x + 10 + column * (length + 1) * 7.6, 40 + line * 18, size, ink, "start", **style)

    return join(
        [
            frame,
            text(f"{title}: {len(words):,}", x + 10, 17, 13, font_weight=600),
            (entry(number, word) for number, word in enumerate(examples)),
            more > 0 and text(f"and {more:,} more", x + width - 10, 40 + (_LINES - 1) * 18, 12, FAINT, "end"),
        ]
    )
