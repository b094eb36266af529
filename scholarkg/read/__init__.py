"""Anything into a `Profile`: documents, then extract, importers, sites and inputs."""
