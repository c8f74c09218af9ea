"""gpu.launch, whose region is the kernel."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_ir.dialects.gpu.attributions import (
    attributions_are_buffers,
    parse_attributions,
    print_attributions,
)
from mlir_ir.dialects.gpu.tokens import TOKEN, parse_async
from mlir_ir.dialects.shared.region_syntax import parse_assignments, print_assignments
from mlir_ir.dialects.shared.regions import entry_block, is_absent
from mlir_ir.findings import Finding, Related, UnreadableError
from mlir_ir.model.attributes import UNIT, SymbolRefAttr, UnitAttr
from mlir_ir.model.form import Argument, Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import I32, INDEX
from mlir_ir.ods.hooks import (
    Context,
    UnprintableError,
    parses,
    prints,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


@parses("gpu.launch", since="main")
def parse_launch_with_async_object(parser: OpParser) -> None:
    _parse_launch(parser, cooperative=True, id_counts=(3,), async_object=True)


@parses("gpu.launch", since="23")
def parse_launch(parser: OpParser) -> None:
    _parse_launch(parser, cooperative=True, id_counts=(3,))


@parses("gpu.launch", until="22")
def parse_lenient_launch(parser: OpParser) -> None:
    _parse_launch(parser, cooperative=False, id_counts=(2, 3, 4))


def _parse_launch(
    parser: OpParser, cooperative: bool, id_counts: tuple[int, ...], async_object: bool = False
) -> None:
    level = partial(_parse_level, parser, id_counts)
    token, awaited = parse_async(parser)
    if awaited and not token:
        parser.fail("syntax-error", awaited[0].span, "only an `async` launch can wait for tokens")
    parser.add_operands("asyncDependencies", awaited, TOKEN)
    parser.add_results("asyncToken", token)
    if async_object and parser.accept("<"):
        operand, typed = parser.typed_operand()
        parser.add_operands("asyncObject", [operand], [typed])
        parser.expect(">")
    clusters = level("clusters", "cluster") if parser.token == "clusters" else []
    blocks, threads = level("blocks", "grid"), level("threads", "block")
    if parser.accept("dynamic_shared_memory_size"):
        parser.add_operands("dynamicSharedMemorySize", [parser.operand()], I32)
    for name in ("module", "function"):
        if parser.accept(name):
            parser.expect("(")
            parser.attribute_as(name)
            parser.expect(")")
    span = parser.span
    if cooperative and parser.accept("cooperative"):
        parser.set_attribute("cooperative", UNIT, span)
    # The region has the ids of both levels first, then their sizes.
    arguments = blocks[:3] + threads[:3] + blocks[3:] + threads[3:] + clusters
    arguments += parse_attributions(parser, with_attributes=False)
    parser.regions["body"] = [parser.region(arguments)]
    parser.attr_dict()


def _parse_level(
    parser: OpParser, id_counts: tuple[int, ...], keyword: str, group: str
) -> list[Argument]:
    """`blocks(%x, %y, %z) in (%sx = %a, %sy = %b, %sz = %c)`: three ids, then three sizes."""
    start = parser.start
    parser.expect(keyword)
    ids = parser.delimited("()", parser.argument_name)
    parser.expect("in")
    sizes, operands = parse_assignments(parser)
    if len(sizes) == 3 and len(ids) != 3 and len(ids) in id_counts:
        # MLIR 22 lets this pass, with an argument or a name left over.
        raise UnreadableError
    if len(ids) != 3 or len(sizes) != 3:
        message = f"{keyword} needs 3 ids and 3 sizes, not {len(ids)} and {len(sizes)}"
        parser.fail("count-mismatch", parser.since(start), message)
    for axis, operand in zip("XYZ", operands, strict=True):
        parser.add_operands(f"{group}Size{axis}", [operand], INDEX)
    for argument in ids + sizes:
        argument.type = INDEX
    return ids + sizes


@prints("gpu.launch")
def print_launch(printer: OpPrinter) -> None:
    (body,) = printer.draft.regions
    names, awaited = body.arguments, printer.operands("asyncDependencies")
    levels = [
        ("blocks", "grid", names[:3], names[6:9]),
        ("threads", "block", names[3:6], names[9:12]),
    ]
    if printer.operands("clusterSizeX"):
        levels.insert(0, ("clusters", "cluster", names[12:15], names[15:18]))
    leading = 6 * len(levels)
    if differ([name.type for name in names[:leading]], [INDEX] * leading):
        raise UnprintableError
    if awaited and not printer.draft.results:
        raise UnprintableError
    if printer.draft.results:
        printer.write(" async", f" [{printer.spelt(awaited)}]" if awaited else "")
    for stream in printer.operands("asyncObject"):
        printer.write(" <", stream, " : ", stream.type, ">")
    for keyword, group, ids, sizes in levels:
        printer.write(f" {keyword}(", ids, ") in ")
        print_assignments(printer, sizes, [printer.operand(f"{group}Size{axis}") for axis in "XYZ"])
    if size := printer.operands("dynamicSharedMemorySize"):
        printer.write(" dynamic_shared_memory_size ", size)
    for name in ("module", "function"):
        if symbol := printer.attr(name, SymbolRefAttr):
            printer.write(f" {name}(", symbol, ")")
    if printer.definition.attribute("cooperative") and printer.attr("cooperative", UnitAttr):
        printer.write(" cooperative")
    print_attributions(printer, names[leading:])
    printer.write(" ")
    printer.region(body, label=False)
    printer.attr_dict()


@verifies("gpu.launch")
def cluster_has_three_sizes(form: Form) -> Iterator[Finding]:
    given = [size for axis in "XYZ" for size in form.group(f"clusterSize{axis}")]
    if 0 < len(given) < 3:
        yield Finding("count-mismatch", given[0], f"a cluster needs 3 sizes, not {len(given)}")


@verifies_in_context("gpu.launch")
def body_takes_ids_sizes_and_buffers(op: Operation, _: Context) -> Iterator[Finding]:
    if block := entry_block(op.regions[0]):
        # MLIR 22 does not insist on the cluster's six arguments.
        clustered = op.form.group("clusterSizeX") and len(block.arguments) >= 18
        yield from attributions_are_buffers(op.form, block.arguments, 18 if clustered else 12)


@verifies_in_context("gpu.launch")
def launch_has_a_body(op: Operation, _: Context) -> Iterator[Finding]:
    if op.form.generic and is_absent(op.regions[0]):
        yield Finding("invalid-region", None, "a launch needs a body that ends in gpu.terminator")


@verifies_in_context("gpu.launch")
def body_leaves_through_its_terminator(op: Operation, _: Context) -> Iterator[Finding]:
    for block in op.regions[0].blocks:
        last = block.terminator
        if not last or not last.form.valid or last.form.successors or last.name == "gpu.terminator":
            continue
        # A terminator that names its parents is reported for being in the wrong one.
        if last.form.definition and not last.form.definition.parents:
            message = f"a gpu.launch ends with gpu.terminator, not {last.name}"
            link = Related(op, "the launch")
            yield Finding("wrong-terminator", None, message, related=link, owner=last)


@verifies_in_context("gpu.launch", since="23")
def body_takes_the_clusters_ids_and_sizes(op: Operation, _: Context) -> Iterator[Finding]:
    block = entry_block(op.regions[0])
    if block and op.form.group("clusterSizeX") and 12 <= (count := len(block.arguments)) < 18:
        message = f"with a cluster, the body takes 18 ids and sizes, but this takes {count}"
        yield Finding("count-mismatch", None, message)
