import random
from pathlib import Path

import extruct
import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.publish.embedding.pages import embed, embed_in_snippet

OLD, NEW = (f'<script type="application/ld+json" data-scholarkg="schema">\n{n}\n</script>\n' for n in "12")
DECOYS = [
    "<!-- </head> -->",
    f"<!-- {OLD} -->",
    "<script>let end = '</head><body>';</script>",
    '<script type="application/ld+json">{"@type": "WebSite"}</script>',
    '<meta content="a > b </head>" name=x>',
    "<title>王伟 </head></title>",
    "<style>/* </head> */</style>",
    "<noscript><img src=x></noscript>",
    "\n",
    "  ",
]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk", "big5hkscs"]
)
@pytest.mark.parametrize("seed", range(8))
def test_every_other_byte_stays(encoding, seed):
    chance = random.Random(seed)
    head = "<!DOCTYPE html>\n<html><head>" + "".join(chance.choices(DECOYS, k=8)) + "<link>"
    tail = chance.choice(["</head>", "</HEAD >", "<body>", "<p>"]) + "Text</html>"
    line_end = chance.choice(["\n", "\r\n"])

    def page(blocks):
        return (head + blocks + tail).replace("\n", line_end).encode(encoding, "xmlcharrefreplace")

    assert embed(page(""), OLD, "page") == page(OLD)
    assert embed(page(OLD), OLD, "page") == page(OLD)
    assert embed(page(OLD + OLD), NEW, "page") == page(NEW)


def test_the_end_tag_keeps_its_indentation():
    assert embed(b"<head>\n  </head>\xff", NEW, "page") == b"<head>\n" + NEW.encode() + b"  </head>\xff"


@pytest.mark.parametrize(
    "page", [b"", b"# Markdown", b"<div>A fragment</div>", b"<head><script>cut", b"\x89PNG\0"]
)
def test_what_has_no_head_is_refused(page):
    with pytest.raises(InvalidDataError, match=r"page\.html"):
        embed(page, NEW, "page.html")


def test_a_snippet_keeps_what_it_holds():
    first = embed_in_snippet(b"{% seo %}", OLD, "hook")
    assert embed_in_snippet(first + b"<link>", NEW, "hook") == b"{% seo %}\n" + NEW.encode() + b"<link>"
    assert embed_in_snippet(b"", NEW, "hook") == NEW.encode()


def test_the_command(kit, run):
    page = Path("page.html")
    page.write_text(f"<html><head>{DECOYS[3]}</head><body></body></html>")
    before, arguments = page.read_bytes(), ("embed", kit.everything, "--into", page)
    assert "out of date" in run(*arguments, "--check", status=1).stderr
    assert page.read_bytes() == before
    run(*arguments)
    own, schema, _ = extruct.extract(page.read_text(), syntaxes=["json-ld"])["json-ld"]
    assert (own["@type"], schema["mainEntity"]["name"]) == ("WebSite", "Mira Okafor")
    run(*arguments, "--check")
    run(*arguments, "--compact")
    assert "Tidal Caches" not in page.read_text() and "Mira Okafor" in page.read_text()
    run(*arguments, "--schema-only")
    assert page.read_text().count("<script") == 2
