"""Reading Word Hunt's results screen: two lists of words on wooden strips, each under a white card."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.core.errors import NoBoardError
from workbench.ui.table import Table, Tabular
from workbench.vision.picture import PictureLike, load_picture, picture_name
from workbench.vision.printed.text import read_text
from workbench.vision.questions import Pixels

WORD_HUNT_RESULTS = "Word Hunt's results screen"
_OTHER_RESULTS = "the results screen of another game, such as Anagrams"

_WORKING_PIXELS = 1_000_000
_CLEAR_STRIP = 17  # pixels; on a lower one, letters go missing and the reader is as sure as ever
_WOOD = (8, 45, 130), (27, 175, 255)  # OpenCV's hue, saturation and value
_WHITE = (0, 0, 215), (180, 40, 255)
_DIGITS_FOR_LETTERS = str.maketrans("0158", "OISB")


@dataclass(frozen=True, repr=False)
class Results(Tabular):
    """A round's results. A number that the screen doesn't show is None.

    Attributes:
        words: The player's words, in the order shown. The screen lists the 15 best.
        score: The player's points.
        count: The player's number of words, listed or not.
        rival_words: The rival's words. There are none if the rival is yet to play.
        rival_score: The rival's points.
        rival_count: The rival's number of words.
        unsure: The words to check.
    """

    words: tuple[str, ...] = ()
    score: int | None = None
    count: int | None = None
    rival_words: tuple[str, ...] = ()
    rival_score: int | None = None
    rival_count: int | None = None
    unsure: tuple[str, ...] = ()

    def _table(self) -> Table:
        rows = [
            ("you", self.score, self.count, " ".join(self.words)),
            ("rival", self.rival_score, self.rival_count, " ".join(self.rival_words)),
        ]
        caption = f"Check {', '.join(self.unsure)}" if self.unsure else ""
        return Table(("player", "score", "count", "words"), rows, caption)

    def __repr__(self) -> str:
        return f"<Results: {self.score} against {self.rival_score}; {' '.join(self.words)}>"


class _Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def of(self, picture: Pixels) -> Pixels:
        return picture[self.top : self.top + self.height, self.left : self.left + self.width]


class _Side(NamedTuple):
    """One player's card, and the strips under it from the top down."""

    card: _Box
    strips: list[_Box]


def results_shown(picture: Pixels) -> str | None:
    """What to call the picture, if it is the results screen of any of GamePigeon's word games."""
    if not (sides := _sides(picture)):
        return None
    return WORD_HUNT_RESULTS if _is_green(picture, sides) else _OTHER_RESULTS


def read_results(image: PictureLike) -> Results:
    """Read the screen at the end of a round of Word Hunt.

    The player is on its left. It is found by its colours, so it needs a screenshot, not a photo.

    Args:
        image: Anything that `read_board` takes.

    Returns:
        Both players' words, scores and counts of words.

    Raises:
        NoBoardError: If the picture shows no results screen, or another game's.
    """
    picture = load_picture(image)
    if not (sides := _sides(picture)):
        way_out = "Take a screenshot when the round ends, with both lists of words in it."
        raise NoBoardError(f"{picture_name(image)} shows no Word Hunt results screen.", way_out)
    if not _is_green(picture, sides):
        raise NoBoardError(f"{picture_name(image)} shows {_OTHER_RESULTS}.", "Only Word Hunt's can be read.")
    grey: Any = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    fields: list[Any] = []
    unsure: list[str] = []
    for card, strips in sides[:2]:
        read = read_text([_word_on(strip.of(grey)) for strip in strips])
        words = [re.sub(r"[\W\d_]", "", each.text.translate(_DIGITS_FOR_LETTERS)) for each in read]
        is_clear = all(strip.height >= _CLEAR_STRIP for strip in strips)
        doubted = (
            word for word, each in zip(words, read, strict=True) if each.confidence < 0.8 or not is_clear
        )
        unsure += filter(None, doubted)
        heading = " ".join(line.text for line in read_text(_lines(card.of(grey))))
        fields += [tuple(filter(None, words)), _number("SC.RE", heading), _number("W.RDS", heading)]
    return replace(Results(*fields), unsure=tuple(dict.fromkeys(unsure)))


def _sides(picture: Pixels) -> list[_Side]:
    """The cards that head a list of words, from left to right. A rival who is yet to play has no list."""
    step = math.ceil(math.sqrt(picture.size / 3 / _WORKING_PIXELS))
    colours = cv2.cvtColor(np.ascontiguousarray(picture[::step, ::step]), cv2.COLOR_RGB2HSV)
    strips = [box for box in _boxes(colours, _WOOD, step) if 1.5 < box.width / box.height < 12]
    if not strips:
        return []
    cards = [box for box in _boxes(colours, _WHITE, step) if 2 < box.width / box.height < 6]
    sides = [_Side(card, _strips_under(card, strips)) for card in cards]
    first = max(sides, key=lambda side: len(side.strips), default=None)
    if first is None or not first.strips:
        return []
    level = [
        each for each in sides if abs(np.subtract(each.card, first.card)[1:]).max() < first.card.height / 3
    ]
    return sorted(level) if len(level) == 2 or len(first.strips) > 2 else []


def _is_green(picture: Pixels, sides: list[_Side]) -> bool:
    """Whether the words lie on Word Hunt's green. GamePigeon's other games differ in little else."""
    card, strips = max(sides, key=lambda side: len(side.strips))
    top, bottom = strips[0].top, strips[-1].top + strips[-1].height
    pixels = _Box(card.left, top, card.width, bottom - top).of(picture)[::3, ::3].reshape(-1, 3)
    brightness = pixels.max(axis=1)
    red, green, blue = np.median(pixels[brightness <= np.percentile(brightness, 45)], axis=0)
    return bool(green > max(red, blue))


def _boxes(colours: Any, bounds: tuple[Any, Any], step: int) -> list[_Box]:
    """The rectangles of one colour, whatever is printed on them."""
    outlines = cv2.findContours(cv2.inRange(colours, *bounds), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = ((cv2.boundingRect(outline), outline) for outline in outlines if len(outline) > 3)
    return [
        _Box(*(step * side for side in box))
        for box, outline in boxes
        if box[3] >= 7 and cv2.contourArea(cv2.convexHull(outline)) > 0.7 * box[2] * box[3]
    ]


def _strips_under(card: _Box, strips: list[_Box]) -> list[_Box]:
    column: list[_Box] = []
    bottom, slack = card.top + card.height, 0.03 * card.width
    for strip in sorted(strips, key=lambda strip: strip.top):
        is_within = (
            card.left - slack < strip.left and strip.left + strip.width < card.left + card.width + slack
        )
        if (
            is_within
            and 0.06 < strip.height / card.width < 0.15
            and -slack < strip.top - bottom < 2 * strip.height
        ):
            column.append(strip)
            bottom = strip.top + strip.height
    return column


def _word_on(strip: Pixels) -> Pixels:
    """A strip's letters in black on white, without its edges."""
    margin = max(1, len(strip) // 12)
    inner = strip[margin:-margin, 2 * margin : -2 * margin]
    ink, wood = np.percentile(inner, (5, 80))
    return np.pad(np.interp(inner, (ink, wood - 15), (0, 255)).astype(np.uint8), margin, constant_values=255)


def _lines(card: Pixels) -> list[Pixels]:
    """The two lines on a card, which are parted where the least ink is."""
    inner = card[len(card) // 10 : -len(card) // 10, 1:-1]
    first, last = len(inner) // 4, 2 * len(inner) // 3
    part = first + int((inner[first:last] < 110).sum(axis=1).argmin())
    lines = []
    for line in (inner[:part], inner[part:]):
        if (box := _Box(*cv2.boundingRect((line < 110).astype(np.uint8)))).height:
            lines.append(np.pad(box.of(line), 1 + box.height // 5, constant_values=255))
    return lines


def _number(label: str, heading: str) -> int | None:
    found = re.search(rf"{label}\W*(\d[\d,O]*)", heading)
    return int(found[1].replace(",", "").replace("O", "0")) if found else None
