import pytest

from scholarkg.base.diagnostics import InvalidDataError
from tests.fixtures.papers import cited, entry, listing

HOME = {"index.md": "---\n---\nHello."}
OUTPUT = "collections: {publications: {output: true}}\n"
LOOP = "{{% for p in {} %}}{}{{% endfor %}}"
TITLE = "{{ p.title }}"


def items(*written):
    return "".join(
        f"- {{title: Salt in {tag} Wells, {rest}}}\n"
        for tag, _, rest in (one.partition(" ") for one in written)
    )


def test_names_of_files(agrees):
    config = """
include: [_pages, _kept.md, _publications/wip-public.md]
exclude: [_publications/ex.md, "_publications/wip-*", teach, "*.draft.md",
  research/, /cv.md, _publications/old]
"""
    papers = {
        "a.md": "Seena",
        "ex.md": "Goneexcluded",
        "wip-1.md": "Goneglob",
        "x.draft.md": "Gonesuffix",
        "old/a.md": "Gonefolder",
        "_u.md": "Goneunderscore",
        "_sub/a.md": "Gonesubfolder",
        "sub/_a.md": "Goneinner",
        "sub/a.md": "Seeninner",
        ".a.md": "Gonedot",
        "#a.md": "Gonehash",
        "~a.md": "Gonetilde",
        "_kept.md": "Seenincluded",
    }
    pages = {
        "teaching.md": "Goneprefix",
        "research/index.md": "Goneresearch",
        "cv.md": "Gonerooted",
        "_papers.md": "Gonepage",
        "_pages/papers.md": "Seenpage",
        "_pages/_talks.md": "Gonepart",
    }
    agrees(
        "jekyll",
        {"_config.yml": OUTPUT + config, **HOME}
        | {f"_publications/{name}": entry(tag) for name, tag in papers.items()}
        | {name: listing(tag) for name, tag in pages.items()},
    )


def test_what_is_not_declared(agrees):
    files = {
        "_config.yml": "title: Odile Quist",
        "index.md": listing("Seenhome", LOOP.format("site.publications", TITLE)),
        "_pages/publications.md": listing("Gonepages"),
        "_publications/a.md": entry("Gonecollection"),
        "_data/papers.yml": items("Gonedata"),
        "_bibliography/papers.bib": "@article{a, title={Salt in Gonebib Wells}, author={Quist, Odile}}",
    }
    note = agrees("jekyll", files).diagnostics[0].message
    assert all(
        name in note for name in ("_pages/publications.md", "_publications", "papers.yml:1", "papers.bib")
    )


def test_defaults(agrees):
    config = """
collections_dir: all
collections: {publications: {output: true}, papers: {output: true}}
defaults:
  - {scope: {path: _publications/review/public}, values: {published: true}}
  - {scope: {path: _publications/review}, values: {published: false}}
  - {scope: {path: "all/_publications/*/secret.md"}, values: {published: false}}
  - {scope: {path: "", type: papers}, values: {published: false}}
  - {scope: {path: cv.md, type: pages}, values: {published: no}}
  - {scope: {path: "", type: posts}, values: {published: false}}
"""
    files = {
        "all/_publications/a.md": entry("Seena"),
        "all/_publications/b.md": entry("Goneoff", "published: Off"),
        "all/_publications/review/a.md": entry("Gonepath"),
        "all/_publications/review/b.md": entry("Seenown", "published: true"),
        "all/_publications/review/public.md": entry("Seenlonger"),
        "all/_publications/2021/secret.md": entry("Goneglob"),
        "all/_papers/a.md": entry("Gonetype"),
        "cv.md": listing("Mootpage"),
    }
    agrees("jekyll", {"_config.yml": config, **HOME, **files})


@pytest.mark.parametrize(("setting", "tag"), [("", "Gone"), ("future: true\nunpublished: true", "Seen")])
def test_the_future(agrees, setting, tag):
    files = {
        "_publications/a.md": entry("Seena", "date: 2021-03-04"),
        "_publications/b.md": entry(f"{tag}dated", "date: 2199-01-01 10:00:00 +0100"),
        "_publications/2199-01-01-c.md": entry(f"{tag}named"),
        "_publications/d.md": entry(f"{tag}unpublished", "published: false"),
    }
    agrees("jekyll", {"_config.yml": OUTPUT + setting, **HOME, **files})


def test_collections_without_pages_count_where_they_are_listed(agrees):
    listed = LOOP.format(
        "site.publications reversed", "{% unless p.review %}{% include card.html %}{% endunless %}"
    )
    files = {
        "_config.yml": "collections: {publications: {output: false}, papers: {}, pubs: {}}",
        "index.md": "---\nlayout: front\n---\n<!-- " + LOOP.format("site.pubs", TITLE) + " -->",
        "_layouts/front.html": "{{ content }}" + listed,
        "_includes/card.html": "{% assign name = p.title | markdownify | strip_html %}{{ name }}",
        "_publications/a.md": entry("Seena"),
        "_publications/b.md": entry("Gonefiltered", "review: true"),
        "_publications/c.md": entry("Seenfuture", "date: 2199-01-01"),
        "_papers/a.md": entry("Goneunlisted"),
        "_pubs/a.md": entry("Gonecomment"),
    }
    agrees("jekyll", files)


@pytest.mark.parametrize(
    "template",
    [
        LOOP.format("all", "{% if p.status != 'review' %}{{ p.title }}{% endif %}"),
        LOOP.format("all", "{{ p.year }}{% if p.secret %}{% continue %}{% endif %}{{ p.title | escape }}"),
        LOOP.format("all", "{% if forloop.last %}{% break %}{% endif %}{% include card.html name=p.title %}"),
        LOOP.format("all", "{% case p.status %}{% when 'out', 'old' %}{{ p.title }}{% endcase %}"),
        LOOP.format(
            "all", "{% capture t %}{{ p.title }}{% endcapture %}{% if p.year < 2022 %}{{ t }}{% endif %}"
        ),
        LOOP.format("all limit: 1", TITLE),
        "{% assign some = all | where: 'year', '2021' %}" + LOOP.format("some", TITLE),
        "{% assign some = all | where_exp: 'p', 'p.secret != true' | sort: 'year' %}"
        + LOOP.format("some", TITLE),
        "{% assign years = all | group_by: 'year' %}" + LOOP.format("years.first.items", TITLE),
        "{% assign now = 'now' | date: '%s' %}"
        + LOOP.format(
            "all", "{% assign on = p.from | date: '%s' %}{% if on < now %}{{ p.title }}{% endif %}"
        ),
        "{{ all | where: 'status', 'out' | map: 'title' | join: ', ' }}",
    ],
)
def test_data_counts_where_it_is_printed(agrees, template):
    papers = items(
        "Seena year: 2021, status: out, from: 2021-01-01",
        "Goneb year: 2022, status: review, secret: true, from: 2199-01-01",
    )
    files = {
        "_config.yml": "",
        "_data/publications.yml": papers,
        "_includes/card.html": "{{ include.name }}",
        "index.md": "---\n---\n{% assign all = site.data.publications %}" + template,
    }
    assert "publications.yml:2" in agrees("jekyll", files).diagnostics[0].message


def test_conditions(agrees):
    page = listing(
        *("{% if site.show_drafts %}", "Goneunset", "{% elsif site.live %}", "Seenelsif", "{% else %}"),
        *("Goneelse", "{% endif %}", "{% unless page.anonymous %}", "Goneunless", "{% endunless %}"),
        *("{%- if site.data.flags.review == true and site.live -%}", "Gonedata", "{%- endif %}"),
        *("{% if jekyll.environment != 'production' %}", "Gonelocal", "{% endif %}"),
        *("{% assign open = false %}{% if open %}{% if true %}{% endif %}", "Gonenested", "{% endif %}"),
        *("{% case site.mode %}{% when 'full' %}", "Gonewhen", "{% else %}", "Seencase", "{% endcase %}"),
        *("{% comment %}{% comment %}{% endcomment %}", "Gonecomment", "{% endcomment %}"),
        *("{% capture later %}", "Gonecapture", "{% endcapture %}"),
        *("<!-- {% if false %} -->", "Gonebetween", "<!-- {% endif %} -->"),
        *("{::comment}", "Gonekramdown", "{:/comment}", f"[//]: # ({cited('Mootlink').strip()})"),
        *("{% if false %}{% include more.md %}{% endif %}", "{% include part.md all=false %}"),
        *("{% if site.github.is_user_page %}", "Mootuntold", "{% else %}", "Mootother", "{% endif %}"),
        *(
            "{% if site.pages.size > 9 %}{% assign x = 1 %}{% endif %}{% unless x %}",
            "Mootset",
            "{% endunless %}",
        ),
        *("{% if site.live && false %}", "Mootsyntax", "{% endif %}", "Seenlast"),
        front="anonymous: yes",
    )
    files = {
        "_config.yml": "live: true\nmode: short",
        "_data/flags.yml": "review: false",
        "_includes/more.md": cited("Goneinclude"),
        "_includes/part.md": cited("Seenpart")
        + "{% if include.all %}"
        + cited("Goneargument")
        + "{% endif %}",
        "_layouts/fixed.html": "Nothing else.",
        "cv.md": listing("Gonelayout", front="layout: fixed"),
        "index.md": page,
    }
    reading = agrees("jekyll", files)
    warned = [
        page.split("\n")[note.source.line - 1] for note in reading.diagnostics if note.severity == "warning"
    ]
    assert [line.split()[2] for line in warned] == [
        "site.github.is_user_page",
        "site.pages.size",
        "site.live",
    ]


def test_a_layout_that_prints_the_body_in_parts(agrees):
    layout = "{% assign parts = page.content | split: '<!--split-->' %}" + LOOP.format("parts", "{{ p }}")
    page = listing("Seena", "<!--split-->", "Seenb", front="layout: columns")
    agrees("jekyll", {"_config.yml": "", "_layouts/columns.html": layout, "index.md": page})


def test_filters_in_a_loops_head_are_ignored(agrees):
    loop = LOOP.format("page.all | sort | limit: 1", "{% assign last = p %}") + "{{ last }}"
    agrees("jekyll", {"_config.yml": "", "index.md": f"---\nall: [Seenb, Gonea]\n---\n{loop}"})


def test_conditions_in_an_entry(agrees):
    body = "---\ndate: 2021-03-04\n---\nSeennews. {% if site.tell %}Gonenews.{% endif %}"
    agrees("jekyll", {"_config.yml": "collections: {news: {output: true}}", **HOME, "_news/a.md": body})


@pytest.mark.parametrize(("theme", "count"), [("someone/tidy-resume", 1), ("someone/tidy-blog", 0)])
def test_a_theme_is_taken_to_show_what_it_is_named_for(read, theme, count):
    files = {"_config.yml": f"remote_theme: {theme}", "index.md": "---\nlayout: default\n---\n"}
    reading = read(files | {"_data/papers.yml": items("Old", "New hidden: true")}, "Odile Quist")
    assert len(reading.profile.works) == count


@pytest.mark.parametrize(
    ("tag", "keys"),
    [
        ("{% bibliography %}", "abc"),
        ("{% comment %}{% bibliography %}{% endcomment %}", ""),
        ("<!-- {% bibliography %} -->", ""),
        ("{% bibliography -f papers -q @*[status!=review]* %}", "ac"),
        ("{% bibliography --query @article[year>=2021 && selected || status ^= rev] %}", "ab"),
        ("{% bibliography -q @*[status ^= *view] %}", "b"),
        ("{% bibliography -q !@article %}", "c"),
        ("{% for y in page.years %}{% bibliography -q @*[year={{y}}]* %}{% endfor %}", "ac"),
        ("{% cite c %}{% bibliography --cited %}", "c"),
    ],
)
def test_a_bibliography_counts_as_it_is_printed(read, tag, keys):
    bib = """
        @article{a, title={Salt in Wells}, author={Quist, Odile}, year=2021, selected={true}}
        @article{b, title={Brine at Depth}, author={Quist, Odile}, year=2022, status={review}}
        @book{c, title={Karst}, author={Quist, Odile}, year=2020}
    """
    page = f"---\nlayout: page\nyears: [2020, 2021]\n---\n{tag}"
    reading = read({"_config.yml": "name: Odile Quist", "index.md": page, "_bibliography/papers.bib": bib})
    assert "".join(sorted(work.citation_key for work in reading.profile.works)) == keys


def test_broken_settings_end_the_run(read):
    with pytest.raises(InvalidDataError, match=r"_config\.yml:2"):
        read({"_config.yml": "exclude: [cv.md]\na: b: c", **HOME, "cv.md": listing("Gone")}, "Odile Quist")


@pytest.mark.parametrize(
    "template",
    [
        "{% for i in (1..999999999999) reversed %}{% endfor %}",
        "{% for i in (1..2000) %}{% for j in (1..2000) %}{% endfor %}{% endfor %}",
        "{% assign a = 'xx' %}{% for i in (1..99) %}{% assign a = a | append: a %}{% endfor %}",
        "{% assign a = 'xx' %}{% for i in (1..9) %}{% assign a = a | replace: 'x', a %}{% endfor %}",
        "{% for i in (1..99) %}{% capture a %}x{{ a }}{{ a }}{% endcapture %}{% endfor %}",
        "{{ (1..999999999) | join }}",
        "{% if a %}" * 100,
    ],
)
def test_templates_are_bounded(read, template):
    with pytest.raises(InvalidDataError, match=r"too much text|nested more"):
        read({"_config.yml": "name: Odile Quist", "index.md": template})
