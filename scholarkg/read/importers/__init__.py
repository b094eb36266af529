"""Readers of the structured files that researchers already keep.

A format of its own has `read(text, file)`, and one in JSON or YAML has `read_data(value, file)`.
"""
