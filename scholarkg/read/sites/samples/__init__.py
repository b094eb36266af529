"""Keeps the sample content of templates out of the graph. It is judged by content, never by file name."""
