"""Folds a site's readings into one. Structured data outranks pages, and pages outrank taglines."""

from urllib.parse import urlsplit

from scholarkg.language.periods import PRESENT
from scholarkg.language.text import key
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Profile, Study
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import salvage

# Each page may have its own, which is no conflict.
_SAID_ONCE = ("bio", "photo", "homepage", "contact", "orcid")
_COMPARED = 20  # entries; no career has more that matter here


def merge_site(
    name: str, structured: list[Reading], pages: list[Reading], taglines: list[Reading]
) -> Reading:
    readings = [*structured, *pages, *taglines]
    for reading in readings:
        reading.profile.name = name
        salvage(reading)  # so that a faulty value never wins over a good one
    profiles = [reading.profile for reading in readings]
    _keep_first_details(profiles)
    _keep_one_account_per_network(profiles)
    degrees = [study for reading in structured for study in reading.profile.education][:_COMPARED]
    for study in (study for reading in (*pages, *taglines) for study in reading.profile.education):
        _align(study, degrees)
    _drop_repeated_titles(
        profiles[: len(profiles) - len(taglines)], profiles[len(profiles) - len(taglines) :]
    )
    return merge_readings(readings)


def _keep_first_details(profiles: list[Profile]) -> None:
    for field in _SAID_ONCE:
        for later in [profile for profile in profiles if getattr(profile, field)][1:]:
            setattr(later, field, None)


def _keep_one_account_per_network(profiles: list[Profile]) -> None:
    """A second one, on a later page, is most often a co-author's or a group's."""
    known: set[str] = set()
    for profile in profiles:
        profile.links = [link for link in profile.links if _network(link.url) not in known]
        known.update(_network(link.url) for link in profile.links)


def _network(url: str) -> str:
    host = (urlsplit(url).hostname or "").removeprefix("www.")
    return "twitter.com" if host == "x.com" else host


def _align(study: Study, degrees: list[Study]) -> None:
    """Text names the school and subject of a listed degree in other words, which would make it a second."""
    alike = [known for known in degrees if known.level and known.level == study.level and known.organization]
    if len(alike) == 1 and _is_same_degree(study, alike[0]):
        study.organization, study.field = alike[0].organization, alike[0].field or study.field


def _is_same_degree(study: Study, known: Study) -> bool:
    if study.end == PRESENT:
        return known.end in (None, PRESENT) or known.expected
    if study.end:
        return study.end[:4] == (known.end or "")[:4] and (study.start or "?")[:4] == (known.start or "")[:4]
    schools = {key(one.organization.name) for one in (study, known) if one.organization}
    return not study.start and (study.level == "doctorate" or len(schools) == 1)


def _drop_repeated_titles(profiles: list[Profile], taglines: list[Profile]) -> None:
    """A tagline repeats the present job, often with another part of the employer."""
    jobs = (job for profile in profiles for job in profile.positions)
    titles = {key(job.title) for job in jobs if job.end == PRESENT and job.title}
    for profile in taglines:
        profile.positions = [job for job in profile.positions if job.title and key(job.title) not in titles]
