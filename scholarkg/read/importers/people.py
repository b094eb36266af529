"""Authors and editors, from however a format lists them."""

from collections.abc import Sequence

from scholarkg.language import wordlists
from scholarkg.language.bylines import Byline, split_byline, split_items
from scholarkg.language.name_parts import givenness
from scholarkg.language.names import is_initials, is_particle
from scholarkg.language.organizations import listed_organization, organization_words
from scholarkg.language.signatures import Signature, roles_of
from scholarkg.language.text import has_cjk, words
from scholarkg.profile.model import Author, Person, Work


def sign(work: Work, bylines: Sequence[Byline], legend: str = "", orcids: Sequence[str | None] = ()) -> None:
    """Gives the work its authors. `legend` may explain their marks, and `orcids` has one for each byline."""
    work.authors = authors_of([signed for byline in bylines for signed in byline.names], legend)
    work.more_authors = any(byline.more for byline in bylines)
    for author, orcid in zip(work.authors, _each(bylines, orcids), strict=True):
        author.orcid = orcid


def authors_of(names: Sequence[Signature], legend: str = "") -> list[Author]:
    return [
        Author(one.name, one.other_names, family_name=one.family, corporate=one.corporate, role=role)
        for one, role in zip(names, roles_of(names, legend), strict=True)
    ]


def people_of(bylines: Sequence[Byline], orcids: Sequence[str | None] = ()) -> list[Person]:
    names = [signed for byline in bylines for signed in byline.names]
    return [
        Person(one.name, one.other_names, orcid, family_name=one.family, corporate=one.corporate)
        for one, orcid in zip(names, _each(bylines, orcids), strict=True)
    ]


def _each(bylines: Sequence[Byline], orcids: Sequence[str | None]) -> list[str | None]:
    """An iD belongs to nobody in particular where its item names several people."""
    stated = zip(bylines, orcids or [None] * len(bylines), strict=True)
    return [orcid if len(byline.names) == 1 else None for byline, orcid in stated for _ in byline.names]


def read_unsplit(text: str) -> Byline:
    """A name that its source marks as one whole. That is meant for bodies, but people are written so too."""
    [byline] = split_items([text])
    people = [signed for signed in byline.names if not signed.corporate]
    sure = sum(map(_is_surely_person, people))
    is_list = sure > len(byline.names) / 2 and (sure > 1 or not _names_body(text))
    if is_list or (byline.more and not people):
        return byline
    return Byline([Signature(text.removeprefix("the "), corporate=True)] if text else [])


def _names_body(text: str) -> bool:
    """Bodies are named after people and places too, as "Agnes Scott College" is."""
    common = wordlists.folded("organizations", "kinds", "units", "subjects", "legal-forms")
    return bool(listed_organization(text)) or not common.isdisjoint(organization_words(text))


def _is_surely_person(signed: Signature) -> bool:
    first, *rest = signed.name.split()
    if has_cjk(first):
        return len(signed.name) <= 4
    is_shaped = 0 < len(rest) < 4 and all(word[0].isupper() or is_particle(word) for word in rest)
    return is_shaped and (
        givenness(first) > 0 or ("." in first and is_initials(first)) or givenness(rest[-1]) < 0
    )


def own_name(text: str | None) -> tuple[str | None, list[str]]:
    """An owner's name as they write it, less titles and degrees, and the other names that it gives."""
    names = split_byline(text or "").names
    if len(names) == 1 and not names[0].corporate and set(words(names[0].name)) < set(words(text or "")):
        return names[0].name, names[0].other_names
    return text or None, []
