"""The stages in order, their settings and the Python API."""
