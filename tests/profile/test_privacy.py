import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.profile.model import Profile, Topic, Work
from scholarkg.profile.privacy import remove_contact
from scholarkg.profile.reading import Reading, Unread


def published(bio):
    reading = Reading(Profile(name="A", bio=bio))
    remove_contact(reading)
    return reading.profile.bio


def test_an_aside_goes_without_its_sentence():
    assert published("I am Mira (mira@example.org) and I build caches.") == "I am Mira and I build caches."


def test_titles_keep_what_only_looks_like_an_address_and_unread_lines_are_covered():
    unread = [Unread("Tea is at four. Office 3, mira@example.org", Source("page", 1))]
    reading = Reading(
        Profile(name="A", works=[Work(title="Born in 1968 at 10 Harbour Street")]), unread=unread
    )
    remove_contact(reading)
    assert reading.profile.works[0].title == "Born in 1968 at 10 Harbour Street"
    assert reading.unread[0].text == "Tea is at four. [contact details]"


CONTACTS = """\
name: Mira Okafor
contact: {email: mira@example.org, phone: "+41 44 555 01 23", birth_date: 1990-05-03}
bio: I build caches. Write to mira [at] example [dot] org.
news: ["We are hiring; mail jobs@example.org"]
positions: [{organization: Example Research, highlights: [Built a cache, Reach the team on +41 44 555 01 99]}]
"""


@pytest.mark.parametrize(
    "command", [["extract"], *(["export", "--format", name] for name in ("turtle", "html", "jsonresume"))]
)
def test_no_output_has_contact_details_unless_asked(run, write, command):
    result = run(*command, write("p.yaml", CONTACTS))
    for detail in ("example.org", "[at]", "555", "1990"):
        assert detail not in result.stdout + result.stderr
    assert "I build caches." in result.stdout
    assert "Built a cache" in result.stdout
    asked = run(*command, "p.yaml", "--include-contact").stdout
    assert "mira@example.org" in asked
    assert "[at]" in asked


def test_an_rdf_input_loses_its_contact_details_too(run, write):
    graph = run("export", write("p.yaml", CONTACTS), "--include-contact").stdout
    assert "example.org" not in run("export", write("p.ttl", graph)).stdout
    assert "mira@example.org" in run("export", "p.ttl", "--include-contact").stdout


@pytest.mark.parametrize(
    ("address", "is_private"),
    [
        ("https://example.org/profile?id=mira@example.org", True),
        ("https://example.org/mira%40example.org", True),
        ("https://wa.me/15550101234", True),
        ("https://example.org/@mira.okafor", False),
        ("https://example.org/@mira@social.example.org", False),
        ("https://example.org/photo@2x.png", False),
    ],
)
def test_a_link_goes_if_it_holds_a_contact_detail(run, write, address, is_private):
    result = run("extract", write("p.yaml", f"name: Mira Okafor\nlinks: ['{address}']\n"))
    assert (address not in result.stdout) == is_private
    assert ("contact details were left out" in result.stderr) == is_private


def test_an_organisation_loses_the_street_after_its_name(run, write):
    jobs = "[{organization: 'Example Lab, 12 Harbour Street'}, {organization: 10 Harbour Street}]"
    written = run("extract", write("p.yaml", f"name: Mira Okafor\npositions: {jobs}\n")).stdout
    assert "Example Lab\n" in written
    assert "10 Harbour Street" in written


def test_unread_lines_hide_what_a_label_announces():
    lines = ["Address: Am Hafen 12", "Date of birth:", "3 May 1990", "44 555 01 23", "2019 - 2021"]
    lines += ["Am Hafen 12"]
    reading = Reading(Profile(name="A"), unread=[Unread(line, Source("page", 1)) for line in lines])
    remove_contact(reading)
    hidden = "[contact details]"
    expected = [hidden, "Date of birth:", hidden, hidden, "2019 - 2021", hidden]
    assert [line.text for line in reading.unread] == expected


FOREIGN = """\
@prefix s: <http://schema.org/> . @prefix v: <http://www.w3.org/2006/vcard/ns#> .
<https://example.org/mira> a s:Person ; s:name "Mira" ; s:sameAs <mailto:secret@example.org> ;
  v:hasTelephone <tel:secret> ; v:hasAddress [ v:street-address "secret" ] ;
  <http://www.w3.org/2000/01/rdf-schema#comment> "I build caches. Mail secret@example.org." ;
  s:homeLocation [ a s:Place ; s:address [ a s:PostalAddress ; s:streetAddress "secret" ] ] ;
  s:knows [ s:name "Jonas" ; s:email "secret" ] ;
  s:worksFor [ a s:Organization ; s:address [ a s:PostalAddress ; s:streetAddress "Campus 1" ] ] .
"""


def test_other_vocabularies_and_untyped_nodes_lose_contact_details(run, write):
    graph = run("export", write("p.ttl", FOREIGN), "--no-validate").stdout
    assert "secret" not in graph
    assert all(kept in graph for kept in ("I build caches.", "Jonas", "Campus 1"))


BIO = "I have studied tides at Selby College since 3 May 2019, and like it there. Text me on 07700 900123."


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [("a.md", f"# Mira Okafor\n\n\n\n{BIO}\n", 5), ("a.yaml", f"name: Mira Okafor\n\nbio: {BIO}\n", 3)],
)
def test_the_note_gives_the_line_and_not_the_detail(run, write, name, text, line):
    result = run("extract", "--one-person", write("first.yaml", "name: Mira Okafor\n"), write(name, text))
    assert f"{name}:{line}: note: contact details were left out of the bio" in result.stderr
    assert "since 3 May 2019, and like it there." in result.stdout
    assert "900123" not in result.stdout + result.stderr


def test_a_timeline_loses_its_birth(run, write):
    news = "[{date: 1990-05-03, text: Born in Lagos.}, {date: 2019-05-03, text: Moved to Selby.}]"
    written = run("extract", write("p.yaml", f"name: Mira Okafor\nnews: {news}\n")).stdout
    assert "1990" not in written
    assert "2019-05-03" in written


def test_a_conflict_of_birth_dates_shows_neither(run, write):
    files = [
        write(f"{n}.yaml", f"name: Mira Okafor\ncontact: {{birth_date: 199{n}-05-03}}\n") for n in (0, 1)
    ]
    assert "-05-03" not in run("extract", "--one-person", *files).stderr
    assert "1991-05-03" in run("extract", "--one-person", "--include-contact", *files).stderr


def test_a_list_that_ran_on_into_an_address_loses_it():
    kept = ["place cells", "Silk Road", "3D printing"]
    names = [*kept, "12 Elm Street", "rue du Port", "born 3 May 1990"]
    reading = Reading(Profile(name="A", interests=list(map(Topic, names))))
    remove_contact(reading)
    assert [topic.name for topic in reading.profile.interests if topic.name] == kept


@pytest.mark.parametrize(
    "text",
    [
        "Mira Okafor (born 3 May 1990) is a professor at Lakeside Institute.",
        "Mira Okafor (Lagos, 1990) is a professor at Lakeside Institute.",
        "Born on 3 May 1990 in Lagos, I am a professor at Lakeside Institute.",
        "I was born in 1990 and received my Ph.D. from Lakeside Institute.",
        "## Education\n\n- 3 May 1990: born in Lagos\n- 2018: Ph.D., Lakeside Institute",
        "I am a professor at Lakeside Institute.\n\n## Talks\n\n- Tides. Selby Seminar\n\nBorn 3 May 1990",
        "I am a professor at Lakeside Institute.\n\n## News\n\n- 1990: I was born in Lagos.\n- 2020: Moved.",
    ],
)
def test_a_birth_dates_no_other_fact(run, write, text):
    result = run("extract", write("p.md", f"# Mira Okafor\n\n{text}\n"))
    assert "organization: Lakeside Institute" in result.stdout
    assert "1990" not in result.stdout + result.stderr
