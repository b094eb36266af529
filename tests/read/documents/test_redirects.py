import pytest

TARGET = "https://example.org/a?b=1&c=2"
ESCAPED = "https%3A%2F%2Fexample.org%2Fa%3Fb%3D1%26c%3D2"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("https://www.google.com/url?q=https://example.org/a?b%3D1%26c%3D2&sa=D&usg=x", TARGET),
        (f"https://www.google.co.uk/url?sa=t&q=&url={ESCAPED}&usg=x", TARGET),
        (f"https://eur01.safelinks.protection.outlook.com/?url={ESCAPED}&data=ada%40example.org", TARGET),
        (f"https://l.facebook.com/l.php?u={ESCAPED}&h=x", TARGET),
        (f"https://example.org/url?q={ESCAPED}", None),
        ("https://www.google.com/url?q=javascript:alert", None),
    ],
)
@pytest.mark.parametrize(
    ("file", "page"), [("a.html", "<p><a href='{}'>Code</a>"), ("a.md", "[Code]({})"), ("a.txt", "Code: {}")]
)
def test_a_link_leads_to_its_destination(read, file, page, written, expected):
    document = read(page.format(written), file)
    urls = [link.url for link in (*document.anchors, *document.lines[0].spans)]
    assert urls == [expected or written] * 2
