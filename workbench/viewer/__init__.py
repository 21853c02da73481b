"""The board viewer: from a screenshot or typed letters to the words to play."""

from workbench.viewer.viewer import BoardViewer

__all__ = ["BoardViewer"]
