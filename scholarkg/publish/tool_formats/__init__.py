"""Formats that are not RDF: bibliographies of a graph's works, and one profile as a JSON Resume."""
