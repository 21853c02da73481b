"""Live play: finding a game on the screen, listing its words, and playing them with the mouse.

Nothing named here moves the mouse, so Run All can't. Only the dashboard's Start and the `autoplay` commands
do, after a countdown. They press only on the board, or on a button that was just recognised or calibrated.

Esc in any window stops a run. So does throwing the mouse into a corner of a monitor, pulling it more than
40 points away during a swipe, Ctrl+C or a kernel interrupt. Each releases the button, so the game may count
the tiles swiped so far. If Esc can't be watched, the run says so first and counts down from 8.

It has been run only on X11, against the practice games and screenshots. The code for macOS and Windows is
tested against stand-ins. Under Wayland, or with a remote kernel, only a folder can be watched.
"""

from workbench.autoplay.desktop.doctor import Checkup, Finding, doctor
from workbench.autoplay.finder import read_screen
from workbench.autoplay.planning import Timing, plan

__all__ = ["Checkup", "Finding", "Timing", "doctor", "plan", "read_screen"]
