"""Every command on a lab, given as a profile."""

import json
import re
from pathlib import Path

import pytest
import rdflib

import scholarkg
from scholarkg.read.inputs.job import Job
from scholarkg.web.review.editing import Edit, Editor
from scholarkg.web.review.forms import boxes
from scholarkg.web.workspace import Workspace

LAB = (Path(__file__).parents[1] / "fixtures/lab.yaml").read_text(encoding="utf-8")
JONAS = "name: Jonas Weber\npositions: [{organization: Pier, title: Chemist, start: 2025, end: present}]\n"
BIB = "@article{a, title={Neap Tides}, author={Okafor, M. and Wang, W.}, journal={Tides}, year=2020}"


@pytest.fixture
def lab(write):
    return write("lab.yaml", LAB)


@pytest.fixture
def names(run):
    def names(pattern, *arguments):
        """Those of ?x, where ?lab is the group."""
        graph = rdflib.Graph().parse(data=run("export", *arguments, "--strict").stdout, format="turtle")
        query = f"SELECT ?name {{ ?lab a foaf:Group . {pattern} . ?x schema:name ?name }}"
        return sorted(str(name) for (name,) in graph.query(query, initNs={"schema": "http://schema.org/"}))

    return names


@pytest.mark.parametrize("end", ["present", "2025"])
def test_where_a_former_member_went_needs_no_title(write, names, end):
    lab = write("lab.yaml", LAB.replace("title: Engineer, end: present", f"end: {end}"))
    assert (
        names("?lab schema:alumni/(schema:worksFor|schema:alumniOf)+ ?x FILTER(?x != ?lab)", lab)[0]
        == "Quayside"
    )


def test_members_alumni_and_works(lab, names):
    assert names("?lab schema:member ?x ; foaf:member ?x . ?x schema:memberOf ?lab", lab) == [
        "Mira Okafor",
        "Wei Wang",
    ]
    role = "[ a schema:OrganizationRole ; schema:{} ?lab ; schema:roleName 'PhD student' ; schema:{} ]"
    assert names("?x schema:memberOf " + role.format("memberOf", "startDate '2023-09'"), lab) == ["Wei Wang"]
    assert names("?x schema:alumniOf " + role.format("alumniOf", "endDate '2024'"), lab) == ["Jonas Weber"]
    assert names("?lab schema:alumni ?x", lab) == ["Jonas Weber", "Uma Falk"]
    assert names("?lab schema:alumni/schema:worksFor ?x", lab) == ["Quayside"]
    assert len(names("?x schema:sourceOrganization ?lab", lab)) == 4
    assert names("?lab schema:alumni/foaf:made ?x", lab) == ["Tidal Caches"]
    assert names("?x schema:author ?lab", lab) == ["tidefs"]


def test_someone_who_stayed_on_is_a_member_only(write, names):
    lab = write("lab.yaml", LAB.replace("name: Jonas Weber", "name: Mira Okafor"))
    assert names("?lab schema:alumni ?x", lab) == ["Uma Falk"]
    assert names("?lab schema:member ?x . ?x schema:alumniOf/schema:alumniOf ?lab", lab) == ["Mira Okafor"]


@pytest.mark.parametrize("is_named", [False, True])
def test_own_pages_beside_the_lab(lab, write, names, is_named):
    inputs = lab, write("mira.yaml"), write("jonas.yaml", JONAS), write("ivo.yaml", "name: Ivo Berg")
    if is_named:
        write("scholarkg.toml", '[group]\nname = "Tide Group"\n')
    assert names("BIND(?lab AS ?x)", *inputs) == ["Tide Group" if is_named else "Storage Lab"]
    assert names("?lab schema:member ?x", *inputs) == ["Ivo Berg"] * is_named + ["Mira Okafor", "Wei Wang"]
    assert names("?lab schema:alumni/schema:worksFor ?x", *inputs) == ["Pier"]
    assert names("?lab schema:member ?x . ?x schema:jobTitle 'Scientist'", *inputs) == ["Mira Okafor"]


def test_a_former_member_with_a_page_is_not_among_the_people(lab, write, run):
    table = run("query", lab, write("jonas.yaml", JONAS), "--preset", "people").stdout
    assert [line.split("  ")[0] for line in table.splitlines()[2:]] == ["Mira Okafor", "Wei Wang"]


def test_labs_are_members_of_a_larger_group(lab, write, names):
    other = write("other.yaml", "name: Tide Lab\nlab: true\nmembers: [Ivo Berg]\n")
    write("scholarkg.toml", '[group]\nname = "Informatics"\n')
    assert names("?lab schema:name 'Informatics' ; schema:member ?x", lab, other) == [
        "Storage Lab",
        "Tide Lab",
    ]


def test_a_bibliography_beside_a_lab_is_its_own(lab, write, names):
    pattern = "?x schema:sourceOrganization ?lab ; schema:datePublished '2020' ; ^foaf:made/schema:name '{}'"
    bib = write("more.bib", BIB)
    assert names(pattern.format("Mira Okafor"), lab, bib) == ["Neap Tides"]
    assert names(pattern.format("Wei Wang"), lab, bib) == []


def test_what_is_extracted_gives_the_same_graph(lab, run):
    run("extract", lab, "-o", "again.yaml")
    assert run("export", "again.yaml").stdout == run("export", lab).stdout == scholarkg.load(lab).export()


def test_an_embedded_lab_is_read_back_as_the_lab(lab, run):
    run("export", lab, "-o", "lab.html")
    first, again = (scholarkg.load(name).graph for name in (lab, "lab.html"))
    for graph in (first, again):
        graph.remove((None, rdflib.OWL.sameAs, None))  # the IRIs of spellings that are merged by now
    assert set(again) == set(first)


def test_contact_details_stay_out(write, run):
    lab = write("lab.yaml", LAB.replace("role: Professor", 'role: "Professor (mira@example.org)"'))
    assert "@example.org" not in run("export", lab).stdout + run("extract", lab).stdout
    assert "mailto:storage@example.org" in run("export", lab, "--include-contact").stdout


def test_corrections_find_the_lab_among_the_inputs(lab, write, names):
    fixes = "- {change: members, where: Wei Wang, set: {end: 2024}}\n- {add: members, fact: Ivo Berg}\n"
    write("scholarkg.corrections.yaml", "version: 1\ncorrections:\n" + fixes)
    assert names("?lab schema:member ?x", lab, write("mira.yaml")) == ["Ivo Berg", "Mira Okafor"]


def test_the_review_edits_a_lab(lab):
    workspace = Workspace(Job(inputs=(lab,)), True, list)
    values = {"next_position.organization.name": "Pier"}
    editor = Editor(workspace)
    [page] = editor.group(workspace.snapshot).people
    wei = next(item for item in page.facts if "Wei Wang" in item.title)
    editor.apply(Edit("change", page.key, [wei.key], "", "", values, {}))
    workspace.refresh()
    [profile] = workspace.snapshot.build.profiles
    assert profile.members[1].next_position.organization.name == "Pier"
    paths = {box.path for box in boxes(type(profile), profile)}
    assert "parent.name" in paths
    assert "orcid" not in paths


@pytest.mark.parametrize("others", [[], ["mira.yaml"]])
def test_the_lab_is_the_subject_of_its_page(lab, write, run, others):
    write("mira.yaml")
    run("embed", lab, *others, "--into", write("index.html", "<html><head></head><body></body></html>"))
    page = json.loads(re.search(r"<script[^>]*>(.*?)</script>", Path("index.html").read_text(), re.S)[1])
    assert (page["@id"], page["mainEntity"]["name"]) == ("https://storage.example.org/", "Storage Lab")
    assert len(page["mainEntity"]["member"]) == 2


def test_the_site_shows_the_lab(lab, run):
    run("site", lab, "-o", "out")

    def shown(page, section):
        html = re.search(rf'id="{section}">(.*?)</section>', Path("out", page).read_text("utf-8"), re.S)[1]
        return " ".join(re.sub("<[^>]*>", "", html.replace("</p>", " ")).split())

    assert shown("index.html", "members") == "Members 2 Mira Okafor Professor Wei Wang PhD student"
    assert "Jonas Weber PhD student then Engineer, Quayside Uma Falk" in shown("index.html", "alumni")
    assert "Tides for Data" in shown("index.html", "grants")
    assert "2019 – 2024 PhD student Storage Lab" in shown("node/person-jonas-weber.html", "career")
    assert "Annual Report" in shown("node/org-storage-lab.html", "works")


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        (LAB, ["--format", "jsonresume"], "this is a lab"),
        (LAB, ["mira.yaml", "--one-person"], 'mira.yaml:1: error: is about a person, "Mira Okafor"'),
        (LAB, ["--corrections", "fix.yaml"], "fix.yaml:2: error: a lab has no `talks`"),
        ("name: Ada Roth\nmembers: [Ivo Berg]", [], "lab.yaml:2: error: only a lab has `members`"),
        ("name: Tide Lab\nlab: true\ntalks: [Tides]", [], "lab.yaml:3: error: only a person has `talks`"),
    ],
    ids=["resume", "one-person", "correction", "members", "talks"],
)
def test_what_does_not_fit_a_lab_is_refused(write, run, text, arguments, message):
    write("mira.yaml")
    write("fix.yaml", "version: 1\ncorrections: [{add: talks, fact: Tides}]")
    assert message in run("export", write("lab.yaml", text), *arguments, status=1).stderr


@pytest.mark.parametrize(("option", "is_lab"), [("--lab", True), ("--no-lab", False)])
def test_the_command_and_the_api_take_the_users_word(write, run, option, is_lab):
    team = "## Members\n\n- Jonas Weber, PhD student\n- Ana Ruiz, Postdoc\n"
    page = write("page.md", f"I am a professor at Harbour University.\n\n{team}")
    printed = run("extract", page, option, "--owner", "Mira Okafor").stdout
    assert ("lab: true" in printed) == is_lab
    assert scholarkg.load(page, lab=is_lab, owner="Mira Okafor").extract() == printed


def test_a_member_with_two_roles_is_counted_once(write, run):
    members = "[{name: Mira Okafor, role: Professor}, {name: Mira Okafor, role: PI}, Ivo Berg]"
    assert (
        "2 members"
        in run("extract", write("lab.yaml", f"name: Tide Lab\nlab: true\nmembers: {members}")).stderr
    )
