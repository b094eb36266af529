import pytest

from scholarkg.base.diagnostics import ScholarKGError

CASES = {
    "data table": ("<table><tr><td>2019<td>PhD<td>Leeds</table>", ["2019\tPhD\tLeeds"]),
    "date beside an entry": (
        "<table><tr><td>2019 –<br>2021<td>Fellow<br>Leeds</table>",
        ["2019 – 2021\tFellow", "Leeds"],
    ),
    "level lists": ("<table><tr><td>2019<br>2015<td>PhD<br>BSc</table>", ["2019\tPhD", "2015\tBSc"]),
    "layout table": ("<table><tr><td>Menu<td><h1>Ada</h1><p>Lecturer</table>", ["Menu", "# Ada", "Lecturer"]),
    "numbered row": (
        "<table><tr><td>[1]<td>Tidal Clocks<br>A. Quill</table>",
        ["- Tidal Clocks", "A. Quill"],
    ),
    "definitions": ("<dl><dt>2019<dd>PhD<dd>Leeds<dt>2015<dd>BSc</dl>", ["2019\tPhD", "Leeds", "2015\tBSc"]),
    "grid row": (
        "<div class=row><div><h3>Fellow</h3>Leeds</div><div>May 2019</div></div>",
        ["# Fellow\tMay 2019", "Leeds"],
    ),
    "floated date": ("<li><span style='float:right'>2019</span>Fellow", ["- Fellow\t2019"]),
    "badges": (
        "<p><span class=badge>ICML</span>Clocks <span>Leeds</span><span>2019</span>",
        ["ICML\tClocks Leeds\t2019"],
    ),
    "one word in two elements": ("<p><b>E</b><span>ducation</span> <i>H</i><sub>2</sub>", ["Education H2"]),
    "broken by hand": (
        f"<p>{'Very ' * 10}Long Academy of<br>Sciences<br>2019",
        [f"{'Very ' * 10}Long Academy of Sciences", "2019"],
    ),
    "preformatted": ("<pre>2019   PhD\n2015   BSc</pre>", ["2019\tPhD", "2015\tBSc"]),
    "no facts": (
        "<nav><a href=/>Home</a></nav><!-- Prize --><script>x</script><p>Ada</p><footer>© Bo</footer>",
        ["Ada"],
    ),
    "glosses": (
        "<p>Clocks</p><pre>@article{a}</pre><div class='abstract hidden'>We</div>"
        "<details><summary>Abstract</summary>We</details>",
        ["Clocks"],
    ),
    "tabs and details": (
        "<div role=tabpanel hidden><p>Talks</div><details><summary>More</summary>Prize</details>",
        ["Talks", "More", "Prize"],
    ),
    "name in the margin": ("<nav><h1>Ada</h1></nav><header>Lecturer</header>", ["# Ada", "Lecturer"]),
    "icons": ("<p><i class=material-icons>school</i>Leeds \uf09b", ["Leeds"]),
    "template source": ("---\nlayout: page\n---\n{% include a.html %}<p>Ada</p>", ["Ada"]),
}


@pytest.mark.parametrize(("html", "expected"), CASES.values(), ids=CASES)
def test_layouts(texts, html, expected):
    assert texts(html, "a.html") == expected


def test_source_lines_survive_repairs_of_the_tree(read):
    html = (
        "<!-- a\nb --><table>\n<tr><td\nclass='a>\nb'>cell</td></tr>\nstray</table>\n"
        "<b><p>one\ntwo</b><br>\n\n<a href=x>same</a><br>same"
    )
    document = read(html, "a.html")
    places = [(line.text, line.source.line, line.source.end_line) for line in document.lines]
    assert places == [
        ("stray", 6, None),
        ("cell", 5, None),
        ("one two", 7, 8),
        ("same", 10, None),
        ("same", 10, None),
    ]
    assert document.anchors[0].source.line == 10


def test_gaps_boxes_and_depth(read):
    lines = read("<ul class=Pubs><li>a<br>b<br><br>c<ul><li>d</ul></ul>", "a.html").lines
    assert [(line.gap, line.bullet, line.indent) for line in lines] == [
        (True, True, 1),
        (False, False, 1),
        (True, False, 1),
        (True, True, 2),
    ]
    assert [(box.tag, box.hint) for box in lines[0].boxes] == [("ul", "pubs"), ("li", "")]
    assert lines[0].boxes == lines[2].boxes == lines[3].boxes[:2]


def test_styles_from_tags_classes_and_sheets(read, marked):
    html = (
        "<style>p .t {font-weight:700} @media print {.v {font-weight:bold}}</style>"
        "<div style='font-size:2em'>Ada</div>"
        "<p><span class=t>Tidal </span><b>Clocks</b>, "
        "<span class='v fst-italic'>Tides</span> by Quill<sup>*</sup>"
    )
    name, entry = read(html, "a.html").lines
    assert (name.size, entry.size) == (2, 1)
    assert [marked(entry, style) for style in ("bold", "italic", "sup")] == [
        ["Tidal Clocks"],
        ["Tides"],
        ["*"],
    ]


def test_links_images_and_metadata(read):
    document = read(
        "<title>Ada &amp; Co</title><meta name=Author content='Ada Quill'>"
        "<link rel=canonical href='https://example.org/'>"
        "<nav><a class=navbar-brand href='/'>Quill</a></nav><p><img src=me.jpg alt=Portrait>"
        "<a href='https://example.org/g'><i class='fab fa-fw fa-github'></i></a></p>",
        "a.html",
    )
    assert document.metadata == {
        "title": "Ada & Co",
        "author": "Ada Quill",
        "url": "https://example.org/",
        "brand": "Quill",
    }
    assert [(a.label, a.in_margin) for a in document.anchors] == [("Quill", True), ("github", False)]
    assert [(image.url, image.hint) for image in document.images] == [("me.jpg", "Portrait")]


def test_declared_charset(texts):
    assert texts("<meta charset=iso-8859-2><p>Łódź</p>".encode("iso8859-2"), "a.html") == ["Łódź"]


def test_deep_nesting_is_refused_but_unclosed_items_are_not(texts):
    assert len(texts("<ul>" + "<li><p><font><span><b>Paper" * 1500, "a.html")) == 1500
    with pytest.raises(ScholarKGError, match="nested"):
        texts("<html>" + "<div>" * 100_000, "a.html")
