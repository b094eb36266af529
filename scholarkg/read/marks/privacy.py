"""The contact details on a sheet, which are neither sent to a model nor written to the marks file."""

from scholarkg.profile import contact_details as details
from scholarkg.read.marks.sheet import Sheet


def hidden_stretches(sheet: Sheet) -> list[tuple[int, int]]:
    """In order, and each within one line."""
    patterns = details._MAIL, details._PHONE, details._STREET, details._BIRTH
    return sorted(found.span() for one in patterns for found in one.finditer(sheet.text))
