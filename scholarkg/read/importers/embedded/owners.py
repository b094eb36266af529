"""The profile of one person among the things."""

from typing import Any

from scholarkg.profile import model
from scholarkg.read.importers.embedded import agents, career, works
from scholarkg.read.importers.embedded.things import Thing
from scholarkg.read.importers.people import own_name


def profile_of(owner: Thing) -> model.Profile:
    image, orcid = owner.first("image", "foaf:depiction", "foaf:img"), agents.orcid(owner)
    links = [url for url in owner.texts("sameAs") if not (orcid and orcid in url)]
    profile = model.Profile(
        name=own_name(owner.name)[0],
        given_name=owner.text("givenName", "foaf:givenName"),
        family_name=owner.text("familyName", "foaf:familyName"),
        other_names=owner.texts("alternateName"),
        bio=owner.text("description"),
        photo=_absolute(image.text("contentUrl", "url") or image.value),
        homepage=_absolute(owner.text("url", "foaf:homepage")),
        orcid=orcid,
        contact=_contact(owner),
        links=[model.Link(url=url, source=owner.source) for url in links if _absolute(url)],
        positions=career.positions(owner),
        education=career.education(owner),
        advisors=agents.people(owner.all("skg:advisor")),
        students=career.students(owner),
        source=owner.source,
    )
    for add in (_add_works, _add_honours, _add_appearances, _add_contributions, _add_topics):
        add(profile, owner)
    return profile


def _absolute(url: str | None) -> str | None:
    return url if url and url.startswith(("http://", "https://")) else None


def _contact(owner: Thing) -> model.Contact | None:
    email, phone, address = owner.text("email", "foaf:mbox"), owner.text("telephone"), owner.first("address")
    street, born = address.text("streetAddress") or address.name, agents.date(owner, "birthDate")
    if not (email or phone or street or born):
        return None
    email = email and email.removeprefix("mailto:")
    return model.Contact(email=email, phone=phone, address=street, birth_date=born, source=owner.source)


def _period(role: Thing) -> dict[str, Any]:
    return {
        "start": agents.date(role, "startDate"),
        "end": agents.date(role, "endDate"),
        "source": role.source,
    }


def _add_works(profile: model.Profile, owner: Thing) -> None:
    for thing in dict.fromkeys(owner.all("foaf:made") + owner.holders("author", "creator", "foaf:maker")):
        kind = works.work_type(thing, owner) if thing.name else None
        if kind == "software" and not thing.all("creator", "datePublished"):
            profile.software.append(works.software(thing))
        elif kind:
            profile.works.append(works.work(thing, kind))
    for thing in owner.holders("member"):
        if thing.is_a("ResearchProject") and thing.name:
            project = model.Project(
                name=thing.name, description=thing.text("description"), url=thing.text("url")
            )
            project.start, project.end = (
                agents.date(thing, "foundingDate"),
                agents.date(thing, "dissolutionDate"),
            )
            project.source = thing.source
            profile.projects.append(project)


def _add_honours(profile: model.Profile, owner: Thing) -> None:
    roles = [role for role in owner.all("award") if role.is_a(*agents.ROLES)]
    named = {role.text("award") for role in roles}
    for thing in roles + [one for one in owner.all("award") if one.is_text and one.name not in named]:
        if name := thing.text("award") or thing.name:
            giver = agents.organization(thing.first("skg:awardedBy"))
            profile.awards.append(model.Award(name=name, awarded_by=giver, **_period(thing)))
    for grant in dict.fromkeys(owner.holders("fundedItem") + owner.all("funding")):
        if grant.name and not grant.is_a(*agents.ROLES):
            role, funder = (
                next(iter(grant.holders("funding")), grant),
                agents.organization(grant.first("funder")),
            )
            amount = grant.first("amount").text("value")
            profile.grants.append(model.Grant(name=grant.name, funder=funder, amount=amount, **_period(role)))


def _add_appearances(profile: model.Profile, owner: Thing) -> None:
    for thing in dict.fromkeys(owner.all("performerIn") + owner.holders("performer")):
        date, event = agents.date(thing, "startDate"), thing.first("superEvent").name
        event = event and event.removesuffix(f" {(date or '')[:4]}")
        talk = model.Talk(title=None if thing.name == event else thing.name, event=event, date=date)
        talk.location, talk.url, talk.source = agents.place(thing), thing.text("url"), thing.source
        if thing.name:
            profile.talks.append(talk)
    for page in owner.holders("mainEntity"):
        for post in page.all("hasPart"):
            if post.is_a("BlogPosting") and post.name:
                profile.news.append(
                    model.News(text=post.name, date=agents.date(post, "datePublished"), source=post.source)
                )


def _add_contributions(profile: model.Profile, owner: Thing) -> None:
    roles = [role for role in owner.holders("contributor") if role.is_a(*agents.ROLES)]
    for role, target in [(one, held) for one in roles for held in one.holders("contributor")]:
        title = role.text("roleName")
        if target.is_a("Course") and target.name:
            course = model.Teaching(
                course=target.name, code=target.text("courseCode"), role=title, **_period(role)
            )
            course.organization = agents.organization(target.first("provider"))
            profile.teaching.append(course)
        elif venue := works.venue(works.containers(target)):
            profile.service.append(model.Service(venue=venue, role=title, **_period(role)))
    for thing in owner.all("memberOf"):
        is_role = thing.is_a(*agents.ROLES)
        body = agents.organization(thing.first("memberOf") if is_role else thing)
        title = thing.text("roleName") if is_role else "Member"
        if body or (is_role and title):
            profile.service.append(model.Service(organization=body, role=title, **_period(thing)))


def _add_topics(profile: model.Profile, owner: Thing) -> None:
    known = dict.fromkeys(topic.name for topic in owner.all("knowsAbout"))
    liked = dict.fromkeys(topic.name for topic in owner.all("foaf:topic_interest"))
    profile.interests = [model.Topic(name=name, source=owner.source) for name in known if name]
    profile.hobbies = [
        model.Topic(name=name, source=owner.source) for name in liked if name and name not in known
    ]
    for skill in owner.all("skills"):
        if skill.name:
            group = skill.first("inDefinedTermSet").name
            profile.skills.append(model.Skill(name=skill.name, group=group, source=skill.source))
