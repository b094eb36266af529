"""`scholarkg mark`: has a language model read the pages."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from scholarkg.base.diagnostics import InvalidDataError, Source, failure
from scholarkg.cli.options import reading_options
from scholarkg.cli.output import emit, tell
from scholarkg.read.inputs.job import Job

if TYPE_CHECKING:
    from scholarkg.refine.marking.marker import Marker


@click.command("mark")
@reading_options
@click.option("--request", is_flag=True, help="Ask no server: print the request, to paste into an assistant.")
@click.option(
    "--answer",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="Ask no server: take the assistant's reply from FILE.",
)
def command(job: Job, request: bool, answer: Path | None) -> None:
    """Have a language model mark the facts on pages.

    It asks the server that SCHOLARKG_LLM_URL, SCHOLARKG_LLM_MODEL and SCHOLARKG_LLM_KEY name, and only
    about lines that are not marked yet. Contact details are not sent. The marks go to scholarkg.marks.yaml,
    or to the file that --marks names. Read it and commit it: the other commands apply it offline.
    """
    from scholarkg.read.inputs.people import read_people
    from scholarkg.read.marks.stored import MarksFile, read_marks
    from scholarkg.refine.marking.marker import Marker
    from scholarkg.run.settings import configure, marks_path

    if request and answer:
        raise click.UsageError("Give --request first, and --answer in another run.")
    job = configure(job)
    path = marks_path(job)
    stored = read_marks(path) if path.exists() else MarksFile(path)
    inputs = read_people(replace(job, only_pages=True, notes=()))
    if not inputs.pages:
        hint = "name a homepage, a CV or a site; profiles and bibliographies are read exactly as they are"
        raise failure("there is no page to mark", hint=hint)
    markers = [
        marker for marker in (Marker(page, stored, inputs.pages) for page in inputs.pages) if marker.unseen
    ]
    if markers and request:
        _print_request(markers[0])
    elif markers:
        _take_answer(markers[0], answer) if answer else _ask_server(markers)
    left = sum(bool(marker.unseen) for marker in markers)
    if not markers:
        tell([f"every line is marked in {path} already; delete a page there to have it marked again"])
    elif answer and left:
        tell([f"added to {path}; there is more to mark, so run --request again"])
    elif not request:
        tell([f"marks were added to {path}; check the file, then export"])
    if inputs.failures:
        raise InvalidDataError(inputs.failures)


def _print_request(marker: "Marker") -> None:
    from scholarkg.refine.marking.marker import PASTED_PART
    from scholarkg.refine.marking.request import request_for

    emit(request_for(marker.sheet, marker.part(PASTED_PART)))
    tell([f"this asks about {marker.file}; save the reply, and run the command again with --answer FILE"])


def _take_answer(marker: "Marker", answer: Path) -> None:
    from scholarkg.base.decoding import decode
    from scholarkg.base.files import STDIN, name_of, read_stdin, read_text
    from scholarkg.refine.marking.marker import PASTED_PART

    is_piped = str(answer) == "-"
    reply = decode(read_stdin(), STDIN) if is_piped else read_text(answer)
    tell(marker.take(reply, marker.part(PASTED_PART), Source(STDIN if is_piped else name_of(answer))))


def _ask_server(markers: list["Marker"]) -> None:
    from scholarkg.refine.marking.chat import configured_chat

    chat = configured_chat()
    for number, marker in enumerate(markers, 1):
        place = f"{number} of {len(markers)}: " * (len(markers) > 1)
        tell([f"{place}asking {chat.model} about {marker.file}"])
        for warnings in marker.ask_all(lambda request: chat.ask(request, _pause), chat.source):
            tell([*warnings, *[f"{len(marker.unseen)} lines are left"] * bool(marker.unseen)])


def _pause(fault: str, seconds: float) -> None:
    tell([f"the server {fault}; trying again in {seconds:.0f} s"])
    time.sleep(seconds)
