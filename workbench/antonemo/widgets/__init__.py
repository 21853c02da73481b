"""Antonemo's game and its two graphs."""
