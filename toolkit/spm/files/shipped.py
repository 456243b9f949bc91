"""Where the built-in editions, schemas and templates are: inside the package when installed, else in the checkout."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

CONTENT = _ROOT / "content"
LANGUAGES = _ROOT / "languages"
SCHEMAS = _ROOT / "schemas"
TEMPLATES = _ROOT / "templates"


@cache
def built_in_editions() -> dict[str, Path]:
    return {folder.name: folder for folder in sorted(CONTENT.iterdir()) if folder.is_dir()}


def file_label(file: str) -> str:
    """For people to read: a built-in edition's file goes without the folder that spm is installed in."""
    path = Path(file).resolve()
    return f"{path.relative_to(CONTENT).as_posix()} (built in)" if path.is_relative_to(CONTENT) else file


@cache
def built_in_pictures() -> dict[str, Path]:
    return {file.stem: file for file in sorted((TEMPLATES / "art").glob("*.svg"))}
