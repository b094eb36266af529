"""Runs Jekyll's Liquid, to learn what a page shows.

python-liquid evaluates every expression. The blocks are walked here, since it has no notion of a
condition that cannot be told, nor of the line that a text came from. `syntax` is cheap to import.
"""
