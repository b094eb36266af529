"""What a page says of itself outside its text."""

import re
from collections.abc import Callable
from urllib.parse import urljoin

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import Document

_PHOTO = lazy(r"profile|avatar|portrait|headshot|\bme\b|\bphoto\b|prof_pic", re.IGNORECASE)
_NO_PORTRAIT = lazy(r"logo|icon|badge|button|btn|banner|group|linkedin|scholar|orcid", re.IGNORECASE)
_HOST = lazy(r"^(?:https?:)?//[^/]*")
_LAST_STEP = lazy(r"(?<=[^/]/)([^/.?#]+)(?:/|(?:/index)?\.(?:html?|php))?$")


def own_address(document: Document) -> str | None:
    address = document.metadata.get("url", "")
    return None if is_stock(address) else _on_the_web(address)


def homepage(document: Document) -> str | None:
    """The page's own address, or the one above it if it is that of a part such as "teaching"."""
    address = own_address(document)
    part = _LAST_STEP.search(address or "")
    # A folder named "cv" or "lab" may be the whole site.
    if not part or wordlists.labels("page-kinds").get(part[1].lower()) in (None, "about", "others"):
        return address
    above = part.string[: part.start()]
    folder = _LAST_STEP.search(above)
    return above[: folder.start()] if folder and folder[1] == "pages" else above


def is_stock(address: str) -> bool:
    """Copies of a template keep its address. Only the host tells, since a fork keeps its folder's name."""
    host = re.split("[/:]", address.partition("://")[2].lower())[0]
    return not wordlists.written("sites", "stock-hosts").isdisjoint([host, *re.split("[.-]", host)])


def portrait(document: Document, is_owner: Callable[[str], bool]) -> str | None:
    for image in document.images:
        path = _HOST.sub("", image.url)
        if _NO_PORTRAIT.search(f"{image.hint} {path.rpartition('/')[2]}"):
            continue
        if _PHOTO.search(f"{image.hint} {path}") or "//avatars." in image.url or is_owner(image.hint):
            return None if "[" in image.url else _on_the_web(urljoin(own_address(document) or "", image.url))
    return None


def _on_the_web(url: str) -> str | None:
    return url if url.startswith(("http://", "https://")) else None
