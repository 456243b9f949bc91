"""From checked data to the model's entries."""

import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from spm.content.dates import possible_dates
from spm.content.maps import board_from
from spm.content.pictures import PictureFinder
from spm.content.schema.validator import Checked
from spm.content.yaml.source import Source
from spm.files import built_in_pictures
from spm.model import (
    Category,
    Chance,
    Entry,
    Ingredient,
    Item,
    Location,
    Origin,
    Pawn,
    Picture,
    Question,
    Recipe,
    error,
)
from spm.model.names import language_tag
from spm.model.phrasing import did_you_mean, listed, nearest, quoted
from spm.model.spacing import on_one_line

MARK_LENGTH = 4
_KINDS: dict[str, type[Entry]] = {
    "questions": Question,
    "categories": Category,
    "ingredients": Ingredient,
    "recipes": Recipe,
    "chance": Chance,
    "pawns": Pawn,
    "cameraman": Pawn,
}
_CODE = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")
_FILE_NAME = re.compile(r".\.[A-Za-z]{3,4}$")


@dataclass(frozen=True, slots=True)
class EntryBuilder:
    """Builds the entries of one file, which lies in the folder `beside`."""

    source: Source
    pictures: PictureFinder
    beside: Path

    def built(self, key: str, entry: Checked) -> Entry | Checked | None:
        """The `edition` key stays plain data, with its pictures and colours looked up."""
        origin = entry.origin
        given: dict[str, Any] = {
            name: tuple(value) if type(value) is list else value for name, value in (entry.data or {}).items()
        }
        if key == "board":
            return board_from(given, origin, self.source)
        if key == "recipes":
            given |= {name: tuple(map(_item, given.get(name, ()))) for name in ("collect", "also")}
            given["utensil"] = _item(given["utensil"])
            if isinstance(steps := given.get("method"), tuple):
                given |= {"steps": steps, "method": "\n".join(map(on_one_line, steps))}
        if "colour" in given:
            given["colour"] = self._colour(given["colour"], origin.where("colour"))
        for field in ("image", "answer_image", "cover"):
            if field in given:
                given[field] = self._picture(given[field], origin, field)
        if "mark" in given:
            given["mark"] = self._mark(given["mark"], origin)
        for field in ("checked", "expires"):
            if field in given:
                given[field] = self._date(str(given[field]), origin.where(field), field)
        if "only_in" in given:
            given["only_in"] = tuple(map(language_tag, given["only_in"]))
        if key != "edition":
            return _KINDS[key](origin=origin, **given)
        if colours := given.get("colours"):
            given["colours"] = {deck: self._colour(colours[deck], origin.where(f"colours.{deck}")) for deck in colours}
        return entry._replace(data=given)

    def _picture(self, typed: str | dict[str, Any], origin: Origin, field: str) -> Picture | None:
        given: dict[str, Any] = {"file": typed} if isinstance(typed, str) else typed
        picture = self.pictures.find(given["file"], self.beside, origin.where(f"{field}.file"), self.source.findings)
        if picture is None or len(given) == 1:
            return picture
        focus = given.get("focus")
        return replace(picture, focus=focus and (float(focus[0]), float(focus[1])), fit=given.get("fit"))

    def _mark(self, typed: str | dict[str, Any], origin: Origin) -> str | Picture:
        if isinstance(typed, str) and not _FILE_NAME.search(typed):
            if typed.lower() == "false":
                return ""
            if sum(not unicodedata.category(letter).startswith(("M", "C")) for letter in typed) <= MARK_LENGTH:
                return on_one_line(typed)
            if "-".join(typed.lower().split()) not in built_in_pictures():
                message = f"the mark {quoted(typed)} is too long for the corner of a card, and is not a picture"
                hint = f"Write up to {MARK_LENGTH} characters, or the name of a picture file, such as logo.png."
                self.source.report(
                    error(
                        "wrong-value", origin.where("mark"), message, hint, case="mark", value=typed, limit=MARK_LENGTH
                    )
                )
                return ""
        return self._picture(typed, origin, "mark") or ""

    def _date(self, typed: str, place: Location, key: str) -> str:
        days = possible_dates(typed)
        if len(days) == 1:
            return days[0]
        message = f"{quoted(typed)} can mean two different days" if days else f"{quoted(typed)} is not a date"
        examples = tuple(days or ["2024-05-31"])
        hint = f"Write the year, the month and the day, as in {listed(examples)}."
        self.source.report(
            error("wrong-value", place, message, hint, case="like", key=key, value=typed, examples=examples)
        )
        return ""

    def _colour(self, typed: str, place: Location) -> str:
        if code := _CODE.fullmatch(typed.lower()):
            return "#" + (code[1] or "".join(digit * 2 for digit in code[2]))
        from PIL import ImageColor

        if (name := typed.lower().replace(" ", "")) in ImageColor.colormap:
            return "#" + bytes(ImageColor.getrgb(name)).hex()
        hint = f'{did_you_mean(nearest(name, ImageColor.colormap))}Write an English name, or a code such as "#2f6f9f".'
        self.source.report(
            error("wrong-value", place, f"there is no colour {quoted(typed)}", hint, case="colour", value=typed)
        )
        return ""


def _item(given: Any) -> Item:
    return Item(given) if isinstance(given, str) else Item(**given)
