"""Which of an edition's own templates bear on a deck or on the board, so that a reprint leaves the rest alone."""

from spm.printing.paper.checksum import digest
from spm.printing.theme.own_files import own_files
from spm.printing.theme.theme import Theme

NO_TEMPLATES = digest()
# How the names begin of the templates that serve one part alone. Any other file may show on every part.
_ONLY_FOR = {
    "questions": ("cards/question-", "frames/question-"),
    "children": ("children/",),
    "recipes": ("cards/recipe-", "frames/recipe-"),
    "ingredients": ("cards/ingredient-",),
    "chance": ("cards/chance-",),
    "board": ("board/",),
    "errata": ("errata/",),
    "the rest": ("rules/", "cookbook/", "proof/", "pieces/", "boxes/", "calibration/", "targets.toml", "sheets.toml"),
}


def own_templates(theme: Theme, part: str) -> str:
    """A digest that changes when the edition's templates may have changed this part."""
    others = tuple(start for other, starts in _ONLY_FOR.items() if other != part for start in starts)
    backs = ("cards/back.html", "frames/back.svg")
    others += {"board": ("cards/",), "questions": backs, "children": backs}.get(part, ())
    files = _own_files(theme)
    used = {key: data for key, data in files.items() if not key[1].startswith(others)}
    # An own template may borrow one of another part's.
    while borrowed := [key for key in files.keys() - used.keys() if any(key[1].encode() in d for d in used.values())]:
        used |= {key: files[key] for key in borrowed}
    parts = [piece for (_, name), data in sorted(used.items()) for piece in (name, digest(data))]
    # Our question cards do not show the title, but the editor's may.
    titled = any(name.endswith((".html", ".svg")) and b"title" in data for (_, name), data in used.items())
    # A translation's words count as a file of the edition's own words does.
    parts += [ascii((word.keys, word.forms)) for word in theme.translation.words] if theme.translation else []
    return digest(*parts, *[theme.title] * titled)


def _own_files(theme: Theme) -> dict[tuple[int, str], bytes]:
    """By folder and name, without what file managers and text editors leave behind."""
    return {(file.depth, file.name): file.path.read_bytes() for file in own_files(theme) if theme.readable(file.path)}
