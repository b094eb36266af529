"""What a page says of itself outside its text."""

import re
from collections.abc import Callable
from urllib.parse import urljoin

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import Document

_PHOTO = lazy(r"profile|avatar|portrait|headshot|\bme\b|\bphoto\b|prof_pic", re.IGNORECASE)


def own_address(document: Document) -> str | None:
    address = document.metadata.get("url", "")
    return None if is_stock(address) else _on_the_web(address)


def is_stock(address: str) -> bool:
    """Copies of a template keep its address. Only the host tells, since a fork keeps its folder's name."""
    host = re.split("[/:]", address.partition("://")[2].lower())[0]
    return not wordlists.written("sites", "stock-hosts").isdisjoint([host, *re.split("[.-]", host)])


def portrait(document: Document, is_owner: Callable[[str], bool]) -> str | None:
    for image in document.images:
        if _PHOTO.search(f"{image.hint} {image.url}") or is_owner(image.hint):
            return None if "[" in image.url else _on_the_web(urljoin(own_address(document) or "", image.url))
    return None


def _on_the_web(url: str) -> str | None:
    return url if url.startswith(("http://", "https://")) else None
