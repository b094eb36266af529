import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.profile.model import Profile, Work
from scholarkg.profile.privacy import remove_contact
from scholarkg.profile.reading import Reading, Unread


def published(bio):
    reading = Reading(Profile(name="A", bio=bio))
    remove_contact(reading)
    return reading.profile.bio


@pytest.mark.parametrize(
    "sentence",
    [
        "Write to mira@cs.example.org.",
        "Write to mira [at] example [dot] org.",
        "I am mira(at)example.org.",
        "I am mira AT example DOT org.",
        "I am mira dot okafor at example dot org.",
        "I am mira#example.edu.cn.",
        "I am {mira,jonas}@example.org.",
        "Email me: mira at cs.example.edu.",
        "Ask Prof. Weber through jonas@example.org.",
        "My number is +41 44 555 01 23.",
        "Dial (555) 010-1234.",
        "Tel.: 030/5550123.",
        "电话：13800138000。",
        "Visit me at 12 Harbour Street, Exampleton.",
        "Mein Büro ist in der Hafenstrasse 12.",
        "I was born on 3 May 1990 in Lagos.",
        "Date of birth: 1990-05-03.",
        "DOB: 05/03/1990.",
        "Geburtsdatum: 03.05.1990.",
        "I am mira@universität.example.",
        "Try 020 7946 0123.",
        "Try 555 010 1234.",
        "My office is at 12 Harbour Ave Exampleton.",
        "Sono in Via del Porto 12.",
        "我在海港大街12号。",
    ],
)
def test_a_sentence_with_a_contact_detail_goes(sentence):
    assert published(f"I work in AI. {sentence} I like tides.") == "I work in AI. I like tides."


def test_an_aside_goes_without_its_sentence():
    assert published("I am Mira (mira@example.org) and I build caches.") == "I am Mira and I build caches."


@pytest.mark.parametrize(
    "text",
    [
        "I was an intern at Example.com in 2019-2021.",
        "We reach 90% pass@1 and mAP@0.5 on 1,000,000 images.",
        "Contact me at example.org/contact.",
        "Our paper is in Cell 184 (2021), pages 123-4567.",
        "I study the Born rule, as I have since 2015.",
        "See arXiv 2501.99999, doi 10.1145/3575693.3575711 and ISBN 978-3-16-148410-0.",
        "I spoke at the 2019 Wall Street forum.",
        "I was there from 09/2019 2020, on grant 01IS18025A.",
    ],
)
def test_other_text_stays(text):
    assert published(text) == text


def test_titles_keep_what_only_looks_like_an_address_and_unread_lines_are_covered():
    unread = [Unread("Office 3, mira@example.org", Source("page", 1))]
    reading = Reading(
        Profile(name="A", works=[Work(title="Born in 1968 at 10 Harbour Street")]), unread=unread
    )
    remove_contact(reading)
    assert reading.profile.works[0].title == "Born in 1968 at 10 Harbour Street"
    assert reading.unread[0].text == "Office 3, [contact details]"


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
    reading = Reading(Profile(name="A"), unread=[Unread(line, Source("page", 1)) for line in lines])
    remove_contact(reading)
    hidden = "[contact details]"
    expected = [f"Address: {hidden}", "Date of birth:", hidden, hidden, "2019 - 2021"]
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
