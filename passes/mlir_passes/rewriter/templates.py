"""Prints each distinct shape of op once; ops that differ only in their names share the text."""

import re

from mlir_ir.model.draft import Draft, Ref, RegionDraft
from mlir_ir.model.term import Term
from mlir_ir.ods.printer import Speller, print_op
from mlir_passes.rewriter.drafts import NewOp
from mlir_passes.rewriter.releases import Syntax, Syntaxes

# No attribute holds this character, since strings are printed with it escaped.
_SLOT = re.compile("%\1([0-9]+)")


class _Shape:
    """Its texts are for `str.format`, and there is one for each way of spelling its terms."""

    def __init__(self, draft: Draft, syntax: Syntax) -> None:
        self.syntax = syntax
        self._draft = draft
        # The terms that the printer shows, which are all that a speller is asked about.
        self._terms: list[Term] = []
        self._plain = "" if draft.regions else self._printed(self._terms.append)
        self._spelt: dict[tuple[str | None, ...], str] = {}

    def text(self, speller: Speller | None) -> str:
        if speller is None:
            return self._plain
        spellings = tuple([speller(term) for term in self._terms])
        if not any(spellings):
            return self._plain
        if spellings not in self._spelt:
            self._spelt[spellings] = self._printed(speller)
        return self._spelt[spellings]

    def _printed(self, speller: Speller) -> str:
        text = print_op(self._draft, self.syntax.dialects, (), self.syntax.generic, speller)
        return _SLOT.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))


class Templates:
    def __init__(self, syntaxes: Syntaxes) -> None:
        self._syntaxes = syntaxes
        self._shapes: dict[tuple[object, ...], _Shape] = {}

    def printed(
        self,
        op: NewOp,
        uses: list[str],
        regions: list[RegionDraft],
        successors: list[str],
        speller: Speller | None,
    ) -> str:
        """An op's text after its results. `uses` are the names of its inputs."""
        # Some syntax shows a repeated operand once, so the shape says which are the same.
        slots: dict[str, int] = {}
        key: list[object] = [op.kind(), len(regions), len(successors), *successors]
        at = 0
        for group, values in op.operands.items():
            for value in values:
                key.append(group)
                key.append(slots.setdefault(uses[at], len(slots)))
                key.append(value.type.text)
                at += 1
        shape = self._shapes.get(tuple(key))
        if shape is None:
            syntax = self._syntaxes.of(_draft(op, uses, regions, successors))
            blanks = [f"%\1{slots[name]}" for name in uses]
            shape = _Shape(_draft(op, blanks, regions, successors), syntax)
            self._shapes[tuple(key)] = shape
        if not regions:
            return shape.text(speller).format(*slots)
        draft = _draft(op, uses, regions, successors)
        return print_op(draft, shape.syntax.dialects, (), shape.syntax.generic, speller)


def _draft(op: NewOp, uses: list[str], regions: list[RegionDraft], successors: list[str]) -> Draft:
    names = iter(uses)
    operands = {
        group: [Ref(next(names), value.type) for value in values]
        for group, values in op.operands.items()
    }
    results = [result.type for result in op.results]
    return Draft(op.name, operands, results, op.attributes, regions, successors)
