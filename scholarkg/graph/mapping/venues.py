"""Where a work appeared: series, the year's edition, issue, and the conference itself."""

from scholarkg.base.diagnostics import Source
from scholarkg.graph.mapping.agents import add_other_names, spellings
from scholarkg.graph.mapping.context import Context, year
from scholarkg.graph.mapping.iris import content_key
from scholarkg.profile.model import Venue, Work
from scholarkg.rdf.graph import Node

_SERIES_TYPES = {"journal": ("Periodical",), "book": ("Book",)}


def series(context: Context, mention: Venue, at: Source | None) -> Node:
    identity = context.identities.venue(mention)
    node = context.described.get(identity)
    if node is None:
        fact = identity.fact
        types = _SERIES_TYPES.get(fact.type or "", ("CreativeWorkSeries",))
        node, _ = context.shared.node("venue", (fact.name,), identity.key, types, fact.source or at)
        context.described[identity] = node
        context.shared.alias(node, "venue", spellings(identity))
        node.add("name", fact.name)
        add_other_names(node, fact.name, fact.other_names)
        if fact.type == "conference":
            node.add("genre", "conference")
        if fact.issn and fact.type == "book":
            context.identify(node, "ISSN", fact.issn)
        else:
            node.add("issn", fact.issn)
    return node


def edition(
    context: Context, mention: Venue, when: str | None, volume: str | None, at: Source | None
) -> Node:
    """The year's edition or the numbered volume; the series itself when neither is known."""
    whole = series(context, mention, at)
    identity = context.identities.venue(mention)
    name = identity.fact.name
    if identity.fact.type == "book":
        when = None
    if not (when or volume):
        return whole
    names = name, when, volume and f"vol {volume}"
    node, is_new = context.shared.node(
        "venue", names, (identity.key, when, volume), ("PublicationVolume",), at
    )
    if is_new:
        node.add("name", with_year(name, when))
        node.add("volumeNumber", volume)
        node.add("isPartOf", whole)
    return node


def container(context: Context, work: Work, key: str, at: Source | None) -> Node | None:
    """What the work is directly part of."""
    holder = name = None
    if work.venue:
        holder = edition(context, work.venue, year(work.date), work.volume, at)
        identity = context.identities.venue(work.venue)
        name, key = identity.fact.name, identity.key
    elif work.volume:
        holder, _ = context.shared.node("volume", (work.title,), key, ("PublicationVolume",), at)
        holder.add("volumeNumber", work.volume)
    if not work.issue or work.type == "patent" or (work.type == "report" and not holder):
        return holder
    numbers = year(work.date), work.volume and f"vol {work.volume}", f"no {work.issue}"
    if not work.venue:  # a book that is cited itself has the key of the venue that holds its chapters
        key += "|work"
    issue, is_new = context.shared.node(
        "issue", (name or work.title, *numbers), (key, *numbers), ("PublicationIssue",), at
    )
    if is_new:
        issue.add("issueNumber", work.issue)
        issue.add("isPartOf", holder)
    return issue


def add_conference(context: Context, work: Work, at: Source | None) -> bool:
    """Record the place of a work's conference. Not its date: proceedings may come out months apart."""
    if not (work.venue and work.date and work.location):
        return False
    venue = context.identities.venue(work.venue).fact
    if venue.type != "conference":
        return False
    conference = event(context, venue.name, work.date, at)
    conference.types = ("ConferenceEvent",)
    conference.add_first("location", work.location, at)
    edition(context, work.venue, year(work.date), work.volume, at).add("recordedAt", conference, at)
    return True


def event(context: Context, name: str, date: str | None, at: Source | None) -> Node:
    dated = with_year(name, year(date))
    node, is_new = context.shared.node("event", (dated,), content_key(dated), ("Event",), at)
    if is_new:
        node.add("name", dated)
    return node


def complete_events(context: Context) -> None:
    """Gives each the year and place of its talks. A paper's year may be later than its conference's."""
    for node, talks in context.talks_at.items():
        node.add_first("startDate", min((talk.date[:4] for talk in talks if talk.date), default=None))
        places = {talk.location for talk in talks if talk.location}
        # A conference's place is cited with its papers, so only they may give it.
        if len(places) == 1 and "ConferenceEvent" not in node.types:
            node.add("location", min(places))


def with_year(name: str, when: str | None) -> str:
    if when is None or when in name or name.endswith((f"'{when[2:]}", f"’{when[2:]}")):
        return name
    return f"{name} {when}"
