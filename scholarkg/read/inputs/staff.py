"""The people of staff lists, each with the sources that their row names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial
from itertools import chain
from pathlib import Path, PurePath

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base import net
from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source, invalid
from scholarkg.base.files import exists, real_name, system_name
from scholarkg.base.progress import with_progress
from scholarkg.language.text import key
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Organization, Person
from scholarkg.profile.privacy import prose_without_contact
from scholarkg.read.importers.employee import Employee, numbered
from scholarkg.read.inputs.batch import read_all
from scholarkg.read.inputs.downloads import Download, Downloader
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs
from scholarkg.read.inputs.person import read_person, source_at
from scholarkg.read.inputs.staff_rows import with_row

_SEPARATORS = (r"[;|\n]", r",\s+|,(?=https?:)|\s+(?=https?:)", ",")
_BIBLIOGRAPHIES = (".bib", ".bibtex", ".ris")


class _Task(Struct):
    employee: Employee
    names: list[str]  # of the files, sites and addresses to read
    downloads: dict[str, Download] = {}
    faults: list[ScholarKGError] = []
    is_shared: bool = False  # `names` is a bibliography that other rows name too


def read_staff(job: Job, staff: Sequence[Employee]) -> Inputs:
    tasks = list(map(_task, staff))
    everything = Inputs(diagnostics=list(_namesakes(tasks)))
    if job.fetch:
        _download(tasks, Downloader(job.refresh))
    else:
        everything.diagnostics += _leave_out_addresses(tasks)
    tasks += _take_out_shared(tasks, everything.diagnostics)
    for person in read_all(tasks, partial(_read_task, job)).results:
        everything.extend(person)
    return everything


def name_department(inputs: Inputs) -> None:
    """It is the smallest unit that all rows share. A title above them may say anything, and is not asked."""

    def path(unit: Organization) -> list[str]:
        return [key(one.name) for one in lineage(unit)]

    first, *others = inputs.staff
    for unit in first.units:
        is_shared = all(path(unit) in map(path, employee.units) for employee in others)
        if is_shared and all(prose_without_contact(one.name) == one.name for one in lineage(unit)):
            inputs.department = deepcopy(unit)
            return
    message = "its rows share no unit, so the graph has no department of which they are members"
    hint = 'name it in scholarkg.toml: [group] name = "NAME"'
    inputs.diagnostics.append(Diagnostic("note", message, Source(inputs.files[0]), hint))


def sources_of(staff: Sequence[Employee]) -> list[str]:
    return [name for employee in staff for name in _task(employee).names]


def _task(employee: Employee) -> _Task:
    task, place = _Task(employee, []), employee.profile.source or Source("")
    listed = Path(system_name(place.file))  # for stdin, its folder is the current one
    on_disk = None if net.is_address(place.file) else listed
    for name in dict.fromkeys(_split(employee.sources, listed.parent, _SEPARATORS)):
        try:
            task.names.append(name if net.is_address(name) else source_at(on_disk, name, place))
        except ScholarKGError as error:
            task.faults.append(error)
    return task


def _split(cell: str, folder: Path, separators: Sequence[str]) -> list[str]:
    """A file's name may hold a comma, and an address too."""
    name = cell.strip().strip('"')
    name = f"https://{name}" if name.startswith("www.") and not exists(folder / name) else name
    name = name if net.is_address(name) else name.replace("\\", "/")
    is_whole = len(separators) == 1 if net.is_address(name) else exists(folder / system_name(name))
    if name and separators and not is_whole:
        return [one for part in re.split(separators[0], name) for one in _split(part, folder, separators[1:])]
    parts = name.split()
    is_spaced = not is_whole and all(exists(folder / system_name(part)) for part in parts)
    return parts if is_spaced or not name else [name]


def _namesakes(tasks: list[_Task]) -> Iterator[Diagnostic]:
    """A list may also have a row for each of one person's jobs."""
    by_name: dict[str, list[_Task]] = defaultdict(list)
    for task in tasks:
        by_name[key(task.employee.profile.name or "")].append(task)
    for alike in by_name.values():
        first = alike[0].employee.profile
        marks = {(row := task.employee.profile).orcid or row.homepage or id(row) for task in alike}
        if len(marks) > 1:
            message = f'{_rows(alike)} all name "{first.name}"'
            hint = "they are one person only if they share an ORCID iD, a homepage or a work"
            yield Diagnostic("note", message, first.source, hint)


def _download(tasks: list[_Task], downloader: Downloader) -> None:
    """Here and not in the workers, so that one pace holds."""
    found: dict[str, Download | ScholarKGError] = {}
    wanted = [(task, name) for task in tasks for name in task.names if net.is_address(name)]
    for task, address in with_progress(wanted, len(wanted), "Fetching"):
        outcome = found[address] = found.get(address) or downloader.get(address)
        if isinstance(outcome, Download):
            task.downloads[address] = outcome
        else:
            task.faults.append(outcome)
            task.names.remove(address)


def _leave_out_addresses(tasks: list[_Task]) -> Iterator[Diagnostic]:
    having = [task for task in tasks if any(map(net.is_address, task.names))]
    for task in having:
        task.names = [name for name in task.names if not net.is_address(name)]
    if having:
        message = f"the addresses among the sources were not read, in {_rows(having)}"
        yield Diagnostic("warning", message, having[0].employee.profile.source, "give --fetch to fetch them")


def _take_out_shared(tasks: list[_Task], diagnostics: list[Diagnostic]) -> list[_Task]:
    """What the rows of different people name is not any one's own. A bibliography's bylines can tell."""
    claims: dict[str, list[tuple[_Task, str]]] = defaultdict(list)
    for task in tasks:
        for name in task.names:
            claims[real_name(name)].append((task, name))
    shared = []
    for claimed in claims.values():
        (first, name), rivals = claimed[0], [task for task, _ in claimed]
        if len({key(task.employee.profile.name or "") for task in rivals}) == 1:
            continue
        for task, spelling in claimed:
            task.names.remove(spelling)
        place, message = first.employee.profile.source, f'{_rows(rivals)} name the same source, "{name}"'
        if PurePath(name).suffix.lower() in _BIBLIOGRAPHIES:
            shared.append(_Task(first.employee, [name], first.downloads, is_shared=True))
            diagnostics.append(Diagnostic("note", f"{message}, so its works go by their bylines", place))
        else:
            first.faults.append(invalid(message, place, "keep it only in the row of the person whose it is"))
    return shared


def _rows(tasks: list[_Task]) -> str:
    return numbered([task.employee.row for task in tasks])


def _read_task(job: Job, task: _Task) -> Inputs:
    """Only who the row names is a part of the cached reading of its sources, so it may move or change."""
    row = task.employee.profile
    listed = None if task.is_shared else Person(row.name or "", row.other_names, row.orcid)
    own = replace(job, owner=listed.name if listed else None, listed=listed, mode="group", lab=False)
    found, errors = _read_sources(own, task.names, task.downloads)
    faults = task.faults + errors
    found.diagnostics = [_in_row(said, task.employee) for said in found.diagnostics]
    found.failures += [_in_row(said, task.employee) for fault in faults for said in fault.diagnostics]
    if faults and not job.keep_going:
        raise type(faults[0])(found.failures)
    if not (job.only_pages or task.is_shared):
        found.readings = [with_row(row, found.readings, job)]
    return found


def _read_sources(
    job: Job, names: list[str], downloads: dict[str, Download]
) -> tuple[Inputs, list[ScholarKGError]]:
    """A bad one does not take the others with it."""
    try:
        return read_person(job, names, downloads) if names else Inputs(), []
    except ScholarKGError as error:
        if len(names) == 1:
            return Inputs(), [error]
        errors = {name: _read_sources(job, [name], downloads)[1] for name in names}
        good = [name for name in names if not errors[name]]
        if good == names:
            return Inputs(), [error]
    found, together = _read_sources(job, good, downloads)
    return found, [*chain(*errors.values()), *together]


def _in_row(said: Diagnostic, employee: Employee) -> Diagnostic:
    place = employee.profile.source
    file = f"{said.source}: " * (said.source not in (None, place))
    return replace(
        said, message=f"row {employee.row}, {employee.profile.name}: {file}{said.message}", source=place
    )
