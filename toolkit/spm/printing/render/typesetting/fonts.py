"""Handing fonts to Pango, and checking that it has taken them."""

from pathlib import Path
from typing import Any

from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.fonts import FontConfiguration, get_font_description, get_hb_object_data, get_pango_font_hb_face

from spm.model import CallError
from spm.printing.paper.checksum import digest
from spm.printing.render.typesetting.fetcher import Fetcher

_PLAIN = {
    "font_style": "normal",
    "font_stretch": "normal",
    "font_weight": 400,
    "font_size": 12,
    "font_variant_caps": "normal",
    "font_variation_settings": "normal",
}


class CheckedFonts(FontConfiguration):  # type: ignore[misc]
    """WeasyPrint only logs a font that it cannot load, and sets the text in whichever font the machine has."""

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        self._folder = scratch
        self._unchecked: dict[str, dict[str, Any]] = {}
        self._loaded: set[str] = set()

    def add_font_face(self, rule_descriptors: dict[str, Any], url_fetcher: Fetcher) -> None:
        if str(rule_descriptors) not in self._loaded:
            super().add_font_face(rule_descriptors, url_fetcher)
            self._unchecked[str(rule_descriptors)] = rule_descriptors

    def check(self, fetcher: Fetcher) -> None:
        """Of the fonts added since the last call, an editor's that failed is noted as refused, and ours raises."""
        added, self._unchecked = self._unchecked, {}
        for key, face in added.items():
            kinds, addresses = zip(*face["src"], strict=True)
            if "local" in kinds or self._file_of(face) in fetcher.given:
                self._loaded.add(key)
            elif str(addresses[0]).startswith("typeface:"):
                raise CallError(
                    f'spm\'s font "{face["font_family"]}" could not be loaded from the temporary folder {self._folder}',
                    "Set TMPDIR (TEMP on Windows) to a folder with a plain English name. "
                    "If that does not help, install spm again.",
                )
            else:
                fetcher.refused.setdefault(str(addresses[0]), "is not a font that can be used")

    def _file_of(self, face: dict[str, Any]) -> str:
        """A digest of the file that Pango picks for this face."""
        wanted = {name: face.get(name, value) for name, value in _PLAIN.items()}
        description = get_font_description({**wanted, "font_family": [face["font_family"]]})
        context = ffi.gc(pango.pango_font_map_create_context(self.font_map), gobject.g_object_unref)
        font = pango.pango_font_map_load_font(self.font_map, context, description)
        if font == ffi.NULL:
            return ""
        return digest(get_hb_object_data(get_pango_font_hb_face(ffi.gc(font, gobject.g_object_unref))) or b"")
