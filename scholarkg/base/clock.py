"""The day by which dates are judged to have passed."""

from datetime import date


def today() -> date:
    return date.today()
