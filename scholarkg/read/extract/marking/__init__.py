"""A trained model marks a page: words, then spans among them, then the entries that spans form."""

from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"
