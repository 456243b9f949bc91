"""Advice for an edition whose language is not that of the cards it inherits."""

from collections import Counter
from collections.abc import Iterator, Mapping

from spm.content.schema.published import DECKS
from spm.files.languages import language_of
from spm.model import Edition, Finding, advice


def languages_agree(edition: Edition, languages: Mapping[str, str]) -> Iterator[Finding]:
    """`languages` has the language of each file."""
    own = language_of(edition.language)
    others = {file: tag for file, tag in languages.items() if language_of(tag) != own}
    if edition.translation or not others:
        return
    files = (entry.origin.file for deck in DECKS for entry in getattr(edition, deck))
    for other, count in Counter(others[file] for file in files if file in others).most_common(1):
        yield advice(
            "mixed-languages",
            edition.where("language" if "language" in edition.origin.fields else "extends"),
            f'the edition is in "{edition.language}", but {count:,} of the entries that it inherits are in "{other}"',
            f'Extend an edition in "{edition.language}". Or translate them with "spm translate --language '
            f'{edition.language}", and build with "--language {edition.language}".',
            language=edition.language,
            other=other,
            count=count,
        )
