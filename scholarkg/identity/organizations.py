"""Which organisations are one."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby, product

from scholarkg.identity.bodies import Body, join_long_names, join_short_names, note_lookalikes
from scholarkg.identity.clusters import Clusters, Unit
from scholarkg.identity.mentions import organizations_in
from scholarkg.identity.model import Identity, Rules
from scholarkg.identity.rollup import commonest, other_spellings, roll_up, tell_apart
from scholarkg.language.organizations import company_of, in_each_script, is_generic, organization_words
from scholarkg.language.spelling import listed
from scholarkg.language.text import key
from scholarkg.profile.comparing import address_key, lineage
from scholarkg.profile.model import Organization, Profile

_TABLE = "organizations"
_ROR = ("their ROR ids differ", 0)
_ONE_LIST = "the same unit in one staff list"
_SITE = ("each lab has a site of its own", 0)


def cluster_organizations(
    profiles: Sequence[Profile],
    files: Sequence[str],
    rules: Rules,
    extra: Sequence[Organization],
    labs: Mapping[int, Organization],
) -> Clusters[Body]:
    """`extra` belong to no profile, and count as a last page. `labs` are by the id of their profile."""
    units: dict[Hashable, Body] = {}
    sites: list[tuple[Hashable, Body]] = []
    for page, profile in enumerate(profiles):
        if lab := labs.get(id(profile)):
            body = _add(lab, page, units)
            body.is_lab, body.marks[_SITE] = True, address_key(lab.url) if lab.url else page
            sites.append((body.marks[_SITE], body))
    for page, mentions in enumerate([*map(organizations_in, profiles), extra]):
        for mention in mentions:
            _add(mention, page, units)
    bodies = sorted(units.values(), key=lambda body: (body.page, [b.spellings for b in _lineage(body)]))
    clusters = Clusters("organization", bodies, [*files, ""])
    by_ror = [(body.marks[_ROR], body) for body in bodies if _ROR in body.marks]
    clusters.obey(rules)
    clusters.join_alike(by_ror, "the same ROR id")
    clusters.join_alike(sites, "the same web address")
    listed_units = _listed_units(bodies, profiles, extra)
    clusters.join_alike((((file, *_path(body)), body) for file, body in listed_units), _ONE_LIST)

    named = [body for body in bodies if not is_generic(body.text)]
    _join_names(clusters, [body for body in named if not body.parent])
    if any(body.parent for body in named):
        _scope_namesakes(clusters, named)
        _join_names(clusters, named)
    _join_generic_units(clusters, [body for body in bodies if is_generic(body.text)])
    _join_placed_units(clusters, listed_units)
    note_lookalikes(clusters)
    return clusters


def organization_identities(clusters: Clusters[Body], pages: Sequence[str]) -> list[Identity[Organization]]:
    """`pages` holds a stable key for each profile."""
    groups = clusters.groups()
    parents = _parents(groups)
    found = {group[0].root: _identity(group) for group in groups}
    for root, parent in parents.items():
        found[root].fact.parent = found[parent].fact
    for identity in found.values():
        ancestor = identity.fact.parent if is_generic(identity.fact.name) else None
        while ancestor:
            identity.key += f"|{key(ancestor.name)}"
            ancestor = ancestor.parent
    first_page = {found[group[0].root]: group[0].page for group in groups}

    def detail(identity: Identity[Organization]) -> str:
        parent, page = identity.fact.parent, first_page[identity]
        return parent.name if parent else "".join(pages[page : page + 1])

    identities = list(found.values())
    tell_apart(identities, detail)
    return identities


def _add(mention: Organization, page: int, units: dict[Hashable, Body]) -> Body:
    parent = _add(mention.parent, page, units) if mention.parent else None
    spellings = (mention.name, *mention.other_names)
    place = (page, spellings, mention.ror, parent)
    if place not in units:
        # A generic other name ("Medical School") must not tie together all who use it.
        telling = [mention.name, *(name for name in mention.other_names if not is_generic(name))]
        telling += in_each_script(mention.name)
        body = units[place] = Body(telling, page, organization_words)
        body.spellings, body.parent = spellings, parent
        if mention.ror:
            body.marks[_ROR] = mention.ror.rstrip("/").rpartition("/")[2]
    units[place].mentions.append(mention)
    return units[place]


def _lineage(body: Body | None) -> Iterator[Body]:
    while body:
        yield body
        body = body.parent


def _path(body: Body) -> list[str]:
    return [key(one.text) for one in _lineage(body)]


def _listed_units(
    bodies: Sequence[Body], profiles: Sequence[Profile], named: Sequence[Organization]
) -> list[tuple[str, Body]]:
    """Those that a staff list names, each with that list. The named group counts as on every list."""
    jobs = (job for profile in profiles for job in profile.positions if job.is_listed)
    units = [(job.source.file, job.organization) for job in jobs if job.source]
    units += product(dict(units), named)
    by_mention = {id(one): body for body in bodies if units for one in body.mentions}
    return [(file, by_mention[id(one)]) for file, unit in units for one in lineage(unit)]


def _join_placed_units(clusters: Clusters[Body], listed_units: list[tuple[str, Body]]) -> None:
    """Some people's pages tell where the list's "Department of Physics" is, and those of others do not."""
    alike: dict[tuple[str, str], list[Body]] = defaultdict(list)
    for file, body in listed_units:
        alike[file, key(body.text)].append(body)
    for bodies in alike.values():
        if len({_home(body) for body in bodies if body.parent}) == 1:
            clusters.join_alike(((None, body) for body in bodies), _ONE_LIST)


def _join_names(clusters: Clusters[Body], bodies: Sequence[Body]) -> None:
    join_long_names(clusters, bodies, _TABLE)
    join_short_names(clusters, bodies, _TABLE, anywhere=False)
    spelled_out = (
        ("".join(organization_words(f"{body.parent.text} {body.text}" if body.parent else body.text)), body)
        for body in bodies
        if body.parent or body.long
    )
    if any(body.parent for body in bodies):
        clusters.join_alike(((k, body) for k, body in spelled_out if _is_plain(body)), "one unit of one body")


def _is_plain(body: Body) -> bool:
    """Whether the name and its parent's name say all there is about where it belongs."""
    return not body.parent or not (body.parent.parent or is_generic(body.parent.text))


def _scope_namesakes(clusters: Clusters[Body], bodies: Sequence[Body]) -> None:
    """Keep apart the units of one name that belong to different institutions."""
    homes: dict[str, dict[Hashable, Body]] = defaultdict(dict)
    units = [(body, "".join(organization_words(body.text))) for body in bodies if body.parent]
    for body, name in units:
        homes[name].setdefault(_home(body), body)
    for body, name in units:
        if len(homes[name]) > 1 and not listed(_TABLE, name):
            body.scope = _home(body)
            clusters.miss(next(iter(homes[name].values())), body, "the same name under different parents")


def _home(body: Body) -> Hashable:
    *_, top = _lineage(body)
    return company_of(top.text) or top.root


def _join_generic_units(clusters: Clusters[Body], bodies: list[Body]) -> None:
    """Parents first, since a unit's parent may be generic itself. Without a parent, the page is the scope."""

    def depth(body: Body) -> int:
        return len(list(_lineage(body)))

    for _, level in groupby(sorted(bodies, key=depth), key=depth):
        keyed = [
            ((frozenset(name), body.parent.root if body.parent else body.page), body)
            for body in level
            for name in body.long or [tuple(body.short)]
        ]
        clusters.join_alike(keyed, "the same unit under the same parent")
    # "CSAIL" beside "Computer Science and Artificial Intelligence Laboratory (CSAIL)"
    explained = {(body.page, short): body for body in bodies for short in body.short if body.long}
    for body in clusters.units if explained else ():
        full = None if body.long else explained.get((body.page, body.short[0]))
        if full and (not body.parent or not full.parent or _home(body) == _home(full)):
            clusters.join(full, body, "a short name that fits no other")


def _parents(groups: list[list[Body]]) -> dict[Unit, Unit]:
    """The nearest stated parent of each, unless that would make it its own ancestor."""
    parents: dict[Unit, Unit] = {}
    for group in groups:
        root = group[0].root
        for body in sorted(group, key=lambda body: -len(list(_lineage(body)))):
            ancestor: Unit | None = body.parent.root if body.parent else root
            while ancestor and ancestor is not root:
                ancestor = parents.get(ancestor)
            if body.parent and not ancestor:
                parents[root] = body.parent.root
                break
    return parents


def _identity(group: list[Body]) -> Identity[Organization]:
    group = sorted(group, key=lambda body: not body.is_lab)  # a lab knows its own name and address best
    mentions = [mention for body in group for mention in body.mentions if isinstance(mention, Organization)]
    spelled_out = [mention.name for mention in mentions if " " in mention.name]
    name = (
        group[0].text if group[0].is_lab else commonest(spelled_out or (mention.name for mention in mentions))
    )
    others = other_spellings(name, (spelling for body in group for spelling in body.spellings))
    return Identity(roll_up(mentions, name=name, other_names=others, parent=None), key(name), list(mentions))
