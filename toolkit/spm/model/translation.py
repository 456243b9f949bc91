"""What a translated edition carries besides its texts."""

from dataclasses import dataclass

from spm.model.findings import Location


@dataclass(frozen=True, slots=True)
class TranslatedWord:
    """One of spm's printed words, by its keys in templates/words. One that counts has a text for each plural form."""

    keys: tuple[str, ...]
    forms: tuple[str, ...]
    location: Location
    counts: bool = False


@dataclass(frozen=True, slots=True)
class Translation:
    """`checksum` covers all that the PO files said. `plural_forms` has the index of the form for 0 to 199."""

    source_language: str
    checksum: str
    words: tuple[TranslatedWord, ...] = ()
    plural_forms: tuple[int, ...] = ()
