"""The ops and attributes with which OpenACC is lowered to GPU kernels."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.atomics import pointee
from mlir_ir.dialects.shared.nesting import operands_come_from
from mlir_ir.dialects.shared.recipes import is_present
from mlir_ir.dialects.shared.region_syntax import bind, parse_assignments
from mlir_ir.dialects.shared.regions import entry_arguments_match, is_inside, yields_match
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import Attribute, DialectAttr, IntegerAttr
from mlir_ir.model.form import Argument, Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import INDEX, UNKNOWN, MemRefType, type_name
from mlir_ir.ods.hooks import Context, parses, parses_attribute, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.terms import TermParser

_PROCESSORS = ("sequential", "thread_x", "thread_y", "thread_z", "block_x", "block_y", "block_z")
_WORKGROUP = "#gpu.address_space<workgroup>"
_SCALING, _FIXED = "dynamic_shared_memory_scaling_bytes", "dynamic_shared_memory_fixed_bytes"


def _processor(parser: TermParser) -> str:
    if parser.at_string() and parser.token[1:-1] in _PROCESSORS:
        return parser.string()
    return parser.keyword(_PROCESSORS)


@parses_attribute("acc.par_dim", since="23")
def parse_dimension(parser: TermParser) -> Attribute:
    parser.expect("<")
    processor = _processor(parser)
    parser.expect(">")
    return DialectAttr("acc.par_dim", f"#acc.par_dim<{processor}>", {"value": processor})


@parses_attribute("acc.par_dims", since="23")
def parse_dimensions(parser: TermParser) -> Attribute:
    processors = tuple(parser.delimited("[]", lambda: _processor(parser)))
    return DialectAttr(
        "acc.par_dims", f"#acc<par_dims[{listed(processors)}]>", {"array": processors}
    )


@parses("acc.compute_region")
def parse_compute_region(parser: OpParser) -> None:
    arguments: list[Argument] = []
    if parser.accept("stream"):
        parser.operands["stream"] = parser.passed_operands()
    if parser.accept("launch"):
        arguments, widths = parse_assignments(parser)
        bind(parser, arguments, widths, [Typed(INDEX, each.span) for each in widths])
        parser.operands["launchArgs"] = widths
    if parser.accept("ins"):
        names, inputs = parse_assignments(parser)
        parser.expect(":")
        bind(parser, names, inputs, parser.delimited("()", parser.typed))
        parser.operands["inputArgs"] = inputs
        arguments += names
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["region"] = [parser.region(arguments)]
    parser.attr_dict()


@verifies_in_context("acc.compute_region")
def kernel_takes_its_widths_and_inputs(op: Operation, _: Context) -> Iterator[Finding]:
    yield from operands_come_from(op, ["acc.par_width"], "launchArgs")
    count = len(op.form.group("launchArgs")) + len(op.form.group("inputArgs"))
    yield from entry_arguments_match(op.regions[0], [UNKNOWN] * count, "the kernel is given")


@verifies_in_context("acc.predicate_region")
def predicate_is_in_a_kernel(op: Operation, _: Context) -> Iterator[Finding]:
    yield from is_present(op.regions[0], "predicated")
    yield from entry_arguments_match(op.regions[0], [], "the region takes")
    yield from is_inside(op, ["acc.compute_region"])


@verifies_in_context("acc.reduction_init", "acc.reduction_combine_region")
def only_initialization_yields_storage(op: Operation, _: Context) -> Iterator[Finding]:
    storage = types_of(op.form.operand_groups.get("var", ()))
    yield from yields_match(op.regions[0], "acc.yield", storage, f"{op.name} gives")


@verifies("acc.reduction_accumulate", "acc.reduction_accumulate_array")
def accumulation_spans_a_dimension(form: Form) -> Iterator[Finding]:
    if (dimensions := form.attr("par_dims", DialectAttr)) and not dimensions.params["array"]:
        yield Finding("invalid-attribute", form.at("par_dims"), "par_dims lists no dimension")


@verifies("acc.reduction_accumulate")
def accumulator_holds_the_value(form: Form) -> Iterator[Finding]:
    value, target = form.operand("value"), form.operand("memref")
    if type_name(target.type) == "llvm.ptr" or differ(pointee(target.type), value.type):
        message = f"the accumulator is {target.type}, but must have elements of {value.type}"
        yield Finding("type-mismatch", target, message)


@verifies("acc.gpu_shared_memory")
def shared_memory_has_a_size_and_a_space(form: Form) -> Iterator[Finding]:
    for name in ("num_copies", "static_upper_bound_bytes"):
        if (size := form.attr(name, IntegerAttr)) and size.value == 0:
            yield Finding("invalid-attribute", form.at(name), f"{name} cannot be zero")
    if (_SCALING in form.attributes) != (_FIXED in form.attributes):
        yield Finding("missing-attribute", None, f"{_SCALING} and {_FIXED} go together")
    if isinstance(memory := form.result.type, MemRefType):
        space = memory.memory_space
        if space is None or (space.exact and space.text != _WORKGROUP):
            message = f"the result is {memory}, but must be in {_WORKGROUP}"
            yield Finding("memory-space-mismatch", form.result, message)
