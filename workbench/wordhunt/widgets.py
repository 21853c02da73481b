"""Word Hunt against the clock."""

from workbench.grid.widgets.game import WordHuntGame

__all__ = ["WordHuntGame"]
