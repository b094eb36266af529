"""Publications. `reader` is the way in; the others correct the tagger from the layout."""
