"""The `llvm.data_layout` string, such as "e-m:e-p:64:64-i64:64-n8:16:32:64-S128"."""

import re
from collections.abc import Iterator

from mlir_ir.findings import Finding
from mlir_ir.model.attributes import OpaqueAttr, StringAttr
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies_attribute

_N = r"\d{1,20}"
_ALIGNED = rf"(?P<abi>{_N})(?::(?P<preferred>{_N}))?"
# The kinds of part, each with the names of the numbers in it.
_PARTS = (
    r"[eE]|s.*|m:[aelmowx]",
    rf"[ifv](?P<size>{_N}):{_ALIGNED}",
    rf"a0*:{_ALIGNED}",
    rf"p[ue]*(?P<space>{_N})?(?:\([^:]+\))?:(?P<size>{_N}):"
    rf"(?P<abi>{_N})(?::(?P<preferred>{_N})(?::(?P<index>{_N}))?)?",
    rf"(?:S|F[in])(?P<abi>{_N})",
    rf"[PAG](?P<space>{_N})",
    rf"(?:ni:|n)(?P<list>{_N}(?::{_N})*)",
)


def _problem(part: str) -> str | None:
    match = next(filter(None, (re.fullmatch(kind, part, re.ASCII) for kind in _PARTS)), None)
    if match is None:
        return "is not a known specification"
    if listed := match.groupdict().get("list"):
        fits = all(0 < int(each) < 2**24 for each in listed.split(":"))
        return None if fits else "has a number that is zero or out of range"
    numbers = {name: int(digits) for name, digits in match.groupdict().items() if digits}
    size, abi = numbers.get("size", 1), numbers.get("abi", 8)
    if part[0] == "a":
        abi = abi or 8
    preferred, index = numbers.get("preferred", abi), numbers.get("index", size)
    if any(not 8 <= each < 2**16 or each.bit_count() != 1 for each in (abi, preferred)):
        return "has an alignment that is not a power of two from 8 to 32768"
    if preferred < abi:
        return "prefers less alignment than it requires"
    if not 0 < size < 2**24 or numbers.get("space", 0) >= 2**24:
        return "has a size or an address space that is out of range"
    if part.startswith(("pu", "pe")) and not numbers.get("space"):
        return "gives flags to address space 0"
    if not 0 < index <= size:
        return "has an index that is empty or wider than the pointer"
    return "must align i8 to 8" if (part[0], size) == ("i", 8) and abi != 8 else None


@verifies_attribute("llvm.data_layout")
def layout_is_well_formed(op: Operation, _: Context) -> Iterator[Finding]:
    layout, at = op.form.attributes["llvm.data_layout"], op.form.at("llvm.data_layout")
    if not isinstance(layout, StringAttr):
        if not isinstance(layout, OpaqueAttr):
            yield Finding("invalid-attribute", at, f"a data layout is a string, not {layout}")
        return
    for part in layout.value.split("-") if layout.value else ():
        if problem := _problem(part):
            yield Finding("invalid-layout", at, f"{StringAttr(part)} in the data layout {problem}")
            return
