"""Playing SpellCast through the screen and the mouse: the adviser's moves, or the user's.

It is the user's turn while the board isn't dimmed. Each swap is checked on the screen before the word is
swiped. A word that leaves the board unchanged for 12 seconds counts as refused, and another is tried.
The practice game's buttons, letter keys and gems are recognised. Any other layout needs its buttons
calibrated, or is played with no swap or shuffle, and its gems are counted. The round is always counted.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from workbench.autoplay import spellcast_controls as controls
from workbench.autoplay.calibration import CALIBRATION, Place
from workbench.autoplay.desktop import Region, clock
from workbench.autoplay.desktop.hand import SHORTEST_COUNTDOWN, Hand
from workbench.autoplay.finder import BoardFinder
from workbench.autoplay.screen_board import ScreenBoard, is_new_board
from workbench.autoplay.session import COUNTDOWN, POLL, WAIT, Session, check_seconds
from workbench.core.errors import InputError, NoBoardError, NoSolutionError
from workbench.core.options import whole_number
from workbench.core.wording import counted
from workbench.grid import Board, Cell
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_lexicon, parse_word
from workbench.spellcast import Play, advise, best_play, solve
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SHUFFLE_COST, STARTING_GEMS, SWAP_COST

T = TypeVar("T")
Move = Play | Literal["shuffle"]

_OFFERED = 8
_MY_TURN = 0.8  # the tiles' brightness: they are white on the user's turn, and dimmed on the others'
_STILL = 0.4  # seconds for which a board must be the same, since new tiles drop in one by one
_HOLD = 0.09
_BETWEEN_CLICKS = 0.35
_NO_TURN = "Your turn didn't come: the board stayed dimmed.", "Start again when it is near."
_CALIBRATE = "Mark them with `workbench calibrate spellcast {}`, or in the dashboard."


@dataclass(frozen=True)
class Offer:
    """A turn: what can be played, with the adviser's move first. `swaps` is how many can be made."""

    board: Board
    lexicon: Lexicon
    round: int
    gems: int
    swaps: int
    can_shuffle: bool
    advised: Move | None
    plays: tuple[Play, ...]

    def move(self, choice: str) -> Move:
        """The move for a play's number from 1, for 0 (shuffle), or for a word, with the fewest swaps."""
        choice = choice.strip()
        if choice == "0":
            if not self.can_shuffle:
                raise InputError("A shuffle needs a gem, and a Shuffle button that was found or calibrated.")
            return "shuffle"
        if choice.isascii() and choice.isdigit():
            if len(choice) > 3 or not 1 <= int(choice) <= len(self.plays):
                raise InputError(f"There is no play {choice}.", f"Choose from 1 to {len(self.plays)}.")
            return self.plays[int(choice) - 1]
        word = parse_word(choice, self.lexicon.language)
        for swaps in range(self.swaps + 1):
            if play := best_play(self.board, word, self.lexicon, swaps=swaps):
                return play
        raise InputError(f"{word} can't be traced with {counted(self.swaps, 'swap')}.", "Try another.")


@dataclass(frozen=True)
class Options:
    """The options of `workbench spellcast autoplay`. With `manual`, moves come from `Session.choices`.

    `gems` counts only where they can't be seen. `patience` is the wait for the game to react to a move.
    """

    lexicon: LexiconLike = None
    manual: bool = False
    round: int = 1
    gems: int = STARTING_GEMS
    dry_run: bool = False
    countdown: float = COUNTDOWN
    wait: float = WAIT
    patience: float = 12
    language: LanguageLike = None

    def __post_init__(self) -> None:
        whole_number("round", self.round, 1, ROUNDS)
        whole_number("gems", self.gems, 0, MAX_GEMS)
        check_seconds("The countdown", self.countdown, 1, 60)
        check_seconds("The wait", self.wait)


def play(
    session: Session, finder: BoardFinder, options: Options, on_offer: Callable[[Offer], object] | None = None
) -> None:
    """Play the user's turns to the end of the game. `on_offer` is called when the user must choose."""
    session.announce("Getting ready…")
    player = _Player(session, finder, options)
    session.on_ready()
    if options.dry_run:
        advised = player.offer(player.await_turn(session.brake.wait)).advised
        session.announce(f"Dry run: it would {describe(advised) if advised else 'find no word'}.")
        return
    with session.take_mouse(finder.screen, options.countdown) as hand:
        while player.round <= ROUNDS:
            player.take_turn(hand, on_offer)
    session.announce(f"The game is over. Its words scored {session.status.points} points.")


def describe(move: Move) -> str:
    if not isinstance(move, Play):
        return move
    return f"swap {move.changes} and " * bool(move.swaps) + f"play {move.word} for {move.score}"


class _Player:
    """Takes the turns, and keeps count of what the screen doesn't show: the round, and perhaps the gems."""

    def __init__(self, session: Session, finder: BoardFinder, options: Options) -> None:
        self.round, self._gems = options.round, options.gems
        self._session, self._finder, self._options = session, finder, options
        self._calibration = CALIBRATION.read()
        self._buttons: dict[str, Place] = {}
        self._dead_buttons: set[str] = set()
        self._began = clock.now()
        words = as_lexicon(options.lexicon, "spellcast", language=options.language)
        self._lexicon = words.inoffensive() if options.lexicon is None else words

    def take_turn(self, hand: Hand, on_offer: Callable[[Offer], object] | None) -> None:
        """Make one move, unless the board changes first."""
        hand.let_go()
        found = self.await_turn(hand.wait)
        offer = self.offer(found)
        if self._options.manual:
            if on_offer:
                on_offer(offer)
            move = self._await_choice(hand, found, offer)
        elif not (move := offer.advised):
            raise NoSolutionError(
                "No word can be played, and no shuffle.", "Skip this turn, then start again."
            )
        if not move or not self._still_shows(found):
            return
        self._session.announce(f"Round {self.round}: {describe(move)}.")
        hand.focus(found.point((2, 2)), found.area)
        if isinstance(move, Play):
            self._play(hand, found, move)
        else:
            self._shuffle(hand, found)

    def await_turn(self, wait: Callable[[float], None]) -> ScreenBoard:
        too_late = clock.deadline(self._options.wait)
        while True:
            if found := self._finder.look():
                self._session.show(reading=found.reading)
                if found.brightness > _MY_TURN:
                    wait(_STILL)
                    if self._still_shows(found):
                        return found
            if too_late():
                raise self._finder.nothing_found() if not found else NoBoardError(*_NO_TURN)
            self._session.announce(
                "Waiting for your turn…" if self._session.status.reading else "Looking for the board…"
            )
            wait(POLL)

    def offer(self, found: ScreenBoard) -> Offer:
        self._find_controls(found)
        board, gems, lexicon = self._playable_board(found), self._gems, self._lexicon
        swaps = gems // SWAP_COST if "swap" in self._buttons else 0
        can_shuffle = gems >= SHUFFLE_COST and "shuffle" in self._buttons
        possible: list[Move] = [
            option.play or "shuffle"
            for option in advise(board, lexicon, round=self.round, gems=gems).options
            if (
                len(option.play.swaps) <= swaps if option.play else option.action == "shuffle" and can_shuffle
            )
        ]
        plays = {move.word: move for move in reversed(possible) if isinstance(move, Play)}
        best = (play for play in solve(board, lexicon, swaps=swaps, limit=_OFFERED) if play.word not in plays)
        offered = (*reversed(plays.values()), *best)[:_OFFERED]
        advised = possible[0] if possible else None
        self._session.show(plays=offered, current=advised if isinstance(advised, Play) else None)
        return Offer(board, lexicon, self.round, gems, swaps, can_shuffle, advised, offered)

    def _playable_board(self, found: ScreenBoard) -> Board:
        """The board, with each tile that can't be read frozen, so that no word uses it."""
        if doubts := {cell for cell, chance in found.reading.confidence.items() if chance < 0.5}:
            self._session.tell(f"Can't read {', '.join(map(str, sorted(doubts)))}, so no word goes there.")
        return found.board.with_marks(frozen=found.board.frozen | doubts)

    def _find_controls(self, found: ScreenBoard) -> None:
        if panel := controls.find_panel(found):
            buttons, self._gems = panel
        else:
            calibrated = self._calibration.buttons.items()
            buttons = {name: b.place for name, b in calibrated if controls.is_in_place(found, b)}
            if len(buttons) < len(controls.BUTTONS):
                cause = "have moved since they were calibrated" if calibrated else "can't be found"
                self._session.tell_once(
                    f"Shuffle and Swap {cause}, so go unused. {_CALIBRATE.format('buttons')}"
                )
        self._buttons = {name: place for name, place in buttons.items() if name not in self._dead_buttons}

    def _await_choice(self, hand: Hand, found: ScreenBoard, offer: Offer) -> Move | None:
        """The user's move, or None if the board changes first."""
        advice = f" The adviser would {describe(offer.advised)}." if offer.advised else ""
        self._session.announce(f"Round {self.round}, {counted(offer.gems, 'gem')}: your choice.{advice}")
        self._session.show(choosing=True)
        while not (move := self._next_choice(offer)) and self._still_shows(found):
            hand.wait(POLL)
        self._session.brake.check()
        self._session.show(choosing=False, current=move if isinstance(move, Play) else None)
        if move:
            hand.count_down(SHORTEST_COUNTDOWN, self._session.show_countdown)
        return move

    def _next_choice(self, offer: Offer) -> Move | None:
        session = self._session
        if session.choices.empty():
            return None
        if (choice := session.choices.get()) is None:
            session.brake.pull("The input has ended.")
            return None
        session.show(warning="")
        try:
            return offer.move(choice)
        except InputError as error:
            session.warn(str(error))
            return None

    def _shuffle(self, hand: Hand, found: ScreenBoard) -> None:
        self._click(hand, found, self._buttons["shuffle"])
        if self._poll(hand, lambda: not self._still_shows(found)):
            self._gems -= SHUFFLE_COST
        else:
            self._stop_using("shuffle", "The Shuffle button did nothing.")

    def _play(self, hand: Hand, found: ScreenBoard, play: Play) -> None:
        self._session.show(current=play)
        for cell, letter in play.swaps.items():
            if not (swapped := self._swap(hand, found, cell, letter)):
                return
            found = swapped
        hand.swipe([found.point(cell) for cell in play.path], found.area, _HOLD, _HOLD)
        if not self._poll(hand, lambda: not self._still_shows(found)):
            self._session.tell(f"The game didn't take {play.word}. Trying another word.")
            self._lexicon = Lexicon(
                (word for word in self._lexicon if word != play.word), language=self._lexicon.language
            )
            return
        self._gems = min(MAX_GEMS, self._gems + play.gems_gained)
        played, seconds = (*self._session.status.played, play), clock.now() - self._began
        self._session.show(
            played=played, seconds=seconds, progress=self.round / ROUNDS, current=None, plays=()
        )
        self.round += 1

    def _swap(self, hand: Hand, found: ScreenBoard, cell: Cell, letter: str) -> ScreenBoard | None:
        """Three clicks: the button, the tile, the letter. Gives the board with its new letter."""
        self._click(hand, found, self._buttons["swap"])
        self._click(hand, found, cell)
        if not (keys := self._poll(hand, lambda: self._letter_keys(found))):
            self._session.brake.pull(f"The swap's letter keys can't be found. {_CALIBRATE.format('letters')}")
            self._session.brake.check()
        self._click(hand, found, keys[letter])

        def swapped() -> ScreenBoard | None:
            now = found.reread()
            return now if now.board.rows == found.board.with_letter(cell, letter).rows else None

        if now := self._poll(hand, swapped):
            self._gems -= SWAP_COST
            self._session.show(reading=now.reading)
        else:
            self._stop_using("swap", f"{cell} didn't become {letter}.")
        return now

    def _letter_keys(self, found: ScreenBoard) -> dict[str, Place]:
        if keys := controls.find_letter_keys(found):
            return keys
        has_opened = not found.is_still_in(found.recapture())
        return self._calibration.letters if has_opened else {}

    def _stop_using(self, button: str, cause: str) -> None:
        self._dead_buttons.add(button)
        self._session.tell(f"{cause} Playing on with no {button}.")

    def _click(self, hand: Hand, found: ScreenBoard, place: Place) -> None:
        point = found.point(place)
        hand.click(point, Region.around([point], 1))
        hand.wait(_BETWEEN_CLICKS)

    def _still_shows(self, found: ScreenBoard) -> bool:
        now = found.reread()
        return (
            now.brightness > _MY_TURN
            and found.is_still_in(now)
            and not is_new_board(found.reading, now.reading)
        )

    def _poll(self, hand: Hand, answer: Callable[[], T]) -> T:
        """The first true answer within the game's time to react, or else the last."""
        too_late = clock.deadline(self._options.patience)
        while not (value := answer()) and not too_late():
            hand.wait(POLL)
        return value
