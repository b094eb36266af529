from datetime import date

import pytest

from scholarkg.base import clock
from tests.fixtures.papers import cited, entry, listing

LIST = "{{ .Title }} {{ .Content }} {{ range .Pages }} {{ .Title }} {{ end }}"
SITE = {"hugo.yaml": "", "layouts/list.html": LIST, "layouts/single.html": LIST}


def papers(folder="content/publication", **fronts):
    return {f"{folder}/{tag.lower()}/index.md": entry(tag, front) for tag, front in fronts.items()}


@pytest.mark.parametrize(
    ("config", "tag"), [("", "Gone"), ("{buildDrafts: true, buildFuture: true, BUILDEXPIRED: true}", "Seen")]
)
def test_drafts_and_dates(agrees, config, tag):
    fronts = {
        "Seena": "date: 2021-03-04\nexpiryDate: 2199-01-01\ndraft: false",
        "Seenannounced": "date: 2199-01-01\npublishDate: 2021-01-01T00:00:00Z",
        f"{tag}draft": "Draft: true",
        f"{tag}embargo": "date: 2021-03-04\npublishDate: 2199-01-01T00:00:00Z",
        f"{tag}alias": "pubdate: 02 Jan 2199",
        f"{tag}published": "published: 2199-01-01",
        f"{tag}future": "date: 2199-01-01",
        f"{tag}expired": "expirydate: 2020-01-01",
        f"{tag}unpublish": "unpublishdate: 2020-01-01",
    }
    others = {
        "content/publication/t.md": f'+++\ntitle = "{tag}toml"\npublishDate = 2199-01-01T00:00:00Z\n+++\n',
        "content/cv.md": '{\n  "title": "CV",\n  "draft": true\n}\n\n## Papers\n' + cited(f"{tag}json"),
    }
    agrees("hugo", SITE | {"hugo.yaml": config} | papers(**fronts) | others)


def test_dates_that_the_settings_name(agrees):
    config = "frontmatter: {publishDate: [release, ':filename', ':default'], expiryDate: [until]}"
    files = papers(
        Seena="expiryDate: 2020-01-01", Gonekey="release: 2199-01-01", Goneuntil="until: 2020-01-01"
    )
    agrees(
        "hugo",
        SITE | {"hugo.yaml": config, "content/publication/2199-01-01-a.md": entry("Gonenamed")} | files,
    )


def test_an_embargo_ends_with_the_clock(read):
    files = SITE | papers(Old="publishDate: 2030-05-01", New="publishDate: 2030-05-01T12:00:00Z")
    for day, count in ((date(2030, 4, 30), 0), (date(2030, 5, 1), 1), (date(2030, 5, 2), 2)):
        with clock.fixed(day):
            assert len(read(files, "Odile Quist").profile.works) == count


def test_build_options(agrees):
    files = papers(
        Gonenever="build: {render: never, list: never}",
        Gonefalse="build: {render: false, list: false}",
        Gonelink="build: {render: link, list: never}",
        Goneheadless="headless: true",
        Seenlisted="build: {render: never}",
        Seenlocal="build: {render: never, list: local}",
        Mootunlisted="build: {list: never}",
    )
    local = "---\nbuild: {render: never, list: never}\ncascade: {build: {render: never, list: local}}\n---\n"
    pages = {
        "content/cv.md": listing("Gonepage", front="build: {render: never}"),
        "content/research.md": listing("Seenpage", front="build: {list: never}"),
        "content/about/index.md": "",
        "content/about/cv.md": listing("Goneresource"),
        "content/papers/_index.md": local,
        "content/papers/a.md": entry("Gonesection"),
    }
    agrees("hugo", SITE | files | pages)


def test_the_older_key_for_build_options(read):
    files = papers(Old="_build: {render: never, list: never}")
    assert read(SITE | files, "Odile Quist").profile.works == []


def test_cascade(agrees):
    config = """
cascade:
  - {target: {path: "/publication/gonesite**"}, draft: true}
  - {target: {environment: development}, draft: true}
  - {target: {path: "{/pubs/old,/pubs/old/**}"}, build: {render: never, list: never}}
"""
    home = "---\ncascade:\n- {target: {path: /publication/review/**, kind: page}, draft: true}\n---\n"
    files = {
        "hugo.yaml": config,
        "content/_index.md": home,
        "content/papers/_index.md": "---\ndraft: false\ncascade: {draft: true}\n---\n",
        "content/papers/open/_index.md": "---\ndraft: false\ncascade: {draft: false}\n---\n",
        "content/papers/open/a.md": entry("Seennearest"),
        "content/publications/_index.md": "---\ndraft: true\n---\n",
        "content/pub/_index.md": "---\ncascade: {expiryDate: 2020-01-01}\n---\n",
        "content/pubs/old/a.md": entry("Gonebraces"),
        "content/publication/review/a.md": entry("Gonehome"),
    }
    agrees(
        "hugo",
        SITE
        | files
        | papers(Seena="", Gonesite="")
        | papers("content/papers", Gonesection="", Seenown="draft: false")
        | papers("content/publications", Mootbelow="")
        | papers("content/pub", Mootexpired=""),
    )


def mounted(options, source="content", target="content"):
    return {"config/_default/module.yaml": f"mounts: [{{source: {source}, target: {target}, {options}}}]"}


@pytest.mark.parametrize(
    "config",
    [
        {"hugo.yaml": r"ignoreFiles: ['goneb/', 'gonec\.md$']"},
        {"config/production/hugo.toml": "ignorefiles = ['content/publication/gone']"},
        mounted("excludeFiles: '**gone**'"),
        mounted("excludeFiles: [/publication/goneb, 'publication/g*.md']"),
        mounted("includeFiles: '/*/seen*/**'"),
        mounted("files: ['! **gone**']"),
        mounted("", "content/publication/seena", "content/publication/a"),
    ],
)
def test_files_that_are_not_read(agrees, config):
    names = {"content/publication/gonec.md": entry("Gonec"), "content/publication/#a.md": entry("Gonehash")}
    agrees("hugo", SITE | config | papers(Seena="", Goneb="") | names)


@pytest.mark.parametrize(
    "config",
    ["languages: {en: {}, de: {disabled: true}}", "languages: {en: {}, de: {}}\ndisableLanguages: [de]"],
)
def test_a_disabled_language(agrees, config):
    files = {"hugo.yaml": config, "content/publication/b.de.md": entry("Goneb")}
    agrees("hugo", SITE | files | papers(Seena=""))


def test_shortcodes(agrees):
    shortcodes = {
        "note": "{{ .Inner }}",
        "skip": "{{/* .Inner */}}<!-- {{ .Inner }} -->",
        "preview": "{{ if hugo.IsServer }}{{ .Inner }}{{ end }}",
        "comment": "{{ $_ := .Inner }}",
        "aside": "{{ $unused := .Inner }}",
    }
    page = listing(
        *("{{< note >}}", "Seennote", "{{< /note >}}", "{{< skip >}}", "Goneskip", "{{< /skip >}}"),
        *("{{% preview %}}", "Mootpreview", "{{% /preview %}}", "<!--", "Gonehtml", "-->"),
        *(
            "{{< comment >}}",
            "Gonecomment",
            "{{< /comment >}}",
            "{{< aside >}}",
            "Goneaside",
            "{{< /aside >}}",
        ),
    )
    files = {f"layouts/_shortcodes/{name}.html": template for name, template in shortcodes.items()}
    agrees("hugo", SITE | files | {"content/cv.md": page})


def test_data_that_no_template_names(agrees):
    files = {
        "layouts/home.html": "{{ range site.Data.papers }}{{ if not .hidden }}{{ .title }}{{ end }}{{ end }}",
        "content/_index.md": "",
        "data/papers.yaml": "- title: Seena\n- {title: Goneflag, hidden: true}",
        "data/publications.yaml": "- title: Goneunused",
    }
    agrees("hugo", SITE | files)


def test_a_list_whose_only_block_is_on_a_draft(read):
    author = "is_owner: true\nname: {display: Odile Quist}\nexperience: [{role: Engineer, org: Aqua Labs}]"
    for draft, count in (("true", 0), ("false", 1)):
        page = f"---\ndraft: {draft}\nsections: [{{block: resume-experience}}]\n---\n"
        reading = read({"hugo.yaml": "", "data/authors/me.yaml": author, "content/experience.md": page})
        assert len(reading.profile.positions) == count


def test_an_expression_that_cannot_be_run_holds_everything_back(read):
    reading = read(SITE | {"hugo.yaml": "ignoreFiles: ['(a+)+$']"} | papers(Old=""), "Odile Quist")
    assert (reading.profile.works, "ignoreFiles" in reading.diagnostics[0].message) == ([], True)
