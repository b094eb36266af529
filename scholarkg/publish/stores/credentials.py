"""Credentials from the environment, as Authorization headers. They never reach a message."""

import hashlib
import os
import re
from base64 import b64encode
from collections.abc import Callable
from urllib import request

from scholarkg.base.diagnostics import failure

USER, PASSWORD, TOKEN = "SCHOLARKG_STORE_USER", "SCHOLARKG_STORE_PASSWORD", "SCHOLARKG_STORE_TOKEN"
HINT = f"set {USER} and {PASSWORD}, or {TOKEN}, to an account with the right to do this"

_DIGEST = re.compile(r"\bDigest\s+(.*)", re.IGNORECASE)
_HASHES = {"MD5": "md5", "SHA-256": "sha256"}


class Credentials:
    """A token goes with every request. A password waits until the store says how it wants it."""

    def __init__(self) -> None:
        self._user, self._password = os.environ.get(USER, ""), os.environ.get(PASSWORD, "")
        self._token = os.environ.get(TOKEN, "").strip()
        if self._token and self._user:
            raise failure(f"both {TOKEN} and {USER} are set", hint="unset one of them")
        if self._password and not self._user:
            raise failure(f"{PASSWORD} is set without {USER}", hint="set both")
        if not all(text.isascii() and text.isprintable() for text in (self._token, self._user)):
            name = TOKEN if self._token else USER
            raise failure(f"{name} holds a character that HTTP does not allow", hint="check its value")
        self._basic = b64encode(os.fsencode(f"{self._user}:{self._password}")).decode()
        self._header = f"Bearer {self._token}" if self._token else None
        self._digest = _Digest(self._user, self._password)
        self._challenge: dict[str, str] | None = None

    @property
    def awaits_challenge(self) -> bool:
        return bool(self._user) and not (self._header or self._challenge)

    def accept(self, challenges: list[str]) -> bool:
        """Take the WWW-Authenticate headers of a refusal. Returns whether asking again may help."""
        if not self._user or self._header:
            return False
        offers = [_parameters(match[1]) for match in map(_DIGEST.search, challenges) if match]
        if offers:
            usable = [offer for offer in offers if _is_supported(offer)]
            self._challenge = usable[0] if usable else None
            return bool(usable)
        if not challenges or any("basic" in challenge.lower() for challenge in challenges):
            self._header = f"Basic {self._basic}"
        return bool(self._header)

    def sign(self, method: str, url: str) -> dict[str, str]:
        if self._challenge:
            proof = self._digest.get_authorization(request.Request(url, method=method), self._challenge)
            return {"Authorization": f"Digest {proof}"}
        return {"Authorization": self._header} if self._header else {}

    def hide(self, text: str) -> str:
        """A store's error page may quote the request."""
        for secret in filter(None, (self._token, self._user and self._basic, self._password)):
            text = text.replace(secret, "***")
        return text


class _Digest(request.HTTPDigestAuthHandler):
    """The standard library's arithmetic, with SHA-256, which it lacks before Python 3.14."""

    def __init__(self, user: str, password: str) -> None:
        super().__init__(_OneAccount(user, password))

    def get_algorithm_impls(self, algorithm: str) -> tuple[Callable[[str], str], Callable[[str, str], str]]:
        def digest(text: str) -> str:
            return hashlib.new(_HASHES[algorithm.upper()], os.fsencode(text)).hexdigest()

        return digest, lambda secret, data: digest(f"{secret}:{data}")


class _OneAccount(request.HTTPPasswordMgr):
    def __init__(self, user: str, password: str) -> None:
        super().__init__()
        self._account = (user, password)

    def find_user_password(self, realm: str, authuri: str) -> tuple[str, str]:
        return self._account


def _parameters(challenge: str) -> dict[str, str]:
    pairs = (item.partition("=") for item in request.parse_http_list(challenge))
    found = {name.lower(): value.strip('"') for name, _, value in reversed(list(pairs))}
    return found | ({"qop": found["qop"].replace(" ", "")} if "qop" in found else {})


def _is_supported(offer: dict[str, str]) -> bool:
    known = offer.get("algorithm", "MD5").upper() in _HASHES and "auth" in offer.get("qop", "auth").split(",")
    return known and "realm" in offer and "nonce" in offer
