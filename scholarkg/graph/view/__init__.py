"""Works and people, read back out of a graph: our own, a saved one, or one from elsewhere."""
