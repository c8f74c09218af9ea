"""Computing with shapes, whose own types may hold an error in place of a value."""

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.functions import parse_function
from mlir_ir.dialects.shared.regions import entry_arguments_match, results_are_yielded
from mlir_ir.dialects.shared.tensors import same_shape
from mlir_ir.dialects.shared.type_lists import types_match, types_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import ArrayAttr, DictionaryAttr, SymbolRefAttr, integers
from mlir_ir.model.elements import DenseElementsAttr, type_of
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, listed, may_be_among
from mlir_ir.model.types import (
    INDEX,
    DialectType,
    ShapedType,
    TensorType,
    Type,
    compatible,
    type_name,
)
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_attribute, verifies_in_context
from mlir_ir.ods.parser.op import OpParser

_SIZE = DialectType("shape.size", "!shape.size", {})
_SHAPE = DialectType("shape.shape", "!shape.shape", {})
_WITNESS = DialectType("shape.witness", "!shape.witness", {})
_FALLIBLE = ("shape.size", "shape.shape", "shape.value_shape")

parses("shape.func")(parse_function)


@parses("shape.assuming")
def parse_assuming(parser: OpParser) -> None:
    parser.add_operands("witness", [parser.operand()], _WITNESS)
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["doRegion"] = [parser.region()]
    parser.attr_dict()


@parses("shape.const_shape")
def parse_constant(parser: OpParser) -> None:
    parser.attr_dict()
    start = parser.start
    sizes = integers(parser.attribute())
    if sizes is None:
        parser.fail("invalid-attribute", parser.since(start), "a shape is a list of integers")
    value = DenseElementsAttr(
        TensorType([len(sizes)], INDEX), f"[{listed(sizes)}]" if sizes else ""
    )
    parser.set_attribute("shape", value, parser.since(start))
    parser.expect(":")
    parser.add_results("result", [parser.typed()])


@parses("shape.function_library")
def parse_library(parser: OpParser) -> None:
    parser.symbol_name()
    parser.attr_dict_with_keyword()
    parser.regions["body"] = [parser.region()]
    parser.expect("mapping")
    parser.attribute_as("mapping")


@parses("shape.reduce")
def parse_reduce(parser: OpParser) -> None:
    start = parser.start
    operands = parser.delimited("()", parser.operand)
    if not operands:
        parser.fail("count-mismatch", parser.since(start), "shape.reduce needs a shape")
    parser.expect(":")
    parser.add_operands("shape", operands[:1], [parser.typed()])
    results = parser.optional_arrow_types()
    parser.add_operands("initVals", operands[1:], results)
    parser.add_results("result", results)
    parser.regions["region"] = [parser.region()]
    parser.attr_dict()


def _errors_pass_in(form: Form, wanted: Type) -> Findings:
    fallible = [each.type for each in form.operands if type_name(each.type) in _FALLIBLE]
    if fallible and differ(form.result.type, wanted):
        message = f"{fallible[0]} may hold an error, so the result must be {wanted}"
        yield Finding("type-mismatch", form.result, message)


@verifies(*(f"shape.{it}" for it in ("add", "mul", "div", "get_extent", "num_elements", "rank")))
def errors_pass_in_a_size(form: Form) -> Findings:
    return _errors_pass_in(form, _SIZE)


@verifies("shape.broadcast", "shape.shape_of")
def errors_pass_in_a_shape(form: Form) -> Findings:
    return _errors_pass_in(form, _SHAPE)


@verifies("shape.assuming_all", "shape.cstr_broadcastable")
def there_are_enough_operands(form: Form) -> Findings:
    least = 1 if form.name == "shape.assuming_all" else 2
    if len(form.operands) < least:
        yield Finding(
            "count-mismatch", None, f"{form.name} needs at least {counted(least, 'operand')}"
        )


@verifies("shape.const_shape")
def result_holds_the_constant(form: Form) -> Findings:
    given = type_of(form.attributes["shape"])
    if isinstance(given, ShapedType):
        wanted = TensorType([given.size], INDEX)
        if not may_be_among(form.result.type, (_SHAPE, wanted)):
            yield Finding(
                "type-mismatch",
                form.result,
                f"the result is {form.result.type}, but must be {wanted} or {_SHAPE}",
            )


@verifies("shape.shape_of")
def result_has_a_size_for_each_dimension(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result.type
    if not isinstance(source, ShapedType) or not isinstance(result, TensorType):
        return
    if source.ranked and result.ranked and not compatible(result.shape, [source.rank]):
        message = f"the result is {result}, but {source} has {counted(source.rank, 'dimension')}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("shape.max", "shape.min")
def extreme_has_its_operands_type(form: Form) -> Findings:
    first, second = types_of(form.operands)
    wanted = first if first == second else _SIZE
    if first.exact and second.exact and differ(form.result.type, wanted):
        message = f"the result is {form.result.type}, but {first} and {second} give {wanted}"
        yield Finding("type-mismatch", form.result, message)


@verifies("shape.meet")
@first_fault
def like_meets_like(form: Form) -> Findings:
    first, second, result = values = (*form.operands, form.result)
    if not all(each.type.exact for each in values):
        return
    if first.type == INDEX and isinstance(second.type, TensorType):
        return  # MLIR lets some of these through.
    for value in second, result:
        if (value.type in (_SIZE, INDEX)) != (first.type in (_SIZE, INDEX)):
            message = f"{first.type} and {value.type} must both be sizes, or both be shapes"
            yield Finding("type-mismatch", type_span(value), message)
    one, other = first.type, second.type
    if isinstance(one, TensorType) and isinstance(other, TensorType) and not same_shape(one, other):
        yield Finding(
            "shape-mismatch", type_span(second), f"{one} and {other} are shapes of different ranks"
        )


@verifies_in_context("shape.reduce")
def body_takes_each_size_and_the_partial_results(op: Operation, _: Context) -> Findings:
    shape, *initial = types_of(op.form.operands)
    if shape.exact:
        passed = [INDEX, _SIZE if shape == _SHAPE else INDEX, *initial]
        yield from entry_arguments_match(op.regions[0], passed, "shape.reduce passes")


@verifies_in_context("shape.yield")
def yield_gives_its_parents_results(op: Operation, _: Context) -> Findings:
    if (parent := op.parent) and parent.name == "shape.reduce" and parent.form.valid:
        results, related = types_of(parent.form.results), Related(parent, "yielded to here")
        yield from types_match(
            op.form.operands, results, "yielded value", "shape.reduce returns", related
        )


@verifies_in_context("shape.assuming")
def region_yields_the_results(op: Operation, _: Context) -> Findings:
    return results_are_yielded(op, "shape.assuming_yield")


@verifies_attribute("shape.lib")
@first_fault
def libraries_map_each_op_once(op: Operation, context: Context) -> Findings:
    given, at = op.form.attributes["shape.lib"], op.form.at("shape.lib")
    if op.form.definition and not op.form.has_trait("SymbolTable"):
        yield Finding(
            "invalid-attribute", at, f"shape.lib needs a symbol table, and {op.name} is not one"
        )
    mapped: set[str] = set()
    for reference in given.values if isinstance(given, ArrayAttr) else [given]:
        if not isinstance(reference, SymbolRefAttr):
            yield Finding(
                "invalid-attribute",
                at,
                f"shape.lib names libraries, but {reference} is not a symbol",
            )
            return
        library = context.symbol(reference, op)
        if library is None and context.undefined(reference, op):
            yield Finding("undefined-symbol", at, f"{reference} is not defined")
        elif library and library.form.definition and library.name != "shape.function_library":
            yield Finding(
                "invalid-symbol",
                at,
                f"{reference} is a {library.name}, not a shape.function_library",
            )
        elif library and (mapping := library.form.attr("mapping", DictionaryAttr)):
            if twice := mapped & mapping.entries.keys():
                yield Finding(
                    "invalid-attribute", at, f"two libraries have a function for {min(twice)}"
                )
            mapped.update(mapping.entries)
