"""The rules that follow the model, in order. `benchmarks.accuracy --without` shows what each earns."""

from collections.abc import Callable

from msgspec.structs import replace

from scholarkg.language.accounts import account_of
from scholarkg.read.extract.signers import owner_from_bylines
from scholarkg.read.marks.builder.activities import links
from scholarkg.read.marks.builder.fields import Fields
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet

Rule = Callable[[Sheet, list[Entry]], list[Entry]]


def one_link_to_a_site(sheet: Sheet, entries: list[Entry]) -> list[Entry]:
    """The likeliest is the owner's, and the others are most often their colleagues'."""
    urls = {one: link.url for one in entries if one.kind == "link" for link in links(Fields(sheet, one))}
    sites = {one: account.site for one, url in urls.items() if (account := account_of(url))}
    best = {sites[one]: urls[one] for one in sorted(sites, key=lambda one: one.probability)}
    return [
        replace(one, unsure=True) if one in sites and urls[one] != best[sites[one]] else one
        for one in entries
    ]


RULES: tuple[Rule, ...] = (one_link_to_a_site, owner_from_bylines)
