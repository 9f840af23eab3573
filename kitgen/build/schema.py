"""JSON Schemas of the YAML formats, for editors."""

from collections.abc import Mapping
from typing import Any

import msgspec

from kitgen.decks.layout import CardLayout
from kitgen.parts.kinds import kind_named, kind_names
from kitgen.source.boards import KINDS as BOARD_KINDS
from kitgen.source.formats import CollectionFile, Figure, FiguresFile, GameFile
from kitgen.source.pieces import PieceKind

_FILES = {"game": GameFile, "figures": FiguresFile, "collection": CollectionFile, "layout": CardLayout}
_QUOTED_SETTING = {"type": "string", "pattern": r"\$\{"}


def schema_files() -> dict[str, bytes]:
    """Each schema's file name and content."""
    kinds = {name: kind_named(name) for name in kind_names()}
    files = {}
    for name, record in _FILES.items():
        has_parts = "parts" in record.__struct_fields__
        types: list[type] = [
            *(kinds.values() if has_parts else ()),
            *(BOARD_KINDS.values() if record is GameFile else ()),
            *([PieceKind] if record is GameFile else []),
        ]
        (root, figure, *references), definitions = msgspec.json.schema_components([record, Figure, *types])
        schemas, properties = dict(zip(types, references, strict=True)), definitions[record.__name__]["properties"]
        if has_parts:
            properties["parts"]["items"] = _by_kind(kinds, schemas)
        if record is GameFile:
            properties["board"] = _by_kind(BOARD_KINDS, schemas)
            properties["pieces"]["additionalProperties"] = schemas[PieceKind]
        if record is CardLayout:
            del definitions["Region"]["required"]  # a region may have its box from the layout that it extends
        if "figures" in properties:
            properties["figures"]["items"] = figure
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": _as_written(definitions)}
        files[f"{name}.schema.json"] = msgspec.json.format(msgspec.json.encode(schema)) + b"\n"
    return files


def _by_kind(kinds: Mapping[str, type], schemas: Mapping[type, Any]) -> dict[str, Any]:
    cases = [{"if": {"properties": {"kind": {"const": name}}}, "then": schemas[kind]} for name, kind in kinds.items()]
    return {"required": ["kind"], "properties": {"kind": {"enum": list(kinds)}}, "allOf": cases}


def _as_written(schema: Any) -> Any:
    """kitgen reads every value as text, but an editor takes `15` for a number and `${size}` for a string."""
    if isinstance(schema, list):
        return [_as_written(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {key: value if key == "default" else _as_written(value) for key, value in schema.items()}
    if isinstance(schema.get("pattern"), str):
        loose["pattern"] = schema["pattern"].replace(r"\Z", "$")
    if schema.get("type") == "string":
        return loose | {"type": ["string", "number", "boolean"]}
    return {"anyOf": [loose, _QUOTED_SETTING]} if schema.get("type") in ("integer", "number", "boolean") else loose
