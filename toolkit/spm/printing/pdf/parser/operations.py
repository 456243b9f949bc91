"""A content stream as operands and operators. They stay bytes, which is many times faster than parsing them."""

import re
from typing import Any

import pikepdf

Operation = tuple[bytes, bytes]
"""Operands with the spaces around them, and their operator."""

_OPERATION = re.compile(
    rb"""((?>(?:[^A-Za-z'"/<\[]++|\[[^\]]*+\]|/[^\s/<>\[\]]*+|<[^<>]*+>|<|true|false|null)*))([A-Za-z*'"]++)"""
)


def content(owner: pikepdf.Object) -> bytes:
    """What a page, a form or a pattern draws, with no comments and with its strings in hexadecimal."""
    if isinstance(owner, pikepdf.Stream):
        data = owner.read_bytes()
    else:
        parts = owner.get("/Contents", pikepdf.Array())
        data = b"\n".join(
            part.read_bytes() for part in (parts.as_list() if isinstance(parts, pikepdf.Array) else [parts])
        )
    if b"inf" in data or b"nan" in data:
        # What becomes of an impossible number in an editor's SVG. No reader draws anything for it.
        data = re.sub(rb"(?<![^\s\[])-?(?:inf|nan)\b", b"0", data)
    if b"(" not in data and b"%" not in data:
        return data
    steps = pikepdf.parse_content_stream(owner)
    return b"\n".join(b" ".join([*map(_plain, step.operands), step.operator.unparse()]) for step in steps)


def operations(data: bytes) -> list[Operation]:
    return _OPERATION.findall(data.rstrip())


def resources_of(owner: pikepdf.Object, inherited: pikepdf.Object | None = None) -> pikepdf.Object:
    found = owner.get("/Resources", inherited)
    return pikepdf.Dictionary() if found is None else found


def named(resources: pikepdf.Object, kind: str, name: bytes) -> pikepdf.Object:
    """The resource that an operand names."""
    return resources[kind][str(pikepdf.Object.parse(name)) if b"#" in name else name.strip().decode()]


def _plain(operand: Any) -> bytes:
    if isinstance(operand, pikepdf.String):
        return b"<%s>" % bytes(operand).hex().encode()
    if isinstance(operand, pikepdf.Array):
        return b"[%s]" % b" ".join(map(_plain, operand.as_list()))
    if isinstance(operand, pikepdf.Dictionary):
        return b"<<%s>>" % b" ".join(pikepdf.Name(key).unparse() + b" " + _plain(v) for key, v in operand.items())
    return pikepdf.Array([operand]).unparse()[1:-1]
