import pytest

from scholarkg.base.diagnostics import ScholarKGError

CASES = {
    "headings": ("#Ada\n\nPapers\n======\n\n## Talks {#talks}", ["# Ada", "# Papers", "# Talks"]),
    "lines of an entry": ("- **Clocks**\nA. Quill\n*Tides*, 2020", ["- Clocks", "A. Quill", "Tides, 2020"]),
    "wrapped sentence": (
        "I work at the\nUniversity of Leeds\non tides.",
        ["I work at the University of Leeds on tides."],
    ),
    "a tag over blank lines": ('<img\n\n  src="a.png"\n\n  sizes="9vw""\n>\n\nAda', ["Ada"]),
    "a wrapped tag": ('<div class="old"\n  style = "display:none">Gone</div>\n\nAda', ["Ada"]),
    "kramdown": ("[Clocks](a){:target='_blank'}\\\\\nA. Quill\n{: .notice}", ["Clocks", "A. Quill"]),
    "definition": ("2019--21\n:   Fellow", ["2019–21\tFellow"]),
    "table": ("| Year | Degree |\n|--|--|\n| 2019 | PhD |", ["Year\tDegree", "2019\tPhD"]),
    "gutter date": ("`2019 - now`\n__Leeds__", ["2019 - now\tLeeds"]),
    "templates": (
        "{% include a %}{{< icon x >}}Ada {{ site.x }}\n{% comment %}\nPrize\n{% endcomment %}",
        ["Ada"],
    ),
    "quarto": ("::: {.grid}\n[Ada]{.big}\n:::\n\n```{r}\nplot(x)\n```", ["Ada"]),
    "emoji": (":tada: Prize at 10:30:15", ["Prize at 10:30:15"]),
    "indented html": ("<div>\n\n    <p>Ada</p>\n\n</div>", ["Ada"]),
    "markdown in html": (
        "<div markdown='1'>\n**Clocks**\n## Talks\n</div>\n<p>[Maps](a)</p>",
        ["Clocks", "# Talks", "Maps"],
    ),
    "comment across blocks": ("Ada <!-- old\n\n- Prize\n\n-->", ["Ada"]),
    "comment within a list item": ("- Clocks\n  <!-- old -->\n  A. Quill", ["- Clocks", "A. Quill"]),
    "loose bold": ("**Advisor: **Ben Oak", ["Advisor: Ben Oak"]),
    "typed bullets": ("• Clocks\n• Maps", ["- Clocks", "- Maps"]),
}


@pytest.mark.parametrize(("markdown", "expected"), CASES.values(), ids=CASES)
def test_dialects(texts, markdown, expected):
    assert texts(markdown, "a.md") == expected


def test_front_matter_and_source_lines(read):
    document = read(
        '---\ntitle: "Ada: CV"\ntags:\n  - a\n---\n{% if page.title\n%}\n# {{ page.title }}{% endif %}\n'
        "<!--\n-->\n\n- one  \n  [two](x)\n\n<p>\nthree</p>",
        "a.md",
    )
    assert document.metadata == {"title": "Ada: CV"}
    assert [(line.text, line.source.line) for line in document.lines] == [
        ("Ada: CV", 8),
        ("one", 12),
        ("two", 13),
        ("three", 16),
    ]
    assert [(anchor.url, anchor.source.line) for anchor in document.anchors] == [("x", 13)]


def test_emphasis_and_soft_breaks(read, marked):
    title, authors = read(
        "[**Clocks**][c]\nA. Quill$^{1}$, *Tides*\n\n[c]: https://example.org/c", "a.md"
    ).lines
    assert marked(title, "bold") == marked(title, "link") == ["Clocks"]
    assert (marked(authors, "italic"), marked(authors, "sup"), authors.gap) == (["Tides"], ["1"], False)


def test_a_flood_of_marks_is_refused(read):
    with pytest.raises(ScholarKGError, match="tags"):
        read("*a* " * 300_000, "a.md")


HIDDEN = {
    "false": "{% if false %}\nSecret\n{% endif %}",
    "own variable": "{% unless page.blind %}Secret{% endunless %}",
    "assigned": "{% assign a = 1 %}{% if a > 1 %}Secret{% endif %}",
    "captured": "{% capture a %}Secret{% endcapture %}",
    "quarto": "::: {.content-hidden}\n::: {.a}\n:::\nSecret\n:::",
    "format": '::: {.content-visible\n  when-format="pdf"}\nSecret\n:::',
    "meta": '::: {.content-hidden when-meta="blind"}\nSecret\n:::',
    "span": "[[Secret](a)\nSecret]{.content-hidden}",
    "shortcode": "{{< comment >}}\nSecret\n{{< /comment >}}",
    "link comment": "[comment]: <> (Secret\nSecret)",
    "mdx": "{/* Secret */}",
}
UNTOLD = {
    "site": "{% if site.a %}Secret{% else %}Secret{% endif %}",
    "defaults": "{% unless page.other %}Secret{% endunless %}",
    "loop": "{% for a in site.data.b %}Secret{% endfor %}",
    "profile": '::: {.content-hidden when-profile="a"}\nSecret\n:::',
    "list": "- Secret\n\n- Secret\n{: .d-none}",
    "block below": '{: style="display:none"}\nSecret',
    "item": "- {: .hidden} Secret\n  Secret",
    "link": "[Secret](a){: hidden}",
    "section": "### Secret {.hidden}\n\n#### Secret\nSecret",
}


@pytest.mark.parametrize("name", HIDDEN | UNTOLD)
def test_what_a_generator_would_hide(read, name):
    text = f"---\nblind: true\n---\nAda\n\n{(HIDDEN | UNTOLD)[name]}\n\n## Talks"
    document = read(text, "a.md")
    assert [(line.text, line.source.line) for line in document.lines] == [
        ("Ada", 4),
        ("Talks", text.count("\n") + 1),
    ]
    assert len(document.diagnostics) == (name in UNTOLD)


@pytest.mark.parametrize(
    "line", ["draft: true", "published: no", "publishDate: 2199-01-01", "expiryDate: 2020-01-01"]
)
def test_a_page_that_is_not_published_is_refused(read, line):
    with pytest.raises(ScholarKGError, match=line):
        read(f"---\n{line}\n---\n# Ada", "a.md")


@pytest.mark.parametrize(
    ("file", "captions"), [("a.qmd", ["Ada Quill"]), ("a.Rmd", ["Ada Quill"]), ("a.md", [])]
)
def test_pandoc_gives_a_lone_image_its_caption(texts, file, captions):
    assert texts("![**Ada** Quill](a.png){width=50%}\n\n![Logo](b.png) Tern", file) == [*captions, "Tern"]
