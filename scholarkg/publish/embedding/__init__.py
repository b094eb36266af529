"""Puts JSON-LD into a page, or into a site's head hook."""
