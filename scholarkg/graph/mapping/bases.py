"""The namespaces of a graph, chosen so that separate exports never give two people one IRI."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from urllib.parse import urldefrag

from scholarkg.graph.mapping.iris import address, document_of, namespace_of
from scholarkg.identity.mentions import roles_of
from scholarkg.language.periods import PRESENT
from scholarkg.language.text import key
from scholarkg.profile.fields import label, sections
from scholarkg.profile.model import Organization, Position, Profile, Study
from scholarkg.profile.values import has_orcid_check_digit
from scholarkg.rdf.graph import Link

COMMON_BASE = "urn:scholarkg:"

_DIGEST_LENGTH = 12
UNDATED = "9"  # sorts after every date


class Bases:
    """`owners` has one profile for each person, and `labs` for each lab; `bibliographies` have no owner."""

    def __init__(
        self,
        owners: Sequence[Profile],
        labs: Sequence[Profile],
        bibliographies: Sequence[Profile],
        base: str | None,
        group: Organization | None,
    ) -> None:
        self._base = base
        self._claims = Counter(document_of(owner.homepage) for owner in (*owners, *labs))
        profiles = owners or bibliographies
        self._is_group = len(profiles) > 1 or group is not None or bool(labs)
        stated = namespace_of(base) if base else _at(group.url) if group else None
        if len(labs) == 1:
            stated = stated or _at(labs[0].homepage) or self._of(labs[0])
        self._is_scattered = self._is_group and not stated
        alone = self._of(profiles[0]) if profiles and not self._is_group else None
        self.shared = stated or alone or COMMON_BASE

    def of_people_in(self, profile: Profile) -> str:
        """In a group with no address, each member lends their own to the people whom they name."""
        return self._of(profile) if self._is_scattered else self.shared

    def of_owner_alone(self, owner: Profile) -> str | None:
        """The namespace in which the owner is `me`, if their homepage gives them one."""
        document = document_of(owner.homepage)
        if not document or self._claims[document] > 1 or (_fragment(owner.homepage) and not self._base):
            return None
        if not self._is_group:
            return self.shared
        return f"{document}#" if self._base in (None, COMMON_BASE) and f"{document}#" != self.shared else None

    def page_of_lab(self, lab: Profile) -> str | None:
        return None if _fragment(lab.homepage) else document_of(lab.homepage)

    def _of(self, profile: Profile) -> str:
        is_shared = self._claims[document_of(profile.homepage)] > 1 and not _fragment(profile.homepage)
        return (None if is_shared else _at(profile.homepage)) or f"{COMMON_BASE}{_particular(profile)}:"


def _at(url: str | None) -> str | None:
    """A fragment may be all that tells two people on one page apart."""
    document, fragment = document_of(url), _fragment(url)
    return document and (f"{document}#{fragment}/" if fragment else f"{document}#")


def _fragment(url: str | None) -> str:
    link = address(url)
    return urldefrag(link.iri).fragment.strip("/!") if isinstance(link, Link) else ""


def _particular(profile: Profile) -> str:
    """What sets an owner apart from namesakes, and stays the same as their record grows."""
    if profile.orcid and has_orcid_check_digit(profile.orcid):
        return profile.orcid
    earliest = min(
        [_described(role) for role in roles_of(profile)]
        or [(work.date or UNDATED, work.title) for work in profile.works]
        or [(UNDATED, label(fact)) for name in sections() for fact in getattr(profile, name)]
        or [(UNDATED, profile.bio or "")],
        key=lambda fact: (fact[0][:4], fact[0][4:] or UNDATED, key(fact[1])),
    )
    text = f"{key(profile.name or '')}|{earliest[0][:4]}|{key(earliest[1])}"
    return sha256(text.encode(errors="replace")).hexdigest()[:_DIGEST_LENGTH]


def _described(role: Position | Study) -> tuple[str, str]:
    when = role.start or (role.end if role.end != PRESENT else None) or UNDATED
    what = [role.title] if isinstance(role, Position) else [role.level or role.degree, role.field]
    return when, " ".join(filter(None, [role.organization.name if role.organization else None, *what]))
