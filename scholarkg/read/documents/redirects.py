"""Editors, mail programs and social sites send a link through their own server."""

from urllib.parse import unquote

from scholarkg.base.patterns import lazy

_REDIRECT = lazy(
    r"https?://(?:(?:www\.)?google(?:\.[a-z]{2,3}){1,2}/url|[\w.-]+\.safelinks\.protection\.outlook\.com/?"
    r"|lm?\.facebook\.com/l\.php|www\.youtube\.com/redirect|www\.linkedin\.com/(?:redir/redirect|safety/go)/?)"
    r"\?(?:[^&#]*+&)*?(?:q|u|url)=((?:https?|mailto)(?::|%3[Aa])[^&#]++)"
)


def destination(url: str) -> str:
    while found := _REDIRECT.match(url):
        url = unquote(found[1])
    return url
