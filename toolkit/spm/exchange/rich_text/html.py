"""The text of a piece of HTML, as a browser shows it."""

import html
import re
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from spm.exchange.rich_text import marks
from spm.exchange.rich_text.formulas import from_mathml, with_formulas
from spm.files.languages import language_of

_LONGEST, _SEARCHED = 30_000, 5_000
_KEPT_SPACE = "\ufdef"
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_BLOCKS = {"br", "hr", "p", "div", "li", "ul", "ol", "dl", "dt", "dd", "table", "caption", "blockquote", "details"}
_BLOCKS |= {"pre", "h1", "h2", "h3", "h4", "h5", "h6", "section", "figure", "figcaption", "center", "summary"}
_UNSEEN = ("script", "style", "head", "title", "template", "s", "del", "strike", "rp", "rt")
_MEDIA = {"audio": "a sound", "svg": "a drawing"} | dict.fromkeys(("video", "object", "embed", "iframe"), "a video")
_FORMATTING = "p|div|span|b|i|u|em|strong|sup|sub|code|pre|font|a|li|td|math|mark|small|h[1-6]"
_FORMATTED = re.compile(
    rf"<({_FORMATTING})\b[^<>]*>(?!</).{{1,2000}}?</\1>|(?:\S|[.:?!] )<br ?/?>|<img\s[^<>]*src=",
    re.IGNORECASE | re.DOTALL,
)
_ENTITY = re.compile(r"&#?\w{1,31};")
_EMBEDDED = re.compile(r"data:image/[\w+.-]+;base64,[\w+/=\s]+")
_MLANG = re.compile(r"\{mlang\s+([\w, -]{1,40})\}((?:(?!\{mlang).)*)\{mlang\}", re.DOTALL | re.IGNORECASE)
_INDENTATION = re.compile(r"(?<=\n) ?(\xa0[ \xa0]++)(?=\S)")


def looks_like_html(text: str) -> bool:
    """A lone "<b>" may be what a question asks about. A pair of tags around some words, or a break, is formatting."""
    return bool(("<" in text and _FORMATTED.search(text[:_SEARCHED])) or re.search(r"&(amp|quot|nbsp|#\d+);", text))


def unescaped(text: str) -> str:
    """Only whole entities, so that "salt&pepper&not" keeps its letters."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def from_html(text: str, language: str = "en", *, formulas: bool = True) -> str:
    """Text with marks. Of a text in several languages, only the one in `language` is kept, or else the first."""
    if len(text) > _LONGEST and len(_EMBEDDED.sub("", text)) > _LONGEST:
        return marks.unprintable("far more text than a card holds")
    text = in_language(text, language)
    text = _Writer(language, formulas).children(_parsed(text)) if "<" in text else _words(unescaped(text), formulas)
    text = _INDENTATION.sub(lambda found: _KEPT_SPACE * len(found[1]), text)
    lines = filter(None, (" ".join(line.split()) for line in text.split("\n")))
    return "\n".join(line.replace(_KEPT_SPACE, " ").rstrip() for line in lines)


def in_language(text: str, language: str) -> str:
    """One of Moodle's "{mlang en}…{mlang}" translations."""
    offered = [found[1] for found in _MLANG.finditer(text)] if "{mlang" in text else []
    wanted = _preferred(offered, language)
    return _MLANG.sub(lambda found: found[2] * (found[1] == wanted), text) if offered else text


def _preferred(offered: list[str], language: str) -> str:
    for wanted in (language_of(language), "other", "en"):
        for names in offered:
            if wanted in (language_of(name.strip()) for name in names.split(",")):
                return names
    return offered[0] if offered else ""


def _words(text: str, formulas: bool) -> str:
    text = re.sub(r"[ \t\r\n]+", " ", text)
    return with_formulas(text) if formulas else text


def _parsed(text: str) -> Element:
    import lxml.etree

    # A "<" that opens no tag is text, and so is an "&" that opens no whole entity.
    text = re.sub(r"&(?!#?\w{1,31};)", "&amp;", re.sub(r"<!\[[^<>]*>|(?i:</?(?:html|body)\b[^<>]*>)", "", text))
    text = re.sub(r"<(?!!--|(?!!\[)[^<>]*>)", "&lt;", text)
    parser = lxml.etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    body: Element = lxml.etree.fromstring(f"<body>{text}".encode("utf-8", "replace"), parser)[0]
    return body


class _Writer:
    def __init__(self, language: str, formulas: bool) -> None:
        self.language, self.formulas = language, formulas

    def children(self, node: Element, *, verbatim: bool = False) -> str:
        def words(text: str | None) -> str:
            if verbatim:
                return re.sub(r"\n(?=\n)", f"\n{_KEPT_SPACE}", (text or "").expandtabs(4).replace(" ", _KEPT_SPACE))
            return _words(text or "", self.formulas and node.tag != "code")

        translations = {child: child.get("lang", "") for child in node if _is_translation(child)}
        wanted = _preferred(list(translations.values()), self.language)
        parts, items = [words(node.text)], 0
        for child in node:
            if translations.get(child, wanted) == wanted:
                items += child.tag == "li"
                label = "" if child.tag != "li" else _item_label(node, items)
                text = self.element(child, verbatim)
                parts.append(f"\n{label}{text.lstrip()}" if label else text)
            parts.append(words(child.tail))
        return "".join(parts)

    def element(self, node: Element, verbatim: bool) -> str:
        tag, style = node.tag, node.get("style", "").replace(" ", "").lower()
        if tag in _UNSEEN or "hidden" in node.attrib or "display:none" in style or "line-through" in style:
            return ""
        if tag in _MEDIA:
            return marks.unprintable(_MEDIA[tag])
        if tag == "img":
            return marks.picture(node.get("src", ""))
        if tag.rpartition(":")[2] == "math":
            return from_mathml(node)
        if tag == "tr":
            cells = [" ".join(self.element(cell, verbatim).split()) for cell in node]
            return f"\n{' | '.join(cells)}\n" if any(cells) else ""
        text = self.children(node, verbatim=verbatim or tag == "pre")
        if tag == "sup" or "vertical-align:super" in style:
            return marks.raised(text)
        if tag == "sub" or "vertical-align:sub" in style:
            return marks.lowered(text)
        if tag in ("b", "strong", "mark") and "\n" not in text:
            return marks.strong(text)
        if tag == "q":
            return f"“{text}”"
        return f"\n{text}\n" if tag in _BLOCKS else text


def _is_translation(node: Element) -> bool:
    return "lang" in node.attrib and (node.tag == "lang" or "multilang" in node.get("class", "").split())


def _item_label(parent: Element, number: int) -> str:
    if parent.tag != "ol":
        return "• "
    kind = parent.get("type", "1")
    labels = {"a": ascii_lowercase, "i": ROMAN}.get(kind.lower(), ())
    label = labels[number - 1] if number <= len(labels) else str(number)
    return f"{label.upper() if kind.isupper() else label}. "
