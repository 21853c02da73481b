"""What spoils a picture of a board: windows behind it, swipes and pointers over it, and cameras."""

from random import Random
from string import ascii_uppercase
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.training.rendered.canvas import Canvas, Colour, Point, fonts
from workbench.vision.questions import Pixels

_POINTER = [(0, 0), (0, 0.87), (0.21, 0.68), (0.36, 1), (0.49, 0.94), (0.35, 0.62), (0.61, 0.61)]
_POINTER_MIDDLE = (0.25, 0.55)
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


def draw_windows(rng: Random, canvas: Canvas) -> None:
    """Boxes, discs and lines of text."""
    for _ in range(rng.randint(0, 14)):
        colour = tuple(rng.randrange(256) for _ in range(3))
        colour = rng.choice([colour, (colour[0],) * 3])
        if rng.random() < 0.5:
            size = rng.uniform(0.2, 3), rng.uniform(0.2, 2)
            canvas.box(_anywhere(rng, canvas), size, rng.choice([0, 0.08, 2]), colour)
        else:
            text = "".join(rng.choices(ascii_uppercase + "0123456789", k=rng.randint(5, 12)))
            canvas.text(
                text, _anywhere(rng, canvas), rng.uniform(0.1, 0.45), rng.choice(fonts("sans")), colour
            )


def random_path(rng: Random, shape: tuple[int, int]) -> list[tuple[int, int]]:
    """The columns and rows of a swipe, which may run off a small board."""
    path = [(rng.randrange(shape[1]), rng.randrange(shape[0]))]
    for _ in range(rng.randint(2, 8)):
        step = path[-1][0] + rng.randint(-1, 1), path[-1][1] + rng.randint(-1, 1)
        if step not in path and 0 <= step[0] < shape[1] and 0 <= step[1] < shape[0]:
            path.append(step)
    return path


def pointer_outline(rng: Random, middle: Point, height: float) -> list[Point]:
    """The corners of a mouse's arrow, which is a little different on each system."""
    width, spread = height * rng.uniform(0.9, 1.15), 0.025
    return [
        (
            middle[0] + width * (x - _POINTER_MIDDLE[0] + rng.uniform(-spread, spread)),
            middle[1] + height * (y - _POINTER_MIDDLE[1] + rng.uniform(-spread, spread)),
        )
        for x, y in _POINTER
    ]


def draw_covers(
    rng: Random, canvas: Canvas, path: list[tuple[int, int]], pointed_at: list[Point]
) -> NDArray[np.uint8]:
    """Draw the swipe's line, pointers and perhaps a button. Gives how much they hide of each pixel."""
    hidden = np.zeros(canvas.image.size[::-1], np.uint8)

    def stencil() -> Canvas:
        return Canvas(canvas.shape, canvas.margin, canvas.pitch, (0,))

    def cover(mask: Canvas, colour: Colour) -> None:
        canvas.image.paste(colour, mask=mask.image)
        np.maximum(hidden, np.asarray(mask.image), out=hidden)

    if len(path) > 1:
        colour, low, high = rng.choice([((255, 255, 255), 150, 240)] * 2 + [((240, 60, 50), 100, 220)])
        colour = rng.choice([colour] * 4 + [(60, 200, 250)])
        mask, opacity, width = stencil(), (rng.randint(low, high),), rng.uniform(0.08, 0.19)
        mask.line(path, width, opacity)
        for point in path:
            mask.disc(point, width / 2, opacity)
        cover(mask, colour)
    if rng.random() < 0.12:
        mask, centre, radius = stencil(), _anywhere(rng, canvas), rng.uniform(0.2, 0.6)
        mask.box(
            centre, (2 * radius * rng.choice([1, 1, 3]), 2 * radius), radius * 0.99, (rng.randint(110, 255),)
        )
        cover(mask, (rng.randint(30, 230),) * 3)
        mask = stencil()
        mask.disc(centre, radius * 0.55, (rng.randint(60, 220),))
        cover(mask, (225, 225, 225))
    if pointed_at:
        mask = stencil()
        for middle in pointed_at:
            height = rng.uniform(0.2, rng.choice([0.32, 0.52]))
            colours = rng.choices([(_BLACK, _WHITE), (_BLACK, _BLACK), (_WHITE, _BLACK)], [4, 4, 2])[0]
            canvas.polygon(pointer_outline(rng, middle, height), *colours)
            mask.disc(middle, 0.11, (255,))  # however little it hides, it may make another letter
        np.maximum(hidden, np.asarray(mask.image), out=hidden)
    return hidden


def _anywhere(rng: Random, canvas: Canvas) -> Point:
    rows, columns = canvas.shape
    return rng.uniform(-1, columns), rng.uniform(-1, rows)


def distorted(rng: Random, picture: Pixels, scale: float, photo: bool) -> Pixels:
    """The picture at a new scale, as a screenshot that has been passed around, or as a photo."""
    method = cv2.INTER_NEAREST_EXACT if scale > 0.4 and rng.random() < 0.25 else cv2.INTER_AREA
    result: Any = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=method)
    if photo:
        result = _photographed(rng, result, blur=2.2 * scale)
    elif rng.random() < 0.15:
        result = cv2.convertScaleAbs(result, alpha=rng.uniform(0.4, 0.9), beta=rng.uniform(0, 20))
    if rng.random() < 0.1:
        result = cv2.cvtColor(cv2.cvtColor(result, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.45:
        quality = [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 95)]
        result = cv2.imdecode(cv2.imencode(".jpg", result[..., ::-1], quality)[1], cv2.IMREAD_COLOR_RGB)
    return result


def _photographed(rng: Random, picture: Pixels, blur: float) -> Pixels:
    noise = np.random.default_rng(rng.getrandbits(32))
    height, width = picture.shape[:2]

    def patches(count: int, low: float, high: float) -> Any:
        coarse = noise.uniform(low, high, (count, count)).astype(np.float32)
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)[..., None]

    values = (picture.astype(np.float32) / 255) ** rng.uniform(0.6, 1.6)
    grey = values.mean(axis=2, keepdims=True)
    values = grey + (values - grey) * rng.uniform(0.2, 1.5)
    cast = np.array([rng.uniform(0.75, 1.25), rng.uniform(0.75, 1.2), rng.uniform(0.7, 1.45)], np.float32)
    cast[2] *= rng.uniform(0, 0.5) if rng.random() < 0.2 else 1
    values *= cast * patches(3, 0.7, 1.15)
    if rng.random() < 0.2:  # a screen in a dark room is overexposed
        values = np.minimum(values * rng.uniform(1.1, 1.8), 1)
    values += (1 - values) * rng.uniform(0, 0.65) ** 2
    if rng.random() < 0.5:
        glare = patches(rng.choice([3, 6, 20]), -1.2, rng.uniform(0.3, 0.75)).clip(0, 1)
        values += (np.array(rng.choice([(1, 1, 1), (0.25, 0.2, 1.2)]), np.float32) - values) * glare
    values = cv2.GaussianBlur(values, (0, 0), rng.uniform(0.3, 0.3 + blur))
    values += noise.standard_normal((height, width, 1), np.float32) * rng.uniform(0, 0.04)
    return (values.clip(0, 1) * 255).astype(np.uint8)
