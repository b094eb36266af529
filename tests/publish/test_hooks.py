"""`embed --into` a folder."""

import json
import re
import shutil
import subprocess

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


@pytest.mark.parametrize(
    ("module", "hook"),
    [
        (WOWCHEMY + "v5.0.0-20210725202142-0a81", "partials/custom_head.html"),
        (WOWCHEMY + "v5.7.1-0.20230618221459-92cc", "partials/hooks/head-end/scholarkg.html"),
        (BLOX + "blox-bootstrap/v5 v5.9.7", "partials/hooks/head-end/scholarkg.html"),
        (BLOX + "blox-tailwind v0.3.1", "partials/hooks/head-end/scholarkg.html"),
        (BLOX + "blox-tailwind v0.3.2-0.20250830000000-92cc", "_partials/hooks/head-end/scholarkg.html"),
        ("require github.com/HugoBlox/kit/modules/blox v0.11.0", "_partials/hooks/head-end/scholarkg.html"),
    ],
)
def test_the_version_of_hugo_blox_chooses_its_hook(make, module, hook):
    assert apply(make({"hugo.yaml": "", "content/_index.md": "", "go.mod": module})) == [f"layouts/{hook}"]


@pytest.mark.parametrize(
    ("config", "others"),
    [
        ("", []),
        ("project:\n  type: website", []),
        ("format: html # only\nlang: en\n", []),
        ("format:\n  html: default\n  pdf: default\n", []),
        ("format:\n  pdf: default\n", []),
        ("format:\n  html:\n    # dark\n    theme: cosmo\n", []),
        ("format:\n  html:\n    include-in-header: a.html # mine\n", ["a.html"]),
        ("format:\n  html:\n    include-in-header: [a.html]\n", ["a.html"]),
        ("format:\n  html:\n    include-in-header:\n    - file: a.html\n", [{"file": "a.html"}]),
        (
            "format:\n  html:\n    include-in-header:\n      text: |\n        <b>\n    toc: true\n",
            [{"text": "<b>\n"}],
        ),
    ],
)
def test_quarto_gains_one_include(make, config, others):
    root = make({"_quarto.yml": config})
    assert apply(root) == ["_scholarkg.html", "_quarto.yml"]
    changed = (root / "_quarto.yml").read_text()
    included = yaml.safe_load(changed)["format"]["html"]["include-in-header"]
    assert (
        included == "_scholarkg.html"
        if not others
        else [i for i in included if i != "_scholarkg.html"] == others
    )
    assert set(re.findall(r"# \w+|\w+:", config)) <= set(re.findall(r"# \w+|\w+:", changed))


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"_config.yml": "", "_pages/about.md": ""}, r"jekyll build.*--into \S+_site`"),
        ({"hugo.toml": "", "content/_index.md": ""}, r"--into \S+public`"),
        ({"_quarto.yml": "format: {html: {toc: true}}"}, "list _scholarkg.html under"),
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


@pytest.mark.parametrize(
    ("build", "files"),
    [
        (
            ["jekyll", "build", "-d", "out"],
            {
                "_config.yml": "",
                "index.html": "---\n---\n<head>{% include head/custom.html %}</head>",
                "_includes/head/custom.html": "<meta name=mine>",
            },
        ),
        (
            ["quarto", "render", "--output-dir", "out"],
            {"_quarto.yml": "project:\n  type: website\n", "index.qmd": "Hello."},
        ),
        (
            ["hugo", "--minify", "-d", "out"],
            {
                "hugo.toml": "",
                "go.mod": "module site\n" + BLOX.replace("require", "//") + "blox-tailwind v0.3.1",
                "content/_index.md": "",
                "layouts/index.html": '<head>{{ partial "hooks/head-end/scholarkg.html" . }}</head>',
            },
        ),
    ],
)
def test_the_graph_survives_the_generator(make, build, files):
    if not shutil.which(build[0]):
        pytest.skip(f"{build[0]} is not installed")
    root = make(files)
    assert embed(root).exit_code == 0
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    blocks = re.findall(
        r"<script[^>]*data-scholarkg[^>]*>(.*?)</script>", (root / "out/index.html").read_text(), re.S
    )
    assert json.dumps(TITLE) in json.dumps([json.loads(block) for block in blocks])
