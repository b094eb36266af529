"""The public ORCID record of an iD that the user's own sources give. People are never searched by name."""

from typing import Any

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.pace import Rate
from scholarkg.profile.model import Profile
from scholarkg.read.importers import orcid
from scholarkg.read.importers.records import Record
from scholarkg.refine.enrich.service import Service

ADDRESS = "https://pub.orcid.org/v3.0"
RATE = Rate(12, 1)

_BATCH = 100  # works in one request, at most


def look_up(identifier: str, service: Service) -> Profile | None:
    record = service.ask(f"/{identifier}/record")
    if not record:
        return None
    _complete_works(record, identifier, service)
    try:
        return orcid.read_data(record, service.name).profile
    except InvalidDataError:  # nothing in it is public
        return None


def _complete_works(record: dict[str, Any], identifier: str, service: Service) -> None:
    """A record only summarises its works. Their authors, with their iDs, come in batches."""
    summaries = {
        summary.text("put-code"): summary for summary in Record(record, service.name).find("work-summary")
    }
    codes = [code for code in summaries if code and code.isdecimal()]
    for start in range(0, len(codes), _BATCH):
        reply = service.ask(f"/{identifier}/works/{','.join(codes[start : start + _BATCH])}")
        for work in Record(reply, service.name).find("work"):
            summary = summaries.get(work.text("put-code"))
            if summary and isinstance(summary.value, dict):
                summary.value.update({field: work.data.get(field) for field in ("contributors", "citation")})
