"""The dlti dialect: data layouts and target descriptions, as lists of keyed entries."""

from collections.abc import Iterator, Sequence
from functools import partial

from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.attributes import (
    Attribute,
    DialectAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
)
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import Term, differ, listed
from mlir_ir.model.types import I64, DialectType, FloatType, IndexType, IntegerType, Type, type_name
from mlir_ir.ods.hooks import Context, parses_attribute, verifies_attribute, verifies_term
from mlir_ir.ods.parser.terms import TermParser

_ENTRY, _LAYOUT, _MAP = "dlti.dl_entry", "dlti.dl_spec", "dlti.map"
_DEVICE, _SYSTEM = "dlti.target_device_spec", "dlti.target_system_spec"
_LISTS = (_LAYOUT, _MAP, _DEVICE, _SYSTEM)
_ON_OPS = (_LAYOUT, _MAP, _SYSTEM)
_ANY_STRUCT = "!llvm.struct<()>"
_KEYS = (
    "dlti.alloca_memory_space", "dlti.default_memory_space", "dlti.endianness",
    "dlti.function_pointer_alignment", "dlti.global_memory_space", "dlti.legal_int_widths",
    "dlti.mangling_mode", "dlti.program_memory_space", "dlti.stack_alignment",
)  # fmt: skip


def _parse_pair(parser: TermParser, separator: str) -> DialectAttr:
    if not parser.at_string() and not parser.at_type():
        parser.expected("a type or a string as the key")
    key = StringAttr(parser.string()) if parser.at_string() else parser.type()
    parser.expect(separator)
    value = parser.attribute()
    return DialectAttr(_ENTRY, f"#{_ENTRY}<{key}, {value}>", {"key": key, "value": value})


@parses_attribute(_ENTRY)
def parse_entry(parser: TermParser) -> Attribute:
    parser.expect("<")
    entry = _parse_pair(parser, ",")
    parser.expect(">")
    return entry


def _parse_list(name: str, parser: TermParser) -> Attribute:
    def entry() -> DialectAttr:
        if parser.token[:1] != "#":
            return _parse_pair(parser, "=")
        start, found = parser.start, parser.attribute()
        if parser.implements(found, "DataLayoutEntryInterface") is False:
            parser.fail("invalid-attribute", parser.since(start), f"{found} is not a #{_ENTRY}")
        if not isinstance(found, DialectAttr) or found.name != _ENTRY:
            raise UnreadableError
        return found

    entries = tuple(parser.delimited("<>", entry))
    shown = listed(f"{it.params['key']} = {it.params['value']}" for it in entries)
    return DialectAttr(name, f"#{name}<{shown}>", {"entries": entries})


for _name in _LISTS:
    parses_attribute(_name)(partial(_parse_list, _name))


def _entries(attribute: DialectAttr) -> list[tuple[Term, Attribute]]:
    return [(it.params["key"], it.params["value"]) for it in attribute.params["entries"]]


def _may_be(value: Attribute, name: str) -> bool:
    """Another project's attribute may stand in for one of these, through an interface."""
    found = value.name if isinstance(value, (DialectAttr, OpaqueAttr)) else None
    return found == name or (isinstance(value, OpaqueAttr) and found not in _LISTS)


@verifies_term(*(f"#{name}" for name in _LISTS))
def keys_are_distinct(attribute: DialectAttr) -> Iterator[Finding]:
    seen = set()
    for key, _ in _entries(attribute):
        if key.text in seen:
            yield Finding("invalid-attribute", None, f"the key {key} is given twice")
        if key.text == '""' and attribute.name != _SYSTEM:
            yield Finding("invalid-attribute", None, "a key cannot be empty")
        seen.add(key.text)


@verifies_term(f"#{_DEVICE}", f"#{_SYSTEM}")
def targets_are_described_by_name(attribute: DialectAttr) -> Iterator[Finding]:
    if not _entries(attribute):
        yield Finding("invalid-attribute", None, f"a #{attribute.name} needs at least one entry")
    for key, value in _entries(attribute):
        if isinstance(key, Type):
            message = f"the keys of a #{attribute.name} are strings, but {key} is a type"
            yield Finding("invalid-attribute", None, message)
        if attribute.name == _SYSTEM and not _may_be(value, _DEVICE):
            message = f"the device {key} must be a #{_DEVICE}, not {value}"
            yield Finding("invalid-attribute", None, message)


@verifies_attribute("dlti")
def attributes_hold_what_they_name(op: Operation, _: Context) -> Iterator[Finding]:
    for name, value in op.form.discardable().items():
        if name in _ON_OPS and not _may_be(value, name):
            message = f"{name} must be a #{name}, not {value}"
        elif name.startswith("dlti.") and name not in _ON_OPS:
            message = f"an op can have {listed(_ON_OPS)}, but not {name}"
        else:
            continue
        yield Finding("invalid-attribute", op.form.at(name), message)


@verifies_attribute("dlti")
def layout_entries_suit_their_keys(op: Operation, _: Context) -> Iterator[Finding]:
    layout = op.form.attr(_LAYOUT, DialectAttr)
    if layout and layout.name == _LAYOUT and op.name in ("builtin.module", "gpu.module"):
        for key, value in _entries(layout):
            if not isinstance(value, OpaqueAttr) and (problem := _entry_problem(key, value)):
                yield Finding("invalid-attribute", op.form.at(_LAYOUT), f"{key} {problem}")


def _entry_problem(key: Term, value: Attribute) -> str | None:
    if isinstance(key, StringAttr):
        if key.value == "dlti.endianness" and value.text not in ('"big"', '"little"'):
            return f'is "big" or "little", not {value}'
        unknown = key.value.startswith("dlti.") and key.value not in _KEYS
        return "is not a key of a data layout" if unknown else None
    if isinstance(key, IndexType):
        return None if isinstance(value, IntegerAttr) else f"takes its width in bits, not {value}"
    if isinstance(key, (IntegerType, FloatType)):
        return _alignment_problem(value, ("abi", "preferred"))
    if isinstance(key, DialectType) and key.name == "llvm.struct":
        if key.text.replace("packed ", "") != _ANY_STRUCT:
            return f"cannot have an entry of its own; {_ANY_STRUCT} stands for every struct"
        return _alignment_problem(value, ("abi", "preferred"))
    if type_name(key) == "llvm.ptr":
        return _alignment_problem(value, ("size", "abi", "preferred", "index"))
    return None if type_name(key) or not key.exact else "cannot have an entry in a data layout"


def _alignment_problem(value: Attribute, fields: Sequence[str]) -> str | None:
    """The last field is optional."""
    counts = len(fields) - 1, len(fields)
    dense = value if isinstance(value, DenseElementsAttr) else None
    if dense is None or differ(dense.type.element, I64) or dense.type.size not in counts:
        return f"takes {counts[0]} or {counts[1]} dense i64 values ({listed(fields)}), not {value}"
    given = dict(zip(fields, dense.values or (), strict=False))
    if "preferred" in given and 0 <= given["preferred"] < given["abi"]:
        return f"prefers an alignment of {given['preferred']}, below its ABI's {given['abi']}"
    return None
