"""The manual's code blocks, and the files that its commands expect a reader to have."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from benchmarks.layouts import as_pdf
from benchmarks.people import Group, write_group

pytest_plugins = [
    "tests.fixtures.browser",
    "tests.fixtures.commands",
    "tests.fixtures.graphs",
    "tests.fixtures.servers",
    "tests.fixtures.marks",
    "tests.fixtures.sites",
]

ROOT = Path(__file__).parents[1]
_SHOWN = re.compile(r"(?:^ *|&& \.venv/bin/)(scholarkg|curl) (.*)", re.M)


class Manual:
    """A page is named by its path in the repository."""

    def blocks(self, page, language):
        text = (ROOT / page).read_text(encoding="utf-8")
        return [code for _, code in re.findall(rf"^( *)```{language}\n(.*?)^\1```", text, re.M | re.S)]

    def commands(self, page, program="scholarkg"):
        """The arguments of each use of the program, in a shell block or a CI step."""
        code = "".join(self.blocks(page, "(?:sh|yaml)")).replace("\\\n", " ")
        return [shlex.split(line, comments=True) for name, line in _SHOWN.findall(code) if name == program]


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def manual():
    return Manual()


@pytest.fixture
def readers_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy(ROOT / "scholarkg.toml", ".")
    shutil.copy(ROOT / "examples/homepage.html", ".")
    shutil.copy(ROOT / "tests/read/importers/samples/orcid.xml", ".")
    shutil.copy(ROOT / "tests/read/importers/samples/refs.bib", "papers.bib")
    Path("cv.pdf").write_bytes(as_pdf(Group(1, papers=3).profiles[0]))
    Path("staff.csv").write_text(Manual().blocks("docs/staff.md", "csv")[0], encoding="utf-8")
    write_group(tmp_path / "lab", 3, papers=3)
    for site in (".", "my-site", "_site"):
        Path(site).mkdir(exist_ok=True)
        shutil.copy("homepage.html", Path(site, "index.html"))
