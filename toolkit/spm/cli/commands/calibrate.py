"""`spm calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from spm.cli import print_options as printing
from spm.cli.options import EditionArgument, Format, LanguageOption
from spm.model import CallError

Layout = Annotated[
    str | None,
    typer.Option(
        "--layout", metavar="duplex|duplex-short", help="Flip on the long or the short edge.", show_default="duplex"
    ),
]
Out = Annotated[Path, typer.Option("--out", metavar="FILE", help="The PDF to write.")]
BackOffset = Annotated[
    str | None,
    typer.Option("--back-offset", metavar="X,Y", help="An offset to check: its marks are ringed.", show_default=False),
]


def command(
    edition: EditionArgument = None,
    paper: printing.Paper = None,
    layout: Layout = None,
    out: Out = Path("output/calibration.pdf"),
    back_offset: BackOffset = None,
    language: LanguageOption = None,
) -> None:
    """Write a test sheet that shows whether your printer scales its pages, and which --back-offset it needs."""
    from spm.cli.edition import chosen
    from spm.cli.show import finish
    from spm.files import write_atomically
    from spm.pipeline.delivery import notices_of_mixed_output
    from spm.pipeline.ordering import DECKS, Order
    from spm.pipeline.outcome import Outcome
    from spm.pipeline.validation import validate
    from spm.printing.paper import sizes
    from spm.printing.pdf.provenance import is_untouched_pdf
    from spm.printing.targets.calibration import calibration_sheet

    if out.suffix.lower() != ".pdf" or out.is_dir():
        raise CallError(f'--out cannot be "{out}"', "Name a PDF file, such as calibration.pdf.")
    if out.is_file() and out.stat().st_size and not is_untouched_pdf(out):
        raise CallError(
            f"{out} was not written by spm, or has been changed since, and the test sheet would replace it",
            "Nothing was written. Move or delete it, or give --out another name.",
        )
    order = Order(
        only=DECKS,
        paper=printing.name(paper),
        layout=printing.name(layout),
        back_offset=printing.offset(back_offset),
    )
    outcome = validate(chosen(edition), language=language)
    if not outcome.ok():
        finish(outcome, Format.TEXT, summary="Nothing was written.")
    settings = order.settings(outcome.edition, {})
    data, findings = calibration_sheet(outcome.edition, settings)
    if findings:
        finish(Outcome(outcome.edition, tuple(findings)), Format.TEXT, summary="Nothing was written.")
    out.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(out, data)
    name, advice = sizes.paper(settings.paper).name, sizes.layout(settings.layout).advice
    print(f"Wrote {out}\n")
    print(f'  1. Print it on plain {name} paper at actual size (100 %, not "fit to page"): {advice}.')
    print("  2. Measure the ruler on the front.")
    print("  3. Hold the back up to the light, and read off X and Y.")
    print("  4. Build with --back-offset X,Y, or keep them in the edition's file, as back_offset under print.")
    for notice in notices_of_mixed_output(out.parent):
        print(f"\n{notice}")
