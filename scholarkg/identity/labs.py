"""A lab as an organisation, and which lab the named group is."""

from collections.abc import Sequence

from msgspec.structs import replace

from scholarkg.profile.comparing import address_key, lineage, same_unit
from scholarkg.profile.model import Organization, Profile


def labs_among(profiles: Sequence[Profile], extra: Sequence[Organization]) -> dict[int, Organization]:
    """By the id of each lab's profile, and of the first of `extra`, the named group, if it is one of them."""
    labs = {id(profile): _organization(profile) for profile in profiles if profile.lab}
    for group in extra[:1]:
        fitting = [key for key, lab in labs.items() if _is_named_by(lab, group, len(labs) == 1)]
        if len(fitting) == 1:
            lab = labs[fitting[0]]
            names = [lab.name, *lab.other_names] if same_unit(lab, group) else lab.other_names
            named = replace(lab, name=group.name, other_names=names, url=group.url or lab.url, ror=group.ror)
            labs[fitting[0]] = labs[id(group)] = named
    return labs


def _organization(lab: Profile) -> Organization:
    return Organization(lab.name or "", lab.other_names, lab.parent, url=lab.homepage, source=lab.source)


def _is_named_by(lab: Organization, group: Organization, is_only_lab: bool) -> bool:
    if same_unit(lab, group):
        return True
    if lab.url and group.url:
        return address_key(lab.url) == address_key(group.url)
    return is_only_lab and not any(same_unit(above, group) for above in lineage(lab.parent))
