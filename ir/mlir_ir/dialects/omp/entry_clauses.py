"""The clauses that give a region its arguments, as in `private(@recipe %x -> %own : i32)`."""

from collections.abc import Iterator

from mlir_ir.dialects.omp.clauses import parse_case
from mlir_ir.dialects.shared.regions import entry_block
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import UNIT, ArrayAttr, Attribute, DenseArrayAttr
from mlir_ir.model.form import Argument, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I1, I64
from mlir_ir.ods.hooks import Context, parses_directive, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable

# Each keyword with the stem of its fields' names, in the order of the text and of the arguments.
_CLAUSES = {
    "has_device_addr": "has_device_addr",
    "host_eval": "host_eval",
    "in_reduction": "in_reduction",
    "map_entries": "map",
    "private": "private",
    "reduction": "reduction",
    "task_reduction": "task_reduction",
    "use_device_addr": "use_device_addr",
    "use_device_ptr": "use_device_ptr",
}


def _parse_map_index(parser: OpParser) -> int:
    if not parser.accept("["):
        return -1
    parser.expect("map_idx")
    parser.expect("=")
    index = parser.integer()
    parser.expect("]")
    return index


def _parse_clause(parser: OpParser, stem: str, fields: set[str]) -> list[Argument]:
    operands: list[Operand] = []
    symbols: list[Attribute] = []
    by_reference: list[bool] = []
    maps: list[int] = []

    def entry() -> Argument:
        if f"{stem}_byref" in fields:
            by_reference.append(parser.accept("byref"))
        if f"{stem}_syms" in fields:
            symbols.append(parser.symbol_reference())
        operands.append(parser.operand())
        parser.expect("->")
        argument = parser.argument_name()
        parser.locate(argument)
        if f"{stem}_maps" in fields:
            maps.append(_parse_map_index(parser))
        return argument

    parser.expect("(")
    if f"{stem}_mod" in fields and parser.accept("mod"):
        parser.expect(":")
        parse_case(parser, f"{stem}_mod")
        parser.expect(",")
    start = parser.start
    arguments, span = parser.separated(entry), parser.since(start)
    parser.expect(":")
    types = parser.typed_list()
    parser.resolve(operands, types)
    for argument, operand in zip(arguments, operands, strict=True):
        argument.type = operand.type
    parser.expect(")")
    parser.operands[f"{stem}_vars"], parser.types[f"{stem}_vars"] = operands, types
    if symbols:
        parser.offer_attribute(f"{stem}_syms", ArrayAttr(symbols), span)
    if by_reference:
        parser.offer_attribute(f"{stem}_byref", DenseArrayAttr(I1, by_reference))
    if maps:
        parser.offer_attribute(f"{stem}_maps", DenseArrayAttr(I64, maps))
    if stem == "private" and parser.accept("private_barrier"):
        parser.offer_attribute("private_needs_barrier", UNIT)
    return arguments


@parses_directive(
    "omp.InReductionPrivateReductionRegion",
    "omp.InReductionPrivateRegion",
    "omp.PrivateReductionRegion",
    "omp.PrivateRegion",
    "omp.TargetOpRegion",
    "omp.TaskReductionRegion",
    "omp.UseDeviceAddrUseDevicePtrRegion",
)
def parse_clauses_and_region(parser: OpParser, region: Variable, *variables: Variable) -> None:
    fields = {each.name for each in variables}
    arguments: list[Argument] = []
    for keyword, stem in _CLAUSES.items():
        if f"{stem}_vars" in fields and parser.accept(keyword):
            arguments += _parse_clause(parser, stem, fields)
    parser.set(region, [parser.region(arguments)])


@verifies_in_context("omp.BlockArgOpenMPOpInterface")
def region_has_an_argument_for_each_variable(op: Operation, _: Context) -> Iterator[Finding]:
    owner = op.parent if op.name == "omp.section" else op
    if not owner or not op.regions or not (block := entry_block(op.regions[0])):
        return
    # The maps of omp.target_data stay outside its region.
    stems = [stem for stem in _CLAUSES.values() if stem != "map" or op.name == "omp.target"]
    needed = sum(len(owner.form.operand_groups.get(f"{stem}_vars", ())) for stem in stems)
    if len(block.arguments) < needed:
        taken = counted(len(block.arguments), "argument")
        yield Finding("count-mismatch", None, f"the region has {taken}, but clauses pass {needed}")
