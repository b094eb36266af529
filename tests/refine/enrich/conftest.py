"""A loopback server that stands for all three services. No test can reach the real ones."""

import pytest
from click.testing import CliRunner

from scholarkg.base import pace
from scholarkg.cli import cli

SERVICES = ("crossref", "orcid", "ror")


@pytest.fixture(autouse=True)
def server(start_server, monkeypatch, tmp_path):
    server = start_server()
    for name in SERVICES:
        monkeypatch.setenv(f"SCHOLARKG_{name.upper()}_URL", f"{server.url}/{name}")
    for name in ("MAILTO", "ORCID_TOKEN", "ROR_CLIENT_ID"):
        monkeypatch.delenv(f"SCHOLARKG_{name}", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return server


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses that were asked for, on a clock that only they advance."""
    asked = []
    monkeypatch.setattr(pace, "sleep", asked.append)
    monkeypatch.setattr(pace, "monotonic", lambda: sum(asked))
    return asked


@pytest.fixture
def run():
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False)
