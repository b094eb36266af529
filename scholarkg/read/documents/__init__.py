"""Page formats, each read into the same `Document`."""
