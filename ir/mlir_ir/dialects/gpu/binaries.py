"""The targets of gpu.module, and gpu.binary with the attributes that hold compiled kernels."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any

from mlir_ir.findings import Finding, Span
from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
)
from mlir_ir.model.form import Form
from mlir_ir.ods.bundle import upstream_names
from mlir_ir.ods.hooks import (
    parses_attribute,
    parses_directive,
    prints_directive,
    verifies,
    verifies_term,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.parser.terms import TermParser
    from mlir_ir.ods.printer import OpPrinter

# These dialects attach the target interface in C++, where no table sees it.
_TARGETS = ("nvvm.target", "rocdl.target", "spirv.target_env", "xevm.target")
_FORMATS = ("offload", "assembly", "bin", "fatbin")
_FIRST_OBJECT = DialectAttr("gpu.select_object", "#gpu.select_object", {"target": None})


@parses_directive("gpu.OffloadingHandler")
def parse_handler(parser: OpParser, handler: Variable) -> None:
    start = parser.start
    if parser.accept("<"):
        given = parser.attribute()
        parser.expect(">")
        parser.set(handler, given, parser.since(start))
    else:
        parser.set(handler, _FIRST_OBJECT)


@prints_directive("gpu.OffloadingHandler")
def print_handler(printer: OpPrinter, handler: Variable) -> None:
    if (given := printer.get(handler)) and given.text != _FIRST_OBJECT.text:
        printer.write("<", given, ">")


@parses_attribute("gpu.object")
def parse_object(parser: TermParser) -> Attribute:
    params: dict[str, Any] = {"properties": None, "kernels": None, "format": "fatbin"}
    parser.expect("<")
    params["target"] = parser.attribute()
    parser.expect(",")
    shown = [params["target"].text]
    for name in ("properties", "kernels"):
        if parser.accept(name):
            parser.expect("=")
            params[name] = (
                parser.stripped_attribute("gpu.kernel_table")
                if name == "kernels"
                else _attribute_of(parser, DictionaryAttr, "a dictionary")
            )
            parser.expect(",")
            shown.append(f"{name} = {params[name]}")
    if parser.at_word():
        params["format"] = parser.keyword(_FORMATS)
        parser.expect("=")
    params["object"] = _attribute_of(parser, StringAttr, "a string")
    parser.expect(">")
    label = "" if params["format"] == "fatbin" else f"{params['format']} = "
    text = f"#gpu.object<{', '.join(shown)}, {label}{params['object']}>"
    return DialectAttr("gpu.object", text, params)


def _attribute_of(parser: TermParser, kind: type[Attribute], what: str) -> Attribute:
    start = parser.start
    found = parser.attribute()
    if not isinstance(found, (kind, OpaqueAttr)):
        parser.fail("invalid-attribute", parser.since(start), f"expected {what}, not {found}")
    return found


@verifies_term("#gpu.object", "#gpu.select_object")
def object_is_for_a_target(attribute: DialectAttr) -> Iterator[Finding]:
    target = attribute.params["target"]
    if isinstance(target, IntegerAttr) and attribute.name == "gpu.select_object":
        if target.value < 0:
            message = f"objects are numbered from 0, so there is no object {target.value}"
            yield Finding("out-of-bounds", None, message)
    elif target:
        yield from _is_a_target(target, None)


def _is_none_of(attribute: Attribute, names: Collection[str]) -> bool:
    """A project's own attribute may have any interface, which its C++ attaches."""
    if isinstance(attribute, DialectAttr):
        return attribute.name not in names and attribute.name.partition(".")[0] in upstream_names()
    return not isinstance(attribute, OpaqueAttr)


def _is_a_target(target: Attribute, at: Span | None) -> Iterator[Finding]:
    if _is_none_of(target, _TARGETS):
        yield Finding("invalid-attribute", at, f"{target} is not a target such as #nvvm.target")


@verifies("gpu.module")
def module_is_for_targets(form: Form) -> Iterator[Finding]:
    targets = form.attr("targets", ArrayAttr)
    for target in targets.values if targets else ():
        yield from _is_a_target(target, form.at("targets"))


@verifies("gpu.module", "gpu.binary")
def handler_selects_an_object(form: Form) -> Iterator[Finding]:
    handler = form.attributes.get("offloadingHandler")
    if handler and _is_none_of(handler, [_FIRST_OBJECT.name]):
        message = f"{handler} is not an offloading handler such as {_FIRST_OBJECT}"
        yield Finding("invalid-attribute", form.at("offloadingHandler"), message)


@verifies_term("#gpu.kernel_metadata")
def kernel_has_a_name_and_dictionaries(attribute: DialectAttr) -> Iterator[Finding]:
    name, listed = attribute.params["name"], attribute.params["arg_attrs"]
    if isinstance(name, StringAttr) and not name.value:
        yield Finding("invalid-attribute", None, "a kernel's name cannot be empty")
    for entry in listed.values if isinstance(listed, ArrayAttr) else ():
        if not isinstance(entry, (DictionaryAttr, OpaqueAttr)):
            yield Finding("invalid-attribute", None, f"arg_attrs holds dictionaries, not {entry}")
            return


@verifies_term("#gpu.kernel_table")
def kernels_have_distinct_names(attribute: DialectAttr) -> Iterator[Finding]:
    seen = set()
    for kernel in attribute.params["kernel_table"] or ():
        if not isinstance(kernel, DialectAttr):
            continue
        if (name := kernel.params["name"].text) in seen:
            yield Finding("invalid-attribute", None, f"two kernels are named {name}")
            return
        seen.add(name)
