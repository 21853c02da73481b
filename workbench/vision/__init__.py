"""From pixels to a board: its tiles, their marks, and which game it is.

It needs no settings, torch or network. `read.py` tells how it works.
"""

from workbench.vision.appearances import sample_picture
from workbench.vision.findings import StartScreenError
from workbench.vision.lattice import Lattice
from workbench.vision.picture import PictureLike, load_picture
from workbench.vision.profiles import Profile
from workbench.vision.read import read_again, read_board
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.results import Results, read_results

__all__ = [
    "Lattice",
    "PictureLike",
    "Profile",
    "Reader",
    "Reading",
    "Results",
    "StartScreenError",
    "load_picture",
    "read_again",
    "read_board",
    "read_results",
    "sample_picture",
]
