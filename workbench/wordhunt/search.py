"""The plain search, where users' copies of the first release's search notebook import it from."""

from workbench.grid.search import search

__all__ = ["search"]
