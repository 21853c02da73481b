"""Drills and progress in a notebook."""
