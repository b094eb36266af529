"""What every generator has in common about not showing a page."""

from collections.abc import Mapping
from datetime import date, datetime, time
from typing import cast

from scholarkg.base.clock import compared
from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.language import wordlists

BUILT_SITE_HINT = "if visitors do see it, name the built site as the input instead"


def untold(what: str, source: Source) -> Diagnostic:
    message = f"left out what is under {' '.join(what.split())}, since only a build can tell if it is shown"
    return Diagnostic("warning", message, source, BUILT_SITE_HINT)


def is_true(value: object) -> bool:
    return isinstance(value, str) and value.lower() in ("true", "yes", "on", "1")


def is_false(value: object) -> bool:
    return isinstance(value, str) and value.lower() in ("false", "no", "off", "0")


def withholding_key(fields: Mapping[str, object], is_entry: bool = False) -> str | None:
    """As `draft: true` or `published: false`. On a whole page, `hidden` and its like only mean the menu."""
    kind = "entry" if is_entry else "page"
    hiding, showing = (wordlists.folded("sites", f"{verb}-{kind}") for verb in ("hides", "shows"))
    for name, value in fields.items():
        if (name.lower() in hiding and is_true(value)) or (name.lower() in showing and is_false(value)):
            return name
    return None


def moment(value: object) -> datetime | None:
    """In its own zone."""
    if not isinstance(value, str):
        return None
    from dateutil.parser import parse

    try:
        return cast(datetime, parse(value[:100], default=datetime.min, ignoretz=True))
    except (ValueError, OverflowError):
        return None


def is_after_today(value: object) -> bool:
    return compared(_day(value).isoformat()) > 0


def is_embargoed(value: object) -> bool:
    """Also later today, since only the day is known."""
    due = moment(value) or datetime.min
    return compared(due.date().isoformat()) > (0 if due.time() == time.min else -1)


def has_expired(value: object) -> bool:
    return _day(value) > date.min and not is_after_today(value)


def _day(value: object) -> date:
    return (moment(value) or datetime.min).date()


def check_published(front_matter: Mapping[str, str], file: str) -> None:
    """For a page that is given alone."""
    dates = {"publishdate": is_embargoed, "expirydate": has_expired, "unpublishdate": has_expired}
    dated = (
        name for name, text in front_matter.items() if name.lower() in dates and dates[name.lower()](text)
    )
    if name := withholding_key(front_matter) or next(dated, None):
        message = f"is not published, as its front matter says: {name}: {front_matter[name]}"
        raise invalid(message, Source(file), "remove that line, or leave the file out")
