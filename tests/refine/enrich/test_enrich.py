import html
import json
from pathlib import Path

import pytest
import yaml

from scholarkg.base import pace

FILE = Path("scholarkg.enrichment.yaml")
MIRA, JONAS = "0000-0002-1825-0097", "0000-0001-5109-3700"
TITLE = "Tidal Caches for Full Disks"
PAPER = {"title": TITLE, "authors": ["Mira Okafor", "J. Weber"], "date": "2023", "venue": "Storage Letters"}
RECORD = json.loads((Path(__file__).parents[2] / "read/importers/samples/orcid.json").read_text("utf-8"))
SEARCH = "/crossref/works"


def profile(**facts):
    Path("me.yaml").write_text(yaml.safe_dump({"name": "Mira Okafor", **facts}), "utf-8")


def item(**changes):
    return {
        "DOI": "10.5555/tide",
        "type": "journal-article",
        "title": ["Tidal caches for <i>full</i> disks"],
        "author": [
            {"given": "Mira", "family": "Okafor", "sequence": "first"},
            {"given": "Jonas", "family": "Weber", "ORCID": f"https://orcid.org/{JONAS}"},
        ],
        "issued": {"date-parts": [[2023, 7]]},
        "container-title": ["Storage Letters"],
        "volume": "4",
        "page": "11-19",
        **changes,
    }


def results(*items):
    return {
        "status": "ok",
        "message-type": "work-list",
        "message": {"total-results": len(items), "items": items},
    }


def extracted(run):
    result = run("extract", "me.yaml")
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(result.stdout)


def test_a_work_gains_its_details_offline(server, run):
    profile(works=[PAPER])
    server.routes[SEARCH] = [results(item(title=["Other Caches"], DOI="10.5555/other"), item())]
    assert run("enrich", "me.yaml", "--mailto", "mira@example.org").exit_code == 0
    [request] = server.requests
    assert "mailto:mira@example.org" in request.headers["User-Agent"]
    assert TITLE in request.query["query.bibliographic"]
    [work] = extracted(run)["works"]
    assert (work["title"], work["doi"], work["date"], work["pages"]) == (
        TITLE,
        "10.5555/tide",
        "2023-07",
        "11-19",
    )
    assert work["authors"][1] == {"name": "Jonas Weber", "orcid": JONAS}
    assert "https://doi.org/10.5555/tide" in run("export", "me.yaml", "--strict").stdout
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "items",
    [
        [],
        [item(title=[f"{TITLE}: Part II"])],
        [item(title=[f"Correction to: {TITLE}"])],
        [item(issued={"date-parts": [[2024]]})],
        [item(issued={"date-parts": [[None]]})],
        [item(author=[{"given": "Mira", "family": "Okafor"}, {"given": "Karl", "family": "Weber"}])],
        [item(author=[])],
        [item(type="posted-content")],
        [item(type="dissertation")],
        [item(**{"container-title": ["Journal of Ebb"]})],
        [item(), item(DOI="10.5555/twin")],
    ],
)
def test_no_match_unless_all_agrees(server, run, items):
    profile(works=[PAPER])
    server.routes[SEARCH] = [results(*items)]
    assert run("enrich", "me.yaml").exit_code == 0
    assert len(server.requests) == 1 and not FILE.exists()


def test_the_doi_of_another_work_is_reported(server, run):
    profile(works=[{**PAPER, "doi": "10.5555/tide"}, {"title": "Not at Crossref", "doi": "10.5555/none"}])
    server.routes[f"{SEARCH}/10.5555/tide"] = [{"message": item(title=["Sand Dunes"])}]
    result = run("enrich", "me.yaml")
    assert (result.exit_code, FILE.exists()) == (0, False) and 'is that of "Sand Dunes"' in result.stderr


def paper(*titles, kind="proceedings-article", **changes):
    return item(**{"type": kind, "container-title": list(titles), "volume": None, **changes})


def preprint(server):
    return paper(kind="posted-content", institution=[{"name": server}])


SERIES = "Lecture Notes in Computer Science"
CVPR = "2023 IEEE/CVF Conference on Computer Vision and Pattern Recognition"


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome"),
    [
        ({"venue": "CVPR"}, paper(f"{CVPR} (CVPR)"), "applied"),
        ({"venue": "CVPR"}, paper(CVPR), "applied"),
        ({"venue": "CVPR"}, paper(f"{CVPR} Workshops (CVPRW)"), "offered"),
        ({"venue": "OSDI"}, paper("Proceedings of the 9th Workshop on Tapes"), None),
        ({"venue": "ICML"}, paper("International Conference on Marine Life"), "offered"),
        ({"venue": "TIDE"}, paper("Proceedings on Water", event={"acronym": "TIDE '23"}), "applied"),
        ({"venue": "ECCV"}, paper(SERIES, "Computer Vision – ECCV 2023", kind="book-chapter"), "applied"),
        ({"venue": "ICML"}, paper(SERIES, "Computer Vision – ECCV 2023", kind="book-chapter"), None),
        ({"venue": "ECIR"}, paper(SERIES, "Advances in Retrieval", kind="book-chapter"), "offered"),
        ({"venue": "J Mar Sci"}, paper("Journal of Marine Science", kind="journal-article"), "applied"),
        ({"venue": "Nature"}, paper("Nature Communications", kind="journal-article"), "offered"),
        ({"venue": "Stor. L.", "volume": "4", "pages": "11-19"}, item(), "applied"),
        ({"volume": "5", "pages": "80-91"}, item(), None),
        ({"venue": None}, item(), "applied"),
        ({"venue": None}, paper("SSRN Electronic Journal", kind="journal-article"), None),
        ({"venue": "arXiv"}, paper("Workshop on Tapes"), None),
        ({"venue": "arXiv preprint"}, preprint("bioRxiv"), None),
        ({"venue": None, "arxiv": "2301.00001"}, item(), None),
        ({"venue": None, "status": "Preprint", "arxiv": "2301.00001"}, preprint("TechRxiv"), None),
        ({"venue": "medRxiv"}, preprint("bioRxiv"), None),
        ({"venue": "bioRxiv"}, preprint("bioRxiv"), "applied"),
        ({"venue": "Research Square", "status": "Preprint"}, preprint("Research Square"), "applied"),
        ({"venue": "SSRN"}, paper("SSRN Electronic Journal", kind="journal-article"), "applied"),
        ({"venue": None, "status": "Preprint"}, preprint("bioRxiv"), "offered"),
        ({"title": "Editorial"}, item(title=["Editorial"]), "offered"),
        ({"title": "Editorial", "volume": "4", "issue": "1"}, item(title=["Editorial"], issue="2"), None),
    ],
)
def test_only_the_listed_version_gives_its_doi(server, run, ours, theirs, outcome):
    profile(works=[{**PAPER, **ours}])
    server.routes[SEARCH] = [results(theirs)]
    assert run("enrich", "me.yaml").exit_code == 0
    [work] = extracted(run)["works"]
    assert ("applied" if work.get("doi") else "offered" if FILE.exists() else None) == outcome
    assert work.get("status") == ours.get("status")


def test_a_match_stays_with_its_own_venue_and_issue(server, run):
    editorial = {**PAPER, "title": "Editorial", "volume": "4"}
    meetings = [{**PAPER, "venue": venue} for venue in ("Tape Workshop", "Disk Symposium")]
    profile(works=[*meetings, {**editorial, "issue": "1"}, {**editorial, "issue": "2"}])
    server.routes[SEARCH] = [
        results(paper("Tape Workshop"), item(title=["Editorial"], issue="2", DOI="10.5555/two"))
    ]
    run("enrich", "me.yaml")
    assert [work.get("doi") for work in extracted(run)["works"]] == [
        "10.5555/tide",
        None,
        None,
        "10.5555/two",
    ]


@pytest.mark.parametrize("titles", [[SERIES, "Tides and Disks"], ["Tides and Disks", SERIES]])
def test_a_chapter_is_in_the_book_and_not_in_its_series(server, run, titles):
    profile(works=[{**PAPER, "venue": None}])
    server.routes[SEARCH] = [results(paper(*titles, kind="book-chapter", ISSN=["0302-9743"]))]
    run("enrich", "me.yaml")
    assert extracted(run)["works"][0]["venue"] == {"name": "Tides and Disks", "type": "book"}


@pytest.mark.parametrize(
    ("title", "tex"),
    [("k-Tidal Caches", "$k$ "), ("L1-Tidal Caches", "$L_{1}$ "), ("$k$-Tidal Caches", "$k$")],
)
def test_markup_in_a_record_is_not_text(server, run, title, tex):
    formula = f'<inline-formula> <tex-math notation="LaTeX">{tex}</tex-math></inline-formula>'
    names = {"container-title": ["Ebb &amp; Flow"], "short-container-title": ["E. &amp; <i>F.</i>"]}
    profile(works=[{**PAPER, "title": title, "venue": None}])
    server.routes[SEARCH] = [results(item(title=[f"{html.escape(formula)}-Tidal Caches"], **names))]
    run("enrich", "me.yaml")
    [work] = extracted(run)["works"]
    assert (work["title"], work["venue"]["name"], work["venue"]["other_names"]) == (
        title,
        "Ebb & Flow",
        ["E. & F."],
    )


def test_a_jats_abstract_keeps_only_the_headings_of_its_sections(run):
    section = "<jats:sec><jats:title>Results</jats:title><jats:p>Disks fill.</jats:p></jats:sec>"
    Path("works.json").write_text(json.dumps([item(abstract=f"<jats:title>Abstract</jats:title>{section}")]))
    assert (
        yaml.safe_load(run("extract", "works.json").stdout)["works"][0]["abstract"] == "Results: Disks fill."
    )


def test_a_doi_that_no_agency_knows_is_reported(server, run):
    profile(works=[{**PAPER, "doi": "10.5555/typo"}, {"title": "Tide Tables", "doi": "10.5555/data"}])
    server.routes[f"{SEARCH}/10.5555/data/agency"] = [{"message": {"agency": {"id": "datacite"}}}]
    result = run("enrich", "me.yaml")
    assert result.exit_code == 0 and "10.5555/data" not in result.stderr
    assert "no registration agency knows the DOI 10.5555/typo" in result.stderr


def test_edits_survive_another_run(server, run):
    profile(works=[PAPER])
    server.routes[SEARCH] = [results(item(), item(title=["Ebb and Flow"], DOI="10.5555/ebb"))]
    run("enrich", "me.yaml")
    edited = FILE.read_text("utf-8") + "    ignore: true  # not ours\n"
    FILE.write_text(edited, "utf-8")
    profile(works=[{**PAPER, "title": "Ebb and Flow"}, PAPER])
    run("enrich", "me.yaml")
    assert FILE.read_text("utf-8").startswith(edited)
    assert [work.get("doi") for work in extracted(run)["works"]] == ["10.5555/ebb", None]


def test_a_mistake_in_the_file_names_its_line(run):
    profile(works=[PAPER])
    FILE.write_text("version: 1\nmatches:\n  - work: Tides\n    found: {title: Tides, dio: x}\n", "utf-8")
    result = run("export", "me.yaml")
    assert result.exit_code == 1 and f"{FILE}:4: error: unknown key `dio`" in result.stderr


def test_the_orcid_record_is_merged_with_its_contributors(server, run, monkeypatch):
    monkeypatch.setenv("SCHOLARKG_ORCID_TOKEN", "invented")
    profile(orcid=MIRA, positions=[{"organization": "Selby College", "title": "Lecturer", "end": "present"}])
    private = {"emails": {"email": [{"email": "mira@example.org"}]}}
    server.routes[f"/orcid/{MIRA}/record"] = [{**RECORD, "person": {**RECORD["person"], **private}}]
    signers = [{"credit-name": {"value": "Jonas Weber"}, "contributor-orcid": {"path": JONAS}}]
    bulk = [
        {"error": {"response-code": 400}},
        {"work": {"put-code": 2, "contributors": {"contributor": signers}}},
    ]
    server.routes[f"/orcid/{MIRA}/works/1,2"] = [{"bulk": bulk}]
    assert run("enrich", "me.yaml", "--only", "orcid").exit_code == 0
    assert server.requests[0].headers["Authorization"] == "Bearer invented"
    assert "mira@" not in FILE.read_text("utf-8")
    facts = extracted(run)
    assert [job["start"] for job in facts["positions"]] == ["2021-03"]
    assert facts["works"][0]["authors"] == [{"name": "Jonas Weber", "orcid": JONAS}]


def test_a_labs_members_records_complete_its_works_and_add_none(server, run):
    def summary(code, title):
        doi = {
            "external-id-type": "doi",
            "external-id-value": f"10.5555/{code}",
            "external-id-relationship": "self",
        }
        work = {"put-code": code, "type": "journal-article", "title": {"title": {"value": title}}}
        return {"work-summary": [work | {"external-ids": {"external-id": [doi]}}]}

    lab = {"name": "Tide Lab", "lab": True, "works": [{**PAPER, "authors": ["M. Okafor", "J. Weber"]}]}
    profile(
        **lab, members=[{"name": "Mira Okafor", "orcid": MIRA}], alumni=[{"name": "Ivo Lund", "orcid": JONAS}]
    )
    works = {"works": {"group": [summary(1, TITLE), summary(2, "From Before the Lab")]}}
    for identifier in (MIRA, JONAS):
        server.routes[f"/orcid/{identifier}/record"] = [{**RECORD, "activities-summary": works}]
    assert f'{JONAS} is that of "Mira Okafor"' in run("enrich", "me.yaml", "--only", "orcid").stderr
    facts = extracted(run)
    [work] = facts["works"]
    assert work["doi"] == "10.5555/1" and work["authors"][0] == {"name": "M. Okafor", "orcid": MIRA}
    assert facts["alumni"] == [{"name": "Ivo Lund", "orcid": JONAS}] and "positions" not in facts
    assert "Before" not in run("export", "me.yaml", "--strict").stdout


def test_many_orcid_works_come_in_batches(server, run):
    profile(orcid=MIRA)
    groups = [
        {"work-summary": [{"put-code": n, "title": {"title": {"value": f"Tide {n}"}}}]} for n in range(230)
    ]
    server.routes[f"/orcid/{MIRA}/record"] = [{**RECORD, "activities-summary": {"works": {"group": groups}}}]
    run("enrich", "me.yaml", "--only", "orcid")
    assert [request.path.count(",") + 1 for request in server.requests[1:]] == [100, 100, 30]


@pytest.mark.parametrize(
    ("reply", "reason"), [(RECORD, 'is that of "Mira Okafor"'), ((409, {}, {}), "no public")]
)
def test_an_orcid_record_must_be_the_owners(server, run, reply, reason):
    profile(name="Jonas Weber", orcid=MIRA)
    server.routes[f"/orcid/{MIRA}/record"] = [reply]
    assert reason in run("enrich", "me.yaml").stderr and not FILE.exists()


def test_nobody_is_searched_by_name(server, run):
    profile(advisors=["Jonas Weber"])
    assert run("enrich", "me.yaml").exit_code == 0 and not server.requests


def test_retries_and_rate_limits(server, run, waits):
    profile(works=[PAPER, {**PAPER, "title": "Ebb"}])
    limit = {"X-Rate-Limit-Limit": "1", "X-Rate-Limit-Interval": "10s"}
    faults = [(429, {"Retry-After": "7"}, b""), (503, {}, b""), (200, {}, b"<html>Busy")]
    server.routes[SEARCH] = [*faults, (200, limit, results(item()))]
    assert run("enrich", "me.yaml").exit_code == 0 and FILE.exists()
    assert waits == [7, 4, 8, 10]


def test_one_unanswered_question_keeps_the_other_answers(server, run):
    profile(works=[{**PAPER, "title": "Ebb"}, PAPER])
    server.routes[SEARCH] = [(400, {}, b""), results(item())]
    result = run("enrich", "me.yaml")
    assert result.exit_code == 2 and '"Ebb" was not looked up' in result.stderr
    assert "10.5555/tide" in FILE.read_text("utf-8")


@pytest.mark.parametrize("fault", [(500, {}, b""), (403, {}, b""), (429, {"Retry-After": "86400"}, b"")])
def test_a_service_that_is_down_ends_the_run(server, run, fault):
    profile(works=[{**PAPER, "title": f"Tide {n}"} for n in range(20)])
    server.routes[SEARCH] = [fault]
    assert run("enrich", "me.yaml").exit_code == 2
    assert len(server.requests) <= 12 and not FILE.exists()


def test_an_interrupted_run_resumes(server, run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    profile(works=[PAPER, {**PAPER, "title": "Ebb"}])
    server.routes[SEARCH] = [results(item())]
    with monkeypatch.context() as patch:
        patch.setattr(pace, "sleep", interrupt)
        assert run("enrich", "me.yaml").exit_code != 0
    assert (len(server.requests), FILE.exists()) == (1, False)
    assert run("enrich", "me.yaml").exit_code == 0
    assert (len(server.requests), FILE.exists()) == (2, True)
    run("enrich", "me.yaml")
    assert len(server.requests) == 2
    run("enrich", "me.yaml", "--refresh")
    assert len(server.requests) == 3


def test_no_network(run, monkeypatch, closed_port, waits):
    monkeypatch.setenv("SCHOLARKG_CROSSREF_URL", closed_port)
    profile(works=[PAPER])
    FILE.write_text("matches: []\n", "utf-8")
    result = run("enrich", "me.yaml")
    assert result.exit_code == 2 and "Crossref cannot be reached" in result.stderr
    assert (waits, FILE.read_text("utf-8")) == ([], "matches: []\n")


def test_the_file_in_the_manual_applies(run):
    manual = (Path(__file__).parents[3] / "docs/enrich.md").read_text("utf-8")
    FILE.write_text(manual.split("```yaml\n")[1].split("```")[0], "utf-8")
    profile(works=[{**PAPER, "title": "Tidal caches"}], positions=["Selby College"])
    facts = extracted(run)
    assert (facts["works"][0]["doi"], facts["positions"]) == ("10.5555/tide", ["Selby College"])
