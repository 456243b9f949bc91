"""Which translations an edition has. Nothing here reads them, so an edition without any pays one look at its folder."""

import os
import re
from pathlib import Path

from spm.files.addresses import shown
from spm.model import CallError
from spm.model.names import language_tag

FOLDER = "translations"
_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")


def checked_tag(typed: str) -> str:
    if not _TAG.fullmatch(typed.strip()):
        raise CallError(f'"{typed}" is not the code of a language', "Give one such as nl, nb or pt-BR.")
    return language_tag(typed)


def translation_files(folder: Path) -> dict[str, list[Path]]:
    """By language. One may have several, such as pt-BR.po and pt_BR.po, which is a fault."""
    try:
        names = sorted(os.listdir(folder / FOLDER))  # noqa: PTH208
    except OSError:
        return {}
    files: dict[str, list[Path]] = {}
    for name in names:
        if name.lower().endswith(".po") and _TAG.fullmatch(name[:-3]):
            files.setdefault(language_tag(name[:-3]), []).append(Path(shown(folder / FOLDER / name)))
    return files


def new_file(folder: Path, language: str) -> Path:
    return Path(shown(folder / FOLDER / f"{language}.po"))
