"""From pixels to a board: find a lattice of tiles, straighten it, and name each tile."""

from workbench.vision.finding import StartScreenError
from workbench.vision.lattice import Lattice
from workbench.vision.picture import PictureLike, load_picture
from workbench.vision.profiles import Profile
from workbench.vision.read import read_again, read_board
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.results import read_results
from workbench.vision.samples import sample_picture

__all__ = [
    "Lattice",
    "PictureLike",
    "Profile",
    "Reader",
    "Reading",
    "StartScreenError",
    "load_picture",
    "read_again",
    "read_board",
    "read_results",
    "sample_picture",
]
