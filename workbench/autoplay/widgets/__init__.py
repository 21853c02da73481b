"""Live play in a notebook."""
