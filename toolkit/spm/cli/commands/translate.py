"""`spm translate`."""

import shlex
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from spm.cli.options import EditionArgument, Format, FormatOption


def command(
    language: Annotated[
        str, typer.Option("--language", metavar="TAG", help="The language to translate into, such as nl or pt-BR.")
    ],
    edition: EditionArgument = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Write translations/TAG.po with every printed text, or update it after the source has changed."""
    from spm.cli.edition import chosen
    from spm.cli.show import finish
    from spm.content.loader import read
    from spm.content.translation_files import checked_tag
    from spm.pipeline.outcome import Outcome
    from spm.pipeline.translating import translate
    from spm.pipeline.validation import errors_in

    path, tag = chosen(edition, must_be_named=True), checked_tag(language)
    source = read(path)
    errors = errors_in(source)
    outcome = Outcome(source.edition, tuple(errors)) if errors else translate(source, path, tag)
    finish(outcome, format, summary=_summary(outcome.details, edition) if outcome.ok() else "Nothing was written.")


def _summary(done: Mapping[str, Any], edition: str | None) -> str:
    names = {"missing": "to translate", "outdated": "to check", "obsolete": "kept as obsolete"}
    counts = [f"{done[key]:,} {name}" for key, name in names.items() if done[key]]
    file = f"Wrote {done['file']}" if done["changed"] else f"{done['file']} is up to date"
    lines = [
        f"{file}: {done['texts']:,} texts in {done['name'] or done['language']}{''.join(f', {it}' for it in counts)}."
    ]
    if count := done["left_out"]:
        lines.append(f'"only_in" leaves out {count:,} question{"s" * (count != 1)}.')
    named = f" {shlex.quote(edition)}" if edition else ""
    build = f"spm build{named} --language {done['language']}"
    if done["missing"] or done["outdated"]:
        lines.append(f"Translate it in spm studio, Poedit, Weblate or a text editor. Then: {build}")
    else:
        lines.append(f"All are translated. To print them: {build}")
    return "\n".join(lines)
