"""Hangman's widgets."""
