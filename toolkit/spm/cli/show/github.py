"""For GitHub Actions: an annotation for each finding, and a job summary of the findings or of a diff."""

import html
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from spm.cli.show.printable import printable
from spm.model import Finding, Location
from spm.model.change import value_text

# GitHub drops a step's whole summary if it is larger than this.
_MOST_BYTES = 1024 * 1024
_MOST_CHARACTERS = 2000
_FINDINGS, _CHANGES = ("Severity", "Place", "Finding", "Code"), ("Change", "Entry", "Before", "After")


def annotation(finding: Finding) -> str:
    """The message repeats the place, because the log shows only the message, and only ten of a kind are pinned."""

    def data(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    place = finding.location
    properties: dict[str, object] = {}
    if place.file:
        properties = {"file": _from_workspace(place.file), "line": place.line, "col": place.column}
        if place.width:
            properties["endColumn"] = place.column + place.width - 1
    properties["title"] = finding.code
    escaped = {name: data(str(value)).replace(":", "%3A").replace(",", "%2C") for name, value in properties.items()}
    listed = ",".join(f"{name}={value}" for name, value in escaped.items())
    message = ": ".join(filter(None, (_place(place), finding.message))) + (f"\n{finding.hint}" if finding.hint else "")
    return f"::{'notice' if finding.severity == 'advice' else finding.severity} {listed}::{data(message)}"


def write_job_summary(findings: Sequence[Finding], closing: str, *, ok: bool) -> None:
    """Errors come first, so they are cut last."""
    rows = [_row(finding) for finding in sorted(findings, key=lambda finding: finding.severity != "error")]
    _add_to_summary(f"spm: {'passed' if ok else 'failed'}", [closing] * bool(closing), _FINDINGS, rows)


def write_diff_summary(sentences: Sequence[str], changes: Sequence[Mapping[str, Any]]) -> None:
    """`changes` are those of the JSON of `spm diff`."""
    from spm.report.diff_words import place_of, title_of

    def row(change: Mapping[str, Any]) -> str:
        place = f"<code>{_escaped(place_of({**change, 'file': _from_workspace(change['file'])}))}</code>"
        sides = (
            "<br>".join(
                f"<b>{_escaped(key)}:</b> {_escaped(value_text(field[side]))}"
                for key, field in change["fields"].items()
                if field[side] is not None
            )
            for side in ("before", "after")
        )
        return _cells(change["change"], f"{_escaped(title_of(change))}<br>{place}", *sides)

    _add_to_summary("spm: what has changed", sentences, _CHANGES, list(map(row, changes)))


def _add_to_summary(title: str, sentences: Sequence[str], columns: Sequence[str], rows: Sequence[str]) -> None:
    """Add to the step's summary, if there is one. Failing to do so does not change the verdict."""
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    head = f"\n<h3>{title}</h3>\n" + "".join(f"<p>{_escaped(sentence)}</p>\n" for sentence in sentences)
    head += f"<table>\n{_cells(*columns, tag='th')}" * bool(rows)
    try:
        with Path(path).open("ab") as file:
            file.write(_summary(head, rows, room=_MOST_BYTES - os.fstat(file.fileno()).st_size))
    except OSError as fault:
        print(f"The job summary could not be written to {path}: {fault.strerror}.", file=sys.stderr)


def _summary(head: str, rows: Sequence[str], room: int) -> bytes:
    """HTML without a blank line, inside which GitHub reads no Markdown."""

    def encoded(text: str) -> bytes:
        return text.encode("utf-8", "replace")

    def end(left_out: int) -> bytes:
        more = f"<p>… and {left_out:,} more, for which there is no room here. The step's log lists them all.</p>\n"
        return encoded("</table>\n" * bool(rows) + more * bool(left_out) + "\n")

    parts = [encoded(head)]
    room -= len(parts[0]) + len(end(len(rows)))
    if room < 0:
        return b""
    for row in map(encoded, rows):
        room -= len(row)
        if room < 0:
            break
        parts.append(row)
    return b"".join(parts) + end(len(rows) - (len(parts) - 1))


def _cells(*cells: str, tag: str = "td") -> str:
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>\n"


def _row(finding: Finding) -> str:
    text = "<br>".join(_escaped(part) for part in (finding.message, finding.hint) if part)
    return _cells(finding.severity, f"<code>{_escaped(_place(finding.location))}</code>", text, _escaped(finding.code))


def _escaped(text: str) -> str:
    short = text if len(text) <= _MOST_CHARACTERS else text[: _MOST_CHARACTERS - 1] + "…"
    return html.escape(printable(short), quote=False).replace("\n", "<br>")


def _place(place: Location) -> str:
    return f"{_from_workspace(place.file)}:{place.line}:{place.column}" if place.file else ""


def _from_workspace(file: str) -> str:
    """GitHub pins a finding to its line only if the path starts at the repository's root."""
    root, path = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve(), Path(file).resolve()
    return (path.relative_to(root) if path.is_relative_to(root) else Path(file)).as_posix()
