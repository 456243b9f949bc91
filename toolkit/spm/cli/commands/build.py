"""`spm build`."""

import gc
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from spm.cli import print_options as printing
from spm.cli.options import EditionArgument, Format, FormatOption, JobsOption, LanguageOption, StrictOption
from spm.model.names import language_tag
from spm.workers import cores


def command(
    edition: EditionArgument = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="The folder to write to.", show_default="output, or output/TAG"),
    ] = None,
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
    watch: Annotated[bool, typer.Option("--watch", help="Stay, and build again whenever a file is saved.")] = False,
    strict: StrictOption = False,
    jobs: JobsOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Check an edition, then write the whole game, ready to print."""
    from spm.printing.render.pango import early_worker

    out = out or Path("output", "" if language is None else language_tag(language))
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
    if watch:
        from spm.cli.edition import chosen
        from spm.cli.watched_builds import build_on_each_save

        with suppress(KeyboardInterrupt):
            build_on_each_save(chosen(edition), out, order, format, edition or "")
        return
    if (jobs or cores()) > 1:
        # Only the test games leave cycles behind for Python to find, and the workers play those.
        gc.disable()
    # A rebuild of questions needs no WeasyPrint, which is then loaded only if a face turns out to.
    is_rebuild = order.cache and (since or (out / "manifest.json").exists())
    with early_worker(1 if is_rebuild else jobs) as ready:
        from spm.cli.edition import chosen
        from spm.cli.print_instructions import what_to_print
        from spm.cli.progress import watching
        from spm.cli.show import finish
        from spm.pipeline.build import build

        path = chosen(edition)
        with watching() as progress:
            outcome = build(path, out, order, source=edition or "", progress=progress, ready=ready)
    summary = (
        what_to_print(outcome.details, order, outcome.edition) if outcome.ok(strict=strict) else "Nothing was written."
    )
    finish(outcome, format, strict=strict, summary=summary)
