"""Playing a round of Word Hunt through the screen and the mouse.

1. Wait for a board that lies still. The tutorial board on the start screen is no game.
2. Read it, and look up to three more times while a tile is in doubt.
3. Give its window the focus, and swipe in the order of `planning.ranked`.
4. Between words, compare each tile with the first capture, and start no word on one that has changed.
5. End when time is up, no word is left, or the board has been gone, dimmed or moved for 1.5 seconds.

The game's own score isn't read. A game lights the tiles under a swipe, so that is the sign that it takes
them. With no such sign after five swipes, the run plays on with a warning and claims no points.
"""

from dataclasses import dataclass, field

from workbench.autoplay.desktop import Pixel, Point, Region, clock
from workbench.autoplay.desktop.hand import Hand
from workbench.autoplay.finder import BoardFinder, StartScreen
from workbench.autoplay.planning import SECONDS, Timing, fitted, ranked
from workbench.autoplay.screen_board import ScreenBoard, Surroundings
from workbench.autoplay.session import COUNTDOWN, POLL, WAIT, Session, check_seconds
from workbench.core.wording import counted
from workbench.grid import Board, Cell, Plays, rules_and_words
from workbench.grid.plays import tally
from workbench.lexicon import LanguageLike, LexiconLike

_MORE_LOOKS = 3
_WATCHED_SWIPES = 5  # how many swipes are captured while held, unless the game reacts sooner
_UNANSWERED = (
    "The board has not reacted to any swipe, so the game may not be taking them. "
    "Check that its window has the focus, and run `workbench doctor`."
)
_HINT_AFTER = 8  # seconds
_OUT_OF_SIGHT = 1.5  # seconds until a board counts as gone; a mirrored screen lags, and can stutter


@dataclass(frozen=True)
class Options:
    """The options of `workbench wordhunt autoplay`. `wait` is the longest wait for a round to begin."""

    lexicon: LexiconLike = None
    seconds: float = SECONDS
    timing: Timing = field(default_factory=Timing)
    likely_only: bool = False
    press_start: bool = False
    dry_run: bool = False
    countdown: float = COUNTDOWN
    wait: float = WAIT
    language: LanguageLike = None

    def __post_init__(self) -> None:
        check_seconds("The time to play", self.seconds, 0.1)
        check_seconds("The countdown", self.countdown, 1, 60)
        check_seconds("The wait", self.wait)


def play(session: Session, finder: BoardFinder, options: Options) -> None:
    """Wait for a round and play it."""
    session.announce("Getting ready…")
    _, lexicon = rules_and_words("wordhunt", options.lexicon, options.language)
    _ranked(Board.parse(lexicon.language.alphabet[0]), options, {})  # load the solver before the clock runs
    if options.dry_run:
        _, plays = _plan(session, _await_round(session, finder, options, None), options)
        session.announce(f"Dry run: it would swipe {tally(fitted(plays, options.seconds, options.timing))}.")
        return
    with session.take_mouse(finder.screen, options.countdown) as hand:
        found = _await_round(session, finder, options, hand)
        end = clock.now() + options.seconds
        found, plays = _plan(session, found, options)
        ending = _swipe(session, hand, found, plays, options.timing, end)
    swiped = plays.where(session.status.played.__contains__)
    if session.status.unanswered:
        session.announce(f"{ending} Swiped {counted(len(swiped), 'word')}, but the game may have taken none.")
    else:
        session.announce(f"{ending} Swiped {tally(swiped)}.")


def _await_round(session: Session, finder: BoardFinder, options: Options, hand: Hand | None) -> ScreenBoard:
    session.announce("Looking for the board…")
    session.on_ready()
    too_late, needs_a_hint = clock.deadline(options.wait), clock.deadline(_HINT_AFTER)
    may_press = options.press_start
    while not (found := finder.look()):
        if finder.start_screen:
            session.announce("This is the start screen. Waiting for the round to begin…")
            if hand and may_press:
                may_press = not _press_start(session, finder.start_screen, hand)
        if too_late():
            raise finder.nothing_found()
        if needs_a_hint():
            session.tell_once(str(finder.nothing_found()))
        (hand or session.brake).wait(POLL)
    return found


def _press_start(session: Session, screen: StartScreen, hand: Hand) -> bool:
    if not (button := _start_button(screen)):
        session.tell_once("The Start button can't be found. Press it yourself.")
        return False
    card = screen.capture.point(Pixel(*screen.tutorial.centre((0, 0))))
    hand.focus(card, Region.around([card], 1))
    hand.click(button, Region.around([button], 1))
    hand.let_go()
    session.tell("Pressed Start.")
    return True


def _start_button(screen: StartScreen) -> Point | None:
    """A green button, on the white card under the tutorial board."""
    view = Surroundings(*screen, rows=(3.9, 6.5), columns=(-0.7, 3.7))
    for patch in view.patches((view.green > view.red + 25) & (view.green > view.blue + 25)):
        if abs(patch.column - 1.5) < 0.3 and 1.8 < patch.width < 3.8 and 0.6 < patch.height < 1.8:
            return screen.capture.point(Pixel(*screen.tutorial.centre(patch[:2])))
    return None


def _plan(session: Session, found: ScreenBoard, options: Options) -> tuple[ScreenBoard, Plays]:
    found, confidence = _reread_doubtful_tiles(session, found)
    plays = _ranked(found.board, options, confidence)
    session.show(reading=found.reading, plays=fitted(plays, options.seconds, options.timing))
    session.tell(f"Read {found.board}: {tally(plays)}.")
    return found, plays


def _ranked(board: Board, options: Options, confidence: dict[Cell, float]) -> Plays:
    return ranked(board, options.lexicon, options.timing, options.likely_only, confidence, options.language)


def _reread_doubtful_tiles(session: Session, found: ScreenBoard) -> tuple[ScreenBoard, dict[Cell, float]]:
    """Look again while a tile is in doubt: what hides it may pass. A letter that wavers counts as unread."""
    wavering: set[Cell] = set()
    for _ in range(_MORE_LOOKS):
        if not found.reading.unsure:
            break
        session.brake.wait(POLL)
        later = found.reread()
        if found.is_still_in(later) and len(later.reading.unsure) <= len(found.reading.unsure):
            wavering |= {cell for cell in later.board.cells if later.board[cell] != found.board[cell]}
            found = later
    doubts = {cell: found.reading.confidence[cell] for cell in found.reading.unsure}
    if doubts:
        names = ", ".join(map(str, doubts))
        session.tell(f"Still in doubt after a second look: {names}. Words there are put off or left out.")
    return found, doubts | dict.fromkeys(wavering & doubts.keys(), 0)


def _swipe(session: Session, hand: Hand, found: ScreenBoard, plays: Plays, timing: Timing, end: float) -> str:
    """Swipe until there is a reason to end, and give it."""
    waiting, planned = list(plays), max(1, len(session.status.plays))
    if not waiting:
        return "This board has no word to swipe."
    session.announce("Playing…")
    began = released = clock.now()
    is_gone = clock.deadline(_OUT_OF_SIGHT)
    focused, quickest_look, reaction = False, timing.gap, _Reaction(session, found)
    while waiting:
        # The look comes late in the gap between two words, so it costs no time and is fresh at the press.
        hand.wait(released + timing.gap - 2 * quickest_look - clock.now())
        looked = clock.now()
        now = found.recapture()
        reaction.look(now)
        last = session.status.current
        visible = found.unchanged(now) if found.is_still_in(now, last.path if last else ()) else set()
        quickest_look = min(quickest_look, clock.now() - looked)
        hand.wait(released + timing.gap - clock.now())
        left = end - clock.now()
        if not (waiting := [play for play in waiting if timing.of(play) - timing.gap <= left]):
            session.show(progress=1)
            return "Time is up."
        if not (play := next((play for play in waiting if play.path[0] in visible), None)):
            session.show(reading=now.reading)
            if is_gone():
                return "The board is gone, hidden or has moved."
            hand.wait(timing.gap)
            continue
        points = [found.point(cell) for cell in play.path]
        if not focused:
            hand.focus(points[0], found.area)
            focused = True
        session.show(current=play, reading=found.reading)  # `now` may still show the last swipe
        hand.swipe(points, found.area, timing.press, timing.tile, reaction.look_while_held)
        released, is_gone = clock.now(), clock.deadline(_OUT_OF_SIGHT)
        waiting.remove(play)
        played, seconds = (*session.status.played, play), released - began
        share = max(len(played) / planned, seconds / max(end - began, seconds))
        session.show(played=played, seconds=seconds, progress=min(1, share))
        reaction.report()
    return "No word is left." if len(session.status.played) == len(plays) else "Time is up."


class _Reaction:
    """Looks for a sign that the game takes the swipes: it lights the tiles under one."""

    def __init__(self, session: Session, before: ScreenBoard) -> None:
        self._session, self._before, self._seen = session, before, False

    def look(self, now: ScreenBoard) -> None:
        """Also worth doing between words, since a mirrored screen lights the tiles late."""
        play = self._session.status.current
        if play and not self._seen and self._before.has_reacted(now, play.path):
            self._seen = True
            self._session.show(unanswered=False, warning="")

    def look_while_held(self) -> None:
        if not self._seen and len(self._session.status.played) < _WATCHED_SWIPES:
            self.look(self._before.recapture())

    def report(self) -> None:
        status = self._session.status
        if not self._seen:
            self._session.show(unanswered=True)
            if len(status.played) == _WATCHED_SWIPES:
                self._session.warn(_UNANSWERED)
