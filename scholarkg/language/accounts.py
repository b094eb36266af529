"""The addresses of people's own pages on sites such as ORCID, Google Scholar and GitHub."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from scholarkg.base.patterns import lazy
from scholarkg.base.tables import read_table

_SCHEME = lazy(r"^(?:https?:)?/*(?:www\.)?", re.IGNORECASE)
_NAMED = lazy(r"(?:researchgate\.net/profile/|openreview\.net/profile\?id=(?:~|%7E))([^/]+)", re.IGNORECASE)


class Account(NamedTuple):
    site: str
    url: str  # in its plain form


def account_of(url: str) -> Account | None:
    bare = _SCHEME.sub("", url.strip())[:300]
    for site, pattern in _sites().items():
        if found := pattern.match(bare):
            if site == "scholar":
                user = found[0].rpartition("user=")[2]
                return Account(site, f"https://scholar.google.com/citations?user={user}")
            path = found[0].replace("#!/", "").replace("/@", "/")
            return Account(site, f"https://{'www.' * ('//www.' in url)}{path}")
    return None


def name_in(url: str) -> str:
    """On the sites that make the address from a person's name, and not from one of their choosing."""
    return unquote(found[1]) if (found := _NAMED.search(url)) else ""


@cache
def _sites() -> dict[str, re.Pattern[str]]:
    return {
        site: re.compile(rule, re.IGNORECASE) for site, rule in read_table("language/accounts.toml").items()
    }
