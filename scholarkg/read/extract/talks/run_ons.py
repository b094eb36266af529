"""Lines that run many seminars and conferences together, as economists list them by year."""

from bisect import bisect_left
from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.layout import cut
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.talks.fields import is_unit, outside_brackets

RUN = 3  # names on one line
_SEPARATOR = lazy(r"[()\[\]\t]|[,;:·•]\s|(?<=\)) and ")
_BRACKETED = lazy(r"\([^()]*\)")
_REMARKS = lazy(r"(?:\([^()]{0,80}\)|[\s*†‡.]){1,8}$")
_LEAD = lazy(r"\s*(?:and |[Aa]lso )?(?:(?:[Pp]resented|[Gg]iven) )?(?:at )?(?:the )?")
_LONGEST_NAME = 200  # characters
_SURE = 0.8


def has_semicolons(line: Line) -> bool:
    return "; " in _BRACKETED.sub("", line.text)


def count_hosts(entry: Entry) -> int:
    """How many events and whole institutions a line names, or 0 if it reads as one occasion."""
    hosts = [field for field in outside_brackets(entry.all("event", "org")) if not is_unit(field)]
    hosts = [host for host in hosts if host.row == hosts[0].row]
    if not hosts:
        return 0
    places, dates = outside_brackets(entry.all("place")), entry.all("date")
    early = hosts[:RUN][-1].start
    if any(title.row == hosts[0].row and title.start < early for title in entry.all("title")):
        are_events = sum(host.label == "event" and "event" in cues_in(host.text) for host in hosts) >= RUN
        is_listed = len(hosts) > RUN or are_events or ", and " in hosts[-1].before(10)
        return len(hosts) if is_listed and not places else 0
    has_one_day = len(dates) == 1 and not dates[0].text[:4].isdigit()
    is_one = (has_one_day and len(hosts) <= RUN) or len(hosts) <= 2 * len(places)
    return 0 if is_one and not has_semicolons(hosts[0].line) else len(hosts)


def split_run(entry: Entry) -> Iterator[Entry]:
    """Punctuation parts such names more reliably than the tagger does."""
    hosts = entry.all("event", "org")
    first = hosts[0]
    titles = [t for t in entry.all("title") if t.row != first.row or t.end <= first.start][:1]
    leading = next((f for f in entry.all("date") if (f.row, f.start) < (first.row, first.start)), None)
    for row, line in {host.row: host.line for host in hosts}.items():
        own = sorted((field for field in entry.fields if field.row == row), key=lambda field: field.start)
        starts = [field.start for field in own]
        opening = first.start if titles and titles[0].row == row else 0
        for start, end in _pieces(line, own, opening):
            inside = own[bisect_left(starts, start) : bisect_left(starts, end)]
            if name := _name_in(Field("event", line, row, start, end, 0.7), inside):
                details = [f for f in inside if f.label == "date" or _is_place_of(name, f, end)]
                yield Entry([cut(line, start, end)], [*titles, name, *details], leading or entry.year)


def _is_place_of(name: Field, field: Field, end: int) -> bool:
    return field.label == "place" and name.end <= field.start and field.end <= end


def _pieces(line: Line, fields: list[Field], start: int) -> Iterator[tuple[int, int]]:
    """The stretches between separators. A label such as "2024:" is none."""
    sure = [field for field in fields if field.confidence > _SURE]
    bound = {at for field in sure for at in range(field.start, field.end)}
    bound |= {field.start - 2 for field in sure if field.label in ("date", "place")}
    by_semicolons, in_brackets = has_semicolons(line), False
    for mark in _SEPARATOR.finditer(line.text, start):
        sign = mark[0][0]
        if sign in "()[]":
            in_brackets = sign in "(["
        elif sign == ":":
            start = start or mark.end()
        elif not in_brackets and not (sign == "," and (by_semicolons or mark.start() in bound)):
            yield start, mark.start()
            start = mark.end()
    yield start, len(line.text)


def _name_in(piece: Field, inside: list[Field]) -> Field | None:
    """The piece without its dates, place and remarks."""
    for field in outside_brackets(inside):
        if field.label == "date" and field.start == piece.start:
            piece.start = field.end + 1
        elif field.label in ("date", "place") and field.start > piece.start and field.before(2) == ", ":
            piece.end = min(piece.end, field.start - 2)
    text = _REMARKS.sub("", piece.line.text[piece.start : min(piece.end, piece.start + _LONGEST_NAME)])
    name = _LEAD.sub("", text, count=1)
    piece.start, piece.end = piece.start + len(text) - len(name), piece.start + len(text)
    return piece if sum(map(str.isalpha, name)) > 1 and not name.islower() else None
