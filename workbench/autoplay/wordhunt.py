"""Playing a round of Word Hunt through the screen and the mouse."""

from dataclasses import dataclass, field

from workbench.autoplay import grids as any_grid
from workbench.autoplay.boards import BoardFinder, ScreenBoard, StartScreen
from workbench.autoplay.desktop import Pixel, Point, Region, clock
from workbench.autoplay.desktop.hand import Hand
from workbench.autoplay.part import Field, LiveGame, Practice, Settings
from workbench.autoplay.patches import View
from workbench.autoplay.planning import SECONDS, Timing, fitted, ranked
from workbench.autoplay.session import COUNTDOWN, POLL, WAIT, Session, check_seconds
from workbench.core.wording import counted
from workbench.grid import Board, BoardLike, Cell, Plays, rules_and_words
from workbench.grid.plays import tally
from workbench.lexicon import LanguageLike, LexiconLike

_SPARE_SECONDS = 5  # by which the demo's round outlasts its player
_MORE_LOOKS = 3
_WATCHED_SWIPES = 5  # those during which the screen is captured, until the game is seen to answer one
_UNANSWERED = (
    "The board has not reacted to any swipe, so the game may not be taking them. "
    "Check that its window has the focus, and run `workbench doctor`."
)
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
    language: LanguageLike = None

    def __post_init__(self) -> None:
        check_seconds("The time to play", self.seconds, 0.1)
        check_seconds("The countdown", self.countdown, 1, 60)
        check_seconds("The wait", self.wait)


def play(session: Session, finder: BoardFinder, options: Options) -> None:
    """Wait for a round and play it."""
    session.begin("Getting ready…")
    _, lexicon = rules_and_words("wordhunt", options.lexicon, options.language)
    _ranked(Board.parse(lexicon.language.alphabet[0]), options, {})  # so that all is loaded before the round
    if options.dry_run:
        _, plays = _plan(session, _await_round(session, finder, options, None), options)
        session.begin(f"Dry run: it would swipe {tally(fitted(plays, options.seconds, options.timing))}.")
        return
    with session.hand(finder.screen, options.countdown) as hand:
        found = _await_round(session, finder, options, hand)
        end = clock.now() + options.seconds
        found, plays = _plan(session, found, options)
        ending = _swipe(session, hand, found, plays, options.timing, end)
    swiped = plays.where(session.status.played.__contains__)
    if session.status.unanswered:
        session.begin(f"{ending} Swiped {counted(len(swiped), 'word')}, but the game may have taken none.")
    else:
        session.begin(f"{ending} Swiped {tally(swiped)}.")


def _await_round(session: Session, finder: BoardFinder, options: Options, hand: Hand | None) -> ScreenBoard:
    session.begin("Looking for the board…")
    session.on_ready()
    too_late, needs_a_hint = clock.deadline(options.wait), clock.deadline(_HINT_AFTER)
    may_press = options.press_start
    while not (found := finder.look()):
        if finder.start_screen:
            session.begin("This is the start screen. Waiting for the round to begin…")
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
    view = View(*screen, 3.9, -0.7, 6.5, 3.7)
    for patch in view.patches((view.green > view.red + 25) & (view.green > view.blue + 25)):
        if abs(patch.column - 1.5) < 0.3 and 1.8 < patch.width < 3.8 and 0.6 < patch.height < 1.8:
            return screen.capture.point(Pixel(*screen.tutorial.centre(patch[:2])))
    return None


def _plan(session: Session, found: ScreenBoard, options: Options) -> tuple[ScreenBoard, Plays]:
    found, trust = _second_looks(session, found)
    plays = _ranked(found.board, options, trust)
    session.show(reading=found.reading, plays=fitted(plays, options.seconds, options.timing))
    session.tell(f"Read {found.board}: {tally(plays)}.")
    return found, plays


def _ranked(board: BoardLike, options: Options, trust: dict[Cell, float]) -> Plays:
    return ranked(board, options.lexicon, options.timing, options.likely_only, trust, options.language)


def _second_looks(session: Session, found: ScreenBoard) -> tuple[ScreenBoard, dict[Cell, float]]:
    """Look again while a tile is in doubt: what hides it may pass. A letter that wavers gets no trust."""
    wavering: set[Cell] = set()
    for _ in range(_MORE_LOOKS):
        if not found.reading.unsure:
            break
        session.brake.wait(POLL)
        later = found.reread()
        if found.stays_in(later) and len(later.reading.unsure) <= len(found.reading.unsure):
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
    session.begin("Playing…")
    began = released = seen = clock.now()
    focused, quickest_look, reaction = False, timing.gap, _Reaction(session, found)
    while waiting:
        # The look comes late in the gap between two words, so it costs no time and is fresh at the press.
        hand.wait(released + timing.gap - 2 * quickest_look - clock.now())
        looked = clock.now()
        now = found.recapture()
        reaction.look(now)
        last = session.status.current
        visible = found.unchanged(now) if found.stays_in(now, last.path if last else ()) else set()
        quickest_look = min(quickest_look, clock.now() - looked)
        hand.wait(released + timing.gap - clock.now())
        left = end - clock.now()
        if not (waiting := [play for play in waiting if timing.of(play) - timing.gap <= left]):
            session.show(share=1)
            return "Time is up."
        if not (play := next((play for play in waiting if play.path[0] in visible), None)):
            session.show(reading=now.reading)
            if clock.now() - seen > _OUT_OF_SIGHT:
                return "The board is gone, hidden or has moved."
            hand.wait(timing.gap)
            continue
        points = [found.point(cell) for cell in play.path]
        if not focused:
            hand.focus(points[0], found.area)
            focused = True
        session.show(current=play, reading=found.reading)  # `now` may still show the last swipe
        hand.swipe(points, found.area, timing.press, timing.tile, reaction.look_while_held)
        released = seen = clock.now()
        waiting.remove(play)
        played, seconds = (*session.status.played, play), released - began
        share = max(len(played) / planned, seconds / max(end - began, seconds))
        session.show(played=played, seconds=seconds, share=min(1, share))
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


def _play_as_set(session: Session, finder: BoardFinder, settings: Settings) -> None:
    timing = Timing(**{name: settings[name] / 1000 for name in ("press", "tile", "gap")})
    others = {
        name: settings[name] for name in ("lexicon", "seconds", "likely_only", "press_start", "dry_run")
    }
    play(session, finder, Options(timing=timing, language=settings["language"] or None, **others))


def _practice(seed: int | None, seconds: float) -> Practice:
    from workbench.practice.widgets.game import WordHuntGame

    widget = WordHuntGame(seed=seed, seconds=seconds + _SPARE_SECONDS, keep=False)
    return Practice(widget, lambda settings: widget.start(settings["seconds"] + _SPARE_SECONDS))


LIVE = LiveGame(
    solve=any_grid.LIVE.solve,
    example=(Board(any_grid.LIVE.example[0].tiles, game="wordhunt"), any_grid.LIVE.example[1]),
    fields=(
        *any_grid.LIVE.fields,
        Field("seconds", "Seconds", SECONDS, 1, 600),
        Field("press", "First tile, ms", 1000 * Timing.press, 1, 2000),
        Field("tile", "Other tiles, ms", 1000 * Timing.tile, 1, 2000),
        Field("gap", "Between words, ms", 1000 * Timing.gap, 1, 2000),
        Field("press_start", "Press the game's Start", False),
        Field("likely_only", "Leave out the rarest words", False),
    ),
    players={"play": _play_as_set},
    practice=_practice,
)
