"""Which people are one. Evidence is taken from the strongest to the weakest, and a name alone is none."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from scholarkg.identity.bylines import align, best_fit, fullest, fullness, script_of
from scholarkg.identity.circles import join_by_circles
from scholarkg.identity.clusters import CROWD, Clusters
from scholarkg.identity.mentions import members_in, roles_of
from scholarkg.identity.model import Identities, Identity, Rules
from scholarkg.identity.page_people import Page
from scholarkg.identity.rollup import commonest, other_spellings, tell_apart
from scholarkg.identity.rosters import join_bylines, join_members
from scholarkg.identity.someone import People, Someone
from scholarkg.identity.works import Copy
from scholarkg.language.names import name_key, parse_name
from scholarkg.language.text import key, words
from scholarkg.profile.model import Member, Person, Profile

_URL_TRIM = re.compile(r"^https?://(?:www\.)?|/(?:index\.html?)?$")


def cluster_people(
    profiles: Sequence[Profile], files: Sequence[str], rules: Rules, works: Clusters[Copy], known: Identities
) -> People:
    shared = [copies for copies in works.groups() if len(copies) > 1]
    in_shared = {id(copy.work) for copies in shared for copy in copies}
    contested = _contested_names(profiles) if shared else set()
    everyone = {name for profile in profiles for name in _own_names(profile)}
    pages = [
        Page(profile, number, in_shared, contested, () if profile.name else everyone)
        for number, profile in enumerate(profiles)
    ]
    people = People([unit for page in pages for unit in page.units], files)
    people.obey(rules)
    for page in pages:
        page.join_owner(people)
    _join_by_identifiers(people)
    for copies in shared:
        _join_authors(people, copies, pages)
    join_members(people, pages)
    join_bylines(people, pages)
    for page in pages:
        page.join_spellings(people)
    if len(pages) > 1:
        join_by_circles(people, pages, known.organizations)
    for page in pages:
        page.join_leftovers(people)
        people.diagnostics += page.unsigned()
    corporate = (unit for unit in people.units if getattr(unit.mentions[0], "corporate", False))
    people.join_alike(((key(unit.text), unit) for unit in corporate), "spellings of one body's name")
    return people


def person_identities(people: People, profiles: Sequence[Profile]) -> list[Identity[Person]]:
    pages = [page_key(profile) for profile in profiles]
    identities = [_identity(group, pages) for group in people.groups()]
    titles = {id(p): w.title for profile in profiles for w in profile.works for p in (*w.authors, *w.editors)}

    def detail(identity: Identity[Person]) -> str:
        stays = (
            f"{m.orcid or m.url or m.start} {m.role}" for m in identity.mentions if isinstance(m, Member)
        )
        works = (titles[id(m)] for m in identity.mentions if id(m) in titles)
        return min(stays, default="") or min(works, default="")

    tell_apart(identities, detail)
    return identities


def page_key(profile: Profile) -> str:
    """What sets an owner apart from namesakes, and changes least as their page grows."""
    roles = [(r.start or r.end or "9", r.organization.name) for r in roles_of(profile) if r.organization]
    works = [(work.date or "9", work.title) for work in profile.works]
    return f"{key(profile.name or '')}|{key(profile.homepage or min(roles or works or [('', '')])[1])}"


def _own_names(profile: Profile) -> list[str]:
    return [profile.person_name] if profile.person_name else [one.name for one in members_in(profile)]


def _contested_names(profiles: Sequence[Profile]) -> set[str]:
    """Those whose family name and initial are borne by two owners, or by two names that do not fit."""
    owners = Counter(parse_name(p.person_name).blocks[0] for p in profiles if p.person_name)
    names = {person.name for profile in profiles for work in profile.works for person in work.authors}
    blocks: dict[str, list[str]] = defaultdict(list)
    for name in names.union(*map(_own_names, profiles)):
        blocks[parse_name(name).blocks[0]].append(name)
    crowded = (alike for block, alike in blocks.items() if owners[block] > 1 or len(fullest(alike)) > 1)
    return {name for alike in crowded for name in alike}


def _join_by_identifiers(people: People) -> None:
    by_orcid: dict[str, Someone] = {}
    by_url: dict[tuple[str, str], list[Someone]] = defaultdict(list)
    for unit in people.units:
        if unit.orcid:
            other = by_orcid.setdefault(unit.orcid, unit)
            # People change their names; but two pages with no word of a name in common copied a template.
            if unit.profile and other.profile and set(words(unit.text)).isdisjoint(words(other.text)):
                people.join_if_fitting(other, unit, "the same ORCID iD", owners_too=True)
            else:
                people.join(other, unit, "the same ORCID iD")
        for url in unit.urls:
            # A lab's address is shared by its members, so the name must fit too.
            for block in {block: None for name in unit.names[:CROWD] for block in parse_name(name).blocks}:
                earlier = by_url[_URL_TRIM.sub("", url.lower()), block]
                joined = any(
                    people.join_if_fitting(o, unit, "the same web address", owners_too=True) for o in earlier
                )
                if not joined and len(earlier) < CROWD:
                    earlier.append(unit)


def _join_authors(people: People, copies: list[Copy], pages: Sequence[Page]) -> None:
    """Match each copy of a work's byline, and of its editors, with the longest."""
    reason = f"both are named on '{copies[0].text}'"
    authors, editors = [], []
    for copy in copies:
        page = pages[copy.page]
        authors.append(page.bylines.get(id(copy.work.authors)) or ([page.owner] if page.owner else []))
        editors.append(page.bylines.get(id(copy.work.editors), []))
    for bylines in (authors, editors):
        longest = max(bylines, key=len)
        for byline in bylines:
            if byline and byline is not longest:
                scripts = _other_scripts(longest) & _other_scripts(byline)
                first, second = ([_telling(unit, scripts) for unit in one] for one in (longest, byline))
                for i, j in align(first, second):
                    people.join_if_fitting(longest[i], byline[j], reason, owners_too=True)


def _other_scripts(byline: list[Someone]) -> set[int]:
    """Those besides Latin."""
    return {script_of(unit.text) for unit in byline} - {0}


def _telling(unit: Someone, scripts: set[int]) -> str:
    """The fullest known name that this spelling stands for, in Latin unless both bylines use its script."""
    known = unit.root.known_as
    if len(known) == 1:
        return known[0]
    if script_of(unit.text) in scripts:
        return unit.text
    latin = [name for name in known if name_key(name).isascii()] or known
    return max((name for name in latin if best_fit([unit.text], [name])), key=fullness, default=latin[0])


def _identity(group: list[Someone], pages: Sequence[str]) -> Identity[Person]:
    mentions = [mention for unit in group for mention in unit.mentions]
    people = [mention for mention in mentions if isinstance(mention, Person)]
    owners = [unit for unit in group if unit.profile]
    if owners:
        lead = max(owners, key=lambda unit: fullness(unit.text))
        name, anchor = lead.text, pages[lead.page]
    else:
        full = [unit for unit in group if not parse_name(unit.text).initials_only]
        listed = [unit for unit in full or group if isinstance(unit.mentions[0], Member)]
        lead = (listed or group)[0]
        name = commonest(unit.text for unit in listed or full or group for _ in unit.mentions)
        anchor = f"named by|{min(pages[unit.page] for unit in group)}"
    fact = Person(
        name=name,
        other_names=other_spellings(name, (spelling for unit in group for spelling in unit.names)),
        orcid=next((unit.orcid for unit in (lead, *group) if unit.orcid), None),
        url=(lead.profile and lead.profile.homepage)
        or min((url for unit in group if not unit.profile for url in unit.urls), default=None),
        family_name=min((p.family_name for p in people if p.family_name and p.name == name), default=None),
        corporate=not owners and any(person.corporate for person in people),
        source=lead.mentions[0].source,
        confidence=max(mention.confidence for mention in mentions),
    )
    return Identity(fact, f"{key(name)}|{anchor}", mentions, lead.profile)
