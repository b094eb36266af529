"""Deciding who and what is one, within a profile and across many."""

from collections import Counter
from collections.abc import Sequence

from scholarkg.identity.bylines import best_fit
from scholarkg.identity.labs import labs_among
from scholarkg.identity.model import Identities, Rules
from scholarkg.identity.organizations import cluster_organizations, organization_identities
from scholarkg.identity.people import cluster_people, page_key, person_identities
from scholarkg.identity.rollup import index
from scholarkg.identity.venues import cluster_venues, venue_identities
from scholarkg.identity.works import cluster_works, work_identities
from scholarkg.profile.model import Organization, Profile, Work

__all__ = ["copies_of_works", "resolve"]


def resolve(
    profiles: Sequence[Profile], rules: Rules | None = None, organizations: Sequence[Organization] = ()
) -> Identities:
    """Group every mention in the profiles, and any further `organizations`. Their order does not matter."""
    rules = rules or ()
    profiles = _in_fixed_order(profiles)
    files = _labels(profiles)
    found = Identities()

    labs = labs_among(profiles, organizations)
    others = [body for body in organizations if id(body) not in labs]
    bodies = cluster_organizations(profiles, files, rules, others, labs)
    found.organizations = index(organization_identities(bodies, [page_key(p) for p in profiles]))
    found.organizations |= {key: found.organization(lab) for key, lab in labs.items()}
    venues = cluster_venues(profiles, files, rules)
    found.venues = index(venue_identities(venues))
    works = cluster_works(profiles, files, rules, found.venues)
    found.works = index(work_identities(works))
    people = cluster_people(profiles, files, rules, works, found)
    found.people = index(person_identities(people, profiles))
    found.namesakes = [
        (found.people[id(a.mentions[0])], found.people[id(b.mentions[0])], reason)
        for a, b, reason in people.near_misses()
        if best_fit(a.root.known_as, b.root.known_as)
    ]

    for clusters in (people, works, venues, bodies):
        found.decisions += clusters.decisions()
        found.diagnostics += clusters.diagnostics
    return found


def copies_of_works(profiles: Sequence[Profile], rules: Rules | None) -> list[list[Work]]:
    """The entries that `resolve` would take for one work, where there are several."""
    profiles = _in_fixed_order(profiles)
    files, rules = _labels(profiles), rules or ()
    venues = index(venue_identities(cluster_venues(profiles, files, rules)))
    groups = cluster_works(profiles, files, rules, venues).groups()
    return [[copy.work for copy in group] for group in groups if len(group) > 1]


def _in_fixed_order(profiles: Sequence[Profile]) -> list[Profile]:
    taken = Counter(map(page_key, profiles))
    return sorted(profiles, key=lambda p: (key := page_key(p), repr(p) if taken[key] > 1 else ""))


def _labels(profiles: Sequence[Profile]) -> list[str]:
    """How rules name each profile: by its file and, in a staff list, its name. Namesakes add their line."""
    labels = [_file_of(profile) for profile in profiles]
    for details in (
        [f" ({profile.name})" for profile in profiles],
        [f":{profile.source.line}" if profile.source else "" for profile in profiles],
    ):
        taken = Counter(filter(None, labels))
        labels = [label + detail * (taken[label] > 1) for label, detail in zip(labels, details, strict=True)]
    return labels


def _file_of(profile: Profile) -> str:
    facts = (profile, *profile.positions, *profile.education, *profile.works)
    return next((fact.source.file.replace("\\", "/") for fact in facts if fact.source), "")
