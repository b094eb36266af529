"""Which files in a folder belong to a LaTeX CV, and are no inputs of their own."""

from contextlib import suppress
from pathlib import Path

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.base.files import name_of, read_bytes, system_name
from scholarkg.read.documents.formats import LATEX_SUFFIXES, read_page


def without_latex_parts(paths: list[Path]) -> list[Path]:
    """Drops what a CV includes, other fragments, and the source of a PDF that lies beside it."""
    pdfs = {path.with_suffix("") for path in paths if path.suffix.lower() == ".pdf"}
    parts: set[Path] = set()
    for path in (path for path in paths if path.suffix.lower() in LATEX_SUFFIXES):
        with suppress(ScholarKGError):  # it is reported when the file is read as an input
            data = read_bytes(path)
            is_input = b"{document}" in data.replace(b"\0", b"") and path.with_suffix("") not in pdfs
            parts.update([] if is_input else [path.resolve()])
            included = (Path(system_name(name)).resolve() for name in read_page(data, name_of(path)).included)
            parts.update(part for part in included if is_input or part.suffix.lower() in LATEX_SUFFIXES)
    return [path for path in paths if not parts or path.resolve() not in parts]
