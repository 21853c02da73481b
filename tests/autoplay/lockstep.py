"""Run inside the process that plays a practice game, so that the game is played alike at any speed.

Autoplay moves the mouse by the clock. A starved Chromium drops all but the last of the moves that wait for
it, so a word loses tiles, and it may never paint a swipe. Here each move waits until the page has painted
its receipt (see `RECEIPT` in test_live.py), and no wait for the game runs out.
"""

import time

from workbench.autoplay.desktop import Region, clock, hand
from workbench.autoplay.desktop.mouse import open_mouse


class LockstepMouse:
    def __init__(self, screen, receipt):
        self.screen, self.mouse, self.receipt = screen, open_mouse(screen), receipt
        self.position = self.mouse.position

    def press(self, point):
        self.mouse.press(point)
        self.await_receipt(held=True)

    def drag(self, point):
        self.mouse.drag(point)
        self.await_receipt(held=True)

    def release(self):
        self.mouse.release()
        self.await_receipt(held=False)

    def await_receipt(self, held):
        here = self.position()
        while self.screen.grab(self.receipt).pixels[0, 0].tolist() != [
            here.x % 256,
            here.y % 256,
            255 * held,
        ]:
            time.sleep(0.005)


def install(x, y):
    """`x` and `y` are where the receipt is on the screen."""
    hand.open_mouse = lambda screen: LockstepMouse(screen, Region(x, y, 1, 1))
    hand.Hand.count_down = lambda self, seconds, tick: self.let_go()
    clock.deadline = lambda seconds: lambda: False
