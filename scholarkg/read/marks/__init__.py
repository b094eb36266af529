"""Marks say which words of a page are which field of which entry. One builder turns them into a `Profile`.

A `Sheet` is the text that can be marked. `notation` reads and writes marks as quotations from it.
"""
