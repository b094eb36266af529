"""IRIs made from a thing's own content, so that they survive edits elsewhere in the input."""

import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote, urldefrag, urlsplit

from pyoxigraph import NamedNode

from scholarkg.base.diagnostics import Source, failure
from scholarkg.language.text import words
from scholarkg.rdf.graph import Link, Node
from scholarkg.rdf.terms import SAME_AS

_SLUG_LENGTH = 80
_HASH_LENGTH = 8
_NOT_IN_IRI = re.compile(r'[\x00-\x20"<>\\^`{|}\x7f-\xa0]|%(?![0-9A-Fa-f]{2})')
_WEB = re.compile(r"(https?://[^/?#\s]+)(.*)", re.IGNORECASE | re.DOTALL)


@lru_cache(maxsize=1 << 16)
def slug(text: str) -> str:
    """Lower-case words joined by hyphens. Scripts other than Latin keep their letters, as IRIs may."""
    joined = "-".join(words(text)).replace("+", "-plus").replace("#", "-sharp")
    if len(joined) > _SLUG_LENGTH:
        joined = joined[: _SLUG_LENGTH + 1].rpartition("-")[0] or joined[:_SLUG_LENGTH]
    return joined if joined.isascii() else unicodedata.normalize("NFC", joined)


def content_key(text: str | None) -> str:
    """Equal for spellings of one label. Outside Latin script the marks tell words apart, so they stay."""
    folded = " ".join(words(text or ""))
    return folded if folded and folded.isascii() else (text or "").casefold()


def address(text: str | None) -> Link | str | None:
    """A web address as an IRI. Anything else stays text, which the shapes then report."""
    match = _WEB.fullmatch(text.strip()) if text else None
    if not match:
        return text
    path, mark, fragment = match[2].partition("#")
    rest = (path + mark + fragment.replace("#", "%23")).replace("[", "%5B").replace("]", "%5D")
    iri = match[1] + _NOT_IN_IRI.sub(lambda found: quote(found[0]), rest)
    return Link(iri) if _is_iri(iri) else text


def document_of(homepage: str | None) -> str | None:
    """The IRI of the page at an address."""
    link = address(homepage)
    if not isinstance(link, Link):
        return None
    document = link.iri.partition("#")[0]
    return document if urlsplit(document)[2:4] != ("", "") else document + "/"


def namespace_of(base: str) -> str:
    """What slugs are appended to."""
    if not (_is_iri(base) and re.match(r"\w+://|urn:|tag:", base)) or urldefrag(base).fragment:
        raise failure(
            f'the base "{base}" is not an absolute IRI without a fragment',
            hint="give the address of your page, such as https://example.org/",
        )
    return base if base.endswith(("#", ":")) else (document_of(base) or base) + "#"


def _is_iri(text: str) -> bool:
    try:
        NamedNode(text)
    except ValueError:
        return False
    return True


class Minter:
    """Hands out one node for each thing. IRIs are final only after `finish`, which has seen every clash."""

    def __init__(self) -> None:
        self._nodes: dict[tuple[str, Hashable], Node] = {}
        self._aliases: list[tuple[str, str, Node]] = []

    def node(
        self, iri: str, key: Hashable, types: tuple[str, ...], source: Source | None
    ) -> tuple[Node, bool]:
        """The node that wants `iri` and has the content `key`, and whether it is new."""
        known = self._nodes.get((iri, key))
        if known is not None:
            return known, False
        node = self._nodes[iri, key] = Node(iri, types, source)
        return node, True

    def alias(self, node: Node, iris: Iterable[str], since: str) -> None:
        """IRIs that the node had, or would have had, with fewer entries. Each goes to its earliest claim."""
        self._aliases += [(iri, since, node) for iri in dict.fromkeys(iris)]

    def finish(self) -> dict[str, Node]:
        nodes: dict[str, Node] = {}
        contested = set()
        for (iri, _), node in self._nodes.items():
            if nodes.setdefault(iri, node) is not node:
                contested.add(iri)
        rivals: dict[str, list[tuple[str, Node]]] = {}
        for (iri, key), node in self._nodes.items():
            if iri in contested:
                nodes.pop(iri, None)
                digest = sha256(_spell(key).encode(errors="replace")).hexdigest()
                # No slug holds two hyphens in a row, so a hashed IRI cannot meet a plain one.
                rivals.setdefault(f"{iri}--{digest[:_HASH_LENGTH]}", []).append((digest, node))
        for iri, claims in rivals.items():
            for digest, node in claims:
                node.iri = iri if len(claims) == 1 else iri + digest[_HASH_LENGTH:]
                nodes[node.iri] = node
        self._link_aliases(nodes)
        return nodes

    def _link_aliases(self, nodes: dict[str, Node]) -> None:
        claims: dict[str, list[tuple[str, Node]]] = {}
        for iri, since, node in self._aliases:
            if iri not in nodes:
                claims.setdefault(iri, []).append((since, node))
        for iri, rivals in claims.items():
            (since, node), *later = sorted(rivals, key=lambda claim: claim[0])
            if not later or since < later[0][0]:
                node.add(SAME_AS, Link(iri))


def _spell(key: Hashable) -> str:
    """Unlike `repr`, the same in every release of Python."""
    if isinstance(key, tuple):
        return "(" + ",".join(map(_spell, key)) + ")"
    return "" if key is None else f"{len(str(key))}:{key}"
