"""RIS, as reference managers and publishers write it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rispy import RisParser

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.language.bylines import Byline, split_items
from scholarkg.language.citations import plain_names
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.model import Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.people import people_of, read_unsplit, sign
from scholarkg.read.importers.records import Record, tidy
from scholarkg.read.importers.settling import settle

_LOOSE_TAG = re.compile(r"^([A-Z][A-Z0-9])[ \t]{1,3}[-–—](?: |$)")
# One list, whose order must be kept, may be written under both tags.
_SAME_TAGS = {"A1": "AU", "A2": "ED"}


def read(text: str, file: str) -> Reading:
    diagnostics: list[Diagnostic] = []
    records = list(_records(text, file, diagnostics))
    works = [work for record in records if (work := _work(record, diagnostics))]
    return fields.bibliography(works, diagnostics, file, "RIS", any_whole=bool(records))


def _records(text: str, file: str, diagnostics: list[Diagnostic]) -> Iterator[Record]:
    """rispy reads the lines. Its own records have no positions, and it drops one that lacks its end."""
    parser = RisParser()
    tags: dict[str, list[list[str]]] = defaultdict(list)
    start, value = 0, [""]
    for number, line in enumerate([*text.split("\n"), "TY  - "], 1):
        tag, content = parser.parse_line(_LOOSE_TAG.sub(r"\1  - ", line))
        if tag in ("TY", "ER") and tags:
            record = Record({name: [" ".join(v) for v in values] for name, values in tags.items()}, file)
            record.source = Source(file, start, number - (tag == "TY"))
            if tag == "ER":
                yield record
            else:
                hint = 'end it with the line "ER  - ", if nothing is missing'
                diagnostics.append(fields.skipped("the entry is cut off", record.source, hint))
            tags.clear()
        if tag and tag != "ER":
            start, value = start if tags else number, [content]
            tags[_SAME_TAGS.get(tag, tag)].append(value)
        elif tags:
            value.append(content)


def _work(record: Record, diagnostics: list[Diagnostic]) -> Work | None:
    text, source = record.text, record.source
    kind = kind_of("ris", text("TY"))
    whole = kind.work in ("book", "thesis", "report")
    title = fields.without_markup(text("TI", "T1", "CT", "ST") or (text("BT") if whole else None))
    if not title:
        diagnostics.append(fields.skipped("the entry has no title", source, 'add a line "TI  - The title"'))
        return None
    serial = text("SN")
    # For other types, Web of Science writes affiliations under C3.
    proceedings = text("C3") if kind.venue == "conference" else None
    container = None if whole else text("JF", "T2", "JO", "BT") or proceedings
    first, last = text("SP"), text("EP")
    pages = f"{first}-{last}" if first and last and "-" not in first else first
    work = Work(
        title=title,
        type=kind.work,
        editors=people_of(_names(record, "ED")),
        venue=fields.venue(container, kind.venue, None if whole else text("JA", "J2", "J1"), serial),
        status="In press" if text("TY") == "INPR" else None,
        volume=text("VL", "VO"),
        issue=text("IS"),
        pages=None if whole else pages or text("C7"),
        publisher=fields.organization(text("PB"), source),
        isbn=serial if kind.work in ("book", "chapter") and not fields.issn_of(serial) else None,
        url=_address(text("UR")),
        pdf=_address(text("L1")),
        abstract=fields.without_markup(text("AB", "N2")),
        source=source,
    )
    sign(work, _names(record, "AU"), text("N1") or "")
    fields.add_date(work, text("PY", "Y1", "DA"), diagnostics)
    if (day := fields.date_of(text("DA"))) and day.startswith(work.date or ""):
        work.date = day
    fields.add_doi(work, text("DO", "DI"), diagnostics)
    return settle(work, text("N1"))


def _names(record: Record, tag: str) -> list[Byline]:
    """Reference managers end the name of a body with a comma."""
    texts = list(map(plain_names, record.texts(tag)))
    return [
        read_unsplit(text[:-1]) if text.endswith(",") else byline
        for text, byline in zip(texts, split_items(texts), strict=True)
    ]


def _address(text: str | None) -> str | None:
    """The first of several, unless it names a file on the writer's own disk."""
    first = tidy(re.split(r";(?= ?http)| ", text or "")[0])
    return first if first.startswith(("http://", "https://")) else None
