"""Works as CSL-JSON, for Pandoc, Zotero and other citation processors."""

from typing import Any

from scholarkg.profile.kinds import name_of
from scholarkg.profile.model import Person, Work
from scholarkg.publish.tool_formats.common import name_parts, short_title, to_json


def write(works: dict[str, Work]) -> str:
    return to_json([item_of(key, work) for key, work in works.items()])


def item_of(key: str, work: Work) -> dict[str, Any]:
    venue = work.venue
    return {
        "id": key,
        "citation-key": key,
        "type": name_of("csl", work),
        "title": work.title,
        "author": [*map(_name, work.authors), *[{"literal": "others"}] * work.more_authors],
        "editor": list(map(_name, work.editors)),
        "issued": work.date and {"date-parts": [[int(part) for part in work.date.split("-")]]},
        "container-title": venue and (work.proceedings or venue.name),
        "container-title-short": short_title(work),
        "event-place": work.location,
        "volume": work.volume,
        "number" if work.type in ("report", "patent") else "issue": work.issue,
        "page": work.pages,
        "publisher": work.publisher and work.publisher.name,
        "status": work.status,
        "DOI": work.doi,
        "ISBN": work.isbn,
        "ISSN": venue and venue.issn,
        "URL": work.url,
        "abstract": work.abstract,
        "custom": {field: getattr(work, field) for field in ("arxiv", "pdf", "code", "slides", "awards")},
    }


def _name(person: Person) -> dict[str, str]:
    if person.corporate:
        return {"literal": person.name}
    return dict(zip(("given", "family", "suffix"), name_parts(person), strict=True))
