"""For each kind of fact: when two entries tell of the same thing, and where to look for them.

`apart` says that the two come from different files. One file seldom lists a thing twice with other
details, so there a difference means two things; between files it is more likely a slip.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from scholarkg.language.accounts import account_of
from scholarkg.language.names import compatible
from scholarkg.language.periods import PRESENT
from scholarkg.language.terms import alike, same_name, shared_terms, terms
from scholarkg.language.text import key, words
from scholarkg.profile import comparing, model, twins
from scholarkg.profile.comparing import Kinship, dates_agree, related
from scholarkg.profile.progress import may_be_current, may_go_on

_Dated = model.Position | model.Study | model.Award | model.Grant | model.Teaching | model.Service
_DISTINCTIVE = 3  # words in a title; "Editorial" and "Book review" name many works


class Rule(NamedTuple):
    """Only entries that share one of their `keys` are compared."""

    keys: Callable[[Any], list[str]]
    same: Callable[[Any, Any, bool], bool]


def _same_period(a: _Dated, b: _Dated, apart: bool = False) -> bool:
    if comparing.ends_before(a.end, b.start) or comparing.ends_before(b.end, a.start):
        return False
    starts = dates_agree(a.start, b.start)
    ends = dates_agree(a.end, b.end) or (
        PRESENT in (a.end, b.end) and may_be_current(a) and may_be_current(b)
    )
    if starts and ends:
        return True
    if not (apart and a.start and b.start and a.end and b.end):
        return False
    follows = dates_agree(a.end, b.start) or dates_agree(b.end, a.start)
    slip = comparing.years_apart(a.start, b.start) <= 1 and (ends or a.start[:4] == b.start[:4])
    return starts or (slip and not follows)


def _same_title(a: model.Position, b: model.Position, apart: bool) -> bool:
    if not a.title or not b.title or same_name(a.title, b.title):
        return True
    if not shared_terms(a.title, b.title):
        return False
    if comparing.RANKS.intersection(terms(a.title)) != comparing.RANKS.intersection(terms(b.title)):
        return apart and bool(a.start) and a.start == b.start and dates_agree(a.end, b.end)
    leads_alike = shared_terms(terms(a.title)[0], terms(b.title)[0]) > 0
    return alike(a.title, b.title) or (leads_alike and (apart or bool(a.start) != bool(b.start)))


def _same_position(a: model.Position, b: model.Position, apart: bool) -> bool:
    if not _same_period(a, b, apart) or not _same_title(a, b, apart):
        return False
    if not a.organization or not b.organization:
        titled = bool(a.title and b.title)
        return titled and (bool(a.start and b.start) or (may_be_current(a) and may_be_current(b)))
    began_together = len(a.start or "") > 4 and a.start == b.start and bool(a.title) and a.title == b.title
    if began_together and alike(a.organization.name, b.organization.name):
        return True
    kinship = comparing.kinship(a.organization, b.organization)
    return kinship > Kinship.NEAR or (kinship == Kinship.NEAR and (apart or bool(a.start) != bool(b.start)))


def _is_dated(study: model.Study) -> bool:
    return bool(study.start) or study.end not in (None, PRESENT)


def _end_alike(a: model.Study, b: model.Study) -> bool:
    """Prose gives only the end of a listed degree, and may give the month of the ceremony."""
    return bool(a.start) != bool(b.start) and bool(a.end and b.end and a.end[:4] == b.end[:4])


def _same_study(a: model.Study, b: model.Study, apart: bool) -> bool:
    levels = bool(a.level and b.level)
    if (a.level != b.level if levels else not alike(a.degree, b.degree)) or not (
        related(a.organization, b.organization) and (levels or (a.organization and b.organization))
    ):
        return False
    if comparing.ends_before(a.end, b.start) or comparing.ends_before(b.end, a.start):
        return False
    one_undated = _is_dated(a) != _is_dated(b)
    if levels and a.level == "doctorate":
        return apart or alike(a.field, b.field) or not (a.start and b.start)
    if not alike(a.field, b.field):
        return False
    if levels and one_undated and PRESENT in (a.end, b.end) and (may_go_on(a) or may_go_on(b)):
        return True
    if levels and (apart or one_undated or _end_alike(a, b)):
        return comparing.years_apart(a.start, b.start) <= 1 and comparing.years_apart(a.end, b.end) <= 1
    both_named = bool(a.degree and b.degree)
    return _same_period(a, b, apart) and (
        not both_named or alike(a.degree, b.degree) or not (a.start and b.start)
    )


def titles_agree(a: str, b: str) -> bool:
    """Equal but for small words and one slip of spelling. "Part I" and "Part II" differ."""
    if key(a) == key(b):
        return True
    if len(terms(a)) != len(terms(b)) or len(terms(a)) <= _DISTINCTIVE:
        return False
    slips = [(x, y) for x, y in zip(terms(a), terms(b), strict=True) if x != y]
    return len(slips) <= 1 and all(
        min(len(x), len(y)) > 5 and x[0] == y[0] and (x + y).isalpha() and _differ_by_a_slip(x, y)
        for x, y in slips
    )


def _differ_by_a_slip(a: str, b: str) -> bool:
    from rapidfuzz.distance import OSA

    return OSA.distance(a, b, score_cutoff=1) == 1


def _lacks_subtitle(short: str, long: str) -> bool:
    main = comparing.main_title(long)
    numbered = any(twins.NUMERAL.fullmatch(word) for word in words(long[len(main) :]))
    return key(short) == key(main) and len(terms(short)) >= _DISTINCTIVE and not numbered


def _share_an_author(a: model.Work, b: model.Work) -> bool:
    if not a.authors or not b.authors:
        return True
    return any(compatible(x.name, y.name) for x in a.authors[:8] for y in b.authors[:8])


def _same_work(a: model.Work, b: model.Work, apart: bool) -> bool:
    if (a.doi and b.doi and a.doi.lower() == b.doi.lower()) or (a.arxiv and a.arxiv == b.arxiv):
        # Chapters are often listed with the DOI of their book.
        return alike(a.title, b.title) or (apart and "chapter" not in (a.type, b.type))
    gap = comparing.years_apart(a.date, b.date)
    shortened = apart and not gap and (_lacks_subtitle(a.title, b.title) or _lacks_subtitle(b.title, a.title))
    titled = titles_agree(a.title, b.title) if apart else key(a.title) == key(b.title)
    if apart and not titled and twins.start_on_one_page(a, b) and twins.are_twins(a, b):
        return True
    if not (titled or shortened) or not _share_an_author(a, b) or twins.appeared_apart(a, b):
        return False
    types = {a.type, b.type} - {"other"}
    if len(types) > 1 and (not apart or types & {"thesis", "dataset", "patent", "software"}):
        # "article" is also what a work is called when nothing tells its type.
        return not gap and any(w.type == "article" and not (w.venue or w.status or w.doi) for w in (a, b))
    if comparing.is_unpublished(a) != comparing.is_unpublished(b):
        return True
    if (a.doi and b.doi) or (not apart and a.entry_type and b.entry_type and a.entry_type != b.entry_type):
        return False
    venues = not a.venue or not b.venue or comparing.may_be_same_venue(a.venue, b.venue)
    if apart and len(terms(a.title)) >= _DISTINCTIVE:
        return gap == 0 or (gap == 1 and venues)
    places = zip((a.volume, a.issue, a.pages), (b.volume, b.issue, b.pages), strict=True)
    at_once = not gap and (apart or twins.on_one_occasion(a, b))
    return at_once and venues and all(alike(x, y) for x, y in places)


def _work_keys(work: model.Work) -> list[str]:
    title = terms(work.title)
    parts = [
        key(work.title),
        key(comparing.main_title(work.title)),
        " ".join(title[:3]),
        " ".join(title[-3:]),
        work.pages and f"{(work.date or '')[:4]} {words(work.pages)[:1]}",
    ]
    return [found.lower() for found in (work.doi, work.arxiv, *parts) if found]


def _same_award(a: model.Award, b: model.Award, apart: bool) -> bool:
    givers = [award.awarded_by.name if award.awarded_by else None for award in (a, b)]
    if not (related(a.awarded_by, b.awarded_by) or alike(*givers)) or not _same_period(a, b, apart):
        return False
    bodies = {
        word for award in (a, b) for body in comparing.lineage(award.awarded_by) for word in terms(body.name)
    }
    return same_name(a.name, b.name) or set(terms(a.name)) ^ set(terms(b.name)) <= bodies


def _same_talk(a: model.Talk, b: model.Talk, apart: bool) -> bool:
    titled, placed = bool(a.title and b.title), bool(a.event and b.event)
    if titled and not titles_agree(a.title or "", b.title or ""):
        return False
    events = alike(a.event, b.event) and ((placed and apart) or alike(a.location, b.location))
    return (titled or placed) and events and dates_agree(a.date, b.date)


def _same_teaching(a: model.Teaching, b: model.Teaching, apart: bool) -> bool:
    roles = not a.role or not b.role or same_name(a.role, b.role)
    return roles and alike(a.code, b.code) and related(a.organization, b.organization) and _same_period(a, b)


def _same_service(a: model.Service, b: model.Service, apart: bool) -> bool:
    if a.venue and b.venue:
        body = comparing.same_venue(a.venue, b.venue)
    elif a.organization and b.organization and not (a.venue or b.venue):
        body = comparing.same_unit(a.organization, b.organization)
    else:
        body = not (a.venue or b.venue or a.organization or b.organization)
    return body and (not a.role or not b.role or same_name(a.role, b.role)) and _same_period(a, b, apart)


def _same_person(a: model.Person, b: model.Person, apart: bool) -> bool:
    return a.orcid == b.orcid if a.orcid and b.orcid else compatible(a.name, b.name)


def _same_student(a: model.Student, b: model.Student, apart: bool) -> bool:
    levels = a.level == b.level or not (a.level and b.level)
    return levels and _same_person(a, b, apart) and (apart or dates_agree(a.start, b.start))


def _same_member(a: model.Member, b: model.Member, apart: bool) -> bool:
    """One stay. Whether two stays are one person's is for the identities to say."""
    pages = {comparing.address_key(member.url) for member in (a, b) if member.url}
    stay = alike(a.role, b.role) and dates_agree(a.start, b.start) and dates_agree(a.end, b.end)
    return stay and len(pages) < 2 and _same_person(a, b, apart)


def _named(fact: Any) -> list[str]:
    return [key(fact.name) or fact.name]


def _name_keys(named: model.Organization | model.Venue | None) -> list[str]:
    """The name and its initial, which an acronym shares."""
    names = [named.name, *named.other_names] if named else []
    return [found for name in names for found in (key(name), "".join(terms(name))[:1])]


def _placed(fact: model.Position | model.Study) -> list[str]:
    return [key(fact.organization.name) if fact.organization else "", ""]


def _always(a: Any, b: Any, apart: bool) -> bool:
    return True


RULES: dict[type, Rule] = {
    model.Position: Rule(_placed, _same_position),
    model.Study: Rule(_placed, _same_study),
    model.Work: Rule(_work_keys, _same_work),
    model.Award: Rule(lambda award: [*_named(award), *terms(award.name)[-1:]], _same_award),
    model.Talk: Rule(lambda talk: [key(text) for text in (talk.title, talk.event) if text], _same_talk),
    model.Teaching: Rule(lambda teaching: [key(teaching.course)], _same_teaching),
    model.Service: Rule(lambda s: _name_keys(s.venue or s.organization) or [s.role or ""], _same_service),
    model.Grant: Rule(_named, lambda a, b, apart: related(a.funder, b.funder) and _same_period(a, b, apart)),
    model.Project: Rule(_named, _same_period),
    model.Software: Rule(_named, _always),
    model.Person: Rule(lambda person: words(person.name), _same_person),
    model.Student: Rule(lambda person: words(person.name), _same_student),
    model.Member: Rule(_named, _same_member),
    model.News: Rule(lambda news: [key(news.text)], lambda a, b, _: dates_agree(a.date, b.date)),
    model.Topic: Rule(_named, _always),
    model.Skill: Rule(_named, lambda a, b, apart: apart or alike(a.group, b.group)),
    model.Link: Rule(lambda link: [comparing.address_key((account_of(link.url) or link).url)], _always),
}
