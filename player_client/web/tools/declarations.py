"""Writes what the page must know of `protocol`: messages' types, their defaults, and shared figures."""

import json
from collections.abc import Iterable
from typing import Any, get_args

import msgspec
from msgspec import inspect

from protocol import requests, view
from protocol.client import face_off, faces, notices, reactions, reveal
from protocol.replies import Reply
from protocol.requests import REQUESTS
from protocol.view import Control, View

_SCALARS = {
    inspect.AnyType: "any",
    inspect.BoolType: "boolean",
    inspect.BytesType: "Uint8Array<ArrayBuffer>",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}
# The page knows more of these than the protocol can say. It is never a screen, so its view always has `you`.
_NARROWED: dict[tuple[type, str], str] = {(View, "you"): "You", (Control, "send"): "Request"}
_CONSTANTS = {
    requests: ("VERSION", "REACTION_GAP_MS", "FACES_A_FETCH", "PHOTO_SIDE_PX"),
    view: ("PHOTO_MARK",),
    face_off: ("FACE_OFF_COLOURS",),
    faces: ("FETCH_GAP_MS",),
    notices: ("READING_MS", "LONGEST_WAIT_MS"),
    reactions: ("REACTION_LABELS",),
    reveal: ("REVEAL_MS", "SLOW_RIVER_MS", "DRAW_MS", "REVEALING"),
}
_REQUESTS = inspect.multi_type_info(REQUESTS)
_REPLIES = inspect.multi_type_info(get_args(Reply))


def types() -> str:
    """TypeScript declarations. A reply has its defaults put back, so none of its fields is optional."""
    lines = [
        "// Generated from protocol/ by tools/declarations.py.",
        f"export type Request = {' | '.join(map(_spelling, _REQUESTS))};",
        f"export type Reply = {' | '.join(map(_spelling, _REPLIES))};",
        *(_declaration(struct, is_sent=True) for struct in _structs(_REQUESTS)),
        *(_declaration(struct, is_sent=False) for struct in _received()),
    ]
    return "\n".join(lines) + "\n"


def defaults() -> str:
    """JSON. For each reply by its `type`, and each part by its name: its defaults, and its fields' parts.

    A part that travels as an array also has its fields' names, in order.
    """
    shapes = {}
    for struct in _received():
        shapes[struct.tag or struct.cls.__name__] = {
            "defaults": {field.encode_name: _default(field) for field in struct.fields if not field.required},
            "parts": {field.encode_name: part for field in struct.fields if (part := _part_in(field.type))},
            **({"fields": [field.encode_name for field in struct.fields]} if struct.array_like else {}),
        }
    return json.dumps(shapes, indent=2) + "\n"


def constants() -> str:
    """A JavaScript module."""
    values = {name: getattr(module, name) for module, names in _CONSTANTS.items() for name in names}
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())


def _received() -> list[inspect.StructType]:
    """A request within a reply is left out, since it goes back exactly as it came."""
    return [struct for struct in _structs(_REPLIES) if struct.cls not in REQUESTS]


def _declaration(struct: inspect.StructType, is_sent: bool) -> str:
    lines = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
    for field in struct.fields:
        spelling = _NARROWED.get((struct.cls, field.name)) or _spelling(field.type)
        lines.append(f"{field.encode_name}{'?' if is_sent and not field.required else ''}: {spelling}")
    return f"export type {_name(struct)} = {{\n" + "".join(f"  {line};\n" for line in lines) + "};"


def _name(struct: inspect.StructType) -> str:
    """A request may have the name of a part of a view."""
    name = struct.cls.__name__
    return f"{name}Request" if struct.cls in REQUESTS and hasattr(view, name) else name


def _spelling(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType():
            return _name(kind)
        case inspect.LiteralType():
            return " | ".join(json.dumps(value) for value in kind.values)
        case inspect.UnionType():
            return " | ".join(map(_spelling, kind.types))
        case inspect.CollectionType():
            return f"Array<{_spelling(kind.item_type)}>"
        case inspect.TupleType():
            return f"[{', '.join(map(_spelling, kind.item_types))}]"
        case inspect.DictType():
            return f"Record<{_spelling(kind.key_type)}, {_spelling(kind.value_type)}>"
    if type(kind) not in _SCALARS:
        raise TypeError(f"The page has no type for {kind}.")
    return _SCALARS[type(kind)]


def _inside(kind: inspect.Type) -> Iterable[inspect.Type]:
    match kind:
        case inspect.StructType():
            return [field.type for field in kind.fields]
        case inspect.UnionType():
            return kind.types
        case inspect.CollectionType():
            return [kind.item_type]
        case inspect.TupleType():
            return kind.item_types
        case inspect.DictType():
            return [kind.value_type]
    return []


def _structs(kinds: Iterable[inspect.Type]) -> list[inspect.StructType]:
    """Every struct among these or within them, once."""
    found: dict[type, inspect.StructType] = {}
    for kind in kinds:
        if isinstance(kind, inspect.StructType):
            found[kind.cls] = kind
        found |= {struct.cls: struct for struct in _structs(_inside(kind))}
    return list(found.values())


def _part_in(kind: inspect.Type) -> str | None:
    """The name of the struct that a field holds, alone or in lists."""
    if isinstance(kind, inspect.StructType):
        return None if kind.cls in REQUESTS else str(kind.tag or kind.cls.__name__)
    parts = {part for each in _inside(kind) if (part := _part_in(each))}
    if len(parts) > 1 or (parts and isinstance(kind, inspect.DictType)):
        raise TypeError(f"The page could not tell which defaults belong in {kind}.")
    return parts.pop() if parts else None


def _default(field: inspect.Field) -> Any:
    return msgspec.to_builtins(field.default_factory() if callable(field.default_factory) else field.default)
