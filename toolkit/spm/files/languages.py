"""What spm knows about languages, from languages/CODE/SUBJECT.toml. The printed words are in templates/words."""

import tomllib
from functools import cache
from typing import Any

from spm.files.shipped import LANGUAGES


def language_of(tag: str) -> str:
    """The code of a tag's language: da for da-DK, and nb for no, since that is how most Norwegian is written."""
    code = tag.lower().replace("_", "-").partition("-")[0]
    return "nb" if code == "no" else code


@cache
def language_data(subject: str) -> dict[str, dict[str, Any]]:
    """Each language's file on the subject, by the language's code, with English first."""
    files = sorted(LANGUAGES.glob(f"*/{subject}.toml"), key=lambda file: (file.parent.name != "en", file))
    return {file.parent.name: tomllib.loads(file.read_text("utf-8")) for file in files}
