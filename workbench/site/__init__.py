"""The lessons and the games as static files. `build.py` writes them, and `browser/` runs in them."""
