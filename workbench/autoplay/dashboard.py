"""The dashboard of live play, and the demo that puts a practice game beside it."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypedDict

import ipywidgets
import traitlets

from workbench.autoplay.calibrator import calibrate_by_hovering, forget_calibration, target_named, targets
from workbench.autoplay.desktop import Capture, Pixel, capture, why_no_screen
from workbench.autoplay.draw import draw_capture, draw_example, draw_preview
from workbench.autoplay.finder import looking_for, parse_game
from workbench.autoplay.games import ANY_GAME, WATCH_MODES, Values, dashboard_settings, screen_game
from workbench.autoplay.planning import SECONDS, Timing, as_timing
from workbench.autoplay.session import AnyPlay, Session, Status, check_seconds
from workbench.autoplay.watching import Listing, Watcher
from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.grid import Rules, RulesLike, as_rules
from workbench.lexicon import Language, LanguageLike, LexiconLike, as_language, as_lexicon, define
from workbench.ui.scripts import script, stylesheet
from workbench.ui.settings import Control, values_of
from workbench.ui.svg import Svg
from workbench.ui.upload import Upload
from workbench.ui.widget import Synced, Widget
from workbench.vision import read_board
from workbench.vision.profiles import game_title

_DEFAULT_GAME = "wordhunt"
_GIVEN = "<given>"  # in a menu, the rules or language that the constructor was given
_MOST_WORDS = 400
_MOST_LINES = 60
_PAGE_REDRAW = 0.6  # seconds for a capture, which shows a board too, to leave the screen


class Form(TypedDict):
    """The settings for the chosen game and mode, by where they go, and what can be calibrated."""

    mode: str
    main: list[Control]
    playing: list[Control]
    watching: list[Control]
    targets: list[tuple[str, str]]


class Figures(TypedDict):
    """How the run stands. `points` is None while the game has not reacted."""

    doing: str
    warning: str
    word: str
    played: list[str]
    points: int | None
    speed: float
    progress: float
    choosing: bool


class ListedWord(TypedDict):
    word: str
    score: int
    swaps: str
    obscure: bool
    risky: bool
    startsFamily: bool


class Calibrating(TypedDict):
    """A picture of each monitor, and the places to click on them. All are empty when it isn't calibrating."""

    target: str
    places: tuple[str, ...]
    pictures: list[str]


class Dashboard(Widget):
    """Watch a game on the screen, or play it. Only its Start button takes the mouse, after a countdown.

    Any letter grid can be watched. Word Hunt and SpellCast can be played too. With no screen to see, it says
    why, and takes a pasted picture or watches a folder. A run that waits ten minutes for a game gives up.

    Args:
        game: "wordhunt", "spellcast", "grid" or a game of your own. With none, it plays Word Hunt, and
            watches any game.
        lexicon: The words to play, in place of the game's own list.
        mode: "play"; "choose", to pick each SpellCast move; "watch", for the screen; or "folder".
        dry_run: Read and plan, but leave the mouse alone.
        seconds: How long to play a round of Word Hunt, from when its board is found.
        timing: An `autoplay.Timing`, for Word Hunt's swipes.
        folder: Where screenshots land. It makes "folder" the default mode.
        rules: The rules to list a watched grid's words by, in place of those that are read.
        language: The language of the words.

    Examples:
        >>> wb.Dashboard(mode="watch").played
        ()
    """

    _esm = script("autoplay/dashboard.js")
    _css = stylesheet("autoplay/dashboard.css")

    _no_screen = traitlets.Unicode().tag(sync=True)
    _form = Synced[Form]()
    _figures = Synced[Figures]()
    _preview = traitlets.Unicode().tag(sync=True)
    _words = Synced[list[ListedWord]](list)
    _lines = Synced[list[str]](list)
    _calibrating = Synced[Calibrating]()

    def __init__(
        self,
        game: str | None = None,
        lexicon: LexiconLike = None,
        *,
        mode: str | None = None,
        dry_run: bool = False,
        seconds: float = SECONDS,
        timing: Timing | None = None,
        folder: StrPath | None = None,
        rules: RulesLike = None,
        language: LanguageLike = None,
    ) -> None:
        mode = mode or ("folder" if folder else None)
        game = parse_game(game) if game else ANY_GAME if mode in WATCH_MODES else _DEFAULT_GAME
        modes = screen_game(game).modes
        if mode and mode not in modes:
            raise InputError(f"{game_title(game)} has no mode {mode!r}.", f"Choose from {', '.join(modes)}.")
        self._settings = dashboard_settings()
        chosen: dict[str, object] = {"game": game, "mode": mode or modes[0], "dry_run": dry_run}
        chosen |= {"folder": os.fspath(folder)} if folder else {}
        chosen |= {name: round(1000 * time, 1) for name, time in vars(as_timing(timing)).items()}
        self._values = values_of(self._settings.values(), chosen)
        self._values["seconds"] = check_seconds("The time to play", seconds, 0.1)
        self._given: dict[str, object] = {}
        if rules:
            self._preselect("rules", as_rules(rules), as_rules)
        if language:
            self._preselect("language", as_language(language), as_language)
        self._lexicon = None if lexicon is None else as_lexicon(lexicon, _DEFAULT_GAME, language=language)
        self._watcher: Watcher | None = None
        self._session = Session()
        self._upload = Upload()
        self._captures: list[Capture] = []
        self._pointed: AnyPlay | None = None
        self._previewed: tuple[object, ...] = ()
        self._before_playing: Callable[[Values], object] = lambda _: None
        super().__init__(_no_screen=str(why_no_screen() or ""))
        self._on_cancel()
        self._show_form()
        self._show_status()

    @staticmethod
    def demo(game: str = _DEFAULT_GAME, *, seed: int | None = None, seconds: float = 20) -> "Demo":
        """A practice game beside a dashboard that plays it through the screen and the mouse.

        Args:
            game: "wordhunt" or "spellcast".
            seed: Deals the same board each time.
            seconds: How long to play a round of Word Hunt.
        """
        return Demo(game, seed, seconds)

    @property
    def played(self) -> tuple[AnyPlay, ...]:
        """The plays made in the last run."""
        return self._session.status.played

    @property
    def log(self) -> tuple[str, ...]:
        """The lines that the last run has logged."""
        return tuple(self._session.log)

    def close(self) -> None:
        """Stop its run, and take it off the page."""
        if hasattr(self, "_session"):
            self._session.stop()
        super().close()

    def _preselect(self, name: str, given: Rules | Language, parse: Callable[[str], object]) -> None:
        """Choose an argument in its menu. One that isn't there, such as a file, is added."""
        setting = self._settings[name]
        key = given.source if isinstance(given, Rules) else given.code
        if key and key in setting.choices and parse(key) == given:
            self._values[name] = key
        else:
            self._settings[name] = replace(setting, choices={**setting.choices, _GIVEN: "your own"})
            self._values[name], self._given[name] = _GIVEN, given

    def _run_values(self) -> Values:
        """The settings as a run takes them."""
        values = self._values | {"lexicon": self._lexicon}
        for name in ("rules", "language"):
            values[name] = self._given[name] if values[name] == _GIVEN else values[name] or None
        return values

    def _listing(self) -> Listing:
        values = self._run_values()
        names = "lexicon", "language", "common", "rules", "families", "swaps"
        return Listing(**{name: values[name] for name in names})

    def _on_set(self, name: str, value: Any) -> None:
        self._values[name] = self._settings[name].check(value)
        if self._values["mode"] not in (modes := screen_game(self._values["game"]).modes):
            self._values["mode"] = modes[0]
        self._show_form()
        if self._watcher:
            self._watcher.change(self._listing())
            self._show_status()

    def _on_start(self) -> None:
        values = self._run_values()
        self._run(lambda session: self._watch_or_play(session, values))

    def _on_stop(self) -> None:
        self._session.stop()

    def _on_choose(self, choice: str) -> None:
        """Only one choice may wait, or a double click would play the next turn too."""
        if self._session.status.choosing and self._session.choices.empty():
            self._session.choices.put(choice)

    def _on_point(self, index: int | None) -> None:
        plays = self._session.status.plays
        self._pointed = plays[index] if index is not None and index < len(plays) else None
        self._show_status()

    def _on_upload(self, name: str, offset: int, size: int, files: Sequence[bytes] = ()) -> None:
        if (whole := self._upload.add(b"".join(files), offset, size)) is not None:
            self._run(lambda session: self._new_watcher(session, ANY_GAME).solve(read_board(whole)))

    def _on_hover(self, target: str) -> None:
        self._run(lambda session: calibrate_by_hovering(session, self._values["game"], target))

    def _on_capture(self, target: str) -> None:
        places = target_named(self._values["game"], target).places
        self._captures = capture()
        pictures = [str(draw_capture(each)) for each in self._captures]
        self._calibrating = {"target": target, "places": places, "pictures": pictures}

    def _on_calibrate(self, clicks: list[list[float]]) -> None:
        """Each click is a monitor's number, and how far across and down its picture, from 0 to 1."""
        game = self._values["game"]
        target, points = target_named(game, self._calibrating["target"]), []
        for monitor, across, down in clicks:
            shot = self._captures[int(monitor)]
            height, width = shot.pixels.shape[:2]
            points.append(shot.point(Pixel(across * width - 0.5, down * height - 0.5)))

        def save(session: Session) -> None:
            with looking_for(game, session) as finder:
                session.brake.wait(_PAGE_REDRAW)
                session.announce(target.save(finder, points))

        self._run(save)

    def _on_cancel(self) -> None:
        self._calibrating, self._captures = {"target": "", "places": (), "pictures": []}, []

    def _on_forget(self) -> None:
        self._say(forget_calibration(self._values["game"]), "good")

    def _watch_or_play(self, session: Session, values: Values) -> None:
        game, mode = values["game"], values["mode"]
        if mode == "folder":
            self._new_watcher(session, game).follow_folder(values["folder"])
        elif mode == "watch":
            self._new_watcher(session, game).follow_screen()
        elif play := screen_game(game).play:
            session.on_ready = lambda: self._before_playing(values)
            with looking_for(game, session) as finder:
                play(session, finder, values)

    def _new_watcher(self, session: Session, game: str) -> Watcher:
        self._watcher = Watcher(session, game, self._listing())
        return self._watcher

    def _run(self, job: Callable[[Session], object]) -> None:
        """The job only writes to its session, and is shown from there, so that drawing holds up no swipe."""
        self._on_cancel()
        if self._work:
            raise InputError("Still running.", "Press Stop first.")
        session = self._session = Session()
        self._pointed = self._watcher = None

        def work(_: object) -> None:
            try:
                job(session)
            except Exception:
                session.show(doing="Stopped. The cause is below.")
                raise

        self._in_background("Running", work, meanwhile=self._show_status)

    def _show_form(self) -> None:
        name, mode = self._values["game"], self._values["mode"]
        game, watching = screen_game(name), mode in WATCH_MODES
        disabled = {"mode": self._settings["mode"].choices.keys() - game.modes}

        def controls(names: Iterable[str]) -> list[Control]:
            return [
                self._settings[each].control(self._values[each], disabled.get(each, ())) for each in names
            ]

        of_mode = {"watch": (), "folder": ("folder",)}.get(mode, ("dry_run",))
        self._form = {
            "mode": mode,
            "main": controls(("game", "mode", *of_mode)),
            "playing": controls(() if watching else game.play_settings),
            "watching": controls(game.watch_settings if watching else ()),
            "targets": [(key, target.title) for key, target in targets(name).items()],
        }

    def _show_status(self) -> None:
        status = self._session.status
        reading, shown = status.reading, self._shown_play(status)
        if (reading, shown) != self._previewed:
            self._previewed = reading, shown
            self._preview = str(draw_preview(reading, shown.path if shown else ())) if reading else ""
        family_heads = {family[0].word for family in status.families}
        self._words = [
            {
                "word": play.word,
                "score": play.score,
                "swaps": getattr(play, "changes", ""),
                "obscure": play.obscure,
                "risky": getattr(play, "risky", False),
                "startsFamily": play.word in family_heads,
            }
            for play in status.plays[:_MOST_WORDS]
        ]
        self._lines = self._session.log[-_MOST_LINES:]
        self._figures = {
            "doing": status.doing,
            "warning": status.warning,
            "word": shown.word if shown else "",
            "played": [play.word for play in status.played],
            "points": None if status.unanswered else status.points,
            "speed": round(status.words_a_second, 1),
            "progress": round(status.progress, 2),
            "choosing": status.choosing,
        }

    def _shown_play(self, status: Status) -> AnyPlay | None:
        """The word pointed at, or else the one being played, or before any is, the best."""
        if self._pointed and self._pointed in status.plays:
            return self._pointed
        return status.current or (status.plays[0] if status.plays and not status.played else None)

    def _define(self, word: str) -> str:
        return define(word, self._lexicon.language if self._lexicon else self._run_values()["language"]) or ""

    def _still(self) -> Svg:
        return draw_example(self._values["game"] or _DEFAULT_GAME)


class Demo(ipywidgets.HBox):
    """What `Dashboard.demo` gives. The dashboard gets no help: it sees the screen and moves the mouse.

    Attributes:
        practice: The game's widget. The dashboard's Start begins its game afresh.
        dashboard: The `Dashboard` that plays it.
    """

    def __init__(self, game: str, seed: int | None, seconds: float) -> None:
        game = parse_game(game)
        if not (practice := screen_game(game).practice):
            raise InputError(f"{game_title(game)} can be watched but not played, so it has no demo.")
        self.dashboard = Dashboard(game, seconds=seconds)
        self.practice, self.dashboard._before_playing = practice(seed, seconds)
        for half in (self.practice, self.dashboard):
            half.layout = {"flex": "1 1 400px", "min_width": "0", "max_width": "600px"}
        super().__init__(
            [self.practice, self.dashboard], layout={"flex_flow": "row wrap", "align_items": "flex-start"}
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        still, _ = self.dashboard._repr_mimebundle_()
        return super()._repr_mimebundle_(**options) | {
            "image/png": still["image/png"],
            "text/plain": repr(self),
        }

    def __repr__(self) -> str:
        return "<Demo of autoplay: run this cell in JupyterLab, and press Start in the dashboard>"
