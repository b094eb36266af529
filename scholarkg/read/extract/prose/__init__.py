"""Facts in sentences: biographies, news and remarks. `reader` is the way in."""
