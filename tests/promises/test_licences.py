"""Everything that installing scholarkg brings in is under a permissive licence."""

import re
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PERMISSIVE = re.compile(
    r"(MIT|ISC|0?BSD(-[23]-Clause(-Views)?)?|Apache([- ]2\.0| Software)|PSF-2\.0|Python Software Foundation"
    r"|W3C-20150513)( License)?( \(ISCL\))?|Zlib|CC0-1\.0|3-Clause BSD License"
)
# Its metadata adds "dependency licenses": the notices of the libraries that PDFium is built with.
BUNDLED = {"pypdfium2": "dependency licenses"}
# Its metadata names only a licence file, which starts with the licence's name.
IN_A_FILE = {"chardetng_py": "licenses/LICENSE"}


def installed_with(requirements):
    found, waiting = {}, [(Requirement(text), "") for text in requirements]
    while waiting:
        requirement, extra = waiting.pop()
        if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
            continue
        for wanted in ("", *requirement.extras):
            if (requirement.name, wanted) not in found:
                package = found[requirement.name, wanted] = distribution(requirement.name)
                waiting += [(Requirement(text), wanted) for text in package.requires or ()]
    return {package.name: package.metadata for package in found.values()}


def licences(metadata):
    if file := IN_A_FILE.get(metadata["Name"]):
        return distribution(metadata["Name"]).read_text(file).splitlines()[:1]
    classifiers = [
        line.rpartition(" :: ")[2]
        for line in metadata.get_all("Classifier", [])
        if line.startswith("License :: ") and line != "License :: OSI Approved"
    ]
    stated = metadata.get("License-Expression") or ", ".join(classifiers) or metadata.get("License", "")
    return [name for name in re.split(r", | AND | OR ", stated) if name != BUNDLED.get(metadata["Name"])]


def test_runtime_dependencies_are_permissive():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    packages = installed_with(project["project"]["dependencies"])
    assert {"pyparsing", "html5rdf"} <= packages.keys()  # through rdflib, and through one of its extras
    stated = {name: licences(metadata) for name, metadata in packages.items()}
    assert not {name: found for name, found in stated.items() if not all(map(PERMISSIVE.fullmatch, found))}


@pytest.mark.parametrize("name", ["", "GPL-3.0-only", "LGPL-2.1", "Mozilla Public License 2.0 (MPL 2.0)"])
def test_other_licences_are_refused(name):
    assert not PERMISSIVE.fullmatch(name)
