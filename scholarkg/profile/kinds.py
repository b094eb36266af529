"""The kinds of work, to and from each format's names for them."""

from typing import NamedTuple, cast

from scholarkg.base.tables import read_table
from scholarkg.language.venues import venue_type
from scholarkg.profile.model import VenueType, Work, WorkType

_NAMES: dict[str, dict[str, list[str]]] = read_table("profile/kinds.toml")


class Kind(NamedTuple):
    work: WorkType
    venue: VenueType | None = None
    status: str | None = None


def kind_of(vocabulary: str, name: str | None) -> Kind:
    name = (name or "").lower().replace("_", "-")
    kind = next((kind for kind, names in _NAMES[vocabulary].items() if name in names), "other")
    if kind == "preprint":
        return Kind("article", status="Working paper" if name == "working-paper" else "Preprint")
    work, _, venue = kind.partition("/")
    return Kind(cast(WorkType, work), cast(VenueType, venue) or None)


def name_of(vocabulary: str, work: Work) -> str:
    kind: str = work.type
    if work.type == "chapter" or (work.type == "article" and work.venue and work.venue.type == "book"):
        kind = "chapter/book"
    elif work.type == "article" and work.venue:
        known = work.venue.type or venue_type(work.venue.name, *work.venue.other_names)
        kind = f"article/{known}" if known else "article"
    return _NAMES[vocabulary][kind][0]
