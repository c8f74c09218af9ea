"""Warp specialization, barriers, and the attributes that say how a kernel is launched.

In its custom syntax, `ttg.warp_specialize` holds the operands and the regions that the generic form
gives to the `ttg.warp_specialize.partitions` inside it.
"""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.regions import entry_arguments_match
from mlir_ir.dialects.shared.triton.launch import (
    BLOCKS,
    LANES,
    PARTITIONS,
    SPECIALIZE,
    WARPS,
    warps_of,
)
from mlir_ir.dialects.shared.triton.linear import is_power_of_two
from mlir_ir.dialects.shared.triton.rules import Findings, rule, rule_in_context
from mlir_ir.dialects.shared.type_lists import types_match, types_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import DenseArrayAttr, integers
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.types import I32
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.hooks import Context, parses, verifies_attribute
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.parameters import enum_value

_WARP_GROUP = 4


@parses("ttg.barrier")
def parse_barrier(parser: OpParser) -> None:
    definition, start = parser.form.definition, parser.start
    enum = parser.environment.dialects.enum("ttg.AddrSpace")
    assert enum
    spaces = enum_attribute(definition, "addrSpace", enum_value(parser, enum))
    parser.set_attribute("addrSpace", spaces, parser.since(start))


@parses(SPECIALIZE)
def parse_specialize(parser: OpParser) -> None:
    captures = parser.delimited("()", parser.operand)
    parser.attr_dict_with_keyword()
    parser.expect("default")
    parser.regions["defaultRegion"] = [parser.region()]
    partitions = []
    warps: list[int] = []
    while parser.at_word():
        parser.expect(f"partition{len(warps)}")
        arguments = parser.delimited("()", parser.argument)
        parser.expect("num_warps")
        parser.expect("(")
        warps.append(parser.integer())
        parser.expect(")")
        partitions.append(parser.region(arguments))
    parser.expect(":")
    inputs, results = parser.functional_type()
    parser.add_operands("explicitCaptures", captures, inputs)
    parser.add_results("defaultPassthrough", results)
    parser.regions["partitionRegions"] = partitions
    parser.set_attribute("partitionNumWarps", DenseArrayAttr(I32, warps))


def _partition_warps(form: Form) -> tuple[int, ...]:
    return integers(form.attributes["partitionNumWarps"]) or ()


def _partitions(op: Operation) -> Sequence[Region]:
    if op.name == PARTITIONS:
        return op.regions
    return () if op.form.generic else op.regions[1:]


@rule(SPECIALIZE)
def partitions_have_whole_groups_of_warps(form: Form) -> Findings:
    warps, starts = _partition_warps(form), integers(form.attributes.get("warpGroupStartIds"))
    for index, count in enumerate(warps):
        if not is_power_of_two(count):
            message = f"partition{index} has {count} warps, which is not a power of two"
            yield Finding("invalid-attribute", None, message)
    if starts is not None and len(starts) != len(warps):
        message = f"this has {counted(len(starts), 'start')} for {counted(len(warps), 'partition')}"
        yield Finding("count-mismatch", form.at("warpGroupStartIds"), message)


@rule_in_context(SPECIALIZE)
def default_warps_are_whole_groups(op: Operation, _: Context) -> Findings:
    if outer := op.enclosing(SPECIALIZE):
        message = f"a {SPECIALIZE} cannot be inside another"
        yield Finding("wrong-parent", None, message, related=Related(outer, "the outer one"))
    if (warps := warps_of(op)) and warps % _WARP_GROUP:
        message = f"{WARPS} is {warps}, but specializing needs a multiple of {_WARP_GROUP}"
        yield Finding("invalid-attribute", None, message)


@rule_in_context(SPECIALIZE, PARTITIONS)
def partitions_take_the_captures(op: Operation, _: Context) -> Findings:
    captures = types_of(op.form.operands)
    for region in _partitions(op):
        yield from entry_arguments_match(region, captures, "the op passes", "partition argument")


@rule_in_context(SPECIALIZE)
def partitions_use_only_their_own_values(op: Operation, _: Context) -> Findings:
    for region in _partitions(op):
        inside = list(region.walk())
        regions = {region, *(body for each in inside for body in each.bodies)}
        for user in inside:
            for operand, value in zip(user.form.operands, user.operands, strict=False):
                if value and value.block.region not in regions:
                    message = f"{value.name} is from outside this partition; pass it as an operand"
                    yield Finding("use-across-isolation", operand, message, owner=user)


@rule_in_context("ttg.warp_yield", "ttg.warp_return")
def default_region_yields_the_results(op: Operation, _: Context) -> Findings:
    parent = op.parent
    if not parent or parent.name != SPECIALIZE or not parent.form.valid:
        return
    wanted = "ttg.warp_yield" if op.block.region is parent.regions[0] else "ttg.warp_return"
    if op.name != wanted:
        yield Finding("wrong-terminator", None, f"this region must end with {wanted}")
    elif op.name == "ttg.warp_yield":
        results = types_of(parent.form.results)
        yield from types_match(op.form.operands, results, "yielded value", f"{SPECIALIZE} returns")


@verifies_attribute(BLOCKS, LANES, WARPS, "ttg.target")
def launch_is_described_on_the_module(op: Operation, _: Context) -> Iterator[Finding]:
    for name in BLOCKS, LANES, WARPS, "ttg.target":
        holders = ("builtin.module", "tt.func") if name == WARPS else ("builtin.module",)
        if name in op.form.attributes and op.name not in holders:
            message = f"{name} belongs on a {' or a '.join(holders)}"
            yield Finding("invalid-attribute", op.form.at(name), message)
