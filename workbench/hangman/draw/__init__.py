"""Pictures of hangman."""
