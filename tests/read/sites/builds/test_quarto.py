import pytest

from tests.fixtures.papers import cited, entry, listing

PROJECT = "project: {type: website}\nformat: {html: {theme: none}}\n"


def div(attributes, *parts):
    return (f"::: {{{attributes}}}", *parts, ":::")


def test_conditional_content(agrees):
    page = listing(
        *div(".content-hidden", "Goneplain", *div(".callout-note", "Goneinner"), "Goneafter"),
        *div('.content-hidden when-format="html"', "Gonehtml"),
        *div('.content-hidden when-format="pdf"', "Seenpdf"),
        *div('.content-hidden unless-format="pdf"', "Goneunless"),
        *div(".content-visible when-format=pdf", "Goneprint"),
        *div('.content-visible when-format="html:js"', "Seenscript"),
        *div('.content-visible when-format="pdf" when-format="html"', "Seeneither"),
        *div('.content-visible when-format="html" when-profile="full"', "Goneboth"),
        *div('.content-visible when-profile="public"', "Seendefault"),
        *div('.content-hidden when-profile="web"', "Gonegroup"),
        *div('.content-visible when-meta="show.review"', "Gonemeta"),
        *div('.content-visible when-meta="show.done"', "Seenmeta"),
        *div('.content-hidden when-meta="anonymous"', "Goneprofile"),
        *div('.content-hidden unless-meta="missing"', "Gonemissing"),
        *div(".content-hidden", "{{< include _more.qmd >}}"),
        *("::: content-hidden", "Gonebare", ":::", '<div class="content-hidden">', "Gonetag", "</div>"),
        *div(".hidden", "Mootclass"),
        *div('style="display: none"', "Mootstyle"),
        *div(".panel-tabset", "### Journal papers", "Seentab"),
        f"- [{cited('[Gonespan](a.pdf)')[3:-1]}]{{.content-hidden}}",
        f'- [{cited("Seenspan")[3:-1]}]{{.content-visible when-profile="public"}}',
        *("## More papers {.hidden}", "Mootsection", "## Papers", "Seenlast"),
        front="show: {review: false, done: true}",
    )
    files = {
        "_quarto.yml": PROJECT + "profile: {default: public, group: [[web, print]]}",
        "_quarto-public.yml": "anonymous: true",
        "_more.qmd": cited("Goneincluded"),
        "index.qmd": page,
    }
    agrees("quarto", files)


def test_pages_that_are_not_rendered(agrees):
    config = """
project: {type: website, render: ["*.qmd", "!cv.qmd", "!old/", "!wip-{a,b}.qmd"]}
format: {html: {theme: none}}
website: {drafts: [research.qmd]}
profile: {default: public}
"""
    files = {
        "_quarto.yml": config,
        "_quarto-public.yml": "project: {render: ['!teaching.qmd']}",
        "index.qmd": "---\ntitle: Odile Quist\nlisting: {contents: publications}\n---\n",
        "cv.qmd": listing("Goneexcluded"),
        "about/cv.qmd": listing("Goneanywhere"),
        "teaching.qmd": listing("Goneprofile"),
        "research.qmd": listing("Gonenamed"),
        "papers.md": listing("Goneunlisted"),
        "_papers.qmd": listing("Goneunderscore"),
        "talks.qmd": listing("Gonedraft", front="draft: true"),
        "publications/a.qmd": entry("Seena"),
        "publications/b.qmd": entry("Goneentry", "draft: true"),
        "publications/wip-a.qmd": entry("Gonebraces"),
        "publications/old/a.qmd": entry("Gonefolder"),
        "publications/review/_metadata.yml": "draft: true",
        "publications/review/a.qmd": entry("Goneinherited"),
    }
    agrees("quarto", files)


def test_listings_and_bibliographies(agrees):
    bib = "".join(
        f"@article{{{tag.lower()}, title={{Salt in {{{tag}}} Wells}}, author={{Quist, Odile}}, year=2021}}\n"
        for tag in ("Seencited", "Seennocite", "Goneuncited", "Gonehidden", "Gonecomment")
    )
    body = "See @seencited. <!-- @gonecomment -->\n\n::: {.content-hidden}\n@gonehidden\n:::\n"
    listings = """
listing:
  - {id: papers, contents: papers.yml, include: {status: "out*"}, exclude: {categories: secret}}
  - {id: publications, contents: [{title: Seenfirst}, {title: Gonesecond}], sort: false, max-items: 1}
"""
    files = {
        "_quarto.yml": PROJECT,
        "index.qmd": f"---\nbibliography: a.bib\nnocite: '@seennocite'\n{listings}---\n{body}",
        "a.bib": bib,
        "papers.yml": """
            - {title: Seenitem, status: outside}
            - {title: Goneinclude, status: review}
            - {title: Goneexclude, status: out, categories: [salt, secret]}
        """,
    }
    assert "a.bib:3" in agrees("quarto", files).diagnostics[0].message


def test_a_book_has_only_its_chapters(agrees):
    config = "project: {type: book}\nbook: {chapters: [index.qmd, {part: More, chapters: [cv.qmd]}]}"
    files = {"index.qmd": "# Odile Quist", "cv.qmd": listing("Seena"), "papers.qmd": listing("Goneb")}
    agrees("quarto", {"_quarto.yml": config + "\nformat: {html: {theme: none}}", **files})


@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({}, 1),
        ({"_environment": "QUARTO_PROFILE=blind"}, 0),
        ({"_quarto-blind.yml": ""}, 0),
        ({".github/workflows/publish.yml": "run: quarto render --profile blind"}, 0),
    ],
)
def test_a_profile_that_the_build_may_choose(read, files, count):
    page = listing(*div('.content-hidden when-profile="blind"', "Old"))
    assert len(read({"_quarto.yml": "", "index.qmd": page, **files}, "Odile Quist").profile.works) == count
