"""Every file of a static site."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from scholarkg.base.diagnostics import failure
from scholarkg.graph.mapping.iris import address
from scholarkg.graph.view.nodes import KINDS, kind_of
from scholarkg.publish import rdf_formats
from scholarkg.rdf.graph import Graph, Link, Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.pages import ASSETS, Pages
from scholarkg.web.static.folder import Files
from scholarkg.web.static.listings import sitemaps, void

NOT_FOUND = "404.html"  # where GitHub Pages, GitLab Pages and Netlify look for it

_ASSETS = (
    *("site.css", "icon.svg", "embedded.js", "network.js", "search.js"),
    *("vendor/d3.min.js", "vendor/d3.LICENSE.txt"),
)
_MOVED = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Moved</title><link rel="canonical" href="{0}">
<meta http-equiv="refresh" content="0; url={0}"><a href="{0}">This page has moved.</a></html>
"""


def site_files(graph: Graph, url: str) -> Files:
    """`url` is where the site will be, as `folder_url` gives it, or empty."""
    catalog = Catalog(graph)
    pages = Pages(catalog, "static")

    def page(node: Node) -> bytes:
        return pages.node(node).encode()

    def dump(format: str) -> bytes:
        return b"".join(rdf_formats.write(graph, format))

    nodes = [node for kind in KINDS for node in catalog.of_kind(kind)]
    files: dict[str, Callable[[], bytes]] = {
        "index.html": lambda: pages.home.encode(),
        **{f"node/{catalog.slug(node)}.html": partial(page, node) for node in nodes},
    }
    files |= {name: text.encode for name, text in sitemaps(list(files), url).items()}
    for slug, node in catalog.former_slugs.items():
        if kind_of(node):
            files[f"node/{slug}.html"] = _MOVED.format(f"{catalog.slug(node)}.html").encode
    if url:  # it is served at any depth, so its links cannot be relative
        files[NOT_FOUND] = lambda: pages.missing(urlsplit(url).path, "", "").encode()
    return files | {
        "search.html": lambda: pages.render("search.html").encode(),
        "search-index.js": lambda: pages.search_index.encode(),
        "graph.ttl": partial(dump, "turtle"),
        "graph.jsonld": partial(dump, "jsonld"),
        "void.ttl": lambda: void(catalog, url).encode(),
        **{f"assets/{name}": (ASSETS / name).read_bytes for name in _ASSETS},
    }


def folder_url(text: str) -> str:
    link = address(text)
    if not isinstance(link, Link) or any(urlsplit(link.iri)[3:]):
        hint = "give the address of the site's folder, such as https://example.org/graph/"
        raise failure(f'"{text}" is not an address at which a site can be', hint=hint)
    return link.iri.rstrip("?#").removesuffix("index.html").rstrip("/") + "/"
