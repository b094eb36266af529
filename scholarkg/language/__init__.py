"""Text as people write it: names, dates, degrees, identifiers and LaTeX."""
