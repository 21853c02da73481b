"""An evil host's game, as a frame for each guess: the families, and the one that it keeps."""

from workbench.core.wording import counted
from workbench.hangman.draw.gallows import scene
from workbench.hangman.hosts import HostRun, Turn
from workbench.hangman.position import places_of
from workbench.ui.frames import Frame
from workbench.ui.svg import FAINT, GREEN, INK, LINE, MONOSPACE, RED, Markup, join, picture, tag, text

_WIDTH, _TOP, _PITCH = 600, 160, 26
_ROWS = 7
_BAR = 120
_CHARACTER = 7.9  # the width of one, at size 13


def draw_turn(run: HostRun, number: int) -> Frame:
    """Step 0 is the start, and step n is the n-th guess with its answer."""
    if number == 0:
        turn = Turn("", {run.opening.pattern: list(run.words)}, frozenset(run.words), run.opening)
        title = "Before the first guess"
        caption = (
            f"The host has picked no secret. It may still claim any of {counted(len(run.words), 'word')}."
        )
    else:
        turn = run.turns[number - 1]
        title = f"{turn.letter} gives {counted(len(turn.families), 'family', 'families')}"
        caption = f"The guess is {turn.letter}. {turn.mistake or _outcome(turn, run.lives)}"
    position = turn.position
    new = places_of(turn.letter, position.pattern) if number else ()
    shown = _families_shown(turn)
    hidden = len(turn.families) - len(shown)
    drawn = picture(
        _WIDTH,
        _TOP + _PITCH * (_ROWS + 1),
        f"{position}; {title}",
        scene(position, run.lives, run.lives - len(position.wrong), _WIDTH, new),
        text(title, 12, _TOP - 14, 14, font_weight=600),
        (_row(turn, pattern, _TOP + _PITCH * (row + 0.5)) for row, pattern in enumerate(shown)),
        hidden > 0 and text(f"and {hidden:,} more", 32, _TOP + _PITCH * (_ROWS + 0.5), 13, FAINT),
    )
    return Frame(drawn, caption, 2.5)


def _outcome(turn: Turn, lives: int) -> str:
    is_hit, word = turn.letter in turn.position.pattern, min(turn.kept)
    said = (
        f"The host keeps {counted(len(turn.kept), 'word')}, and so calls it a {'hit' if is_hit else 'miss'}."
    )
    if turn.position.solved:
        return f"{said} The guesser wins."
    return said + f" The guesser loses, and the host says that it was {word} all along." * (
        len(turn.position.wrong) == lives
    )


def _families_shown(turn: Turn) -> list[str]:
    """The largest, and any that the host has kept words of."""
    largest = next(iter(turn.families))
    first = sorted(
        turn.families, key=lambda each: each != largest and turn.kept.isdisjoint(turn.families[each])
    )
    return [pattern for pattern in turn.families if pattern in first[:_ROWS]]


def _row(turn: Turn, pattern: str, y: float) -> Markup:
    family, most = turn.families[pattern], max(map(len, turn.families.values()))
    is_kept = not turn.kept.isdisjoint(family)
    colour, ink = (RED if turn.mistake else GREEN, INK) if is_kept else (LINE, FAINT)
    pitch = min(13, 150 / len(pattern))
    left = 44 + pitch * len(pattern)
    start = left + _BAR + 56
    room = int((_WIDTH - 24 - start) / _CHARACTER) // (len(pattern) + 1)
    examples = family[:: max(1, len(family) // max(room, 1))][:room]
    return join(
        [
            is_kept and text("✕" if turn.mistake else "✓", 12, y, 14, colour, font_weight=700),
            (
                text(shown, 32 + pitch * (place + 0.5), y, pitch + 1, ink, "middle", font_family=MONOSPACE)
                for place, shown in enumerate(pattern)
            ),
            tag(
                "rect",
                x=left,
                y=y - 8,
                width=(bar := max(2, _BAR * len(family) / most)),
                height=16,
                rx=3,
                fill=colour,
            ),
            text(f"{len(family):,}", left + bar + 6, y, 13, ink, font_weight=600),
            text(" ".join(examples) + " …" * (len(family) > room), start, y, 13, ink, font_family=MONOSPACE),
        ]
    )
