"""Profiles into triples, and the check of those against the shapes."""
