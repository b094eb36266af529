"""Whose page this is, and where else they are found."""
