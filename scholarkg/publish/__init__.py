"""A graph into files, pages, stores and answers."""
