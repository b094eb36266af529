"""What a visitor can get to see of an HTML page is read, and nothing else. Chromium says which is which."""

import re

import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.read.documents.formats import read_page
from scholarkg.read.inputs.formats import read_input
from scholarkg.read.inputs.job import Job
from scholarkg.read.sites import read_site

# Words that start with "Seen" can be seen, and those that start with "Secret" cannot.
WORD = r"(?:Seen|Secret)\w*"
STYLES = [
    *(
        "display:none",
        "DISPLAY : NONE !important; display: block",
        "display:/* later */none",
        r"d\69splay:none",
    ),
    *(
        "visibility:hidden",
        "visibility:collapse",
        "opacity:0",
        "opacity:0.0",
        "font-size:0",
        "color:transparent",
    ),
    *(
        "color:rgba(0,0,0,0)",
        "height:0;overflow:hidden",
        "max-height:0px;overflow:hidden",
        "transform:scale(0)",
    ),
    *("position:absolute;left:-9999px", "content-visibility:hidden", "text-decoration:line-through"),
    *("text-decoration-line:line-through", "text-decoration:red wavy line-through"),
]
SHEETS = [
    ".x{display:none}",
    "li:last-child{display:none}",
    "[data-status='in review']{display:none}",
    "ul>li:not(:first-child){visibility:hidden}",
    ".x{text-decoration:line-through}",
    "@media screen{.x{display:none}}",
    "@supports (display:grid){.x{display:none}}",
    "@layer a{.x{display:none}}",
    "ul{& .x{display:none}}",
    "ul{.x{display:none}}",
    "#b{display:none} li.x{display:block}",
    ".x{display:none!important} #b{display:block}",
    ".x{display:none} @media print{.x{display:block}}",
    ".x{display:none} .x.open{display:block}",
    ".x{display:none} .x::before{display:block}",
    ".x{display:none} .x:target{display:block}",
    "a::after{content:'}'} .x{display:none}",
    "<!-- .x{display:none} -->",
]
HARMLESS_SHEETS = [
    "@media print{.x{display:none}}",
    "@media (max-width:600px){.x{display:none}}",
    ".x{display:none} @media (min-width:900px){.x{display:block}}",
    ".x{display:none} ul .x{display:block}",
    ".x{display:none} ul:hover .x{display:block}",
    "/* .x{display:none} */ .X2{display:none}",
    ".x::before{display:none} .x:hover{text-decoration:line-through}",
    ".x{height:0}",
    ".x{opacity:0;animation:a 1ms forwards} @keyframes a{to{opacity:1}}",
    "ul{font-size:0} li{font-size:16px}",
    "ul{visibility:hidden} li{visibility:visible}",
    ".x{color:transparent;background:linear-gradient(red,blue);background-clip:text}",
]
LIST = "<ul><li>SeenA<li id=b class=x data-status='in review'>{}</ul>"
SECRET = "<ul><li>SeenZ<li class=hidden>SecretA<li style='display:none'>SecretB<li hidden>SecretC</ul>"
SHOWN = {
    "details": "<details><summary>More</summary>Seen</details>",
    "target": "<style>.t:not(:target){display:none}</style><a href=#a>a</a><p class=t id=a>Seen",
    "linked target": "<style>.t{display:none}.t:target{display:block}</style>"
    "<a href=#a>a</a><p class=t id=a>Seen",
    "tick": "<style>.t{display:none}:checked~.t{display:block}</style><input type=checkbox><p class=t>Seen",
    "handler": "<button onclick=\"document.getElementById('m').style.display=''\">+</button>"
    "<p id=m style='display:none'>Seen",
    "tabs": "<button onclick=\"go('talks')\">Talks</button><p id=tab-talks hidden>Seen</p>"
    "<script>function go(n){document.getElementById('tab-'+n).hidden=false}</script>",
    "state class": "<style>.p{display:none}.p.on{display:block}</style><button>+</button><p class=p>Seen</p>"
    "<script>document.querySelector('button').onclick="
    "()=>document.querySelector('.p').classList.add('on')</script>",
    "class removed": "<button id=b>+</button><p class='old hidden'>Seen</p>"
    "<script>b.onclick=()=>document.querySelector('.old').classList.toggle('hidden')</script>",
    "class of the list": "<style>.short li+li{display:none}</style><ol class=short id=n><li>a<li>Seen</ol>"
    "<button onclick=\"n.classList.remove('short')\">+</button>",
    "accordion": "<h3 onclick=\"this.nextElementSibling.style.display='block'\">2019</h3>"
    "<div style='display:none'>Seen</div>",
    "show more": "<div><ol id=n><li>a<li hidden>Seen</ol>"
    "<button onclick='for(const i of n.children)i.hidden=false'>Show more</button></div>",
    "more of some": "<div><ol><li class=old hidden>Seen<li hidden>Secret</ol>"
    "<button onclick=more()>Show more</button>"
    "</div><script>function more(){for(const i of document.querySelectorAll('.old'))i.hidden=false}</script>",
    "language": "<style>[lang=en] .fr{display:none}</style><p class=fr>Seen</p>"
    "<button onclick=\"document.documentElement.setAttribute('lang','fr')\">fr</button>",
    "menu alone": "<button onclick=\"document.getElementById('m').classList.toggle('hidden')\">=</button>"
    "<p id=m class=hidden>Seen",
    "script in a comment": "<p id=m hidden>Secret</p>"
    "<script>// document.getElementById('m').hidden=false\n</script>",
    "script that does not show": "<p class=pub style='display:none'>Secret</p>"
    "<script>document.querySelector('.pub').classList.add('ready')</script>",
    "in details": "<details><summary>Show more</summary><ul><li>Seen<li hidden>Secret</ul></details>",
    "button for another": "<div><ul><li>a<li hidden>Secret</ul>"
    "<button onclick=\"document.getElementById('m').hidden=false\">Show more</button>"
    "<ul id=m hidden><li>Seen<li hidden>SecretB</ul></div>",
    "link down the page": "<div><ul><li>a<li hidden>Secret</ul><a href=#z>All papers</a></div><p id=z>Seen",
    "script for abstracts": "<p class=pub style='display:none'>Secret<p class=pub><button id=b>+</button>"
    "<script>b.onclick=()=>b.closest('.pub').lastChild.style.display='block'</script><b hidden></b>",
    "filter": "<style>.draft{display:none}</style><p class='pub draft'>Secret</p>"
    "<script>for(const p of document.querySelectorAll('.pub'))p.style.display=''</script>",
    "shown once filled": "<section hidden>Seen<p id=n></section>"
    "<script>function fill(id){document.getElementById(id).closest('section').hidden=false}</script>"
    "<script>fill('n')</script>",
    "overridden attribute": "<p hidden style='display:block'>Seen",
    "aria": "<p aria-hidden=true>Seen",
    "in a tab": "<button onclick=\"document.getElementById('m').hidden=false\">+</button>"
    "<div id=m hidden>Seen<p hidden>Secret</div>",
}
CASES = {
    **{css: f"<p>Seen <span style='display:block;{css}'>Secret <b>SecretB</b></span>" for css in STYLES},
    **{css: f"<style>{css}</style>{LIST.format('Secret')}" for css in SHEETS},
    **{css: f"<style>{css}</style>{LIST.format('Seen')}" for css in HARMLESS_SHEETS},
    **{
        name: f"<style>.hidden{{display:none}}</style><div>{SECRET}</div><hr>{html}"
        for name, html in SHOWN.items()
    },
    "linked": f"<link rel=stylesheet href='css/a%20b.css?v=2'>{LIST.format('Secret')}",
    "imported": f"<link rel=stylesheet href=css/importing.css>{LIST.format('Secret')}",
    "for print": f"<link rel=stylesheet media=print href='css/a b.css'>{LIST.format('Seen')}",
    "script beside": "<link rel=stylesheet href='css/a b.css'><p class=x>Seen</p><script src=a.js></script>",
    "class without a rule": "<style>p{margin:0}</style><p class=hidden>Seen",
    "until loaded": "<body style='opacity:0' onload='document.body.style.opacity=1'><h1>Seen</h1>",
    "undone in part": "<p style='visibility:hidden'>Secret <b>SecretB "
    "<i style='visibility:visible'>Seen</i></b>",
}
BESIDE = {
    "css/a b.css": ".x{display:none}",
    "css/importing.css": "@import url('importing.css'); @import 'a b.css' screen;",
    "a.js": "document.querySelector('p.x').style.display = 'block'",
}
PAINTED = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range(), own = getComputedStyle(text.parentElement);
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let seen = box.width > 0 && box.right > 0 && own.contentVisibility != "hidden"
      && text.parentElement.checkVisibility({opacityProperty: true, visibilityProperty: true})
      && (own.color != "rgba(0, 0, 0, 0)" || own.backgroundClip == "text");
    for (let above = text.parentElement; above; above = above.parentElement) {
      const style = getComputedStyle(above);
      seen &&= !style.textDecorationLine.includes("line-through")
        && (style.overflow == "visible" || above.clientHeight > 0);
    }
    if (seen) found.push(text.data);
  }
  return found.join(" ");
}"""


@pytest.fixture
def saved(tmp_path):
    def save(body, name="index.html"):
        for path, text in {**BESIDE, name: f"<!doctype html><html lang=en>{body}"}.items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(text)
        return tmp_path / name

    return save


def words_read(path):
    return set(
        re.findall(WORD, " ".join(line.text for line in read_page(path.read_bytes(), str(path)).lines))
    )


@pytest.mark.parametrize("html", CASES.values(), ids=CASES)
def test_only_what_can_be_seen_is_read(saved, html):
    assert words_read(saved(html)) == set(re.findall(r"Seen\w*", html))


def test_chromium_shows_the_same(saved, browser):
    page = browser.new_page()
    for name, html in CASES.items():
        path = saved(html)
        page.mouse.move(0, 0)
        page.goto(path.as_uri())
        page.evaluate("Promise.all(document.getAnimations().map(one => one.finished))")
        seen = page.evaluate(PAINTED)
        for control in page.locator("a, button, input, summary, [onclick]").all():
            control.dispatch_event("click")
            seen += " " + page.evaluate(PAINTED)
        page.mouse.move(60, 20)
        seen += " " + page.evaluate(PAINTED)
        assert set(re.findall(WORD, seen)) == words_read(path), name


@pytest.mark.parametrize(
    ("html", "is_read"),
    [
        ("<p class=d-none>", False),
        ("<p class='hidden md:block'>", True),
        ("<p class='d-none d-lg-block'>", True),
        ("<p class=text-decoration-line-through>", False),
        ("<p class=collapse style='display:none'>", True),
        ("<p class='collapse d-none'>", False),
        ("<button data-tab=talks>Talks</button><hr><p id=talks hidden>", True),
        ("<button aria-controls=a>+</button><hr><p id=a hidden>", True),
        ("<button>Mehr anzeigen</button><p hidden>", True),
        ("<p id=talks hidden>", False),
        ("<style>.slides>li{display:none}</style><ul class=slides><li>", True),
        ("<style>p{transition:all 1s}</style><p style='opacity:0'>", False),
    ],
)
def test_sheets_and_scripts_that_are_not_at_hand(saved, html, is_read):
    head = "<link rel=stylesheet href=https://example.org/a.css><script src=gone.js></script>"
    assert words_read(saved(f"{head}{html}Seen")) == ({"Seen"} if is_read else set())


@pytest.mark.parametrize("address", ["../css/a b.css", "/css/a b.css", "https://example.org/me/css/a b.css"])
def test_a_sheet_is_found_from_the_top_of_the_site(saved, address):
    assert words_read(
        saved(f"<link rel=stylesheet href='{address}'>{LIST.format('Secret')}", "cv/a.html")
    ) == {"SeenA"}


@pytest.mark.parametrize(("script", "severity"), [("", "note"), ("<script src=gone.js></script>", "warning")])
def test_what_is_left_out_is_reported_without_its_words(read, script, severity):
    html = (
        f"<html>{script}<nav hidden><a href=/>Home</a></nav>\n<p>Ada\n<div hidden>\n<p hidden>Secret<p>Secret"
    )
    (said,) = read(html, "a.html").diagnostics
    assert (said.severity, said.source.line, "Secret" in str(said)) == (severity, 4, False)


def test_an_icon_keeps_its_hidden_name(read):
    document = read("<html><p>Ada <a href=https://example.org/><span hidden>GitHub</span></a>", "a.html")
    assert (document.lines[0].text, document.anchors[0].label, document.diagnostics) == ("Ada", "GitHub", [])


def test_many_hidden_entries_are_counted(read):
    said = read("<html><p>Ada" + "<p hidden>Secret\n" * 30, "a.html").diagnostics
    assert len(said) == 11 and "20 more" in said[-1].message


def test_markdown_has_styles_and_scripts_too(texts):
    text = (
        "<style>\n.x {display: none}\n</style>\n\n<p class=x>Secret</p>\n<p id=m class=x>Seen</p>\n\n"
        "<script>\ndocument.getElementById('m').style.display = 'block'\n</script>\n"
    )
    assert texts(text, "a.md") == ["Seen"]


PAPERS = """<link rel=stylesheet href='/css/a b.css'><body itemscope itemtype=https://schema.org/Person>
<h1 itemprop=name>Ada Quill</h1><h2>Publications</h2><ul><li>Ada Quill, Bo Lind. Tidal Clocks. Nature, 2019.
<li class=x>Ada Quill, Bo Lind. Secret Clocks. Nature, 2020. <a href=https://github.com/secret>code</a></ul>
<p class=x itemprop=worksFor itemscope itemtype=https://schema.org/Organization>
<b itemprop=name>Secret Labs</b>"""


def test_no_fact_comes_from_a_hidden_entry_or_its_microdata(saved):
    path = saved(PAPERS)
    for reading in (*read_input(path.read_bytes(), str(path), Job()).readings, read_site(path.parent, None)):
        assert [work.title for work in reading.profile.works] == ["Tidal Clocks"]
        assert "ecret" not in repr(reading.profile).replace(str(path), "")


def test_sheets_past_the_limit_are_refused(read):
    with pytest.raises(ScholarKGError, match="style sheets have over"):
        read(f"<html><style>{'a{b:c}' * 2_000_000}</style><p class=a>Ada", "a.html")


@pytest.mark.parametrize(
    "css", ["a{" * 5000, "a{b:" + "(" * 5000, "(" * 5000 + "{a:b}", "@import;@import url();@media{"]
)
def test_a_broken_sheet_hides_nothing(texts, css):
    assert texts(f"<html><style>{css}</style><p>Ada", "a.html") == ["Ada"]
