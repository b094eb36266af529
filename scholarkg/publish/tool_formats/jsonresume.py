"""One person as a JSON Resume. Its schema allows further keys, which carry what it has no field for."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any
from urllib.parse import urlsplit

from scholarkg.base.diagnostics import invalid
from scholarkg.language.periods import PRESENT, has_passed
from scholarkg.profile import model
from scholarkg.profile.comparing import lineage
from scholarkg.profile.kinds import name_of
from scholarkg.profile.progress import Role, is_under_way
from scholarkg.publish.tool_formats.common import to_json

Json = dict[str, Any]


def write(profiles: Sequence[model.Profile]) -> str:
    if len(profiles) != 1:
        hint = "export each person separately, or pass --one-person if the inputs describe the same one"
        raise invalid(f"a JSON Resume describes one person, and the input has {len(profiles)}", hint=hint)
    [owner] = profiles
    if owner.lab:
        hint = "export a member's own page, or choose another --format"
        raise invalid("a JSON Resume describes one person, and this is a lab", owner.source, hint)
    topics = {"Research interests": owner.interests, "Hobbies": owner.hobbies}
    resume = {
        "work": list(map(_job, owner.positions)),
        "education": list(map(_study, owner.education)),
        "volunteer": list(map(_service, owner.service)),
        "awards": [{"title": a.name, **_body("awarder", a.awarded_by), **_when(a)} for a in owner.awards],
        "grants": [{"name": g.name, **_body("funder", g.funder), **_period(g)} for g in owner.grants],
        "publications": list(map(_publication, owner.works)),
        "projects": [*map(_project, owner.projects), *map(_software, owner.software)],
        "presentations": [
            {"name": t.title, "event": t.event, "date": t.date, "location": t.location, "url": t.url}
            for t in owner.talks
        ],
        "teaching": [
            {"course": t.course, "role": t.role, **_body("institution", t.organization), **_period(t)}
            for t in owner.teaching
        ],
        "skills": _skills(owner.skills),
        "interests": [
            {"name": name, "keywords": [t.name for t in found]} for name, found in topics.items() if found
        ],
    }
    return to_json({"basics": _basics(owner), **resume, "meta": {"version": "v1.0.0"}})


def _basics(owner: model.Profile) -> Json:
    contact = owner.contact or model.Contact()
    accounts = [{"network": urlsplit(link.url).hostname, "url": link.url} for link in owner.links]
    if owner.orcid:
        accounts.insert(
            0, {"network": "ORCID", "username": owner.orcid, "url": f"https://orcid.org/{owner.orcid}"}
        )
    return {
        "name": owner.name,
        "label": next((job.title for job in owner.positions if is_under_way(job)), None),
        "image": owner.photo,
        "url": owner.homepage,
        "summary": owner.bio,
        "email": contact.email,
        "phone": contact.phone,
        "location": {"address": contact.address},
        "profiles": accounts,
    }


def _period(fact: Any) -> Json:
    """The format takes a start without an end to be current; `current` says when that does not hold."""
    ongoing = fact.end == PRESENT
    misread = ongoing != bool(fact.start) and (ongoing or not fact.end)
    return {
        "startDate": fact.start,
        "endDate": None if ongoing else fact.end,
        "current": ongoing if misread else None,
    }


def _expected(role: Role) -> bool | None:
    """Said where the end alone would be taken otherwise, now or later."""
    is_plain = role.end in (None, PRESENT) or has_passed(role.end or "")
    return role.expected or (None if is_plain else False)


def _when(award: model.Award) -> Json:
    return {"date": award.start, **(_period(award) if award.end else {})}


def _body(key: str, organization: model.Organization | None) -> Json:
    *units, top = [unit.name for unit in lineage(organization)] or [""]
    return {key: top, "department": ", ".join(units)}


def _advisors(people: list[model.Person]) -> list[str]:
    return [f"Advisor: {person.name}" for person in people]


def _job(job: model.Position) -> Json:
    return {
        **_body("name", job.organization),
        "position": job.title,
        "location": job.location,
        "url": job.organization and job.organization.url,
        **_period(job),
        "expected": _expected(job),
        "highlights": job.highlights + _advisors(job.advisors),
    }


def _study(study: model.Study) -> Json:
    return {
        **_body("institution", study.organization),
        "studyType": study.degree or (study.level or "").capitalize(),
        "area": study.field,
        "location": study.location,
        "url": study.organization and study.organization.url,
        **_period(study),
        "expected": _expected(study),
        "highlights": [f"Thesis: {study.thesis}"] * bool(study.thesis) + _advisors(study.advisors),
    }


def _service(service: model.Service) -> Json:
    body = {"organization": service.venue.name, "venue": True} if service.venue else None
    return {
        **(body or _body("organization", service.organization)),
        "position": service.role,
        **_period(service),
    }


def _publication(work: model.Work) -> Json:
    outlet = work.venue or work.publisher
    return {
        "name": work.title,
        "type": name_of("csl", work),
        "authors": [author.name for author in work.authors] + ["et al."] * work.more_authors,
        "publisher": outlet and outlet.name,
        "releaseDate": work.date,
        "status": work.status,
        "doi": work.doi,
        "url": work.url or (work.arxiv and f"https://arxiv.org/abs/{work.arxiv}"),
        "summary": work.abstract,
    }


def _project(project: model.Project) -> Json:
    return {"name": project.name, "description": project.description, "url": project.url, **_period(project)}


def _software(program: model.Software) -> Json:
    described = {field: getattr(program, field) for field in ("name", "description", "url", "repository")}
    return {**described, "type": "software"}


def _skills(skills: list[model.Skill]) -> list[Json]:
    entries: list[Json] = []
    for group, members in groupby(skills, key=lambda skill: skill.group):
        names = [skill.name for skill in members]
        entries += [{"name": group, "keywords": names}] if group else [{"name": name} for name in names]
    return entries
