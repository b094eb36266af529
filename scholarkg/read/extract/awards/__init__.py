"""Honours and grants. `reader` is the way in."""
