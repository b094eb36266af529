"""The files that a CV may name: those in its own folder, and none if it has no folder."""

from pathlib import Path

from scholarkg.base import net
from scholarkg.base.files import STDIN, is_file, is_inside, name_of, read_text, system_name
from scholarkg.read.documents.drafts import check_size
from scholarkg.read.documents.model import Document


class Folder:
    def __init__(self, document: Document) -> None:
        file = system_name(document.file)
        is_on_disk = file != STDIN and not net.is_address(file) and is_file(file)
        self.written: dict[str, tuple[str, str]] = {}  # by filecontents
        self.texts: dict[str, str] = {}  # by the name that sources give
        self._folder = Path(file).parent if is_on_disk else None
        self._document = document
        self._characters = 0

    def read(self, name: str, suffix: str) -> tuple[str, str] | None:
        """The file's name for sources, and its text."""
        for spelling in (name + suffix, name):
            if spelling in self.written:
                return self.written[spelling]
            if self._folder and self.has(spelling) and (suffix == ".tex" or spelling.endswith(suffix)):
                return self._read(self._folder / system_name(spelling))
        return None

    def has(self, name: str) -> bool:
        return bool(self._folder and not self._is_barred(name) and is_file(self._folder / system_name(name)))

    def _read(self, path: Path) -> tuple[str, str]:
        file = name_of(path)
        if file not in self.texts:
            self.texts[file] = read_text(path)
            self._document.included.append(file)
        return file, self.texts[file]

    def count(self, file: str, text: str) -> None:
        """Each time that a file is read as LaTeX, its size counts."""
        self._characters += len(text)
        check_size(file, self._characters)

    def _is_barred(self, name: str) -> bool:
        path = Path(system_name(name))
        is_hidden = any(part.startswith(".") and part != ".." for part in path.parts)
        return bool(
            is_hidden or path.anchor or not self._folder or not is_inside(self._folder / path, self._folder)
        )

    def fault(self, name: str, suffix: str) -> tuple[str, str]:
        """Why `read` found nothing, and the remedy."""
        start = f'"{name[:100]}" was not read'
        if not self._folder:
            return f"{start}: only a CV in a folder can include files", "give the path of the .tex file"
        if self._is_barred(name) or self._is_barred(name + suffix):
            return (
                f"{start}: it is hidden, or not under the CV's folder",
                "move it there, and name it from there",
            )
        return f"{start}: there is no such file", "put it beside the CV, or correct its name"
