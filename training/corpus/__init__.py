"""Real pages with model-labelled marks. Only pointers to the pages, and positions in them, are kept here."""
