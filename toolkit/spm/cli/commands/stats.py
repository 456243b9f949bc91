"""`spm stats`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

import typer

from spm.cli.options import EditionArgument, Format, FormatOption, LanguageOption
from spm.cli.play_options import GamesOption
from spm.files.shipped import file_label
from spm.model import CallError
from spm.model.phrasing import quoted

_HEADINGS = {"forms": "Form", "statuses": "Status", "authors": "Author", "tags": "Tag"}
_NONE = "(none)"
_MOST_ROWS = 30


def command(
    edition: EditionArgument = None,
    own: Annotated[bool, typer.Option("--own", help="Leave out inherited questions.")] = False,
    games: GamesOption = None,
    language: LanguageOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Count the questions by topic, difficulty and the like. Show the gaps, and how people's games went."""
    from spm.cli.edition import chosen
    from spm.cli.show import finish
    from spm.pipeline.stats import stats

    if games and not games.is_dir():
        raise CallError(f'there is no folder "{games}"', "Name the one that spm play was given with --games.")
    outcome = stats(chosen(edition), own=own, games=games, language=language)
    finish(outcome, format, summary="\n".join(_lines(outcome.details)) if outcome.ok() else "")


def _lines(figures: Mapping[str, Any]) -> Iterator[str]:
    total = figures["questions"]
    shares = f": {figures['own']:,} own and {figures['inherited']:,} inherited" * bool(figures["inherited"])
    yield f"{total:,} question{'s' * (total != 1)}{shares}." + f" {figures['featured']:,} featured." * bool(
        figures["featured"]
    )
    if not total:
        return
    levels = [level for level, count in figures["difficulties"].items() if level or count]

    def by_difficulty(key: str) -> list[tuple[Any, ...]]:
        rows = figures[f"{key}_by_difficulty"].items()
        return [(name, sum(counts.values()), *(counts[level] for level in levels)) for name, counts in rows]

    whole = ("All", total, *(figures["difficulties"][level] for level in levels))
    headings = ("all", *(level or _NONE for level in levels))
    yield from _table(("Topic", *headings), by_difficulty("topics"), total, whole)
    if figures["audiences"]["children"]:
        yield from _table(("Audience", *headings), by_difficulty("audiences"), total)
    for key, heading in _HEADINGS.items():
        if any(figures[key]):
            yield from _table((heading, "all"), [row for row in figures[key].items() if row[1]], total)
    yield from _table(("File", "all"), [(file_label(file), count) for file, count in figures["files"].items()], total)
    gaps = figures["gaps"]
    yield "\nGaps" if gaps else "\nNo gaps were found."
    yield from (f"  {gap['message']}" for gap in gaps[:_MOST_ROWS])
    yield from _more(len(gaps))
    yield from _questions("Overdue", figures["overdue"])
    yield from _questions("Without a source", [row for row in figures["unsourced"] if not row["inherited"]])
    yield from _played(figures["played"])


def _played(played: Mapping[str, Any]) -> Iterator[str]:
    games, rows = played["games"], played["questions"]
    if games or rows:
        yield "\nPlayed by people"
    if games:
        took = "took" if games == 1 else "took a median of"
        yield (
            f"  {games:,} finished game{'s' * (games != 1)} {took} {played['minutes']:g} minutes. "
            f"The estimate for the same turns is {played['estimated_minutes']:g}."
        )
    for row in rows[:_MOST_ROWS]:
        tries = f"{row['right']} of {row['tries']} right" if row["tries"] else "no tries"
        yield f"  {file_label(row['file'])}:{row['line']}: {quoted(row['question'])}: {tries}"
        for flag in row["flags"]:
            since = ", and changed since" if flag["settled"] else ""
            yield f"    flagged as {flag['complaint']} on {flag['date']}{since}" + (
                flag["remark"] and f": {flag['remark']}"
            )
        if row["proposed_difficulty"]:
            yield f"    proposed:  difficulty: {row['proposed_difficulty']}"
    yield from _more(len(rows))


def _questions(heading: str, rows: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    if rows:
        yield f"\n{heading}"
    for row in rows[:_MOST_ROWS]:
        expires = f" (expires: {row['expires']})" if row["expires"] else ""
        yield f"  {file_label(row['file'])}:{row['line']}: {quoted(row['question'])}{expires}"
    yield from _more(len(rows))


def _table(
    headings: Sequence[str], rows: Sequence[tuple[Any, ...]], total: int, *last: tuple[Any, ...]
) -> Iterator[str]:
    cells = [(headings[0], headings[1], "share", *headings[2:])]
    for name, count, *parts in (*rows[:_MOST_ROWS], *last):
        label = quoted(name, 50)[1:-1] or _NONE
        cells.append((f"  {label}", f"{count:,}", f"{count / total:.0%}", *(f"{part:,}" for part in parts)))
    width = max(24, *(len(row[0]) for row in cells))
    lines = [row[0].ljust(width) + "".join(cell.rjust(8) for cell in row[1:]) for row in cells]
    end = len(lines) - len(last)
    yield from ("", *lines[:end], *_more(len(rows)), *lines[end:])


def _more(count: int) -> list[str]:
    return [f"  and {count - _MOST_ROWS:,} more, which --format json lists"] * (count > _MOST_ROWS)
