"""Pictures of tiles, of training and of what a reader sees."""
