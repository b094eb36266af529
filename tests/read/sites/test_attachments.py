"""The CV that a site publishes, and a bibliography that only a script shows."""

from types import SimpleNamespace

import pytest

from benchmarks import layouts
from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.structured import load_yaml
from scholarkg.profile.load import load_profile
from scholarkg.profile.reading import Reading
from scholarkg.read.sites import read_site, site_pages, supplement

NAME = "Odile Quist"
JEKYLL = {"_config.yml": f"name: {NAME}\nurl: https://example.edu\nbaseurl: /oq", "index.md": "Welcome."}
HUGO = {"hugo.yaml": f"params: {{author: {{name: {NAME}}}}}", "content/_index.md": "Welcome."}
HOME = f"<h1>{NAME}</h1>"
AL_FOLIO = {
    "_config.yml": f"name: {NAME}\ninclude: [_pages]",
    "_pages/cv.md": "---\nlayout: cv\ntitle: CV\ncv_pdf: oq.pdf\n---\n",
    "_layouts/cv.html": "<p></p>",
}
HEADER = {
    "index.md": "---\nlayout: home\n---\nWelcome.",
    "_layouts/home.html": "{% include top.html %}{{ content }}",
    "_includes/top.html": """<a href="{{ '/files/oq.pdf' | prepend: site.baseurl }}">Vita</a>""",
}


def cv(name=NAME, **sections):
    blocks = [("h1", name)]
    for heading, lines in {**sections, "Awards": ["Estuary Fellowship, 2019"]}.items():
        blocks += [("h2", heading), *(("li", line) for line in lines)]
    return blocks


@pytest.fixture
def site(make, monkeypatch):
    monkeypatch.setattr(layouts, "_blocks", iter)

    def site(files, **attached):
        root = make(files)
        for path, blocks in attached.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes((layouts.as_pdf if path.endswith(".pdf") else layouts.as_docx)(blocks))
        return root

    return site


def said(reading):
    return "\n".join(map(str, reading.diagnostics))


@pytest.mark.parametrize(
    ("files", "path"),
    [
        (JEKYLL | AL_FOLIO, "assets/pdf/oq.pdf"),
        (JEKYLL | {"index.md": "My [résumé](https://example.edu/oq/files/o%20q.pdf?v=2)."}, "files/o q.pdf"),
        (JEKYLL | {"_data/navigation.yml": "main: [{title: CV, url: /oq.pdf}]"}, "oq.pdf"),
        (JEKYLL | {"cv.md": '---\ntitle: CV\n---\n<iframe src="/oq.pdf"></iframe>'}, "oq.pdf"),
        (JEKYLL | HEADER, "files/oq.pdf"),
        (HUGO | {"config/_default/menus.yaml": "main: [{name: CV, url: up/oq.pdf}]"}, "static/up/oq.pdf"),
        (
            HUGO | {"content/_index.md": 'My {{< staticref "cv.pdf" >}}life{{< /staticref >}}'},
            "static/cv.pdf",
        ),
        (
            {
                "_quarto.yml": f"website: {{title: {NAME}, navbar: {{left: [{{href: cv.pdf}}]}}}}",
                "index.qmd": "Hi.",
            },
            "cv.pdf",
        ),
        ({"index.html": f'{HOME}<a href="QuistCV.docx">Download</a>'}, "QuistCV.docx"),
        ({"index.html": f'{HOME}<a href="CVfull.pdf">English</a>'}, "CVfull.pdf"),
    ],
    ids=range(10),
)
def test_the_published_cv_is_read_with_the_site(site, files, path):
    root = site(files, **{path: cv()})
    (award,) = read_site(root).profile.awards
    assert (award.name, award.source.file) == ("Estuary Fellowship", str(root / path))
    assert site_pages(root, None)[-1].file == str(root / path)


@pytest.mark.parametrize(
    ("files", "path", "name", "reason"),
    [
        (
            {"index.md": "My advisor's [CV](cv.pdf)."},
            "cv.pdf",
            "Jonas Weber",
            "does not name the site's owner",
        ),
        (
            {"index.md": "[CV](cv.pdf)", "_config.yml": f"name: {NAME}\nexclude: [cv.pdf]"},
            "cv.pdf",
            NAME,
            "not among",
        ),
        ({"index.md": "[CV](../cv.pdf)"}, "../cv.pdf", NAME, "not among"),
        ({"index.md": "[CV](cv.pdf)", "cv.pdf": "%PDF-1.4 cut"}, "old.pdf", NAME, "was not read: this PDF"),
        ({"index.md": "<!-- [CV](cv.pdf) -->Hello."}, "cv.pdf", NAME, None),
        (
            HEADER | {"_includes/top.html": '{% if site.cv %}<a href="cv.pdf">CV</a>{% endif %}'},
            "cv.pdf",
            NAME,
            None,
        ),
        ({"index.md": "[Paper](ICCV.pdf)"}, "ICCV.pdf", NAME, None),
    ],
    ids=range(7),
)
def test_other_files_are_not(site, files, path, name, reason):
    reading = read_site(site(JEKYLL | files, **{path: cv(name)}))
    assert not reading.profile.awards
    assert reason in said(reading) if reason else "linked CV" not in said(reading)


def test_the_cv_names_an_owner_whom_the_front_page_hints_at(site):
    front = '<p>Wells, brine and the Quist method.</p><a href="cv.pdf">CV</a>'
    assert read_site(site({"index.html": front}, **{"cv.pdf": cv()})).profile.name == NAME
    with pytest.raises(InvalidDataError, match="whose it is"):
        read_site(site({"index.html": front}, **{"cv.pdf": cv("Jonas Weber")}))


def test_a_cv_may_give_a_longer_name(site):
    root = site(JEKYLL | {"index.md": "[CV](cv.pdf)"}, **{"cv.pdf": cv("Odile-Marie Quist")})
    assert read_site(root).profile.awards


BYLINE = "authors: [Odile Quist, Jonas Weber]"
PAPER = f"{{title: Salt Fronts Reach Coastal Wells, {BYLINE}, venue: Marine Letters, date: 2021}}"


@pytest.mark.parametrize(
    ("section", "on_site", "again", "other"),
    [
        (
            "works",
            PAPER,
            f"{{title: How Far Does Salt Travel to the Wells of a Coast, {BYLINE}, status: Under review}}",
            f"{{title: Salt in Coastal Wells and Rivers, {BYLINE}, venue: Ebb Review, date: 2018}}",
        ),
        (
            "education",
            "{degree: PhD, level: doctorate, organization: GEO}",
            "{degree: Ph.D., level: doctorate, organization: Lund University, end: 2019}",
            "{degree: M.Sc., level: master, organization: Lund University, end: 2015}",
        ),
        (
            "positions",
            "{title: Analyst, organization: TIDEWATCH}",
            "{title: Analyst, organization: Coast Survey Office, start: 2019, end: 2021}",
            "{title: Intern, organization: Quayside, start: 2017, end: 2018}",
        ),
        (
            "awards",
            "{name: Tide Medal, start: 2019}",
            "{name: Winner of the Tide Medal, start: 2020}",
            "{name: Tide Medal, start: 2015}",
        ),
        (
            "teaching",
            "{course: Tides, code: GEO 101, start: 2020}",
            "{course: Gezeiten, code: GEO 101}",
            "{course: Gesteine, code: GEO 102}",
        ),
        (
            "students",
            "{name: Ivo Lund, level: master, start: 2020, end: 2021}",
            "{name: Ivo Lund, level: bachelor, start: 2020, end: 2021}",
            "{name: Uma Falk, level: bachelor, start: 2020, end: 2021}",
        ),
        ("interests", "salt fronts", "salt fronts and their motion", "rivers"),
    ],
)
def test_a_repeat_in_other_words_is_reported_and_the_rest_added(monkeypatch, section, on_site, again, other):
    def reading(file, *entries):
        text = f"name: {NAME}\n{section}:\n" + "".join(f"- {entry}\n" for entry in entries)
        return Reading(load_profile(load_yaml(text, file), file, []).profile)

    monkeypatch.setattr(supplement, "read_facts", lambda *_: reading("cv", again, other))
    merged = supplement.with_cv(reading("site", on_site), SimpleNamespace(file="cv"), None)
    assert [str(fact.source) for fact in getattr(merged.profile, section)] == ["site:3", "cv:4"]
    assert [str(line.source) for line in merged.unread] == ["cv:3"]


def test_a_translation_is_not_read_too(site):
    files = JEKYLL | {"index.md": "[Lebenslauf](cv_de.pdf) or [CV](cv.pdf)"}
    reading = read_site(site(files, **{"cv.pdf": cv(), "cv_de.pdf": cv()}))
    assert reading.profile.awards[0].source.file.endswith("cv.pdf") and '"cv_de.pdf" was not read' in said(
        reading
    )


def test_the_site_outranks_an_old_cv(site):
    titles = ("Salt in the Old Wells of a Northern Coast", "Quiet Queues in Busy Switches")
    old = cv(
        Experience=[
            "Research Assistant, Oulu University, 2017 - present",
            "Intern, Tidetech Labs, 2015 - 2016",
        ],
        Education=["Ph.D. in Geology, Lund University, 2016 - present"],
        Publications=[f"O. Quist, J. Weber. {title}. Marine Letters, 2019." for title in titles],
    )
    home = """
        [CV](cv.pdf)

        ## Experience
        - Professor, Aarhus University, 2023 - present

        ## Education
        - Ph.D. in Geology, Lund University, 2016 - 2021

        ## Publications
        - O. Quist, J. Weber. Salt in the Deep Wells of a Northern Shore. Marine Letters, 2021.
    """
    reading = read_site(site(JEKYLL | {"index.md": home}, **{"cv.pdf": old}))
    profile = reading.profile
    assert [one.title for one in profile.positions] == ["Professor", "Intern"]
    assert [one.end for one in profile.education] == ["2021"]
    assert [one.title[:16] for one in profile.works] == ["Salt in the Deep", "Quiet Queues in "]
    assert [line.text[:18] for line in reading.unread if "the site" in line.reason] == [
        "Research Assistant",
        "Salt in the Old We",
    ]
    assert "warning" not in said(reading)


def test_what_the_site_may_list_in_other_words_is_not_stated_twice(site):
    other = cv(
        Education=[
            "M.Sc. in Geologie, Universität Linz, 2012 - 2014",
            "B.Sc. in Physik, Oulu University, 2012",
        ],
        Talks=["“Salz in Brunnen”, Tag der Küste, May 2021", "“Quiet Queues”, Switch Days, June 2021"],
    )
    home = """
        [CV](cv.pdf)

        ## Education
        - M.Sc. in Earth Sciences, Danube University, 2012 - 2014

        ## Talks
        - “Salt in Wells”, Coast Day, May 2021
    """
    reading = read_site(site(JEKYLL | {"index.md": home}, **{"cv.pdf": other}))
    assert [one.field for one in reading.profile.education] == ["Earth Sciences", "Physik"]
    assert [one.title for one in reading.profile.talks] == ["Salt in Wells", "Quiet Queues"]
    assert [line.text for line in reading.unread if line.guess] == ["Salz in Brunnen"]


@pytest.mark.parametrize(
    ("markup", "note"),
    [
        ('<bibtex src="data/mine.bib"></bibtex>', "loads"),
        ('<script src="js/list.js"></script>', "loads"),
        ('<script src="https://example.org/list.js"></script>', "may load"),
        ('<a href="data/mine.bib">mine.bib</a>', None),
    ],
)
def test_a_bibliography_that_a_script_loads_is_pointed_to(read, markup, note):
    bib = "@misc{a, title={Salt}, author={Odile Quist}}"
    reading = read(
        {"index.html": HOME + markup, "js/list.js": "fetch('../data/mine.bib')", "data/mine.bib": bib}
    )
    assert not reading.profile.works
    assert (
        f"mine.bib: note: was not read, and a script of the site {note} " in said(reading)
        if note
        else not said(reading)
    )


def test_papers_that_a_script_loads_from_data_are_pointed_to(site):
    page = HOME + "<script>fetch('./data/papers.json'); fetch('data/theme.json')</script>"
    notes = said(read_site(site({"index.html": page, "data/papers.json": "[]", "data/theme.json": "{}"})))
    assert "papers.json" in notes
    assert "theme.json" not in notes
