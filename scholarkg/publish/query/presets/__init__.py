"""Ready-made queries. Each is a `.rq` file here, whose first line says what it gives."""

from pathlib import Path

from scholarkg.base.diagnostics import failure

_FOLDER = Path(__file__).parent


def names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.rq"))


def text(name: str) -> str:
    if name not in names():
        raise failure(f'there is no preset "{name}"', hint=f"choose one of {', '.join(names())}")
    return (_FOLDER / f"{name}.rq").read_text(encoding="utf-8")


def summary(name: str) -> str:
    return text(name).partition("\n")[0].removeprefix("# ")
