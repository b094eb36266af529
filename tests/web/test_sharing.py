import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.web.sharing import origin_of

FRIEND, STRANGER = "https://friend.example", "https://stranger.example"
ASKING = {"Access_Control_Request_Method": "POST", "Access_Control_Request_Headers": "content-type"}
DATA = ("/sparql?query=ASK{}", "/graph.ttl", "/graph.jsonld", "/node/me")


def allowed(server, origin, paths=DATA):
    replies = [server.request(path, Origin=origin) for path in paths]
    replies.append(server.request(paths[0], method="OPTIONS", Origin=origin, **ASKING))
    return {reply.headers["Access-Control-Allow-Origin"] for reply in replies}


def test_a_loopback_server_shares_nothing(lab):
    assert allowed(lab, STRANGER) == allowed(lab, "null") == {None}


def test_named_origins_read_the_data_but_not_the_review(serve, mira):
    server = serve(mira, "--cors", "HTTPS://Friend.example:443/", "--cors", "http://localhost:4000")
    assert allowed(server, FRIEND) == {FRIEND}
    assert allowed(server, STRANGER) == allowed(server, FRIEND, ["/review"]) == {None}


def test_a_public_server_shares_with_all_until_it_holds_contact_details(serve, mira, eventually):
    server = serve(mira, "--host", "0.0.0.0", "--cors", FRIEND)
    assert allowed(server, STRANGER) == {"*"}
    (server.folder / "scholarkg.toml").write_text("include_contact = true")
    eventually(lambda: allowed(server, STRANGER) == {None})
    assert allowed(server, FRIEND) == {FRIEND}


def test_another_page_can_neither_fetch_the_graph_nor_load_the_index(browser, lab, serve, mira):
    other = serve(mira)
    page = browser.new_page(bypass_csp=True)
    trying = """url => Promise.all([
        fetch(url + '/graph.ttl').then(() => true, () => false),
        new Promise(done => document.head.append(Object.assign(document.createElement('script'),
            {src: url + '/search-index.js', onload: () => done(true), onerror: () => done(false)})))])"""
    page.goto(other.url)
    assert page.evaluate(trying, other.url) == [True, True]
    assert page.evaluate(trying, lab.url) == [False, False]
    page.context.close()


@pytest.mark.parametrize(
    "written", ["friend.example", f"{FRIEND}/page", "https://*.example", "", "http://a:b"]
)
def test_what_is_no_origin_is_refused(written):
    with pytest.raises(ScholarKGError, match="is not an origin"):
        origin_of(written)
