"""Profiles in formats that are not RDF. Each module has `write(profiles) -> str`."""
