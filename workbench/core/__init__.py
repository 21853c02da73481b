"""What every other package rests on: errors, the list of games, storage, compiling and long work."""
