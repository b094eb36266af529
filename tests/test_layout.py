"""Data goes one way: a part of the package imports only the parts that stand before it here."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ROOMS = (
    *("base", "language", "profile", "rdf", "read", "refine"),
    *("identity", "graph", "publish", "run", "web", "cli"),
)
ORDERS = {
    "scholarkg": ROOMS,
    "scholarkg.read": ("documents", "marks", "extract", "importers", "sites", "inputs"),
}


def parts_of(folder):
    return {path.relative_to(folder).parts[0].removesuffix(".py") for path in folder.rglob("*.py")}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "import_module":
            yield from (str(part.value) for part in ast.walk(node) if isinstance(part, ast.Constant))


@pytest.mark.parametrize("package", ORDERS)
def test_every_part_is_listed(package):
    assert parts_of(ROOT.joinpath(*package.split("."))) - {"__init__", "__main__"} == set(ORDERS[package])


@pytest.mark.parametrize("package", ORDERS)
def test_no_part_imports_a_later_one(package):
    order = ORDERS[package]
    backwards = [
        (path.relative_to(ROOT).as_posix(), module)
        for index, part in enumerate(order)
        for path in ROOT.joinpath(*package.split("."), part).rglob("*.py")
        for module in imports(path)
        if f"{module}.".startswith(tuple(f"{package}.{later}." for later in order[index + 1 :]))
    ]
    assert backwards == []


def test_the_tests_mirror_the_rooms():
    folders = {part for part in parts_of(ROOT / "tests") if (ROOT / "tests" / part).is_dir()}
    assert folders - {"fixtures", "promises", "training"} == set(ROOMS)


def test_readers_ask_the_disk_only_through_functions_that_the_cache_observes():
    """Those are in `base.files`. Otherwise a cached reading would outlive an edit."""
    asking = re.compile(
        r"os\.(?:path\.(?:is[fdl]|l?exists|realpath|get)|scandir|listdir|walk|l?stat)|[\w)]\.read_(?:bytes\(\)|text\(\")"
        r"|\.(?:is_file|is_dir|is_symlink|exists|iterdir|resolve|stat)\(\)|\.r?glob\("
    )
    own_data = {"extract", "sites/samples/digests.py", "documents/latex/files.py", "inputs/cache.py"}
    before_reading = {f"inputs/{name}.py" for name in ("discovery", "folders", "latex_parts", "people")}
    exempt = (*own_data, *before_reading, "sites/detection.py", "marks/stored.py")  # observed as wholes
    texts = {
        path.relative_to(ROOT / "scholarkg/read").as_posix(): path.read_text("utf-8")
        for path in (ROOT / "scholarkg/read").rglob("*.py")
    }
    assert asking.search(texts["inputs/folders.py"])
    assert [name for name, text in texts.items() if asking.search(text) and not name.startswith(exempt)] == []
