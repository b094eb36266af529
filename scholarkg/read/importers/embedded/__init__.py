"""schema.org and FOAF that a page already embeds, as JSON-LD, microdata or RDFa Lite."""

from collections.abc import Callable
from contextlib import suppress

from pyoxigraph import Triple

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError, Source, invalid
from scholarkg.language.names import compatible
from scholarkg.profile.fields import sections
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import Reading
from scholarkg.rdf.page_scripts import MARKER, jsonld_scripts
from scholarkg.rdf.reading import embedded_triples
from scholarkg.read.documents.html.leaving_out import without_hidden_items
from scholarkg.read.importers.embedded.labs import labs_among, profile_of_lab
from scholarkg.read.importers.embedded.owners import profile_of
from scholarkg.read.importers.embedded.syntaxes import from_attributes, from_triples
from scholarkg.read.importers.embedded.things import Thing
from scholarkg.read.importers.people import own_name

_PERSON = ("Person", "foaf:Person")


def add_embedded(read_text: Callable[[str | None], Reading], html: str, file: str) -> Reading:
    """The page's text, read by `read_text` with or without an owner's name, and its embedded data.

    Blocks that scholarkg embedded are an earlier export of the page, and may be stale. They count only
    when the text gives no facts at all.
    """
    foreign, own, problems = _things(html, file)
    if labs := labs_among(own):
        return _with_lab(read_text, labs, problems)
    subjects = _subjects(foreign) or _subjects(own)
    try:
        reading = read_text(None)
    except InvalidDataError:
        if not subjects:
            raise
        name = own_name(subjects[0].name)[0] or ""
        reading = Reading(Profile(name=name, source=subjects[0].source))
        with suppress(InvalidDataError):
            reading = read_text(name)
        message = f'the owner, "{name}", is named only in the embedded data'
        reading.diagnostics.append(Diagnostic("note", message, subjects[0].source, "--owner overrides it"))
    mentions = _mentions(foreign if _has_facts(reading) else own + foreign, reading)
    reading.diagnostics += problems
    return (
        merge_readings([reading, *(Reading(profile_of(thing)) for thing in mentions)])
        if mentions
        else reading
    )


def _with_lab(
    read_text: Callable[[str | None], Reading], labs: list[Thing], problems: list[Diagnostic]
) -> Reading:
    """None of a lab's people is the owner of its page."""
    with suppress(InvalidDataError):
        if _has_facts(reading := read_text(None)):
            reading.diagnostics += problems
            return reading
    if len(labs) > 1:
        hint = "give the sites or profiles that it was made from"
        raise invalid(f"holds only an export of {len(labs)} labs", labs[0].source, hint)
    return Reading(profile_of_lab(labs[0]), problems)


def _has_facts(reading: Reading) -> bool:
    return any(getattr(reading.profile, kind) for kind in sections() if kind != "links")


def _things(html: str, file: str) -> tuple[list[Thing], list[Thing], list[Diagnostic]]:
    """The page's own statements, scholarkg's, and what could not be read."""
    triples: dict[bool, list[tuple[Triple, Source]]] = {True: [], False: []}
    problems, line, counted = [], 1, 0
    for script in jsonld_scripts(html):
        line, counted = line + html.count("\n", counted, script.start), script.start
        source = Source(file, line)
        try:
            found = embedded_triples(html[script.start : script.end], file)
        except ScholarKGError as error:
            message = f"the JSON-LD block was left out: it {error.diagnostics[0].message}"
            problems.append(Diagnostic("warning", message, source, error.diagnostics[0].hint))
        else:
            triples[MARKER in script.attributes()] += [(triple, source) for triple in found]
    foreign = [
        *from_triples(triples[False]),
        *from_attributes(without_hidden_items(html, file), Source(file)),
    ]
    return foreign, from_triples(triples[True]), problems


def _subjects(things: list[Thing]) -> list[Thing]:
    """Whom the data says that the page is about, if it is one person."""
    people = [thing for thing in things if thing.is_a(*_PERSON) and thing.name]
    declared = [person for person in people if person.holders("mainEntity", "foaf:primaryTopic")]
    unheld = [person for person in people if not person.is_held]
    return next((group for group in (declared, unheld) if len({one.name for one in group}) == 1), [])


def _mentions(things: list[Thing], reading: Reading) -> list[Thing]:
    """Data about anyone else, a template's sample person for one, says nothing of the owner."""
    names = [reading.profile.name or "", *reading.profile.other_names]
    people = [thing for thing in things if thing.is_a(*_PERSON) and thing.name]
    fitting = [person for person in people if any(compatible(name, person.name or "") for name in names)]
    # Beside the node that the page is about, a like name in a byline is a co-author, or adds nothing.
    declared = [
        person
        for person in fitting
        if person.holders("mainEntity", "foaf:primaryTopic") and person.all("foaf:made")
    ]
    return declared or fitting
