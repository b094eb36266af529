"""Folds a site's readings into one. Structured data outranks pages, and pages outrank taglines."""

from urllib.parse import urlsplit

from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import Reading
from scholarkg.profile.restatements import (
    drop_bare_titles,
    drop_restated_news,
    drop_restated_titles,
    drop_translated_roles,
    reword_restated_degrees,
)
from scholarkg.profile.salvage import salvage

# Each page may have its own, which is no conflict.
_SAID_ONCE = ("bio", "photo", "homepage", "contact", "orcid")


def merge_site(
    name: str, structured: list[Reading], pages: list[Reading], taglines: list[Reading], is_cv: bool = False
) -> Reading:
    """With `is_cv`, the page is the site's CV, to which even the news do not yield."""
    readings = [*structured, *pages, *taglines]
    profiles = [reading.profile for reading in readings]
    drop_bare_titles(profiles)
    for reading in readings:
        reading.profile.name = name
        salvage(reading)  # so that a faulty value never wins over a good one
    _keep_first_details(profiles)
    _keep_one_account_per_network(profiles)
    listed, told, brief = ([one.profile for one in group] for group in (structured, pages, taglines))
    drop_translated_roles(readings)
    reword_restated_degrees(listed, told + brief)
    reword_restated_degrees(told, brief)
    drop_restated_titles(listed + told, brief)
    if not is_cv:
        drop_restated_news(readings)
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
