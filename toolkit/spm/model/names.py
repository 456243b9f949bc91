"""When two names are the same."""

import unicodedata

# A word processor curls quotes and lengthens dashes unasked.
_PLAIN = str.maketrans("‘’‚ʼ“”„‐‑–—", "''''\"\"\"----")


def fold(name: str) -> str:
    """The form in which names are compared: without regard to case, spacing, Unicode form or curly quotes."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_PLAIN)
    return "".join(name.casefold().split())


def language_tag(typed: str) -> str:
    """A language's tag in its usual spelling: pt-BR for pt_br, and zh-Hant for ZH_HANT."""
    language, *rest = typed.strip().lower().replace("_", "-").split("-")
    return "-".join([language, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])
