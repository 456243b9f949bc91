"""`spm check`."""

from spm.cli import print_options as printing
from spm.cli.options import EditionArgument, Format, FormatOption, JobsOption, LanguageOption, StrictOption


def command(
    edition: EditionArgument = None,
    strict: StrictOption = False,
    only: printing.Only = None,
    paper: printing.Paper = None,
    card_size: printing.CardSize = None,
    layout: printing.Layout = None,
    back_offset: printing.BackOffset = None,
    ink_saver: printing.InkSaver = None,
    since: printing.Since = None,
    pack: printing.PackOption = False,
    target: printing.Target = "home",
    icc: printing.Icc = None,
    drafts: printing.Drafts = False,
    language: LanguageOption = None,
    no_playtest: printing.NoPlaytest = False,
    no_cache: printing.NoCache = False,
    jobs: JobsOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """For CI: find all that build would refuse, and write nothing."""
    from spm.printing.render.pango import early_worker

    order = printing.order(
        only=only,
        paper=paper,
        card_size=card_size,
        layout=layout,
        back_offset=back_offset,
        ink_saver=ink_saver,
        since=since,
        pack=pack,
        target=target,
        icc=icc,
        no_playtest=no_playtest,
        no_cache=no_cache,
        strict=strict,
        drafts=drafts,
        language=language,
        jobs=jobs,
    )
    with early_worker(jobs) as ready:
        from spm.cli.edition import chosen
        from spm.cli.progress import watching
        from spm.cli.show import finish
        from spm.pipeline.build import check
        from spm.pipeline.validation import with_translations_checked

        path = chosen(edition, must_be_named=True)
        with watching() as progress:
            outcome = check(path, order, source=edition or "", progress=progress, ready=ready)
        outcome = with_translations_checked(outcome, path)
    games = f", {outcome.details['games']:,} test games were played" if outcome.details.get("games") else ""
    lone = " as a lone deck of questions" * outcome.edition.lone_deck
    passed = f"{outcome.edition.title or path} is ready to print{lone}: it is valid{games} and every card fits."
    finish(outcome, format, strict=strict, summary=passed if outcome.ok(strict=strict) else "")
