"""The contact details on a sheet, which are neither sent to a model nor written to the marks file."""

from scholarkg.profile.contact_details import Stretch, contact_stretches
from scholarkg.read.marks.sheet import Sheet


def hidden_stretches(sheet: Sheet) -> list[Stretch]:
    """In order, and each within one line."""
    texts = [line.text for line in sheet.lines]
    return [
        (sheet.bounds(row)[0] + start, sheet.bounds(row)[0] + end)
        for row, text in enumerate(texts)
        for start, end in contact_stretches(text, texts[row - 1] if row else "")
    ]
