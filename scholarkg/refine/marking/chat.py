"""Asks a server that speaks the OpenAI-compatible chat protocol."""

import json
import os
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from scholarkg.base import net
from scholarkg.base.diagnostics import ScholarKGError, Source, failure

_PATH = "/chat/completions"
_MINUTES = 60
# A model on a laptop can take long, and says nothing until it has finished.
_LIMITS = net.Limits(silence=20 * _MINUTES, total=20 * _MINUTES, size=4 << 20, redirects=0, retries=3)
_REMEDIES = {
    401: "check SCHOLARKG_LLM_KEY",
    403: "check SCHOLARKG_LLM_KEY",
    404: "check SCHOLARKG_LLM_MODEL, and SCHOLARKG_LLM_URL, which usually ends in /v1",
    429: "wait, or check the account's quota",
}


class TooLongError(ScholarKGError):
    """The request or its answer did not fit the model's context."""


class _Message(msgspec.Struct):
    content: str | None = None
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class Chat(NamedTuple):
    url: str
    model: str
    key: str | None

    @property
    def source(self) -> Source:
        return Source(self.url.partition("?")[0])  # a query may hold a key

    def ask(self, prompt: str, pause: Callable[[str, float], None]) -> str:
        """No sampling option is sent, since services differ in those that they refuse."""
        body = {"model": self.model, "messages": [{"role": "user", "content": prompt}]}
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self.key}"} if self.key else {}
        )
        reply = net.request("POST", self.url, headers, json.dumps(body).encode(), limits=_LIMITS, pause=pause)
        source = self.source
        if not reply.ok:
            raise self._refusal(reply, source)
        try:
            (choice, *_) = msgspec.json.decode(reply.data, type=_Completion).choices
        except ValueError:
            raise failure("gave a reply that is no chat completion", source, _REMEDIES[404]) from None
        if choice.finish_reason == "length":
            raise _too_long("the model's answer was cut off", source)
        if choice.message.refusal or choice.finish_reason == "content_filter":
            said = (choice.message.refusal or "a content filter stopped it")[:200]
            raise failure(f"the model refused: {said}", source, "try another model")
        return choice.message.content or ""

    def _refusal(self, reply: net.Reply, source: Source) -> ScholarKGError:
        said = " ".join(reply.data.decode(errors="replace").replace(self.key or "\0", "…").split())[:300]
        message = f"answered with status {reply.status}: {said}".removesuffix(": ")
        if reply.status == 413 or (reply.status == 400 and "context" in said.lower()):
            return _too_long(message, source)
        return failure(message, source, _REMEDIES.get(reply.status, "check the server, and try again"))


def configured_chat() -> Chat:
    url, model, key = (
        os.environ.get(f"SCHOLARKG_LLM_{name}", "").strip() for name in ("URL", "MODEL", "KEY")
    )
    if not (url and model):
        raise failure(
            "no language model is set up",
            hint="set SCHOLARKG_LLM_URL and SCHOLARKG_LLM_MODEL, or paste --request into any assistant",
        )
    if not net.is_address(url):
        raise failure(
            "SCHOLARKG_LLM_URL is not a web address", hint="write it like http://localhost:11434/v1"
        )
    address, mark, query = url.partition("?")
    return Chat(address.rstrip("/").removesuffix(_PATH) + _PATH + mark + query, model, key or None)


def _too_long(message: str, source: Source) -> TooLongError:
    hint = "give the model a longer context, of 8,000 tokens or more, or use a larger model"
    return TooLongError(failure(message, source, hint).diagnostics)
