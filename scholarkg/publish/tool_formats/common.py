"""What these formats share: the works with their keys, the parts of a name, and JSON text."""

import json
import re
from collections import Counter
from typing import Any

from scholarkg.graph.view.index import Index
from scholarkg.graph.view.works import work_of
from scholarkg.language.names import is_initials, split_name
from scholarkg.language.terms import terms
from scholarkg.language.text import fold
from scholarkg.language.text import key as text_key
from scholarkg.profile.model import Person, Work
from scholarkg.publish.choosing import date_of
from scholarkg.rdf.graph import Node

_YEAR = re.compile(r"(?:19|20)\d\d")
_RUN_OF_INITIALS = re.compile(r"(?<!\S)[A-Z]{2,3}(?!\S)")
_USABLE_KEY = re.compile(r"""[^\s,{}()"#%'=\\~@]+""")


def keyed_works(index: Index, chosen: list[Node]) -> dict[str, Work]:
    """Newest first. Keys are given out over the whole graph, so that no filter changes one."""
    works = {node: dated_work(node) for node in index.publications()}
    keys: dict[Node, str] = {}
    taken: Counter[str] = Counter()
    # Imported keys go first, and then older works, so that a new paper takes no other's key.
    for node in sorted(works, key=lambda n: (not works[n].citation_key, works[n].date or "~", n.iri)):
        own = works[node].citation_key or ""
        stem = key = own if _USABLE_KEY.fullmatch(own) else _new_key(works[node])
        while taken[key.lower()]:  # BibTeX ignores the case of keys
            taken[stem.lower()] += 1
            key = f"{stem}-{taken[stem.lower()]}"
        taken[key.lower()] += 1
        keys[node] = key
    return {keys[node]: works[node] for node in newest_first(index, chosen)}


def dated_work(node: Node) -> Work:
    work = work_of(node)
    work.date = date_of(node)
    return work


def newest_first(index: Index, works: list[Node]) -> list[Node]:
    return sorted(index.by_name(works), key=lambda work: date_of(work) or "", reverse=True)


def short_title(work: Work) -> str | None:
    """The venue's acronym or abbreviation. Its other spellings may name another year."""
    if not work.venue or not work.venue.other_names:
        return None
    year = (work.date or "")[:4]
    names = [
        name for name in (work.venue.name, *work.venue.other_names) if set(_YEAR.findall(name)) <= {year}
    ]
    shortest = min(names, key=len, default="")
    return (
        shortest if 0 < len(text_key(shortest)) < len(text_key(work.proceedings or work.venue.name)) else None
    )


def _new_key(work: Work) -> str:
    people = work.authors or work.editors
    parts = (name_parts(people[0])[1] if people else "", (work.date or "")[:4], *terms(work.title)[:1])
    return re.sub("[^a-z0-9]", "", fold("".join(parts)))[:60] or "work"


def name_parts(person: Person) -> tuple[str, str, str]:
    """Given name, family name and suffix. A name that does not split that way is all family name."""
    family = person.family_name or split_name(person.name)[1]
    if person.family_name and person.name.startswith(f"{family} ") and not person.name.endswith(family):
        return person.name.removeprefix(f"{family} "), family, ""
    given, found, suffix = person.name.rpartition(f" {family}")
    if person.corporate or not family or not found or suffix[:1] not in ("", " ", ","):
        return "", person.name, ""
    if not person.name.isupper():  # styles would cut "BS" to "B."
        given = _RUN_OF_INITIALS.sub(
            lambda run: ". ".join(run[0]) + "." if is_initials(run[0]) else run[0], given
        )
    return given, family, suffix.strip(", ")


def to_json(value: Any) -> str:
    return json.dumps(without_empty(value), ensure_ascii=False, indent=2) + "\n"


def without_empty(value: Any) -> Any:
    if isinstance(value, list):
        return [without_empty(item) for item in value]
    if isinstance(value, dict):
        pairs = ((name, without_empty(item)) for name, item in value.items())
        return {name: item for name, item in pairs if item or item is False}
    return value
