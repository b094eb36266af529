"""Readers of the structured files that researchers already keep. Each has `read(text, file)`."""
