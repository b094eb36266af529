"""Reading one node: its text, its neighbours, and what kind of thing it is."""

import re
from functools import lru_cache
from typing import Literal

import pyoxigraph

from scholarkg.rdf.graph import Link, Node, Value

Kind = Literal["person", "work", "organisation", "venue", "topic", "grant", "project", "event"]

KINDS: dict[Kind, tuple[str, ...]] = {
    "person": ("Person", "foaf:Person"),
    "work": (
        *("ScholarlyArticle", "Article", "Book", "Chapter", "Thesis", "Report", "Dataset"),
        *("CreativeWork", "SoftwareSourceCode"),
    ),
    "organisation": ("Organization", "CollegeOrUniversity", "foaf:Organization"),
    "venue": ("CreativeWorkSeries", "Periodical"),
    "topic": ("DefinedTerm",),
    "grant": ("MonetaryGrant", "Grant"),
    "project": ("ResearchProject",),
    "event": ("Event", "ConferenceEvent"),
}

_KIND_OF_TYPE = {name: kind for kind, names in KINDS.items() for name in names}
_NAMING = ("name", "foaf:name", "headline", "roleName", "award", "value")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


def kind_of(node: Node) -> Kind | None:
    return next((_KIND_OF_TYPE[name] for name in node.types if name in _KIND_OF_TYPE), None)


def as_text(value: Value) -> str:
    if isinstance(value, Node | Link):
        return value.iri
    if isinstance(value, bool):  # as it is saved
        return str(value).lower()
    return value.value if isinstance(value, pyoxigraph.Literal) else str(value)


def texts(node: Node, *terms: str) -> list[str]:
    stated = (value for term, value, _ in node.facts() if term in terms)
    return list(dict.fromkeys(as_text(value) for value in stated if not isinstance(value, Node)))


def text(node: Node, term: str) -> str:
    for name, value, _ in node.facts():
        if name == term and not isinstance(value, Node):
            return value if isinstance(value, str) else as_text(value)
    return ""


def linked(node: Node, *terms: str) -> list[Node]:
    return [*{value: None for term, value, _ in node.facts() if term in terms and isinstance(value, Node)}]


def addresses(node: Node, *terms: str) -> list[str]:
    """A homepage is also the IRI of the page's node, so nodes count here."""
    stated = (as_text(value) for term, value, _ in node.facts() if term in terms)
    return list(dict.fromkeys(filter(is_web_address, stated)))


def is_web_address(candidate: str) -> bool:
    """Nothing else ever becomes a link."""
    return _WEB_ADDRESS.fullmatch(candidate) is not None


def is_role(node: Node) -> bool:
    return any(name.endswith("Role") for name in node.types)


def is_group(node: Node) -> bool:
    return "foaf:Group" in node.types


def name_of(node: Node) -> str:
    if "ListItem" in node.types and is_role(node):
        return " ".join(["Author", *texts(node, "position")])
    return next(filter(None, (text(node, term) for term in _NAMING)), "") or local_name(node.iri)


def local_name(iri: str) -> str:
    return re.split(r"[#/:]", iri.rstrip("#/:"))[-1] or iri


@lru_cache(maxsize=4096)
def in_words(term: str) -> str:
    """`ScholarlyArticle` as "Scholarly article"."""
    return _WORD_START.sub(" ", local_name(term)).replace("_", " ").capitalize()
