"""Editing the user's dictionary, in a widget or on the command line."""
