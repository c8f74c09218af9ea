"""The dialect's attributes that need more than their tables say."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.attributes import (
    Attribute,
    DialectAttr,
    DistinctAttr,
    OpaqueAttr,
    StringAttr,
    quoted,
)
from mlir_ir.model.term import listed
from mlir_ir.model.types import UNKNOWN, IntegerType
from mlir_ir.ods.hooks import parses_attribute, verifies_term

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser


def may_be(attribute: Attribute, name: str) -> bool:
    """Whether an attribute is the dialect attribute `name`, or has no known name."""
    if isinstance(attribute, (DialectAttr, OpaqueAttr)):
        return attribute.name in (name, "")
    return False


@parses_attribute("llvm.constant_range")
def parse_range(parser: TermParser) -> Attribute:
    parser.expect("<")
    start = parser.start
    if (type_ := parser.type()) is UNKNOWN:
        raise UnreadableError
    if not isinstance(type_, IntegerType):
        parser.fail("invalid-type", parser.since(start), f"a range is of integers, not {type_}")
    parser.expect(",")
    lower = parser.integer()
    parser.expect(",")
    upper = parser.integer()
    parser.expect(">")
    text = f"#llvm.constant_range<i{type_.width}, {lower}, {upper}>"
    params = {"width": type_.width, "lower": lower, "upper": upper}
    return DialectAttr("llvm.constant_range", text, params)


@parses_attribute("llvm.tbaa_type_desc")
def parse_type_descriptor(parser: TermParser) -> Attribute:
    def members() -> list[Attribute]:
        parser.expect("{")
        found = parser.separated(lambda: parser.stripped_attribute("llvm.tbaa_member"))
        parser.expect("}")
        return found

    readers: dict[str, Callable[[], Any]] = {"id": parser.string, "members": members}
    params: dict[str, Any] = {}
    for separator in "<,":
        parser.expect(separator)
        name = parser.keyword(readers)
        parser.expect("=")
        params[name] = readers.pop(name)()
    parser.expect(">")
    body = f"id = {quoted(params['id'])}, members = {{{listed(params['members'])}}}"
    return DialectAttr("llvm.tbaa_type_desc", f"#llvm.tbaa_type_desc<{body}>", params)


@verifies_term("#llvm.alias_scope")
def scope_is_named_or_distinct(scope: DialectAttr) -> Iterator[Finding]:
    identity = scope.params["id"]
    if not isinstance(identity, (StringAttr, DistinctAttr, OpaqueAttr)):
        message = f"a scope's id is a string or a distinct attribute, not {identity}"
        yield Finding("invalid-attribute", None, message)


@verifies_term("#llvm.target_features")
def features_are_signed_and_single(attribute: DialectAttr) -> Iterator[Finding]:
    for feature in attribute.params["features"] or ():
        if not isinstance(feature, StringAttr):
            continue
        if not feature.value.startswith(("+", "-")) or "," in feature.value:
            message = f'{feature} must be one feature with its sign, such as "+sse2"'
            yield Finding("invalid-attribute", None, message)
