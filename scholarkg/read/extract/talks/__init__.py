"""Talks and posters. `reader` is the way in."""
