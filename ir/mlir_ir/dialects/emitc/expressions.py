"""emitc.expression, whose ops are written out as one C expression."""

from collections import Counter
from collections.abc import Iterator

from mlir_ir.dialects.shared.nesting import children, value_of, values_of
from mlir_ir.dialects.shared.regions import entry_block, results_are_yielded, yielded
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.operation import Operation, Value
from mlir_ir.ods.hooks import Context, parses, verifies_in_context
from mlir_ir.ods.parser.op import OpParser

_WITH_EFFECTS = ("emitc.load", "emitc.call_opaque", "emitc.member_call_opaque")
_ALWAYS_INLINED = (
    *("emitc.dereference", "emitc.get_field", "emitc.get_global"),
    *("emitc.literal", "emitc.member_of_ptr", "emitc.subscript"),
)


def _used_by(op: Operation) -> list[Value]:
    return [value for _, value in values_of(op, *op.form.operand_groups)]


def _root(op: Operation) -> Value | None:
    end = yielded(op.regions[0], "emitc.yield")
    return value_of(end.op, "result") if end and end.op else None


@parses("emitc.expression")
def parse_expression(parser: OpParser) -> None:
    operands = parser.operand_list()
    if parser.accept("noinline"):
        parser.set_attribute("do_not_inline", UNIT)
    parser.expect(":")
    inputs, results = parser.functional_type()
    parser.add_operands("defs", operands, inputs)
    parser.add_results("result", results)
    body = parser.region()
    body.reuses_names = True
    parser.regions["region"] = [body]


@verifies_in_context("emitc.expression")
def expression_uses_only_its_operands(op: Operation, _: Context) -> Iterator[Finding]:
    passed = _used_by(op)
    if op.form.generic or len(passed) != len(op.form.operands):
        return
    visible = [] if _declares_arguments(op) else passed
    for user in children(op.regions[0]) or ():
        for operand, value in values_of(user, *user.form.operand_groups):
            if value.block.region.parent is not op and value not in visible:
                message = f"{value.reference} is not an argument of the expression"
                yield Finding("use-across-isolation", operand, message, owner=user)


def _declares_arguments(op: Operation) -> bool:
    block = entry_block(op.regions[0])
    return bool(not op.form.generic and op.form.operands and block and block.arguments)


@verifies_in_context("emitc.expression", until="22")
def body_declares_no_arguments(op: Operation, _: Context) -> Iterator[Finding]:
    if _declares_arguments(op):
        yield Finding(
            "invalid-region", None, "the body uses the operands' names, so it has no label"
        )


@verifies_in_context("emitc.expression", until="22")
def operands_are_distinct(op: Operation, _: Context) -> Iterator[Finding]:
    seen: set[Value] = set()
    for operand, value in () if op.form.generic else values_of(op, *op.form.operand_groups):
        if value in seen:
            message = f"{value.reference} is given twice, but each operand names an argument"
            yield Finding("redefined-value", operand, message)
        seen.add(value)


@verifies_in_context("emitc.expression", since="23")
def body_names_only_repeated_operands(op: Operation, _: Context) -> Iterator[Finding]:
    passed = _used_by(op)
    repeats = len(set(passed)) < len(passed)
    if (
        not op.form.generic
        and len(passed) == len(op.form.operands)
        and repeats != _declares_arguments(op)
    ):
        message = "the body declares its arguments if, and only if, an operand is repeated"
        yield Finding("invalid-region", None, message)


@verifies_in_context("emitc.expression")
def expression_computes_its_result(op: Operation, _: Context) -> Iterator[Finding]:
    yield from results_are_yielded(op, "emitc.yield")
    if (root := _root(op)) and (root.op is None or root.op.parent is not op):
        message = f"the expression yields {root.reference}, which it does not compute"
        yield Finding("invalid-region", None, message)


@verifies_in_context("emitc.expression")
def each_op_is_a_part_of_the_expression(op: Operation, _: Context) -> Iterator[Finding]:
    inside = children(op.regions[0]) or []
    uses = Counter(value.op for each in inside for value in _used_by(each))
    for each in inside:
        if not each.form.definition or each.form.has_trait("IsTerminator"):
            continue
        if not each.form.has_trait("CExpressionInterface") or len(each.form.results) != 1:
            message = f"this {each.name} cannot be a part of a C expression"
        elif not uses[each]:
            message = f"nothing uses the {each.name} in this expression"
        elif uses[each] > 1 and each.name in _WITH_EFFECTS:
            message = f"the {each.name} is used {uses[each]} times, which would repeat its effect"
        else:
            continue
        yield Finding("invalid-region", None, message, related=Related(each, "it is here"))
        return


@verifies_in_context("emitc.expression", since="23")
def reference_is_always_inlined(op: Operation, _: Context) -> Iterator[Finding]:
    root = _root(op) if "do_not_inline" in op.form.attributes else None
    if root and root.op and root.op.name in _ALWAYS_INLINED:
        message = f"this is noinline, but C cannot keep the result of {root.op.name} in a variable"
        yield Finding("invalid-attribute", None, message)
