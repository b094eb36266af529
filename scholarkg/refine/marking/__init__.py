"""Has a language model mark pages, and writes the marks file that the other commands apply."""
