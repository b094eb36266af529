"""What a page says of itself outside its text."""

import re
from collections.abc import Callable
from urllib.parse import urljoin

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Document

_PHOTO = lazy(r"profile|avatar|portrait|headshot|\bme\b|\bphoto\b|prof_pic", re.IGNORECASE)


def own_address(document: Document) -> str | None:
    return _on_the_web(document.metadata.get("url", ""))


def portrait(document: Document, is_owner: Callable[[str], bool]) -> str | None:
    for image in document.images:
        if _PHOTO.search(f"{image.hint} {image.url}") or is_owner(image.hint):
            return None if "[" in image.url else _on_the_web(urljoin(own_address(document) or "", image.url))
    return None


def _on_the_web(url: str) -> str | None:
    return url if url.startswith(("http://", "https://")) else None
