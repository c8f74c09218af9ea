"""`#sdy.op_sharding_rule`, which names the factors that an op's dimensions are made of."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import shape_of
from mlir_ir.ods.hooks import Context, parses_attribute, verifies_attribute
from mlir_ir.syntax.cursor import Cursor

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_NAME, _ATTRIBUTE = "sdy.op_sharding_rule", "sdy.sharding_rule"
_FACTOR = re.compile(r"z_[1-9]\d*|[i-z]")
_KINDS = ("reduction", "need_replication", "permutation", "blocked_propagation")
# The factors of each dimension of one tensor.
Mapping = list[list[str]]


def _dimension(parser: Cursor) -> list[str]:
    factors = _FACTOR.findall(parser.token)
    if "".join(factors) != parser.token and parser.token != "*":
        parser.expected("factors from `i` to `z`, or `z_1` and on")
    parser.advance()
    return factors


def _mappings(parser: Cursor) -> list[Mapping]:
    return parser.delimited("()", lambda: parser.delimited("[]", lambda: _dimension(parser)))


def _size(parser: Cursor) -> tuple[str, int]:
    name = parser.word("a factor")
    parser.expect("=")
    return name, parse_int64(parser)


@parses_attribute(_NAME)
def parse_rule(parser: TermParser) -> DialectAttr:
    start = parser.start
    parser.expect("<")
    operands = _mappings(parser)
    parser.expect("->")
    params: dict[str, object] = {"operands": operands, "results": _mappings(parser)}
    sizes = parser.delimited("{}", lambda: _size(parser)) if parser.token == "{" else ()
    params["sizes"] = dict(sizes)
    while parser.at_word():
        kind = parser.keyword([each for each in _KINDS if each not in params])
        parser.expect("=")
        params[kind] = parser.delimited("{}", parser.word)
    if parser.accept(","):
        parser.expect("custom")
    parser.expect(">")
    attribute = DialectAttr(_NAME, f"#{_NAME}{parser.text[start : parser.last_end]}", params)
    attribute.exact = False  # It is spelt as it was written.
    return attribute


def _faults(
    noun: str, values: Sequence[Typed], mappings: Sequence[Mapping], sizes: dict[str, int]
) -> Iterator[str]:
    if len(values) != len(mappings):
        yield f"maps {counted(len(mappings), noun)}, but the op has {len(values)}"
    for value, mapping in zip(values, mappings, strict=True):
        if value.type.exact and len(mapping) != len(shape_of(value.type)):
            yield f"maps {counted(len(mapping), 'dimension')} of {value.type}"
        factors = [factor for dimension in mapping for factor in dimension]
        for index, factor in enumerate(factors):
            if factor not in sizes:
                yield f"gives no size to the factor {factor}"
            if factor in factors[:index]:
                yield f"uses the factor {factor} twice in one {noun}"


@verifies_attribute(_ATTRIBUTE)
@first_fault
def rule_maps_every_dimension(op: Operation, _: Context) -> Findings:
    form, rule = op.form, op.form.attr(_ATTRIBUTE, DialectAttr)
    if rule is None or rule.name != _NAME:
        return
    for noun, values in ("operand", form.operands), ("result", form.results):
        for fault in _faults(noun, values, rule.params[f"{noun}s"], rule.params["sizes"]):
            yield Finding("invalid-attribute", form.at(_ATTRIBUTE), f"this rule {fault}")
