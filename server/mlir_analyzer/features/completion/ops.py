"""The names of ops and dialects."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from mlir_analyzer.features.completion.items import Item
from mlir_analyzer.features.prose.xegpu_glossary import OPS
from mlir_analyzer.features.syntax.templates import (
    escaped,
    has_custom_syntax,
    snippet,
    synopsis,
    template_of,
)
from mlir_ir.analysis.document import Document
from mlir_ir.model.operation import Operation
from mlir_ir.ods.registry import Dialects

_COMMON = ("func", "arith", "scf")
_NEIGHBOURS = 200
_MOST_UNQUALIFIED = 200


def op_items(document: Document, start: int, word: str) -> Iterator[Item]:
    """Until a dialect is named, the ops are those of the dialects that are in use nearby."""
    source, dialects = document.source, document.dialects
    end = start + len(word)
    quoted = source.slice(max(start - 1, 0), start) == '"'
    following = source.slice(end, end + 80).splitlines() or [""]
    # An op that has its operands already needs only its name.
    bare = quoted or following[0].partition("//")[0].strip(" \t}") != ""
    dialect, dot, _ = word.partition(".")
    if dot:
        yield from (_op_item(dialects, name, name, bare) for name in dialects.op_names(dialect))
        return
    block = document.block_at(start)
    for default in (block.region.scope.manner.dialect if block else "", "builtin"):
        # Only these are written without their dialect in practice.
        for name in dialects.op_names(default) if default in ("func", "builtin") else ():
            if not quoted and name != "func.func":
                yield _op_item(dialects, name, name.partition(".")[2], bare)
    nearby = dict.fromkeys((*_dialects_near(document, start), *_COMMON))
    names = (name for each in nearby for name in dialects.op_names(each) if word in name)
    for name in dict.fromkeys((*nearby, *sorted(dialects.names()))):
        if dialects.knows(name):
            yield Item(name, "dialect", "dialect", text=f"{name}.")
    for name in islice(names, _MOST_UNQUALIFIED):
        yield _op_item(dialects, name, name, bare)


def _dialects_near(document: Document, offset: int) -> Iterator[str]:
    source, dialects = document.source, document.dialects
    if segment := source.segment_at(offset):
        for each in islice(source.backwards(segment), _NEIGHBOURS):
            if isinstance(each.owner, Operation) and each.owner.form.definition:
                yield each.owner.name.partition(".")[0]
    yield from filter(dialects.is_imported, sorted(dialects.names()))


@lru_cache(maxsize=4096)
def _op_item(dialects: Dialects, full_name: str, label: str, bare: bool) -> Item:
    definition = dialects.op(full_name)
    assert definition
    name = label if bare or has_custom_syntax(definition) else f'"{definition.name}"'
    detail = synopsis(name, template_of(definition) or ())[0]
    summary = definition.source.summary if definition.source else ""
    about = OPS.get(definition.name, "") if definition.hooks else ""
    text = "" if bare else escaped(name) + snippet(definition)
    return Item(label, "op", summary or detail, about, name, text)
