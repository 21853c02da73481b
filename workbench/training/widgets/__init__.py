"""Collecting, labelling and reviewing tiles, and training a reader on them."""
