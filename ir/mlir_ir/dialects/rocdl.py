"""rocdl: its raw buffer accesses, its cache policies, and where a kernel is marked."""

from collections.abc import Iterator

from mlir_ir.dialects.llvm.kernels import kernel_is_a_function
from mlir_ir.dialects.llvm.type_syntax import sized_integer
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.attributes import Attribute, IntegerAttr, integer_value
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I32, Type, VectorType
from mlir_ir.ods.hooks import (
    Context,
    UnprintableError,
    parses,
    parses_directive,
    prints_directive,
    verifies_attribute,
)
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.parser.parameters import enum_value
from mlir_ir.ods.printer import OpPrinter
from mlir_ir.ods.term_format import make_attribute

_LOAD = "rocdl.raw.buffer.load"
_UPDATES = [f"rocdl.raw.buffer.atomic.{name}" for name in ("fadd", "fmax", "smax", "umin")]
_ADDRESSING = {"rsrc": VectorType([4], I32), "offset": I32, "soffset": I32, "aux": I32}
_FAMILIES = ("pre_gfx12", "gfx942", "gfx12", "gfx12_atomic")


@parses(_LOAD, "rocdl.raw.buffer.store", *_UPDATES, until="22")
def parse_buffer_access(parser: OpParser) -> None:
    """The one type that is written is that of the data."""
    name, operands = parser.form.name, parser.operand_list()
    parser.expect(":")
    data = parser.typed()
    groups: dict[str, Typed | Type] = dict(_ADDRESSING)
    if name == _LOAD:
        parser.add_results("res", [data])
    else:
        groups = {"vdata": data, **groups}
    if len(operands) != len(groups):
        message = f"{name} takes {len(groups)} operands, but has {len(operands)}"
        parser.fail("count-mismatch", None, message)
    for operand, (group, type_) in zip(operands, groups.items(), strict=True):
        parser.add_operands(group, [operand], [type_])


@parses_directive("rocdl.CachePolicy", since="23")
def parse_cache_policy(parser: OpParser, variable: Variable) -> None:
    """The bits as a number, or by name, as in `gfx942<sc0|nt>`."""
    start = parser.start
    policy: Attribute
    if parser.at_word() and parser.token not in ("true", "false"):
        family = parser.keyword(_FAMILIES)
        parser.expect("<")
        dialects = parser.environment.dialects
        term = dialects.attribute(f"rocdl.{family}_cache_policy")
        if not term or not term.enum:
            raise UnreadableError
        policy = make_attribute(dialects, term.name, value=enum_value(parser, term.enum))
        parser.expect(">")
    else:
        policy = IntegerAttr(integer_value(sized_integer(parser, 32, signed=False), I32), I32)
    parser.set(variable, policy, parser.since(start))


@prints_directive("rocdl.CachePolicy", since="23")
def print_cache_policy(printer: OpPrinter, variable: Variable) -> None:
    policy = printer.get(variable)
    if not isinstance(policy, IntegerAttr):
        raise UnprintableError
    printer.write(policy.value % 2**32)


@verifies_attribute("rocdl.kernel")
def rocdl_kernel_is_a_function(op: Operation, _: Context) -> Iterator[Finding]:
    return kernel_is_a_function(op, "rocdl.kernel")
