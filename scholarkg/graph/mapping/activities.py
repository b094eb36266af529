"""What a researcher does besides publishing: software, funding, prizes, talks, teaching, service, news."""

from scholarkg.graph.mapping import agents, venues
from scholarkg.graph.mapping.context import Context, Subject, add_period, year
from scholarkg.graph.mapping.iris import address, content_key
from scholarkg.graph.mapping.works import Titles
from scholarkg.language.periods import PRESENT
from scholarkg.profile.model import Award, Grant, News, Project, Service, Software, Talk, Teaching
from scholarkg.rdf.graph import Node

_HEADLINE_WORDS = 6


def add_software(context: Context, owner: Subject, software: Software) -> None:
    at, home = software.source, software.repository or software.url
    # A name alone does not show that two people mean the same program.
    scope = context.shared if home else owner.scope
    key = content_key(software.name), home
    node, _ = scope.node("software", (software.name,), key, ("SoftwareSourceCode",), at)
    node.add_first("name", software.name, at)
    node.add("description", software.description, at)
    node.add("codeRepository", address(software.repository), at)
    node.add("url", address(software.url), at)
    node.add("author", owner.node, at)
    owner.node.add("foaf:made", node, at)


def add_project(context: Context, owner: Subject, project: Project) -> None:
    at, name = project.source, content_key(project.name)
    scope, key = (context.shared, project.url) if project.url else (owner.scope, project.start)
    node, is_new = scope.node("project", (project.name,), (name, key), ("ResearchProject",), at)
    if is_new:
        node.add("name", project.name)
        node.add("url", address(project.url))
        node.add("foundingDate", project.start)
        node.add("dissolutionDate", None if project.end == PRESENT else project.end)
    node.add("description", project.description, at)
    node.add("member", owner.node, at)


def add_grant(context: Context, owner: Subject, grant: Grant) -> None:
    at, names = grant.source, (grant.name,)
    key = grant.name, agents.organization_key(context, grant.funder), grant.start, grant.end, grant.amount
    node, _ = owner.scope.node("grant", names, key, ("MonetaryGrant",), at)
    node.add("name", grant.name)
    node.add("funder", agents.organization(context, grant.funder, at))
    node.add("fundedItem", owner.node)
    if grant.amount:
        amount, _ = owner.scope.node("amount", names, key, ("MonetaryAmount",), at)
        amount.add("value", grant.amount)
        node.add("amount", amount)
    if grant.start or grant.end:  # a grant itself has no dates in schema.org
        role, _ = owner.scope.node("funding", names, key, ("Role",), at)
        role.add("funding", node)
        _add_term(role, grant.start, grant.end)
        owner.node.add("funding", role, at)


def add_award(context: Context, owner: Subject, award: Award) -> None:
    at = award.source
    key = award.name, agents.organization_key(context, award.awarded_by), award.start, award.end
    role, _ = owner.scope.node("award", (award.name, year(award.start)), key, ("Role",), at)
    role.add("award", award.name)
    role.add("skg:awardedBy", agents.organization(context, award.awarded_by, at))
    add_period(role, award.start, award.end)
    owner.node.add("award", award.name, at)
    owner.node.add("award", role, at)


def add_talk(context: Context, owner: Subject, talk: Talk, titles: Titles) -> None:
    at, when = talk.source, year(talk.date)
    names = venues.with_year(talk.event, when) if talk.event else when, talk.title
    key = talk.title, talk.event, talk.date, talk.location
    node, _ = owner.scope.node("talk", names, key, ("Event",), at)
    node.add("name", talk.title or talk.event)
    node.add("startDate", talk.date)
    node.add("location", talk.location)
    node.add("url", address(talk.url))
    if talk.event:
        event = venues.event(context, talk.event, talk.date, at)
        node.add("superEvent", event)
        context.talks_at.setdefault(event, []).append(talk)
    if talk.title:
        node.add("workFeatured", titles.find(talk.title))
    owner.node.add("performerIn", node, at)


def add_teaching(context: Context, owner: Subject, teaching: Teaching) -> None:
    at, school = teaching.source, teaching.organization
    key = content_key(teaching.course), agents.organization_key(context, school)
    names = agents.organization_name(context, school), teaching.course
    course, is_new = (context.shared if school else owner.scope).node("course", names, key, ("Course",), at)
    if is_new:
        course.add("name", teaching.course)
        course.add("provider", agents.organization(context, school, at))
    course.add("courseCode", teaching.code, at)
    term = teaching.course, year(teaching.start)
    role, _ = owner.scope.node("teaching", term, (key, *_term(teaching)), ("Role",), at)
    _add_contribution(course, role, owner, teaching)


def add_service(context: Context, owner: Subject, service: Service) -> None:
    at, when = service.source, year(service.start)
    body = agents.organization_name(context, service.organization)
    if service.venue:
        identity = context.identities.venue(service.venue)
        is_one_edition = identity.fact.type != "journal" and (not service.end or year(service.end) == when)
        venue = venues.edition(context, service.venue, when if is_one_edition else None, None, at)
        key = "venue", identity.key, *_term(service)
        role, _ = owner.scope.node("service", (identity.fact.name, when), key, ("Role",), at)
        role.add("description", body)
        _add_contribution(venue, role, owner, service)
        return
    key = "office", agents.organization_key(context, service.organization) or "", *_term(service)
    role, _ = owner.scope.node("service", (body or service.role, when), key, ("OrganizationRole",), at)
    role.add("memberOf", agents.organization(context, service.organization, at))
    role.add("roleName", service.role)
    _add_term(role, service.start, service.end)
    owner.node.add("memberOf", role, at)


def _term(fact: Teaching | Service) -> tuple[str | None, str | None, str | None]:
    return fact.role, fact.start, fact.end


def _add_term(role: Node, start: str | None, end: str | None) -> None:
    """Nothing else would tell "2019 to the present" from "2019"."""
    add_period(role, start, end)
    if end == PRESENT:
        role.add("skg:ongoing", True)


def _add_contribution(target: Node, role: Node, owner: Subject, fact: Teaching | Service) -> None:
    role.add("contributor", owner.node)
    role.add("roleName", fact.role)
    _add_term(role, fact.start, fact.end)
    target.add("contributor", role, fact.source)


def add_news(owner: Subject, page: Node, news: list[News], titles: Titles) -> None:
    for item, works in zip(news, titles.named_in([item.text for item in news]), strict=True):
        names = item.date, " ".join(item.text.split(maxsplit=_HEADLINE_WORDS)[:_HEADLINE_WORDS])
        node, _ = owner.scope.node("news", names, (item.date, item.text), ("BlogPosting",), item.source)
        node.add("headline", item.text)
        node.add("datePublished", item.date)
        for work in works:
            node.add("mentions", work)
        page.add("hasPart", node, item.source)
