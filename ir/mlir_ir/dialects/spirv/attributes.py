"""SPIR-V's hand-written attributes, and where its discardable attributes may be used.

The `params` are:

- spirv.vce: version (such as "v1.3"), capabilities, extensions
- spirv.target_env: triple (a spirv.vce), api, vendor, device_type, device_id (or None), limits
- spirv.interface_var_abi: descriptor_set, binding, storage_class (or None)
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.attributes import parse_attribute_of
from mlir_ir.dialects.spirv.target import TARGET_ENV, VCE
from mlir_ir.dialects.spirv.tokens import parse_case, parse_word32
from mlir_ir.dialects.spirv.types import ARM_TENSOR
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import Attribute, DialectAttr, OpaqueAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import listed
from mlir_ir.model.types import FloatType, IndexType, IntegerType, OpaqueType, Type, type_name
from mlir_ir.ods.hooks import Context, judges_parameter, parses_attribute, verifies_attribute

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

VARIABLE_ABI = "spirv.interface_var_abi"
_UNKNOWN = "Unknown"
_ON_PARAMETERS = (VARIABLE_ABI, "spirv.decoration")
_ON_OPS = (TARGET_ENV, "spirv.entry_point_abi")


def parse_dialect_attribute(parser: TermParser, name: str) -> DialectAttr:
    start = parser.start
    found = parse_attribute_of(parser, DialectAttr, f"a #{name}")
    if found.name != name:
        message = f"expected a #{name}, but found a #{found.name}"
        parser.fail("invalid-attribute", parser.since(start), message)
    return found


def _cases(parser: TermParser, enum: str) -> tuple[str, ...]:
    parser.expect(",")
    return tuple(parser.delimited("[]", lambda: parse_case(parser, enum)))


@parses_attribute(VCE)
def parse_vce(parser: TermParser) -> Attribute:
    parser.expect("<")
    version = parse_case(parser, "Version")
    capabilities, extensions = _cases(parser, "Capability"), _cases(parser, "Extension")
    parser.expect(">")
    text = f"#{VCE}<{version}, [{listed(capabilities)}], [{listed(extensions)}]>"
    params = {"version": version, "capabilities": capabilities, "extensions": extensions}
    return DialectAttr(VCE, text, params)


def _device(parser: TermParser) -> tuple[str, str, int | None]:
    """`vendor:type:id,`, which may be cut short or left out."""
    vendor, kind, number = _UNKNOWN, _UNKNOWN, None
    if parser.at_word():
        vendor = parse_case(parser, "Vendor")
        if parser.accept(":"):
            kind = parse_case(parser, "DeviceType")
            number = parse_word32(parser) if parser.accept(":") else None
        parser.expect(",")
    return vendor, kind, number


@parses_attribute(TARGET_ENV)
def parse_target_env(parser: TermParser) -> Attribute:
    parser.expect("<")
    triple, api = parse_dialect_attribute(parser, VCE), _UNKNOWN
    parser.expect(",")
    if parser.accept("api"):
        parser.expect("=")
        api = parse_case(parser, "ClientAPI")
        parser.expect(",")
    vendor, kind, number = _device(parser)
    limits = parse_dialect_attribute(parser, "spirv.resource_limits")
    parser.expect(">")
    device = ":".join(map(str, (vendor, kind, number))).removesuffix(":None")
    shown = [f"api={api}"] if api != _UNKNOWN else []
    if device != f"{_UNKNOWN}:{_UNKNOWN}":
        shown.append(device.removesuffix(f":{_UNKNOWN}"))
    params = {"vendor": vendor, "device_type": kind, "device_id": number}
    text = f"#{TARGET_ENV}<{listed((triple, *shown, limits))}>"
    return DialectAttr(TARGET_ENV, text, {"triple": triple, "api": api, **params, "limits": limits})


@parses_attribute(VARIABLE_ABI)
def parse_variable_abi(parser: TermParser) -> Attribute:
    parser.expect("<")
    parser.expect("(")
    descriptor_set = parse_word32(parser)
    parser.expect(",")
    binding = parse_word32(parser)
    parser.expect(")")
    storage = parse_case(parser, "StorageClass") if parser.accept(",") else None
    parser.expect(">")
    text = f"#{VARIABLE_ABI}<({descriptor_set}, {binding}){f', {storage}' if storage else ''}>"
    params = {"descriptor_set": descriptor_set, "binding": binding, "storage_class": storage}
    return DialectAttr(VARIABLE_ABI, text, params)


def _namesake_fault(name: str, value: Attribute) -> str | None:
    """Each discardable attribute holds the kind of attribute that it is named for."""
    if isinstance(value, OpaqueAttr) or (isinstance(value, DialectAttr) and value.name == name):
        return None
    return f"must be a #{name}, but is {value}"


@verifies_attribute("spirv", until="22")
def op_attributes_are_known(op: Operation, _: Context) -> Iterator[Finding]:
    return _op_attribute_faults(op, _ON_OPS)


@verifies_attribute("spirv", since="23")
def op_attributes_are_known_or_control_flow(op: Operation, _: Context) -> Iterator[Finding]:
    return _op_attribute_faults(op, (*_ON_OPS, "spirv.loop_control", "spirv.selection_control"))


def _op_attribute_faults(op: Operation, known: tuple[str, ...]) -> Iterator[Finding]:
    for name, value in op.form.attributes.items():
        if name in known:
            if fault := _namesake_fault(name, value):
                yield Finding("invalid-attribute", op.form.at(name), f"{name} {fault}")
        elif name.startswith("spirv."):
            message = f"{name} is not for ops, which may have {listed(known[:-1])} and {known[-1]}"
            yield Finding("unknown-attribute", op.form.at(name), message)


@judges_parameter("spirv")
def parameter_fault(name: str, value: Attribute, type_: Type, is_result: bool) -> str | None:
    if is_result and type_.exact and type_name(type_) != ARM_TENSOR:
        return "is not allowed: only a graph's results may have SPIR-V attributes"
    if name not in _ON_PARAMETERS:
        return f"is neither {' nor '.join(_ON_PARAMETERS)}"
    stored = isinstance(value, DialectAttr) and value.params.get("storage_class")
    if stored and not isinstance(type_, (IntegerType, FloatType, IndexType, OpaqueType)):
        return f"may give a storage class only for a scalar, not for {type_}"
    return _namesake_fault(name, value)
