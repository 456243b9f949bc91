"""Writes the pages' requests and answers as TypeScript, for checking the scripts. A test keeps the files current."""

import json
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from spm.sitting import shown
from spm.web.play import messages
from spm.web.server.pages import PAGES
from spm.web.studio import answers, requests

_HEAD = "// Made by scripts/declare_types.py from {}, which explain them.\n"
_PLAIN = {types.StrType: "string", types.IntType: "number", types.FloatType: "number", types.BoolType: "boolean"}
_Record = types.StructType | types.DataclassType | types.TypedDictType


class Declarations:
    """Of the modules' Structs, and of the `aliases`."""

    def __init__(self, *modules: ModuleType, **aliases: object) -> None:
        self._modules, self._aliases = modules, aliases
        self._records: dict[str, str] = {}

    def text(self) -> str:
        for module in self._modules:
            for name, kind in vars(module).items():
                is_own = isinstance(kind, type) and issubclass(kind, Struct) and kind.__module__ == module.__name__
                if is_own and not name.startswith("_"):
                    self._name(types.type_info(kind))
        named = [f"export type {name} = {self._name(types.type_info(kind))};\n" for name, kind in self._aliases.items()]
        head = _HEAD.format(" and ".join(module.__name__ for module in self._modules))
        return "".join([head, *named, *self._records.values()])

    def _name(self, kind: types.Type) -> str:
        match kind:
            case types.StructType() | types.DataclassType() | types.TypedDictType():
                name: str = kind.cls.__name__
                if name not in self._records:
                    self._records[name] = f"export type {name} = {{ {'; '.join(self._fields(kind))} }};\n"
                return name
            case types.UnionType():
                return " | ".join(dict.fromkeys(map(self._name, kind.types)))
            case types.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case types.CollectionType():
                return f"Array<{self._name(kind.item_type)}>"
            case types.TupleType():
                return f"[{', '.join(map(self._name, kind.item_types))}]"
            case types.DictType():
                return f"Record<string, {self._name(kind.value_type)}>"
            case types.NoneType():
                return "null"
            case types.Metadata():
                return self._name(kind.type)
        return _PLAIN.get(type(kind), "unknown")

    def _fields(self, record: _Record) -> Iterator[str]:
        """A request may leave out what has a default. An answer has every field, unless that can be unset."""
        if isinstance(record, types.StructType) and record.tag_field:
            yield f"{record.tag_field}: {json.dumps(record.tag)}"
        may_omit = record.cls.__module__ == requests.__name__ or isinstance(record, types.TypedDictType)
        may_omit |= isinstance(record, types.StructType) and record.cls.__struct_config__.omit_defaults
        for field in record.fields:
            is_unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
            mark = "?" if not field.required and (may_omit or is_unset) else ""
            yield f"{field.name}{mark}: {self._name(field.type)}"


def declared() -> dict[Path, str]:
    studio = Declarations(requests, answers, Act=requests.Act, DeckName=requests.DeckName)
    play = Declarations(messages, shown, HostAction=messages.HostAction)
    return {PAGES / "studio/types.d.ts": studio.text(), PAGES / "play/types.d.ts": play.text()}


if __name__ == "__main__":
    for file, text in declared().items():
        file.write_text(text, "utf-8")
