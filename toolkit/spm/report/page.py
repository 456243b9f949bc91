"""The playtest report: one web page that needs no other file."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from spm.files import TEMPLATES, write_atomically
from spm.model import CallError, has_errors
from spm.pipeline.playtest import Study
from spm.report import charts
from spm.report.art import Art
from spm.report.terminal import on_children, on_own_questions
from spm.simulation.fairness import FAIR
from spm.simulation.log import logged_game
from spm.simulation.record import Record
from spm.simulation.series import MOST_TURNS
from spm.simulation.verdict import balance_command, replay_command, too_few_games


def check_destination(path: Path) -> None:
    """Refuse before the games are played, and never write over a deck."""
    if path.is_dir() or path.suffix.lower() in (".yaml", ".yml"):
        raise CallError(f'the report is a web page, and cannot be written to "{path}"', "Try --report report.html.")
    if not path.parent.is_dir():
        raise CallError(f'there is no folder "{path.parent}" for the report', "Make the folder, or choose another.")


def write_report(study: Study, path: Path) -> None:
    write_atomically(path, page(study).encode("utf-8", "replace"))


def page(study: Study) -> str:
    results, series = study.results, study.results.series
    edition = series.box.edition
    assert edition.board
    parts = list(zip(study.by_players, results.by_players.values(), strict=True))
    if len(parts) > 1:
        parts.insert(0, (study.overall, results.overall))
    minutes = [[record.minutes(edition.seconds) for record in tally.records] for _, tally in parts]
    edges = charts.bar_edges(minutes[0])
    shown = _typical_game(study)
    log = logged_game(series, shown.seed, series.seating(shown.seed))
    return report_template("report.html").render(
        edition=edition,
        series=series,
        overall=study.overall,
        findings=[finding for finding in study.findings if finding.severity != "advice"],
        advice=[finding for finding in study.findings if finding.severity == "advice"],
        too_few_games=too_few_games(series, results.overall.records),
        children=study.children and on_children(study.children),
        balance=balance_command(series, study.source, 45),
        failed=has_errors(study.findings),
        panels=[
            {
                "figures": part,
                "own": on_own_questions(study, part),
                "stops": tally.stops,
                "bars": charts.histogram(times, edges),
            }
            for (part, tally), times in zip(parts, minutes, strict=True)
        ],
        art=Art(edition),
        squares=charts.squares(series.box),
        arrows=[(cell, edition.board.sign(cell)) for cell in edition.board.arrows()],
        replay={"setup": log[0], "frames": charts.frames(log), "command": replay_command(series, study.source, shown)},
        fair=FAIR,
        most_turns=MOST_TURNS,
    )


def report_template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"whole": "{:,.0f}".format, "percent": "{:.0%}".format, "times": "{:.2f}".format}
    return environment.get_template(name)


def _typical_game(study: Study) -> Record:
    """The game of middle length, at a table of four if there was one."""
    tally = study.results.by_players.get(4, study.results.overall)
    return sorted(tally.records, key=lambda record: record.turns)[len(tally.records) // 2]
