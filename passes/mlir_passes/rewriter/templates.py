"""Prints each distinct shape of op once; ops that differ only in their names share the text."""

import re
from collections.abc import Sequence

from mlir_ir.model.draft import Draft, Ref
from mlir_ir.ods.printer import Speller, print_op
from mlir_ir.ods.registry import Dialects
from mlir_passes.rewriter.releases import Syntax, syntax_for

# No attribute holds this character, since strings are printed with it escaped.
_SLOT = re.compile("%\1([0-9]+)")


class Templates:
    """Ops are for the release of `dialects`, and for the `others` too where that can be."""

    def __init__(self, dialects: Dialects, others: Sequence[str]) -> None:
        self._dialects, self._others = dialects, others
        self._syntaxes: dict[object, Syntax] = {}
        self._texts: dict[object, str] = {}

    def printed(self, draft: Draft, results: Sequence[str], speller: Speller | None) -> str:
        """As `print_op`."""
        # Some syntax shows a repeated operand once, so the shape says which are the same.
        slots: dict[str, int] = {}
        uses = [
            (group, slots.setdefault(ref.name, len(slots)), ref.type.text)
            for group, refs in draft.operands.items()
            for ref in refs
        ]
        attributes = [(name, value.text) for name, value in draft.attributes.items()]
        types = [type_.text for type_ in draft.results]
        shape = (draft.name, *uses, *types, *attributes, tuple(draft.successors))
        if shape not in self._syntaxes:
            self._syntaxes[shape] = syntax_for(draft, self._dialects, self._others)
        syntax = self._syntaxes[shape]
        if speller or draft.regions:
            return print_op(draft, syntax.dialects, results, syntax.generic, speller)
        if shape not in self._texts:
            self._texts[shape] = self._template(draft, syntax, slots)
        text = self._texts[shape].format(*slots)
        return f"{', '.join(results)} = {text}" if results else text

    def _template(self, draft: Draft, syntax: Syntax, slots: dict[str, int]) -> str:
        blanks = {
            group: [Ref(f"%\1{slots[ref.name]}", ref.type) for ref in refs]
            for group, refs in draft.operands.items()
        }
        text = print_op(draft._replace(operands=blanks), syntax.dialects, generic=syntax.generic)
        return _SLOT.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))
