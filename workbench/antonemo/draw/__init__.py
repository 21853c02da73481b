"""Antonemo's game, graphs and plots."""
