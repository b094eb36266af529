"""Keeps users' text from steering a terminal or a spreadsheet."""

import re

# C0 and C1 codes but tab and newline, and the marks that reverse the direction of text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")


def for_terminal(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def printable_line(text: str) -> str:
    """With a space for each line break, tab or other character that does not print."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def starts_formula(cell: str) -> bool:
    return bool(_FORMULA.match(cell))
