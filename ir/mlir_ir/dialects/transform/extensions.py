"""The transform ops that bring in passes, conversions, IRDL and SMT."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.nesting import children
from mlir_ir.dialects.shared.regions import entry_block, yielded
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import ArrayAttr, Attribute, DialectAttr, DictionaryAttr, StringAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DialectType, OpaqueType, Type, bit_width, type_name
from mlir_ir.ods.bundle import upstream_names
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

# The upstream dialects to which C++ attaches the interface that gives their patterns to LLVM.
_CONVERTIBLE = (
    "amx", "arith", "cf", "complex", "func", "index", "math", "memref", "mpi", "nvvm", "omp", "ptr",
    "ub", "vector", "x86", "xevm",
)  # fmt: skip
_IRDL_DEFINITIONS = ("irdl.operation", "irdl.type", "irdl.attribute")
_SORTS = ("smt.bool", "smt.int", "smt.bv")


def _parameter_numbers(option: Attribute) -> Iterator[int]:
    if isinstance(option, ArrayAttr):
        for each in option.values:
            yield from _parameter_numbers(each)
    elif isinstance(option, DialectAttr) and option.name == "transform.param_operand":
        yield option.params["index"].value


@verifies("transform.apply_registered_pass")
def options_use_each_parameter_once(form: Form) -> Findings:
    options, count = form.attr("options", DictionaryAttr), len(form.group("dynamic_options"))
    values = options.entries.values() if options else ()
    used = sorted(number for value in values for number in _parameter_numbers(value))
    if used != list(range(count)):
        message = f"the options must use each of {counted(count, 'parameter')} once, but use {used}"
        yield Finding("count-mismatch", form.at("options"), message)


@verifies("transform.apply_conversion_patterns.dialect_to_llvm")
def dialect_converts_to_llvm(form: Form) -> Findings:
    name = form.attr("dialect_name", StringAttr)
    if name and name.value in upstream_names() and name.value not in _CONVERTIBLE:
        message = f"the dialect {name} does not offer its patterns to LLVM in this way"
        yield Finding("invalid-attribute", form.at("dialect_name"), message)


@verifies_in_context("transform.apply_conversion_patterns")
def default_converter_is_one_op(op: Operation, _: Context) -> Findings:
    inside = children(op.regions[1]) if len(op.regions) > 1 else None
    if inside is not None and len(inside) != 1:
        message = f"the default type converter is one op, not {len(inside)}"
        yield Finding("invalid-region", None, message)


@verifies_in_context("transform.irdl.collect_matching")
def description_is_of_one_op(op: Operation, _: Context) -> Findings:
    if (inside := children(op.regions[0])) is None:
        return
    if [each.name for each in inside] != ["irdl.dialect"]:
        yield Finding("invalid-region", None, "this must hold one irdl.dialect, and nothing else")
    elif (inner := children(inside[0].regions[0])) is not None:
        names = [it.name for it in inner if it.name in _IRDL_DEFINITIONS]
        if names != ["irdl.operation"]:
            message = "the dialect must define one operation, and no type or attribute"
            yield Finding("invalid-region", None, message)


def _sorts_suit(sorts: Sequence[Type], parameters: Sequence[Type], noun: str) -> Findings:
    if len(sorts) != len(parameters):
        message = (
            f"there are {counted(len(sorts), noun)} for {counted(len(parameters), 'parameter')}"
        )
        yield Finding("count-mismatch", None, message)
    for place, (sort, parameter) in enumerate(zip(sorts, parameters, strict=False)):
        if isinstance(sort, OpaqueType):
            continue
        if not isinstance(sort, DialectType) or sort.name not in _SORTS:
            message = f"{noun} #{place} is {sort}, but must be !smt.bool, !smt.int or !smt.bv"
            yield Finding("invalid-type", None, message)
        elif isinstance(parameter, DialectType) and type_name(parameter) == "transform.param":
            needed = 1 if sort.name == "smt.bool" else sort.params.get("width")
            width = bit_width(parameter.params["type"])
            if needed and width and needed != width:
                message = f"{noun} #{place} is {sort}, which does not fit {parameter}"
                yield Finding("type-mismatch", None, message)


@verifies_in_context("transform.smt.constrain_params")
@first_fault
def constraints_are_on_the_parameters(op: Operation, _: Context) -> Findings:
    region = op.regions[0]
    if body := entry_block(region):
        yield from _sorts_suit(types_of(body.arguments), types_of(op.form.operands), "argument")
    for inner in children(region) or ():
        if not inner.name.startswith("smt."):
            message = f"this holds {inner.name}, but may hold only smt ops"
            yield Finding("invalid-region", None, message, related=Related(inner, "it is here"))
    if end := yielded(region, "smt.yield"):
        yield from _sorts_suit(types_of(end.operands), types_of(op.form.results), "yielded value")
