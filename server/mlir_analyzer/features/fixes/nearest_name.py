"""Changes a name that is not defined to one like it that is."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from mlir_analyzer.features.fixes import QuickFix
from mlir_analyzer.features.lookup.names import Name, Owner, OwnText, name_at, scope_of
from mlir_analyzer.features.lookup.symbol_lookup import symbol_named
from mlir_analyzer.features.lookup.visible import (
    symbols_in,
    visible_aliases,
    visible_blocks,
    visible_symbols,
    visible_values,
)
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.model.attributes import SymbolRefAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import may_equal
from mlir_ir.slips import slips_of
from mlir_ir.syntax.edits import TextEdit

_MOST = 3
_LONGEST_COMPARED = 100


def nearest_names(document: Document, diagnostic: Diagnostic) -> Iterator[QuickFix]:
    name = name_at(document, diagnostic.start)
    if diagnostic.code == "undefined-symbol" and isinstance(diagnostic.subject, Owner):
        symbols = OwnText(document.source, diagnostic.subject).names("symbol")
        name = next((each for each in symbols if each.target is None), None)
    if name is None or name.target is not None:
        return
    source = document.source
    word = source.slice(*name.span)
    number = source.slice(name.span[1], name.span[1] + name.mark.reach - name.mark.end)
    # An op's uses of one name share one finding.
    mentions = [
        each.span
        for each in OwnText(source, name.owner).names(name.kind)
        if each.target is None and source.slice(*each.span) == word
    ]
    groups = (
        _closest(word, (it.removesuffix(number) for it in group if it.endswith(number)))
        for group in _candidates(name, word)
    )
    for match in [match for group in groups for match in group][:_MOST]:
        yield QuickFix(f"Change to {match}", [TextEdit(*span, match) for span in mentions])


def _candidates(name: Name, word: str) -> list[list[str]]:
    """In groups, the likelier first."""
    owner, scope, slips = name.owner, scope_of(name.owner), slips_of(word)
    if name.kind == "alias" and owner.segment:
        aliases = visible_aliases(scope.section, owner.segment, word[0], slips)
        return [[alias.name for alias in aliases]]
    if not isinstance(owner, Operation):
        return []
    if name.kind == "block":
        return [[block.label for block in visible_blocks(scope, also=slips)]]
    if name.kind == "symbol":
        *outer, last = name.mark.path
        table = symbol_named(outer, scope, owner) if outer else None
        if table:
            ops = [op for body in table.bodies for op in symbols_in(body.scope, "", slips_of(last))]
        else:
            ops = visible_symbols(scope, also=slips_of(last))
        return [[SymbolRefAttr(op.plan.symbol or "").text for op in ops]]
    values = visible_values(owner, also=slips)
    needed = [each.type for each in owner.form.operands if each.slot == name.mark.slot]
    fitting = [it.reference for it in values if all(may_equal(it.type, type_) for type_ in needed)]
    return [fitting, [it.reference for it in values if it.reference not in fitting]]


def _closest(word: str, candidates: Iterable[str]) -> list[str]:
    """The sigil is not compared, since it would make any two short names alike."""
    names = {each[1:]: None for each in candidates if len(each) < _LONGEST_COMPARED}
    slips = [each for each in names if each in slips_of(word[1:])]
    alike = get_close_matches(word[1:_LONGEST_COMPARED], names, _MOST) if not slips else []
    return [word[0] + each for each in slips or alike]
