"""Which journals and conferences are one."""

from collections.abc import Sequence

from scholarkg.identity.bodies import Body, join_long_names, join_short_names, note_lookalikes
from scholarkg.identity.clusters import Clusters
from scholarkg.identity.mentions import venues_in
from scholarkg.identity.model import Identity, Rules
from scholarkg.identity.rollup import commonest, other_spellings, roll_up, tell_apart
from scholarkg.language.spelling import listed, venue_words, without_edition
from scholarkg.language.text import key
from scholarkg.language.venues import venue_type
from scholarkg.profile.model import Profile, Venue


def cluster_venues(profiles: Sequence[Profile], files: Sequence[str], rules: Rules) -> Clusters[Body]:
    units: dict[tuple[int, tuple[str, ...]], Body] = {}
    by_issn = []
    for page, profile in enumerate(profiles):
        for venue in venues_in(profile):
            spellings = (venue.name, *venue.other_names)
            if (page, spellings) not in units:
                units[page, spellings] = Body(spellings, page, venue_words)
            units[page, spellings].mentions.append(venue)
            if venue.issn:
                by_issn.append((key(venue.issn), units[page, spellings]))
    bodies = [units[place] for place in sorted(units)]
    clusters = Clusters("venue", bodies, files)
    clusters.obey(rules)
    clusters.join_alike(by_issn, "the same ISSN")
    join_long_names(clusters, bodies, "venues")
    join_short_names(clusters, bodies, "venues", anywhere=True)
    note_lookalikes(clusters)
    return clusters


def venue_identities(clusters: Clusters[Body]) -> list[Identity[Venue]]:
    identities = [_identity(group) for group in clusters.groups()]
    tell_apart(identities, lambda identity: " ".join(identity.fact.other_names))
    return identities


def _identity(group: list[Body]) -> Identity[Venue]:
    venues = [mention for body in group for mention in body.mentions if isinstance(mention, Venue)]
    # The listed spelling wins where a page uses it, so that one more page seldom renames a venue.
    usual = [v.name for v in venues if listed("venues", "".join(venue_words(v.name))) == v.name]
    names = [venue.name for venue in venues]
    name = commonest(usual or (map(without_edition, names) if len(set(names)) > 1 else names))
    others = other_spellings(name, (spelling for body in group for spelling in body.spellings))
    kinds = [venue.type for venue in venues if venue.type]
    fact = roll_up(
        venues, name=name, other_names=others, type=commonest(kinds) if kinds else venue_type(name, *others)
    )
    return Identity(fact, key(name), list(venues))
