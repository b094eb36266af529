"""`embed --into` a folder."""

import json
import re

import pytest
import yaml
from click.testing import CliRunner

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.cli.embed import command
from scholarkg.publish.embedding.hooks import changes_for

BLOCKS = '<script type="application/ld+json" data-scholarkg="schema">\n{}\n</script>\n'
TITLE = "Wells {{ of }} {% salt %} </script> $x$"
BLOX = "require github.com/HugoBlox/hugo-blox-builder/modules/"
WOWCHEMY = "require github.com/wowchemy/wowchemy-hugo-themes/modules/wowchemy/v5 "


def apply(root):
    changes = changes_for(root, BLOCKS)
    for change in changes:
        change.write()
    assert changes_for(root, BLOCKS) == []
    return [change.path.relative_to(root).as_posix() for change in changes]


def embed(root, *options):
    profile = root.parent / "profile.yaml"
    profile.write_text(yaml.safe_dump({"name": "Odile Quist", "works": [{"title": TITLE}]}))
    return CliRunner().invoke(command, [str(profile), "--into", str(root), *options])


HUGO = {"hugo.yaml": "", "content/_index.md": ""}
OLD_HOOK, NEW_HOOK = (f"layouts/{one}/hooks/head-end/scholarkg.html" for one in ("partials", "_partials"))
FIRST_HOOK = "layouts/partials/custom_head.html"


@pytest.mark.parametrize(
    ("module", "hook"),
    [
        (WOWCHEMY + "v5.0.0-20210725202142-0a81", FIRST_HOOK),
        (WOWCHEMY + "v5.0.0-20220601000000-0a81", FIRST_HOOK),
        (WOWCHEMY + "v5.0.0-beta.1.0.20210101000000-0a81", FIRST_HOOK),
        (WOWCHEMY + "v5.7.1-0.20230618221459-92cc", OLD_HOOK),
        (WOWCHEMY.replace("y/v5", "y-bootstrap/v5") + "v5.9.3", OLD_HOOK),
        (WOWCHEMY.replace("y/v5", "y-tailwind") + "v0.0.0-20231101185652-cc1b", OLD_HOOK),
        (BLOX + "blox-bootstrap/v5 v5.9.7", OLD_HOOK),
        (BLOX + "blox-tailwind v0.3.1", OLD_HOOK),
        (BLOX + "blox-tailwind v0.4.2", OLD_HOOK),
        (BLOX + "blox-tailwind v0.4.3-0.20250818000000-92cc", OLD_HOOK),
        (BLOX + "blox-tailwind v0.4.3-0.20250819232439-62f5", NEW_HOOK),
        (BLOX + "blox-tailwind v0.5.0", NEW_HOOK),
        (BLOX + "blox-tailwind v0.10.0", NEW_HOOK),
        ("require github.com/HugoBlox/kit/modules/blox v0.11.0", NEW_HOOK),
    ],
)
def test_the_version_of_hugo_blox_chooses_its_hook(make, module, hook):
    assert apply(make(HUGO | {"go.mod": module})) == [hook]


def test_blocks_leave_the_hooks_of_other_versions(make):
    former = {NEW_HOOK: BLOCKS, FIRST_HOOK: "<meta name=mine>\n" + BLOCKS}
    root = make(HUGO | former | {"go.mod": BLOX + "blox-tailwind v0.4.0"})
    assert apply(root) == [OLD_HOOK, NEW_HOOK, FIRST_HOOK]
    assert ((root / NEW_HOOK).exists(), (root / FIRST_HOOK).read_text()) == (False, "<meta name=mine>\n")


def themed(call, hook=""):
    files = {"baseof.html": f"<head>{{{{ {call} }}}}</head>", "partials/head_custom.html": hook}
    return (
        HUGO
        | {"hugo.yaml": "theme: academic"}
        | {f"themes/academic/layouts/{k}": v for k, v in files.items()}
    )


def test_a_theme_in_the_site_tells_its_hook(make):
    files = themed('partial "head_custom" .', "{{/* Put yours in the site. */}}")
    assert apply(make(files)) == ["layouts/partials/head_custom.html"]


def test_a_guard_is_written_once(make):
    root = make(HUGO | {"hugo.yaml": "theme: PaperMod"})
    hook = root / apply(root)[0]
    hook.write_text(hook.read_text().replace("}}\n<script", "}}\n\n  <script"))
    assert changes_for(root, BLOCKS) == []


def includes(text):
    settings = yaml.safe_load(text) or {}
    html = settings.get("format", {}).get("html", {})
    return html.get("include-in-header", settings.get("include-in-header"))


@pytest.mark.parametrize(
    ("front", "others"),
    [
        ("", []),
        ("title: Home # mine\nformat: {html: {toc: true}}\n", []),
        ("include-in-header: a.html # mine\n", ["a.html"]),
        ("format:\n  html:\n    include-in-header: [a.html]\n", ["a.html"]),
        ("include-in-header:\n- file: a.html\n", [{"file": "a.html"}]),
        ("include-in-header:\n  text: |\n    <b>\ntoc: true\n", [{"text": "<b>\n"}]),
    ],
)
def test_quartos_front_page_gains_one_include(make, front, others):
    root = make({"_quarto.yml": "", "index.qmd": f"---\n{front}---\nHello."})
    assert apply(root) == ["_scholarkg.html", "index.qmd"]
    _, changed, body = (root / "index.qmd").read_text().split("---\n")
    assert ([one for one in includes(changed) if one != "_scholarkg.html"], body) == (others, "Hello.")
    assert set(re.findall(r"# \w+|\w+:", front)) <= set(re.findall(r"# \w+|\w+:", changed))


@pytest.mark.parametrize(
    ("setting", "others"),
    [
        (" _scholarkg.html", []),
        (" [a.html, _scholarkg.html]", ["a.html"]),
        (" [_scholarkg.html, a.html]", ["a.html"]),
        ("\n    - _scholarkg.html\n    - file: a.html", [{"file": "a.html"}]),
        ("\n      - a.html\n      - _scholarkg.html", ["a.html"]),
    ],
)
def test_quartos_project_loses_the_include(make, setting, others):
    config = f"format:\n  html:\n    include-in-header:{setting}\n    toc: true # mine\n"
    root = make({"_quarto.yml": config, "index.qmd": "Hello."})
    assert "_quarto.yml" in apply(root)
    changed = (root / "_quarto.yml").read_text()
    assert (includes(changed), changed.endswith("    toc: true # mine\n")) == (others, True)


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"_config.yml": "", "_pages/about.md": ""}, r"jekyll build.*--into \S+_site`"),
        ({"hugo.toml": "", "content/_index.md": ""}, r"--into \S+public`"),
        ({"_config.yml": "", "index.md": "", "_includes/head-custom.html": ""}, "jekyll build"),
        (HUGO | {"go.mod": WOWCHEMY + "v5.0.0-20220610000000-0a81"}, "public`"),
        (HUGO | {"hugo.yaml": "theme: congo", "layouts/partials/extend-head.html": ""}, "public`"),
        (themed('partialCached "head_custom" .Site'), "public`"),
        (themed('partial "head_custom" .', "<meta name=mine>"), "public`"),
        ({"_quarto.yml": "", "index.qmd": "---\n{toc: true}\n---\n"}, "list _scholarkg.html under"),
        ({"_quarto.yml": "", "index.ipynb": "{}"}, "quarto render"),
        ({"cv.md": ""}, "name an HTML page"),
    ],
)
def test_without_a_hook_the_user_is_told_what_to_do(make, files, advice):
    with pytest.raises(ScholarKGError, match=advice):
        changes_for(make(files), BLOCKS)


def test_a_hook_that_leads_outside_is_not_written(make, tmp_path):
    root = make({"hugo.toml": 'theme = "academic"', "content/_index.md": ""})
    (root / "layouts").symlink_to(tmp_path)
    with pytest.raises(ScholarKGError, match="leads out"):
        changes_for(root, BLOCKS)


def test_check_and_a_built_site(make):
    root = make({"index.html": "<html><head></head><body></body></html>"})
    assert embed(root, "--check").exit_code == 1
    assert "scholarkg" not in (root / "index.html").read_text()
    assert [embed(root).exit_code, embed(root, "--check").exit_code] == [0, 0]


def blox_site(version, folder):
    """Like Hugo Blox, it runs the files that it finds in one folder."""
    head = (
        f'<head><meta name=mine>{{{{ range os.ReadDir "layouts/{folder}/hooks/head-end" }}}}'
        '{{ partial (print "hooks/head-end/" .Name) $ }}{{ end }}</head>'
    )
    module = "module site\n" + BLOX.replace("require", "//") + f"blox-tailwind {version}"
    layouts = {f"layouts/{name}.html": head for name in ("list", "single", "404")}
    return HUGO | layouts | {"go.mod": module, "content/cv.md": "CV"}


def jekyll_site(front, hook=""):
    pages = dict.fromkeys(("cv.md", "404.html", "talks/index.md"), "---\nlayout: default\n---\n")
    return pages | {
        "_config.yml": "baseurl: /odile",
        "about.md": f"---\nlayout: default\npermalink: {front}\n---\n",
        "_layouts/default.html": "<head>{% include head/custom.html %}</head>",
        "_includes/head/custom.html": "<meta name=mine>\n" + hook,
    }


def quarto_site(setting, front=""):
    config = (
        f"project: {{type: website}}\nformat:\n  html:\n    theme: none\n    include-in-header: {setting}"
    )
    pages = {"index.qmd": front + "Hello.", "cv.qmd": "CV"}
    return pages | {"_quarto.yml": config, "_mine.html": "<meta name=mine>", "_own.html": ""}


@pytest.mark.parametrize(
    ("generator", "files"),
    [
        ("jekyll", jekyll_site("/")),
        ("jekyll", jekyll_site("/index.html", BLOCKS)),
        ("hugo", blox_site("v0.4.2", "partials") | {NEW_HOOK: BLOCKS}),
        ("hugo", blox_site("v0.5.0", "_partials") | {NEW_HOOK: BLOCKS}),
        ("quarto", quarto_site("_mine.html")),
        ("quarto", quarto_site("[_mine.html, _scholarkg.html]", "---\ninclude-in-header: _own.html\n---\n")),
        ("quarto", quarto_site("_scholarkg.html") | {"_metadata.yml": "include-in-header: _mine.html"}),
    ],
)
def test_the_graph_is_built_into_the_front_page_alone(make, build, generator, files):
    root = make(files)
    assert embed(root).exit_code == 0
    pages = build(generator, root)
    assert [name for name, page in pages.items() if "scholarkg" in page] == ["index.html"]
    assert len(pages) > 1 and all("name=mine" in page.replace('"', "") for page in pages.values())
    blocks = re.findall(r"<script[^>]*data-scholarkg[^>]*>(.*?)</script>", pages["index.html"], re.S)
    assert len(blocks) == 2 and json.dumps(TITLE) in json.dumps([json.loads(block) for block in blocks])
