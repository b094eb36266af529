"""The short account of what was read, with which every run ends."""

from collections.abc import Sequence

from scholarkg.profile.fields import sections, walk
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.progress import roster_of
from scholarkg.profile.reading import SURE, Reading

# Where a section's name does not count its facts: (one, many).
_NOUNS = {
    "education": ("degree", "degrees"),
    "software": ("program", "programs"),
    "teaching": ("course", "courses"),
    "service": ("service role", "service roles"),
    "alumni": ("former member", "former members"),
    "news": ("news item", "news items"),
    "hobbies": ("hobby", "hobbies"),
}


def summarize(readings: Sequence[Reading]) -> str:
    profiles = [reading.profile for reading in readings]
    counts = {name: sum(len(getattr(profile, name)) for profile in profiles) for name in sections()}
    counts["advisors"] += sum(map(_placed_advisors, profiles))
    people = {(one.name, one.url, has_left) for profile in profiles for one, has_left in roster_of(profile)}
    left = [has_left for *_, has_left in people]  # one may have several roles
    counts |= {"members": left.count(False), "alumni": left.count(True)}
    found = [_count(n, *_NOUNS.get(name, (name[:-1], name))) for name, n in counts.items() if n]
    doubtful = sum(len(doubtful_facts(profile)) for profile in profiles)
    unread = sum(len(reading.unread) for reading in readings)
    account = (
        f"{_count(doubtful, 'fact', 'facts')} in doubt, {_count(unread, 'line', 'lines')} not understood"
    )
    viewer = "`scholarkg extract`" if len(readings) == 1 else "the review of `scholarkg serve`"
    advice = f"; {viewer} shows which" if doubtful or unread else ""
    return f"Read {_subject(profiles)}: {', '.join(found) or 'no other facts'}.\n{account}{advice}."


def doubtful_facts(profile: Profile) -> list[Fact]:
    """The items of the lists that have a part in doubt; and the profile, if its owner's name is."""
    items = (fact for name in sections() for fact in getattr(profile, name))
    doubtful = [fact for fact in items if any(part.confidence < SURE for part in walk(fact))]
    return [profile, *doubtful] if profile.confidence < SURE else doubtful


def _subject(profiles: list[Profile]) -> str:
    labs = [f"the lab {profile.name}" for profile in profiles if profile.lab]
    names = [profile.name for profile in profiles if profile.name and not profile.lab]
    bibliographies = len(profiles) - len(labs) - len(names)
    kinds = ((labs, "labs"), (names, "people"))
    parts = [some[0] if len(some) == 1 else f"{len(some)} {many}" for some, many in kinds if some]
    if bibliographies:
        parts.append(_count(bibliographies, "bibliography", "bibliographies"))
    return " and ".join(parts)


def _placed_advisors(profile: Profile) -> int:
    lists = [job.advisors for job in profile.positions] + [study.advisors for study in profile.education]
    return len({advisor.name for advisors in lists for advisor in advisors})


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
