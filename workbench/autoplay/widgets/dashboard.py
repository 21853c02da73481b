"""The dashboard of live play."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import traitlets

from workbench.autoplay import marking
from workbench.autoplay.desktop import Capture, Pixel, capture, why_no_screen
from workbench.autoplay.draw import draw_preview
from workbench.autoplay.finder import looking_for
from workbench.autoplay.part import WATCHING, Field, Settings
from workbench.autoplay.planning import SECONDS, Timing, timing_or_usual
from workbench.autoplay.registry import ScreenGame, game_named, screen_games
from workbench.autoplay.session import Play, Session, Status, check_seconds
from workbench.autoplay.watching import Watcher
from workbench.autoplay.widgets.still import draw_dashboard
from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.grid import RulesLike, as_rules
from workbench.lexicon import LanguageLike, LexiconLike, as_language, as_lexicon, define
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg, picture
from workbench.ui.widget import Widget
from workbench.vision import Reading, read_board
from workbench.vision.draw import embedded

if TYPE_CHECKING:
    from workbench.autoplay.widgets.demo import Demo

_FIRST_GAME = "wordhunt"
_ANY_GAME = ""
_LISTED = 400
_LOGGED = 60
_CAPTURE_WIDTH = 1200
_PAGE_REDRAW = 0.6  # seconds


class Dashboard(Widget):
    """Watch a game on the screen, or play it. Only its Start button takes the mouse, after a countdown.

    game     the game to look for, which may be one of your own; the default is any, or Word Hunt to play
    lexicon  the words to play, in place of the game's own list
    mode     "play"; "choose", to pick each move of a game with turns; "watch"; or "folder"
    dry_run  read and plan, but leave the mouse alone
    seconds  how long to play a timed round
    timing   an `autoplay.Timing`, for the swipes of a timed round
    folder   where the screenshots land, for the mode "folder"
    rules    those to list a watched board by, in place of the rules that are read
    language that of the words

    >>> wb.Dashboard(mode="watch").played
    ()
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
        offered = _offered()
        mode = mode or ("folder" if folder else None)
        game = game_named(game).name if game else _ANY_GAME if mode in WATCHING else _FIRST_GAME
        title, modes = offered[game]["title"], offered[game]["modes"]
        if mode and mode not in modes:
            raise InputError(f"{title} has no mode {mode!r}.", f"Choose from {', '.join(modes)}.")
        settings = {
            **{field["name"]: field["usual"] for each in offered.values() for field in each["fields"]},
            **{name: round(1000 * time, 1) for name, time in vars(timing_or_usual(timing)).items()},
            "game": game,
            "mode": mode or modes[0],
            "dry_run": bool(dry_run),
            "folder": os.fspath(folder or "~/Desktop"),
            "seconds": check_seconds("The time to play", seconds, 0.1),
            "rules": as_rules(rules).source if rules else "",
            "language": as_language(language).code if language else "",
        }
        # A file's rules or language can't be found again by the name that the menu has for it.
        self._given = {settings["rules"]: rules, settings["language"]: language}
        self._lexicon = None if lexicon is None else as_lexicon(lexicon, _FIRST_GAME, language=language)
        self._watcher: Watcher | None = None
        self._session = Session()
        self._captures: list[Capture] = []
        self._pointed: Play | None = None
        self._painted: tuple[object, ...] = ()
        self._before_playing: Callable[[Settings], object] = lambda _: None
        super().__init__(
            _settings=settings, _facts={"noScreen": str(why_no_screen() or ""), "games": offered}
        )
        self._paint()

    @staticmethod
    def demo(game: str = _FIRST_GAME, *, seed: int | None = None, seconds: float = 20) -> "Demo":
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

    @property
    def _chosen(self) -> Settings:
        given = {name: self._given.get(key := self._settings[name], key) for name in ("rules", "language")}
        return self._settings | given | {"lexicon": self._lexicon}

    def _on_set(self, name: str, value: Any) -> None:
        settings = self._settings | {name: value}
        modes = self._facts["games"][settings["game"]]["modes"]
        self._settings = settings if settings["mode"] in modes else settings | {"mode": modes[0]}
        if self._watcher:
            self._watcher.change(self._chosen)
            self._paint()

    def _on_start(self) -> None:
        settings = self._chosen
        self._run(lambda session: self._follow(session, settings))

    def _on_stop(self) -> None:
        self._session.stop()

    def _on_choose(self, choice: str) -> None:
        if self._session.status.choosing:
            self._session.choices.put(choice)

    def _on_point(self, index: int | None) -> None:
        plays = self._session.status.plays
        self._pointed = plays[index] if index is not None and index < len(plays) else None
        self._paint()

    def _on_picture(self, files: list[bytes]) -> None:
        self._run(lambda session: self._watch(session, None).solve(read_board(files[0])))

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
            with looking_for(game, session) as finder:
                session.brake.wait(_PAGE_REDRAW)  # for the capture, which shows a board too, to be gone
                session.begin(marking.target_named(name, game).save(finder, points))

        self._run(save)

    def _on_cancel(self) -> None:
        self._marking, self._captures = {}, []

    def _on_forget(self) -> None:
        self._say(marking.forget(self._settings["game"]), "good")

    def _follow(self, session: Session, settings: Settings) -> None:
        game, mode = settings["game"], settings["mode"]
        if mode == "folder":
            self._watch(session, game).follow_folder(settings["folder"])
        elif mode == "watch":
            self._watch(session, game).follow_screen()
        else:
            session.on_ready = lambda: self._before_playing(settings)
            with looking_for(game, session) as finder:
                game_named(game).part.players[mode](session, finder, settings)

    def _watch(self, session: Session, game: str | None) -> Watcher:
        self._watcher = Watcher(session, game or None, self._chosen)
        return self._watcher

    def _run(self, job: Callable[[Session], object]) -> None:
        """The job only writes to its session, and is painted from there, so drawing holds up no swipe."""
        if self._work:
            raise InputError("Still running.", "Press Stop first.")
        session = self._session = Session()
        self._pointed = self._watcher = None
        self._on_cancel()

        def work(_: object) -> None:
            try:
                job(session)
            except Exception:
                session.show(doing="Stopped. The cause is below.")
                raise

        self._in_background("Running", work, meanwhile=self._paint)

    def _paint(self) -> None:
        status = self._session.status
        reading, shown = status.reading, self._shown(status)
        if (reading, shown) != self._painted:
            self._painted, path = (reading, shown), shown.path if shown else ()
            self._preview = str(draw_preview(reading, path)) if isinstance(reading, Reading) else ""
        firsts = {family[0].word for family in status.families}
        self._plays = [
            [play.word, play.score, getattr(play, "changes", ""), play.obscure, play.word in firsts]
            for play in status.plays[:_LISTED]
        ]
        self._lines = self._session.log[-_LOGGED:]
        self._figures = {
            "doing": status.doing,
            "warning": status.warning,
            "word": shown.word if shown else "",
            "played": [play.word for play in status.played],
            "points": None if status.unanswered else status.points,
            "speed": round(status.words_a_second, 1),
            "share": round(status.share, 2),
            "choosing": status.choosing,
        }

    def _shown(self, status: Status) -> Play | None:
        """The word pointed at, or else the one being played, or before any is, the best."""
        if self._pointed and self._pointed in status.plays:
            return self._pointed
        return status.current or (status.plays[0] if status.plays and not status.played else None)

    def _define(self, word: str) -> str:
        language = self._lexicon.language if self._lexicon else as_language(self._chosen["language"] or None)
        return (define(word) or "") if language.code == "en" else ""

    def _still(self) -> Svg:
        return draw_dashboard(self._settings["game"] or _FIRST_GAME)


def _offered() -> dict[str, dict[str, Any]]:
    """What the page offers for each game, and for any game."""
    known = screen_games()
    watching = {field.name: field for game in known for field in game.part.fields if "watch" in field.modes}
    any_game = {
        "title": "Any game",
        "modes": WATCHING,
        "fields": list(map(_field, watching.values())),
        "targets": [],
    }
    return {game.name: _game(game) for game in known} | {_ANY_GAME: any_game}


def _game(game: ScreenGame) -> dict[str, Any]:
    return {
        "title": game.title,
        "modes": game.part.modes,
        "fields": list(map(_field, game.part.fields)),
        "targets": [(name, target.title) for name, target in marking.targets(game.name).items()],
    }


def _field(field: Field) -> dict[str, Any]:
    return field._asdict() | {"choices": field.choices and list(field.choices().items())}


def _drawn(shot: Capture) -> str:
    height = round(_CAPTURE_WIDTH * shot.region.height / shot.region.width)
    pixels = embedded(shot.pixels, 0, 0, _CAPTURE_WIDTH, height)
    return str(picture(_CAPTURE_WIDTH, height, "A capture of the screen", pixels))
