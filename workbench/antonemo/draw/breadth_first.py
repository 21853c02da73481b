"""One step of a breadth-first search: the set in hand, the queue, and the seen sets by layer."""

from collections import defaultdict
from collections.abc import Iterator

from workbench.antonemo.breadth_first import MAX_STEPS, QUEUE_SHOWN, Run, Visit, Words, active_after
from workbench.antonemo.letters import distinct
from workbench.antonemo.solver import moves_of
from workbench.core.wording import counted
from workbench.ui.frames import Frame
from workbench.ui.svg import (
    BLUE,
    FAINT,
    GREEN,
    INK,
    LINE,
    MONOSPACE,
    ORANGE,
    Markup,
    picture,
    tag,
    text,
)

_WIDTH, _MARGIN, _QUEUE_LEFT = 860, 12, 560
_ROW, _LETTER = 24, 7.3
_LAYERS_TOP, _LAYERS_SHOWN, _LAYER_LABEL = 306, 4, 130

_WINS, _JOINS, _SEEN, _PASSED = "★ holds the target", "joins the queue", "seen already", "left alone"
_COLOURS = {_WINS: GREEN, _JOINS: ORANGE, _SEEN: FAINT, _PASSED: FAINT}


def run_frame(run: Run, step: int) -> Frame:
    """The step after the last visit says how the search ended."""
    if not run.visits:
        return Frame(
            picture(_WIDTH, 40, "No step", text("The search showed no step.", _MARGIN, 20)), _ending(run)
        )
    is_end, step = step == len(run.visits), min(step, len(run.visits) - 1)
    visit, outcomes = run.visits[step], _outcomes(run, step)
    drawing = picture(
        _WIDTH,
        _LAYERS_TOP + 16 + (_ROW + 4) * _LAYERS_SHOWN,
        f"Breadth-first search for {run.puzzle.target}, at the set {visit.active}",
        tag("g", _in_hand(run, visit, outcomes)),
        tag("g", _queue(run, visit)),
        tag("g", _layers(run, step)),
    )
    return Frame(drawing, _ending(run) if is_end else _caption(run, step, outcomes), 2.5)


def _outcomes(run: Run, step: int) -> dict[str, str]:
    """What the search did with each word that brings a new letter, as its next step shows."""
    visit, puzzle = run.visits[step], run.puzzle
    moves = moves_of(puzzle.antonyms, puzzle.hard)
    queued = {words for later in run.visits[step + 1 : step + 2] for words in (later.words, *later.joined)}
    outcomes = {}
    for move in moves.useful(moves.bits(visit.active)):
        words = (*visit.words, moves.words[move])
        after = active_after(puzzle, words)
        if words in queued:
            outcomes[words[-1]] = _JOINS
        elif set(after) >= set(puzzle.target):
            outcomes[words[-1]] = _WINS
        else:
            outcomes[words[-1]] = _SEEN if run.met.get(after, (step + 2,))[0] <= step + 1 else _PASSED
    return outcomes


def _in_hand(run: Run, visit: Visit, outcomes: dict[str, str]) -> Iterator[Markup]:
    puzzle = run.puzzle
    needed = distinct(puzzle.target, but=visit.active)
    yield _heading(f"In hand: layer {len(visit.words)}", _MARGIN, 14)
    yield text(f"{puzzle.target} needs {' '.join(needed) or 'nothing more'}", 540, 14, 13, FAINT, "end")
    yield _chip(visit.active, _MARGIN, 42, BLUE)
    yield text(_route(visit.words, 44), _MARGIN + _chip_width(visit.active) + 10, 42, 12, FAINT)
    shown = sorted(outcomes, key=lambda word: outcomes[word] != _WINS)[:QUEUE_SHOWN]
    for row, word in enumerate(shown):
        y, after = 76 + _ROW * row, active_after(puzzle, (*visit.words, word))
        pair = f"{word} → {puzzle.antonyms.mode(puzzle.hard)[word]}"
        yield text(pair, _MARGIN, y, min(12.5, 290 / len(pair)), font_weight=600)
        yield _chip(after, 216, y, _COLOURS[outcomes[word]], is_filled=outcomes[word] in (_WINS, _JOINS))
        yield text(outcomes[word], 540, y, 12, _COLOURS[outcomes[word]], "end")
    if len(outcomes) > len(shown):
        yield text(f"and {len(outcomes) - len(shown):,} more", _MARGIN, 76 + _ROW * len(shown), 12, FAINT)


def _queue(run: Run, visit: Visit) -> Iterator[Markup]:
    yield tag("path", d=f"M{_QUEUE_LEFT - 8} 4V{_LAYERS_TOP - 28}", stroke=LINE)
    if visit.waiting is None:
        yield _heading("Queue: give it to show() to see it", _QUEUE_LEFT, 14)
        return
    yield _heading(f"Queue: {visit.waiting:,} waiting", _QUEUE_LEFT, 14)
    yield text(
        "front first" if visit.waiting else "It is empty until this set is done.", _QUEUE_LEFT, 42, 12, FAINT
    )
    for row, words in enumerate(visit.front):
        yield text(f"layer {len(words)}", _QUEUE_LEFT, 76 + _ROW * row, 12, FAINT)
        yield _chip(active_after(run.puzzle, words), _QUEUE_LEFT + 56, 76 + _ROW * row, ORANGE)
    if behind := visit.waiting - len(visit.front):
        yield text(f"and {behind:,} behind them", _QUEUE_LEFT, 76 + _ROW * len(visit.front), 12, FAINT)


def _layers(run: Run, step: int) -> Iterator[Markup]:
    """A row for each layer, scrolled so that the set in hand is in sight."""
    visit, taken = run.visits[step], {visit.active for visit in run.visits[:step]}
    layers = defaultdict(list)
    for letters, (met_at, layer) in run.met.items():
        if met_at > step:
            break
        layers[layer].append(letters)
    total = sum(map(len, layers.values()))
    heading = f"Seen: {counted(visit.seen, 'set')}" if visit.seen else f"Met so far: {counted(total, 'set')}"
    yield tag("path", d=f"M{_MARGIN} {_LAYERS_TOP - 20}H{_WIDTH - _MARGIN}", stroke=LINE)
    yield _heading(heading, _MARGIN, _LAYERS_TOP - 4)
    for left, name, colour in ((650, "done", FAINT), (705, "in hand", BLUE), (780, "waiting", ORANGE)):
        yield _chip(name, left, _LAYERS_TOP - 4, colour, is_filled=colour != FAINT)
    for row, layer in enumerate(sorted(layers)[-_LAYERS_SHOWN:]):
        y, x, sets = _LAYERS_TOP + 26 + (_ROW + 4) * row, float(_LAYER_LABEL), layers[layer]
        yield text(f"layer {layer}: {len(sets):,}", _MARGIN, y, 13)
        first = max(0, sets.index(visit.active) - 2) if visit.active in sets else 0
        yield text("…", x - 16, y, 13, FAINT) if first else Markup()
        for letters in sets[first:]:
            if x + _chip_width(letters) > _WIDTH - 30:
                yield text("…", x, y, 13, FAINT)
                break
            colour = BLUE if letters == visit.active else FAINT if letters in taken else ORANGE
            yield _chip(letters, x, y, colour, is_filled=colour != FAINT)
            x += _chip_width(letters) + 5


def _heading(words: str, x: float, y: float) -> Markup:
    return text(words, x, y, 14, font_weight=700)


def _chip(letters: str, x: float, y: float, colour: str, is_filled: bool = True) -> Markup:
    box = {"y": -10, "width": _chip_width(letters), "height": 20, "rx": 10}
    return tag(
        "g",
        tag("rect", **box, fill=colour, fill_opacity=0.18 if is_filled else 0, stroke=colour),
        text(letters, 8, 0, 12, INK if is_filled else FAINT, font_family=MONOSPACE),
        transform=f"translate({x:g} {y:g})",
    )


def _chip_width(letters: str) -> float:
    return _LETTER * len(letters) + 16


def _route(words: Words, most_letters: int = 90) -> str:
    route = ", ".join(words)
    return "the start" if not words else f"after {'…' * (len(route) > most_letters)}{route[-most_letters:]}"


def _caption(run: Run, step: int, outcomes: dict[str, str]) -> str:
    visit, kinds = run.visits[step], list(outcomes.values())
    is_new_layer = step and len(visit.words) > len(run.visits[step - 1].words)
    opening = f"On to layer {len(visit.words)}. " * bool(is_new_layer) + f"Take {visit.active}"
    opening += " again." if step in run.repeats else "."
    if winner := next((word for word, outcome in outcomes.items() if outcome == _WINS), None):
        return f"{opening} Playing {winner} gives a set that holds {run.puzzle.target}."
    if not outcomes:
        return f"{opening} No word brings a new letter: a dead end."
    return f"{opening} New sets: {kinds.count(_JOINS):,}. Seen already: {kinds.count(_SEEN):,}."


def _ending(run: Run) -> str:
    if run.is_cut_short and len(run.faults) == 1:
        return (
            f"Stopped after {MAX_STEPS:,} sets, short of the target. The layers grow so fast that "
            "a plain search needs a smaller list or a shorter puzzle."
        )
    if run.faults:
        return " ".join(run.faults)
    words = run.answer or ()
    return (
        f"{run.puzzle.target} can be typed {_route(words) if words else 'at once'}. "
        f"No earlier layer holds it, so {len(words)} is the fewest steps. "
        f"The search took up {counted(len(run.visits), 'set')}."
    )
