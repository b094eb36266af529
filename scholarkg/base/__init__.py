"""Plumbing that knows nothing of researchers."""
