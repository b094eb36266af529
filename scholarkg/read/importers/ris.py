"""RIS, as reference managers and publishers write it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rispy import RisParser

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.model import Person, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.records import Record, tidy

_LOOSE_TAG = re.compile(r"^([A-Z][A-Z0-9])[ \t]{1,3}[-–—](?: |$)")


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
            tags[tag].append(value)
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
    dates = [
        fields.checked_date(text("PY", "Y1", "DA"), source, diagnostics) or "",
        fields.date_of(text("DA")) or "",
    ]
    year = next(filter(None, dates), "")[:4]
    serial = text("SN")
    container = None if whole else text("JF", "T2", "JO", "BT")
    editors = map(fields.inverted_author, record.texts("ED", "A2"))
    work = Work(
        title=title,
        type=kind.work,
        authors=[one for one in map(fields.inverted_author, record.texts("AU", "A1")) if one.name],
        editors=[
            Person(name=e.name, family_name=e.family_name, corporate=e.corporate) for e in editors if e.name
        ],
        date=max((date for date in dates if date.startswith(year)), key=len) or None,
        venue=fields.venue(container, kind.venue, None if whole else text("JA", "J2", "J1"), serial),
        status="In press" if text("TY") == "INPR" else None,
        volume=text("VL", "VO"),
        issue=text("IS"),
        pages=None if whole else fields.pages_of("-".join(filter(None, (text("SP"), text("EP"))))),
        publisher=fields.organization(text("PB"), source),
        doi=fields.checked_doi(text("DO", "DI"), source, diagnostics),
        isbn=serial if kind.work in ("book", "chapter") and not fields.issn_of(serial) else None,
        url=_address(text("UR")),
        pdf=_address(text("L1")),
        abstract=fields.without_markup(text("AB", "N2")),
        source=source,
    )
    return fields.settle(work)


def _address(text: str | None) -> str | None:
    """The first of several, unless it names a file on the writer's own disk."""
    first = tidy(re.split(r";(?= ?http)| ", text or "")[0])
    return first if first.startswith(("http://", "https://")) else None
