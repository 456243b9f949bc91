"""The stages in order: validate, plan, lay out and play test games, make the files and read them back."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from spm.checks.ignoring import without_ignored
from spm.content.kept_decks import KeptDecks
from spm.content.loader import Reading
from spm.model import CallError, Edition, Finding, PrintSettings, Progress, unwatched
from spm.pipeline.baselines import baseline_details, starting_point
from spm.pipeline.deck_cache import DeckCache
from spm.pipeline.delivery import check_folder, delivering, notices_of_mixed_output
from spm.pipeline.kept_builds import LastBuild
from spm.pipeline.ordering import DECKS, Order
from spm.pipeline.outcome import Outcome
from spm.pipeline.samples import samples_advice
from spm.pipeline.validation import gathered, linted, proved, read_in
from spm.printing.faces.cards import faces_of
from spm.printing.paper.catalogue import parts_made, target_named
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.findings import layout_findings, template_findings
from spm.printing.plan.outputs import Output
from spm.printing.plan.planner import Planner
from spm.printing.plan.printout import Printout
from spm.printing.plan.reprint import select
from spm.printing.preflight.run import preflight
from spm.printing.render.cache import Cache, CacheMode
from spm.printing.render.memory import Memory
from spm.printing.render.renderer import Renderer
from spm.printing.render.theme_findings import refuse_runaways
from spm.printing.targets.home import home_outputs, sheet_for
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import TemplateFaultError
from spm.workers import Worker, beside, if_forked

_WITH_QUESTIONS, _WITH_RECIPES = {"questions", "rules", "boxes"}, {"recipes", "cookbook"}
"""The parts that depend on how many questions fit a card, and those that depend on which methods do."""
_WORTH_A_PROCESS = 2000
"""So many questions are linted beside the layout."""


@dataclass(frozen=True)
class Warmth:
    """What a process that builds many times keeps between builds."""

    decks: KeptDecks = field(default_factory=KeptDecks)
    memory: Memory = field(default_factory=Memory)


def check(
    path: Path,
    order: Order,
    *,
    source: str = "",
    progress: Progress = unwatched,
    ready: Worker | None = None,
    warmth: Warmth | None = None,
    take: Callable[[Printout], None] | None = None,
) -> Outcome:
    """All that `build` would refuse. It writes nothing, and without `warmth` not even to the cache.

    `take` is given what a build would print, if it gets that far.
    """
    return _run(path, None, order, source, progress, ready, warmth, take)


def build(
    path: Path,
    out: Path,
    order: Order,
    *,
    source: str = "",
    progress: Progress = unwatched,
    ready: Worker | None = None,
    warmth: Warmth | None = None,
) -> Outcome:
    """Write the game into `out` if nothing is at fault, and else leave `out` as it is.

    `source` is how the user named the edition, for the commands that findings suggest. `ready` is a worker from
    `spm.printing.render.pango.early_worker`.
    """
    if out.exists() and not out.is_dir():
        raise CallError(f"{out} is a file, and --out takes a folder")
    outcome = _run(path, out, order, source, progress, ready, warmth)
    notices = [] if "files" in outcome.details else notices_of_mixed_output(out)
    return outcome.adding(details={"notices": notices}) if notices else outcome


def _run(
    path: Path,
    out: Path | None,
    order: Order,
    source: str,
    progress: Progress,
    ready: Worker | None,
    warmth: Warmth | None,
    take: Callable[[Printout], None] | None = None,
) -> Outcome:
    mode: CacheMode = "off" if not order.cache else "on" if out or warmth else "read"
    warmth = warmth or Warmth()
    with warmth.decks.reading(DeckCache(Cache(mode))):
        reading = read_in(path, order.language, drafts=order.drafts)
    of_proofs = proved(reading, drafts=order.drafts)
    unlinted = Outcome(reading.edition, gathered(reading, of_proofs, []))
    edition, order, baseline = starting_point(path, unlinted, order)
    if not any(finding.code == "bad-size" for finding in unlinted.findings):
        settings = order.settings_after(edition, baseline.earlier)
        _refuse_a_wrong_order(order, settings, unlinted)
    if not unlinted.ok():
        return Outcome(reading.edition, gathered(reading, of_proofs, linted(reading)))

    theme, source = Theme.of(edition, ink_saver=settings.ink_saver), source or str(path)
    last = out and LastBuild(out, order, source, unlinted, warmth.decks, theme, baseline.key)
    if last and (unchanged := last.outcome(reading.edition)):
        return unchanged
    warmth.memory.begin_build()
    renderer = Renderer(theme, cache=mode, jobs=order.jobs, progress=progress, ready=ready, memory=warmth.memory)
    lint_jobs = if_forked(order.jobs) if len(edition.questions) >= _WORTH_A_PROCESS else 1
    with beside(partial(_linted, reading, edition), lint_jobs, progress) as lints:
        if out:
            check_folder(out, edition, order)
        later, printout = _prepared(edition, settings, renderer, order, baseline, source, progress)
        of_lints, samples = lints.result()
    outcome = Outcome(reading.edition, gathered(reading, of_proofs, of_lints))
    outcome = outcome.adding((*later.findings, *later.advice, *samples), later.details)
    if not (printout and outcome.ok(strict=order.strict)):
        return outcome
    if take:
        take(printout)
    if not (out and last):
        return _made(outcome, printout, order, Path(), progress, lambda output: None)
    with delivering(out, printout, order) as delivery:
        outcome = _made(outcome, printout, order, out, progress, delivery.add)
        if outcome.ok(strict=order.strict):
            printout.fingerprinter.keep()
            outcome = outcome.adding(details=delivery.finish())
            if renderer.is_repeatable():
                last.keep(outcome, delivery.files)
    return outcome


def _linted(reading: Reading, printed: Edition, progress: Progress) -> tuple[list[Finding], list[Finding]]:
    return linted(reading), without_ignored(printed, list(samples_advice(printed)))


def _prepared(
    edition: Edition,
    settings: PrintSettings,
    renderer: Renderer,
    order: Order,
    baseline: Baseline,
    source: str,
    progress: Progress,
) -> tuple[Outcome, Printout | None]:
    """Lay the game out while its test games are played. There is nothing to print if a template is at fault."""
    verdict = None
    with ExitStack() as games:
        try:
            planner = Planner(edition, settings, renderer, order.target, baseline, renderer.memory)
            if order.playtest and not edition.lone_deck:
                from spm.pipeline.build_games import games_beside

                verdict = games.enter_context(games_beside(planner.plan, order, source, renderer, progress))
            printout = _laid_out(planner, renderer, order)
            faults = layout_findings(printout.cards, printout.selection.documents, renderer, edition)
        except TemplateFaultError as fault:
            return Outcome(edition, (fault.finding,)), None
        faults = without_ignored(edition, [*faults, *template_findings(edition, renderer.theme)])
        findings, details = verdict(printout.plan) if verdict else ((), {})
    return Outcome(edition, (*findings, *faults), {**details, **baseline_details(printout.plan)}), printout


def _laid_out(planner: Planner, renderer: Renderer, order: Order) -> Printout:
    """Settle the plan, and lay out what the order prints of it."""
    plan = planner.plan
    parts = parts_made(order.target, plan.edition, order.parts)
    cards = [card for deck in plan.decks.values() for card in deck]
    refuse_runaways(
        plan.theme, [*faces_of(cards), *(face for each in plan.documents_among(parts) for face in each.faces)]
    )
    needs_deal = order.playtest or not _WITH_QUESTIONS.isdisjoint(parts)
    while True:
        # With our own templates, the deal as a rule stands.
        if needs_deal and plan.theme.has_own_templates:
            planner.settle_the_deal()
        selection = select(planner.plan, parts, order.only, planner.fingerprinter)
        printout = Printout(planner.plan, selection, renderer, planner.fingerprinter)
        renderer.draw(printout.faces)
        renderer.draw(planner.doubtful(deal=needs_deal, recipes=not _WITH_RECIPES.isdisjoint(parts)))
        if not planner.refit():
            return printout


def _refuse_a_wrong_order(order: Order, settings: PrintSettings, outcome: Outcome) -> None:
    if order.target == "home":
        for deck in DECKS:
            if deck in order.parts and getattr(outcome.edition, deck):
                sheet_for(settings, deck)
    else:
        from spm.printing.targets.dispatch import check_target

        check_target(order.target, outcome.edition, settings, order.icc, order.parts)
        _refuse_what_the_target_lacks(order, outcome.edition)
    if outcome.ok() and outcome.edition.lone_deck and (absent := set(order.only) - {"questions", "boxes"}):
        message = f"this is a lone deck of questions, which has no {' or '.join(sorted(absent))}"
        raise CallError(message, "spm init starts a whole edition, to which the deck can be added.", case="lone-deck")


def _refuse_what_the_target_lacks(order: Order, edition: Edition) -> None:
    if absent := set(order.only) - set(parts_made(order.target, edition, order.only)):
        message = f"the target {order.target} makes no {' or '.join(sorted(absent))}"
        raise CallError(
            message, "Leave out --target to print them at home.", case="not-made", parts=tuple(sorted(absent))
        )
    if order.since and target_named(order.target, edition).kind == "tabletop":
        raise CallError(
            "a saved game needs every card, not just the changed ones", "Leave out --since.", case="every-card"
        )


def _made(
    outcome: Outcome, printout: Printout, order: Order, out: Path, progress: Progress, take: Callable[[Output], None]
) -> Outcome:
    """Make each file, read it back, and hand it on."""
    parts = [*printout.decks, *printout.documents]
    findings: list[Finding] = []
    begun: set[str] = set()
    # Every file is read back on every build, but an unchanged face only once.
    passed = printout.renderer.passed("home") if order.target == "home" else ()
    for output in _outputs(printout, order, out):
        findings += preflight(output, order.target, printout, passed, order.jobs)
        take(output)
        begun.add(output.part)
        progress("Making the files", min(len(begun), len(parts)), len(parts))
    if order.target == "home" and not findings:
        printout.renderer.note_passed("home", faces_of(printout.cards))
    return outcome.adding(findings)


def _outputs(printout: Printout, order: Order, out: Path) -> Iterator[Output]:
    if order.target == "home":
        return home_outputs(printout)
    from spm.printing.targets.dispatch import target_outputs

    return target_outputs(order.target, printout, out=out, icc=order.icc, jobs=order.jobs)
