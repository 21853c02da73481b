"""Playing a round of Word Hunt through the screen and the mouse."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from workbench.autoplay import controls
from workbench.autoplay.lookout import Lookout
from workbench.autoplay.session import COUNTDOWN, POLL, WAIT, Session, check_seconds, deadline
from workbench.autoplay.sighting import Sighting
from workbench.desktop import Pixel, Region, Screen
from workbench.desktop.hand import Hand
from workbench.grid import Cell
from workbench.grid.board import TUTORIAL_ROWS, BoardLike
from workbench.grid.words import tally
from workbench.lexicon import LexiconLike
from workbench.vision.reading import SURE
from workbench.wordhunt import Plays
from workbench.wordhunt.planning import SECONDS, Timing, fitted, given_words, ranked

_MORE_LOOKS = 3
_HINT_AFTER = 8  # seconds
_OUT_OF_SIGHT = 1.5  # seconds until a board counts as gone; a mirrored screen lags, and can stutter


@dataclass(frozen=True)
class Options:
    """`wait` is the longest wait for a round to begin."""

    lexicon: LexiconLike = None
    seconds: float = SECONDS
    timing: Timing = field(default_factory=Timing)
    likely_only: bool = False
    press_start: bool = False
    dry_run: bool = False
    countdown: float = COUNTDOWN
    wait: float = WAIT

    def __post_init__(self) -> None:
        check_seconds("The time to play", self.seconds, 0.1)
        check_seconds("The countdown", self.countdown, 1, 60)
        check_seconds("The wait", self.wait)
        object.__setattr__(self, "lexicon", given_words(self.lexicon))


def play(session: Session, options: Options, on_ready: Callable[[], object] | None = None) -> None:
    """Wait for a round and play it. `on_ready` is called when the wait begins."""
    with session.running(), Screen() as screen:
        session.begin("Getting ready…")
        lookout = Lookout(screen, "wordhunt", session.tell_once)
        _ranked(TUTORIAL_ROWS, options, {})  # so that the word list and the solver load before the round
        if options.dry_run:
            _, plays = _plan(
                session, screen, _await_round(session, lookout, options, None, on_ready), options
            )
            session.begin(f"Dry run: it would swipe {tally(fitted(plays, options.seconds, options.timing))}.")
            return
        with session.hand(screen, options.countdown) as hand:
            sighting = _await_round(session, lookout, options, hand, on_ready)
            end = time.monotonic() + options.seconds
            sighting, plays = _plan(session, screen, sighting, options)
            ending = _swipe(session, screen, hand, sighting, plays, options.timing, end)
        swiped = Plays(plays.board, session.status.played)  # type: ignore[arg-type]
        session.begin(f"{ending} Swiped {tally(swiped)}.")


def _await_round(
    session: Session,
    lookout: Lookout,
    options: Options,
    hand: Hand | None,
    on_ready: Callable[[], object] | None,
) -> Sighting:
    session.begin("Looking for the board…")
    if on_ready:
        on_ready()
    too_late, needs_a_hint, may_press = deadline(options.wait), deadline(_HINT_AFTER), options.press_start
    while not (sighting := lookout.look()):
        if lookout.start_screen:
            session.begin("This is the start screen. Waiting for the round to begin…")
            if hand and may_press:
                may_press = not _press_start(session, lookout, hand)
        if too_late():
            raise lookout.nothing_found()
        if needs_a_hint():
            session.tell_once(str(lookout.nothing_found()))
        (hand or session.brake).wait(POLL)
    return sighting


def _press_start(session: Session, lookout: Lookout, hand: Hand) -> bool:
    assert lookout.start_screen
    capture, tutorial = lookout.start_screen
    if not (button := controls.start_button(capture, tutorial)):
        session.tell_once("The Start button can't be found. Press it yourself.")
        return False
    card = capture.point(Pixel(*tutorial.centre((0, 0))))
    hand.focus(card, Region.around([card], 1))
    hand.click(button, Region.around([button], 1))
    hand.let_go()
    session.tell("Pressed Start.")
    return True


def _plan(session: Session, screen: Screen, sighting: Sighting, options: Options) -> tuple[Sighting, Plays]:
    sighting, trust = _second_looks(session, screen, sighting)
    plays = _ranked(sighting.board, options, trust)
    session.show(reading=sighting.reading, plays=fitted(plays, options.seconds, options.timing))
    session.tell(f"Read {sighting.board}: {tally(plays)}.")
    return sighting, plays


def _ranked(board: BoardLike, options: Options, trust: dict[Cell, float]) -> Plays:
    return ranked(board, given_words(options.lexicon), options.timing, options.likely_only, trust)


def _second_looks(session: Session, screen: Screen, sighting: Sighting) -> tuple[Sighting, dict[Cell, float]]:
    """Look again while a tile is in doubt: what hides it may pass. A letter that wavers gets no trust."""
    wavering: set[Cell] = set()
    for _ in range(_MORE_LOOKS):
        if not sighting.reading.unsure:
            break
        session.brake.wait(POLL)
        later = sighting.again(screen)
        if sighting.stays_in(later) and len(later.reading.unsure) <= len(sighting.reading.unsure):
            wavering |= {cell for cell in later.board.cells if later.board[cell] != sighting.board[cell]}
            sighting = later
    doubts = {cell: chance for cell, chance in sighting.reading.confidence.items() if chance < SURE}
    if doubts:
        names = ", ".join(map(str, doubts))
        session.tell(f"Still in doubt after a second look: {names}. Words there are put off or left out.")
    return sighting, doubts | dict.fromkeys(wavering & doubts.keys(), 0)


def _swipe(
    session: Session, screen: Screen, hand: Hand, sighting: Sighting, plays: Plays, timing: Timing, end: float
) -> str:
    """Swipe until there is a reason to end, and give it."""
    waiting, planned = list(plays), max(1, len(session.status.plays))
    if not waiting:
        return "This board has no word to swipe."
    session.begin("Playing…")
    began = released = seen = time.monotonic()
    focused, quickest_look = False, timing.gap
    while waiting:
        # The look comes late in the gap between two words, so it costs no time and is fresh at the press.
        hand.wait(released + timing.gap - 2 * quickest_look - time.monotonic())
        looked = time.monotonic()
        now = sighting.glance(screen)
        last = session.status.current
        visible = sighting.unchanged(now) if sighting.stays_in(now, last.path if last else ()) else set()
        quickest_look = min(quickest_look, time.monotonic() - looked)
        hand.wait(released + timing.gap - time.monotonic())
        left = end - time.monotonic()
        if not (waiting := [play for play in waiting if timing.of(play) - timing.gap <= left]):
            session.show(share=1)
            return "Time is up."
        if not (play := next((play for play in waiting if play.path[0] in visible), None)):
            session.show(reading=now.reading)
            if time.monotonic() - seen > _OUT_OF_SIGHT:
                return "The board is gone, hidden or has moved."
            hand.wait(timing.gap)
            continue
        points = [sighting.point(cell) for cell in play.path]
        if not focused:
            hand.focus(points[0], sighting.area)
            focused = True
        session.show(current=play, reading=sighting.reading)  # `now` may still show the last swipe
        hand.swipe(points, sighting.area, timing.press, timing.tile)
        released = seen = time.monotonic()
        waiting.remove(play)
        played, seconds = (*session.status.played, play), released - began
        share = max(len(played) / planned, seconds / max(end - began, seconds))
        session.show(played=played, seconds=seconds, share=min(1, share))
    return "No word is left."
