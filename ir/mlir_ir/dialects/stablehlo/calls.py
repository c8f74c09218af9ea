"""Custom calls and composites."""

import re
from collections.abc import Sequence

from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.dialects.shared.type_lists import types_match, types_of
from mlir_ir.dialects.stablehlo.numbers import integers_in, numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, DictionaryAttr, StringAttr
from mlir_ir.model.elements import ElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import ShapedType, TupleType, Type, shape_of
from mlir_ir.ods.hooks import Context

_TYPED_FFI = 4
_ALIASES = "output_operand_aliases"
_NAMESPACED = re.compile(r"[A-Za-z_][\w$]*(\.[\w$]+)+", re.ASCII)


def _layouts_order_the_dimensions(form: Form, name: str, types: Sequence[Type]) -> Findings:
    listed, at = form.attr(name, ArrayAttr), form.at(name)
    if listed is None:
        return
    if len(listed.values) != len(types):
        message = f"{name} has {counted(len(listed.values), 'layout')}, but needs {len(types)}"
        yield Finding("count-mismatch", at, message)
    for layout, type_ in zip(listed.values, types, strict=True):
        if isinstance(layout, ElementsAttr) and layout.type.rank != 1:
            yield Finding("invalid-attribute", at, f"a layout is a list, and {layout} is not")
        order, rank = integers_in(layout), len(shape_of(type_))
        known = type_.ranked if isinstance(type_, ShapedType) else type_.exact
        if known and order is not None and sorted(order) != list(range(rank)):
            message = f"the layout {list(order)} must name each dimension of {type_} once"
            yield Finding("invalid-attribute", at, message)


def _part(type_: Type, path: Sequence[int]) -> Type | None:
    for index in path:
        if not isinstance(type_, TupleType) or not 0 <= index < len(type_.elements):
            return None
        type_ = type_.elements[index]
    return type_


def _alias_joins_equal_types(form: Form, alias: DialectAttr) -> Findings:
    results, fields, at = types_of(form.results), alias.params, form.at(_ALIASES)
    output = _part(
        results[0] if len(results) == 1 else TupleType(results), fields["output_tuple_indices"]
    )
    operand = _part(
        TupleType(types_of(form.operands)),
        (fields["operand_index"], *fields["operand_tuple_indices"]),
    )
    if operand is None or output is None:
        message = f"{alias} names {'a result' if operand else 'an operand'} that is not there"
        yield Finding("out-of-bounds", at, message)
    elif differ(operand, output):
        yield Finding("type-mismatch", at, f"a result of {output} cannot alias {operand}")


@rule("custom_call")
def call_describes_its_own_values(form: Form) -> Findings:
    if ("operand_layouts" in form.attributes) != ("result_layouts" in form.attributes):
        message = "operand_layouts and result_layouts are given together, or not at all"
        yield Finding("missing-attribute", None, message)
    results = types_of(form.results)
    if len(results) == 1 and isinstance(results[0], TupleType):
        results = list(results[0].elements)
    yield from _layouts_order_the_dimensions(form, "operand_layouts", types_of(form.operands))
    yield from _layouts_order_the_dimensions(form, "result_layouts", results)
    aliases = form.attr(_ALIASES, ArrayAttr)
    for alias in aliases.values if aliases else ():
        if isinstance(alias, DialectAttr) and "operand_index" in alias.params:
            yield from _alias_joins_equal_types(form, alias)
    typed = numbers(form, "api_version").values == (_TYPED_FFI,)
    if form.attr("backend_config", DictionaryAttr) and not typed:
        message = f"backend_config can be a dictionary only with api_version {_TYPED_FFI}"
        yield Finding("invalid-attribute", form.at("backend_config"), message)


@rule_in_context("composite")
def decomposition_has_the_composites_type(op: Operation, context: Context) -> Findings:
    form, name = op.form, op.form.attr("name", StringAttr)
    if name and not _NAMESPACED.fullmatch(name.value):
        message = f'a composite is named as an op is, such as "my.op", and not {name}'
        yield Finding("invalid-attribute", form.at("name"), message)
    function = referent(op, context, "decomposition", ("func.func",))
    if isinstance(function, Finding):
        yield function
    elif function and (signature := signature_of(function.form)):
        callee, link = name_of(function.form), declared_here(function)
        yield from types_match(form.operands, signature.inputs, "operand", f"{callee} takes", link)
        yield from types_match(form.results, signature.results, "result", f"{callee} returns", link)
