"""The dashboard of live play."""

import queue
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import traitlets

from workbench.autoplay import Timing, calibration, marking
from workbench.autoplay.draw import draw_preview
from workbench.autoplay.session import Play, Session, Status
from workbench.autoplay.watching import Watcher
from workbench.autoplay.widgets.settings import Settings
from workbench.autoplay.widgets.still import draw_dashboard
from workbench.desktop import Capture, Pixel, Screen, capture, why_no_screen
from workbench.errors import InputError
from workbench.lexicon import LexiconLike, as_lexicon
from workbench.spellcast import live as spellcast
from workbench.storage import StrPath
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg, picture
from workbench.ui.widget import Widget
from workbench.vision import read_board
from workbench.vision.draw import embedded
from workbench.vision.skins import skin_named
from workbench.wordhunt import live as wordhunt
from workbench.wordhunt.planning import SECONDS

if TYPE_CHECKING:
    from workbench.autoplay.widgets.demo import Demo

_FRAME = 0.25  # seconds from one painting to the next
_LISTED = 400
_LOGGED = 60
_CAPTURE_WIDTH = 800
_PAGE_REDRAW = 0.6


class Dashboard(Widget):
    """Watch a game on the screen, or play it. Only its Start button takes the mouse, after a countdown.

    `mode` is "play", "choose" (SpellCast, with your own moves), "watch", or "folder" to follow the
    screenshots that land in `folder`. `seconds` and `timing` are for Word Hunt.
    """

    _esm = script("autoplay/widgets/dashboard.js")
    _css = stylesheet("autoplay/widgets/dashboard.css")

    _settings = traitlets.Dict().tag(sync=True)
    _facts = traitlets.Dict().tag(sync=True)
    _figures = traitlets.Dict().tag(sync=True)
    _preview = traitlets.Unicode().tag(sync=True)
    _plays = traitlets.List(traitlets.List()).tag(sync=True)
    _lines = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _marking = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: str = "wordhunt",
        lexicon: LexiconLike = None,
        *,
        mode: str | None = None,
        dry_run: bool = False,
        seconds: float = SECONDS,
        timing: Timing | None = None,
        folder: StrPath | None = None,
    ) -> None:
        settings = Settings.new(game, mode, dry_run, seconds, timing, folder)
        self._lexicon = None if lexicon is None else as_lexicon(lexicon, settings.game)
        self._session = Session()
        self._choices: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._captures: list[Capture] = []
        self._pointed: Play | None = None
        self._painted: tuple[object, ...] = ()
        self._painting = threading.Lock()
        self._before_playing: Callable[[], object] | None = None
        targets = [
            {"name": name, "title": target.title, "games": target.games}
            for name, target in marking.TARGETS.items()
        ]
        super().__init__(_settings=vars(settings), _facts={"noScreen": why_no_screen(), "targets": targets})
        self._paint()

    @staticmethod
    def demo(game: str = "wordhunt", *, seed: int | None = None, seconds: float = 20) -> "Demo":
        """A practice game beside a dashboard that plays it through the screen and the mouse."""
        from workbench.autoplay.widgets.demo import Demo

        return Demo(game, seed, seconds)

    @property
    def played(self) -> tuple[Play, ...]:
        """The plays made in the last run."""
        return self._session.status.played

    @property
    def log(self) -> tuple[str, ...]:
        return tuple(self._session.log)

    def close(self) -> None:
        if hasattr(self, "_session"):
            self._session.stop()
        super().close()

    def _on_set(self, name: str, value: Any) -> None:
        self._settings = self._settings | {name: value}

    def _on_start(self) -> None:
        settings = Settings(**self._settings)
        self._run(lambda session: self._follow(session, settings))

    def _on_stop(self) -> None:
        self._session.stop()

    def _on_choose(self, choice: str) -> None:
        if self._session.status.choosing:
            self._choices.put(choice)

    def _on_point(self, index: int | None) -> None:
        plays = self._session.status.plays
        self._pointed = plays[index] if index is not None and index < len(plays) else None
        self._paint()

    def _on_picture(self, files: list[bytes]) -> None:
        swaps = Settings(**self._settings).swaps
        self._run(lambda session: Watcher(session, None, self._lexicon, swaps).solve(read_board(files[0])))

    def _on_trouble(self, text: str) -> None:
        raise InputError(text)

    def _on_hover(self, target: str) -> None:
        self._run(lambda session: marking.by_hovering(session, self._settings["game"], target))

    def _on_capture(self, target: str) -> None:
        places = marking.target_named(target, self._settings["game"]).places
        self._captures = capture()
        self._marking = {"target": target, "places": places, "pictures": list(map(_drawn, self._captures))}

    def _on_mark(self, clicks: list[list[float]]) -> None:
        """Each click is a monitor's number, and how far across and down its picture, from 0 to 1."""
        game, name = self._settings["game"], self._marking["target"]
        points = []
        for monitor, across, down in clicks:
            shot = self._captures[int(monitor)]
            height, width = shot.pixels.shape[:2]
            points.append(shot.point(Pixel(across * width - 0.5, down * height - 0.5)))
        self._on_cancel()

        def save(session: Session) -> None:
            with session.running(), Screen() as screen:
                session.brake.wait(_PAGE_REDRAW)  # for the capture, which shows a board too, to be gone
                session.begin(marking.target_named(name, game).save(screen, game, points))

        self._run(save)

    def _on_cancel(self) -> None:
        self._marking, self._captures = {}, []

    def _on_forget(self) -> None:
        calibration.forget(self._settings["game"])
        self._say(f"{skin_named(self._settings['game']).title} has no calibration now.", "good")

    def _follow(self, session: Session, settings: Settings) -> None:
        watcher = Watcher(session, settings.game, self._lexicon, settings.swaps)
        if settings.mode == "folder":
            watcher.follow_folder(settings.folder)
        elif settings.mode == "watch":
            watcher.follow_screen()
        elif settings.game == "wordhunt":
            wordhunt.play(session, settings.for_wordhunt(self._lexicon), self._before_playing)
        else:
            choose = self._choice if settings.mode == "choose" else None
            spellcast.play(session, settings.for_spellcast(self._lexicon), choose, self._before_playing)

    def _choice(self, offer: spellcast.Offer) -> spellcast.Move | None:
        move = None
        while not self._choices.empty():
            with self._showing_errors():
                move = offer.move(self._choices.get())
        return move

    def _run(self, job: Callable[[Session], object]) -> None:
        """The job runs in one thread and is painted by another, so that drawing holds up no swipe."""
        if self._work:
            raise InputError("Still running. Press Stop first.")
        self._wait()
        self._session, self._pointed, self._choices = Session(), None, queue.SimpleQueue()
        self._on_cancel()
        ended = threading.Event()

        def keep_painting() -> None:
            while not ended.wait(_FRAME):
                with self._showing_errors():
                    self._paint()

        def work(_: object) -> None:
            threading.Thread(target=keep_painting, name="Dashboard", daemon=True).start()
            try:
                job(self._session)
            except Exception:
                self._session.show(doing="Stopped. The cause is below.")
                raise
            finally:
                ended.set()
                self._paint()

        self._in_background("Running", work)

    def _paint(self) -> None:
        with self._painting:
            status = self._session.status
            shown = self._shown(status)
            if (parts := (status.reading, shown)) != self._painted:
                self._painted = parts
                reading = status.reading
                self._preview = str(draw_preview(reading, shown.path if shown else ())) if reading else ""
            self._plays = [[p.word, p.score, getattr(p, "changes", "")] for p in status.plays[:_LISTED]]
            self._lines = self._session.log[-_LOGGED:]
            self._figures = {
                "doing": status.doing,
                "word": shown.word if shown else "",
                "played": [play.word for play in status.played],
                "points": status.points,
                "speed": round(status.words_a_second, 1),
                "share": round(status.share, 2),
                "choosing": status.choosing,
            }

    def _shown(self, status: Status) -> Play | None:
        """The word pointed at, or else the one being played, or before any is, the best."""
        if self._pointed and self._pointed in status.plays:
            return self._pointed
        return status.current or (status.plays[0] if status.plays and not status.played else None)

    def _still(self) -> Svg:
        return draw_dashboard(self._settings["game"])


def _drawn(shot: Capture) -> str:
    height = round(_CAPTURE_WIDTH * shot.region.height / shot.region.width)
    pixels = embedded(shot.pixels, 0, 0, _CAPTURE_WIDTH, height)
    return str(picture(_CAPTURE_WIDTH, height, "A capture of the screen", pixels))
