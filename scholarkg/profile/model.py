"""One researcher's facts, or one lab's. Readers fill these in; they know no RDF.

Dates are `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, as precise as the source. An `end` may be `PRESENT`.
The first field of each fact is the one that a bare string stands for in a written profile.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from scholarkg.base.diagnostics import Place, Source
from scholarkg.language.degrees import Level

WorkType = Literal["article", "book", "chapter", "thesis", "report", "dataset", "patent", "software", "other"]
VenueType = Literal["journal", "conference", "book"]


class Fact(Struct, kw_only=True):
    """These fields describe the reading, and are never stored in a profile."""

    source: Source | None = None
    confidence: float = 1.0
    places: Mapping[str, tuple[Place, ...]] | None = None  # of each field that was marked on a page
    tense: Literal["past", "present"] | None = None  # where the wording tells whether a period is over
    is_listed: bool = False  # in a staff list, which vouches for a job even if it names no employer


class Person(Fact):
    name: str
    other_names: list[str] = []
    orcid: str | None = None
    url: str | None = None
    family_name: str | None = None  # only where the source marks it and `split_name` would get it wrong
    corporate: bool = False  # a consortium or company that signs as an author


class Author(Person):
    role: str | None = None  # "equal contribution", "corresponding author"


class Organization(Fact):
    name: str
    other_names: list[str] = []
    parent: "Organization | None" = None
    location: str | None = None
    url: str | None = None
    ror: str | None = None


class Position(Fact):
    """A job is current when its `end` is `PRESENT`, or when `expected` says that `end` is yet to come."""

    organization: Organization | None = None
    title: str | None = None
    start: str | None = None
    end: str | None = None
    expected: bool = False
    location: str | None = None
    highlights: list[str] = []
    advisors: list[Person] = []


class Study(Fact):
    """Study is in progress when `end` is `PRESENT`, or when `expected` says that `end` is yet to come."""

    organization: Organization | None = None
    degree: str | None = None  # as written: "Ph.D."
    level: Level | None = None
    field: str | None = None
    start: str | None = None
    end: str | None = None
    expected: bool = False
    location: str | None = None
    thesis: str | None = None
    advisors: list[Person] = []


class Student(Person):
    degree: str | None = None
    level: Level | None = None
    organization: Organization | None = None
    start: str | None = None
    end: str | None = None
    next_position: Position | None = None


class Member(Person):
    """One stay in a lab. `url` is the person's own homepage, not a page that they share."""

    role: str | None = None  # in the singular: "PhD student"
    start: str | None = None
    end: str | None = None
    next_position: Position | None = None


class Venue(Fact):
    """A journal, a conference series or the book that holds a chapter, without its year."""

    name: str
    other_names: list[str] = []
    type: VenueType | None = None
    issn: str | None = None


class Work(Fact):
    title: str
    type: WorkType = "article"
    authors: list[Author] = []  # empty when the source prints none
    more_authors: bool = False  # "et al."
    date: str | None = None
    venue: Venue | None = None
    location: str | None = None
    status: str | None = None  # "Preprint", "Working paper", "Under review", "In press"
    volume: str | None = None
    issue: str | None = None
    pages: str | None = None  # "12-34" or "e1002"
    editors: list[Person] = []
    publisher: Organization | None = None
    doi: str | None = None  # bare: "10.5555/tidal.2023"
    arxiv: str | None = None  # bare: "2501.99999"
    isbn: str | None = None
    url: str | None = None
    pdf: str | None = None
    code: str | None = None
    slides: str | None = None
    abstract: str | None = None
    awards: list[str] = []
    entry_type: str | None = None  # as BibTeX named it: "inproceedings", "phdthesis"
    citation_key: str | None = None
    proceedings: str | None = None  # as cited, with its edition


class Software(Fact):
    name: str
    description: str | None = None
    repository: str | None = None
    url: str | None = None


class Project(Fact):
    name: str
    description: str | None = None
    start: str | None = None
    end: str | None = None
    url: str | None = None


class Grant(Fact):
    name: str
    funder: Organization | None = None
    start: str | None = None
    end: str | None = None
    amount: str | None = None


class Award(Fact):
    name: str
    awarded_by: Organization | None = None
    start: str | None = None
    end: str | None = None


class Talk(Fact):
    """One occasion. It has a title, an event or both."""

    title: str | None = None
    event: str | None = None
    date: str | None = None
    location: str | None = None
    url: str | None = None


class Teaching(Fact):
    course: str
    code: str | None = None
    role: str | None = None
    organization: Organization | None = None
    start: str | None = None
    end: str | None = None


class Service(Fact):
    """Work for a `venue` (reviewer, chair, editor), or an office in an `organization`."""

    venue: Venue | None = None
    organization: Organization | None = None
    role: str | None = None
    start: str | None = None
    end: str | None = None


class News(Fact):
    text: str
    date: str | None = None


class Topic(Fact):
    name: str


class Skill(Topic):
    group: str | None = None


class Link(Fact):
    """The owner's own page on another site."""

    url: str


class Contact(Fact):
    """Left out of every output unless the user asks for it."""

    email: str | None = None
    phone: str | None = None
    address: str | None = None
    birth_date: str | None = None


class Profile(Fact):
    """`name` is None only for a bibliography, which has works and no owner. The owner may be a `lab`."""

    name: str | None = None
    lab: bool = False
    given_name: str | None = None
    family_name: str | None = None
    other_names: list[str] = []
    bio: str | None = None
    photo: str | None = None
    homepage: str | None = None
    orcid: str | None = None  # bare: "0000-0002-1825-0097"
    parent: Organization | None = None
    contact: Contact | None = None
    links: list[Link] = []
    members: list[Member] = []
    alumni: list[Member] = []
    positions: list[Position] = []
    education: list[Study] = []
    advisors: list[Person] = []  # those whose job or degree is not known
    students: list[Student] = []
    works: list[Work] = []
    software: list[Software] = []
    projects: list[Project] = []
    grants: list[Grant] = []
    awards: list[Award] = []
    talks: list[Talk] = []
    teaching: list[Teaching] = []
    service: list[Service] = []
    news: list[News] = []
    interests: list[Topic] = []
    skills: list[Skill] = []
    hobbies: list[Topic] = []

    @property
    def person_name(self) -> str | None:
        """The owner's name, if the owner is a person."""
        return None if self.lab else self.name
