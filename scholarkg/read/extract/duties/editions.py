"""The short ways of listing a meeting's years, as in "ABC'{24,25}" or "ABC-25", spelt out in full."""

import re
from bisect import bisect_right

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line

_YY = r"[012]\d(?![\d\w])"
_YEARS = rf"['’‘]?{_YY}(?:['’]?(?:[,/–-] ?| (?=['’‘])|(?=['’]\d))['’‘]?{_YY}){{0,11}}"
_SHORTHAND = lazy(
    rf"(?<=[A-Za-z]) ?['’‘]?\{{(?P<braced>{_YEARS})['’]?\}}"
    rf"|(?<=[A-Za-z]) ?(?P<marked>(?=['’‘]){_YEARS})"
    rf"|(?:(?<=[A-Z]{{2}})|(?<=[A-Z]{{2}}[a-z]))[ -]?(?P<bare>(?=[12]){_YEARS})(?=$|[,;.)]| \()"
    r"|(?<=[A-Za-z])['’‘-]?(?P<full>20[012]\d)(?!\w)"
    r"| ?\((?:[x×] ?\d\d?|\d\d? ?[x×]?)\)"  # how many times
)


def with_full_years(line: Line) -> Line:
    text, position = "", 0
    ends, shifts = [0], [0]
    for found in _SHORTHAND.finditer(line.text):
        text += line.text[position : found.start()] + _spelt(found)
        position = found.end()
        ends.append(position)
        shifts.append(len(text) - position)
    text += line.text[position:]
    if text == line.text or not text.strip():
        return line

    def moved(offset: int) -> int:
        return min(len(text), offset + shifts[bisect_right(ends, offset) - 1])

    spans = tuple(replace(span, start=moved(span.start), end=moved(span.end)) for span in line.spans)
    return replace(line, text=text, spans=tuple(span for span in spans if span.start < span.end))


def _spelt(found: re.Match[str]) -> str:
    if found["full"]:
        return f" {found['full']}"
    short = found["braced"] or found["marked"] or found["bare"] or ""
    pieces = re.findall(r"([–-]?)\W*?(\d\d)", short)
    return "".join(
        f"{'-' if dash else ', ' if index else ' '}20{year}" for index, (dash, year) in enumerate(pieces)
    )
