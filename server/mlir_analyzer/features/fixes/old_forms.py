"""Writes an op from an older MLIR in today's form, where more has changed than its name."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.features.lookup.terms import environment_of
from mlir_analyzer.features.lookup.visible import AliasSpeller
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.places import locate
from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import listed
from mlir_ir.model.types import DYNAMIC, UNKNOWN, MemRefType, TensorType, Type, VectorType
from mlir_ir.ods.parser.terms import TermParser
from mlir_ir.ods.retired import OPS
from mlir_ir.syntax.edits import TextEdit, narrowed

_VALUE = r"%[\w$.#-]+"
_ATTRIBUTES = r"\s*(?:\{[^{}]*\}\s*)?"


class _Old(NamedTuple):
    """`text` is what follows the op's name, without its location. `name` is the op's name today."""

    document: Document
    op: Operation
    name: str
    text: str

    def match(self, pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, self.text, re.DOTALL)

    def type(self, text: str) -> Type:
        parser = TermParser(text, environment_of(self.document, self.op))
        try:
            type_ = parser.type()
        except (ParseError, UnreadableError):
            return UNKNOWN
        return UNKNOWN if parser.token else type_

    def new_name(self, role: str) -> str:
        """Built on the result's name, which no neighbour has."""
        return f"%{role}_{self.op.names[0][1:]}" if self.op.form.result_names else f"%{role}"

    def spelt(self, type_: Type) -> str:
        return AliasSpeller(self.op)(type_)


class _New(NamedTuple):
    """What follows the name today, and the ops that must go before."""

    text: str
    before: Sequence[str] = ()


_Rewrite = Callable[[_Old], _New | None]
_REWRITES: dict[str, _Rewrite] = {}


def todays_form(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    op, source = diagnostic.subject, document.source
    if not isinstance(op, Operation) or op.form.generic or op.name not in _REWRITES:
        return
    (first, end), (start, name_end) = source.span(op.segment), locate(source, op)
    text = re.split(r"\s+loc\(", source.slice(name_end, end))[0]
    name = OPS.get(op.name, op.name)
    if new := _REWRITES[op.name](_Old(document, op, name, text)):
        head = source.slice(first, start)
        before = "".join(each + source.newline + source.indentation(first) for each in new.before)
        edit = TextEdit(first, name_end + len(text), before + head + name + new.text)
        edit = narrowed(source.slice(edit.start, edit.end), edit)
        yield QuickFix(f"Write as today's {name}", [edit], safe=True)


def _rewrites(*names: str) -> Callable[[_Rewrite], _Rewrite]:
    def register(rewrite: _Rewrite) -> _Rewrite:
        _REWRITES.update(dict.fromkeys(names, rewrite))
        return rewrite

    return register


def _typed(old: _Old) -> tuple[str, str, Type]:
    """The text up to an op's one type, that type as written, and what it is."""
    match = old.match(rf"((?:[^:\[{{]|\[[^\]]*\])*{_ATTRIBUTES}:\s*)(.*)")
    return (match[1], match[2], old.type(match[2])) if match else ("", "", UNKNOWN)


def _tensor_of(old: _Old, type_: Type) -> str | None:
    if not isinstance(type_, MemRefType):
        return None
    return old.spelt(TensorType(type_.shape if type_.ranked else None, type_.element))


@_rewrites("bufferization.to_tensor", "memref.tensor_load")
def _to_tensor(old: _Old) -> _New | None:
    tensor = _tensor_of(old, _typed(old)[2])
    return _New(f"{old.text} to {tensor}") if tensor else None


@_rewrites("bufferization.to_memref", "memref.buffer_cast")
def _to_buffer(old: _Old) -> _New:
    head, written, type_ = _typed(old)
    tensor = _tensor_of(old, type_)
    return _New(f"{head}{tensor} to {written}" if tensor else old.text)


@_rewrites("memref.tensor_store")
def _tensor_store(old: _Old) -> _New | None:
    head, written, type_ = _typed(old)
    if tensor := _tensor_of(old, type_):
        return _New(f"{head.replace(',', ' in writable', 1)}({tensor}, {written}) -> ()")
    return None


@_rewrites("tensor.expand_shape", "memref.expand_shape", "linalg.tensor_expand_shape")
def _expand_shape(old: _Old) -> _New | None:
    """A dynamic size follows from the source's, if it is the only one in its group."""
    match = old.match(rf"(\s*({_VALUE})\s*\[([\d\s,\[\]]*)\])({_ATTRIBUTES}:\s*(.*?)\s+into\b(.*))")
    if not match or not isinstance(result := old.type(match[6]), TensorType | MemRefType):
        return None
    head, source, reassociation, tail, source_type, _ = match.groups()
    dialect = old.name.partition(".")[0]
    sizes = [str(size) for size in result.shape]
    before: list[str] = []
    start = 0
    for axis, group in enumerate(re.findall(r"\[([^\]]*)\]", reassociation)):
        end = start + group.count(",") + 1
        shape = result.shape[start:end]
        if shape.count(DYNAMIC) > 1 or 0 in shape:
            return None
        if DYNAMIC in shape:
            index, size = old.new_name(f"axis{axis}"), old.new_name(f"size{axis}")
            before.append(f"{index} = arith.constant {axis} : index")
            before.append(f"{size} = {dialect}.dim {source}, {index} : {source_type}")
            if (rest := prod(each for each in shape if each != DYNAMIC)) != 1:
                whole, factor = size, old.new_name(f"factor{axis}")
                size = old.new_name(f"quotient{axis}")
                before.append(f"{factor} = arith.constant {rest} : index")
                before.append(f"{size} = arith.divui {whole}, {factor} : index")
            sizes[start + shape.index(DYNAMIC)] = size
        start = end
    return _New(f"{head} output_shape [{listed(sizes)}]{tail}", before)


@_rewrites("linalg.init_tensor")
def _init_tensor(old: _Old) -> _New | None:
    match = old.match(r"\s*\[([^\]]*)\](.*)")
    return _New(f"({listed(re.findall(_VALUE, match[1]))}){match[2]}") if match else None


@_rewrites("vector.splat")
def _splat(old: _Old) -> _New | None:
    head, written, type_ = _typed(old)
    if isinstance(type_, VectorType):
        return _New(f"{head}{old.spelt(type_.element)} to {written}")
    return None


@_rewrites("vector.extract")
def _extract(old: _Old) -> _New | None:
    head, written, type_ = _typed(old)
    position = re.search(r"\[([^\]]*)\]", head)
    if not position or not isinstance(type_, VectorType):
        return None
    count = len(re.findall(r"[^,\s][^,]*", position[1]))
    rest = VectorType(type_.shape[count:], type_.element, type_.scalable[count:])
    head = re.sub(r"(?<=\d)\s*:\s*(?:i\d+|index)(?=\s*[,\]])", "", head)
    return _New(f"{head}{old.spelt(rest if rest.shape else type_.element)} from {written}")


@_rewrites("vector.extractelement", "vector.insertelement")
def _element_access(old: _Old) -> _New | None:
    """The position could be any integer, and must now be an index."""
    head, written, type_ = _typed(old)
    match = re.fullmatch(rf"(.*?\[)\s*(?:({_VALUE})\s*:\s*(\w+)\s*)?(\].*)", head, re.DOTALL)
    if not match or not isinstance(type_, VectorType):
        return None
    position, before = match[2] or "", []
    if position and match[3] != "index":
        position = old.new_name("position")
        before.append(f"{position} = arith.index_castui {match[2]} : {match[3]} to index")
    joint = "from" if old.name == "vector.extract" else "into"
    types = f"{old.spelt(type_.element)} {joint} {written}"
    return _New(f"{match[1]}{position}{match[4]}{types}", before)


@_rewrites("vector.flat_transpose")
def _flat_transpose(old: _Old) -> _New:
    return _New(old.text.replace("->", "into"))


@_rewrites(*(name for name in OPS if "matmul_transpose" in name))
def _transposed_matmul(old: _Old) -> _New:
    batch = "b, " if "batch" in old.name else ""
    operands = ("k, m", "k, n") if old.op.name.endswith("_a") else ("m, k", "n, k")
    maps = [f"affine_map<({batch}m, n, k) -> ({batch}{each})>" for each in (*operands, "m, n")]
    return _New(f" indexing_maps = [{listed(maps)}]{old.text}")


@_rewrites("linalg.elemwise_unary", "linalg.elemwise_binary")
def _elementwise(old: _Old) -> _New | None:
    """These also cast their inputs and broadcast scalars, so all the types must be the same."""
    match = old.match(
        r"\s*\{\s*fun\s*=\s*#linalg\.(?:un|bin)ary_fn<(\w+)>\s*\}"
        r"(\s*ins\s*\([^:]*:\s*(.*?)(?:\s*,\s*\3)?\s*\)\s*outs\s*\([^:]*:\s*\3\s*\).*)"
    )
    return _New(f" kind=#linalg.elementwise_kind<{match[1]}>{match[2]}") if match else None
