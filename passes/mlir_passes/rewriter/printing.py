"""Prints the new ops of one place, in the spelling of the text that they replace."""

from collections.abc import Sequence
from typing import Final

from mlir_ir.model.draft import Ref, RegionDraft
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.term import Term
from mlir_ir.ods.spelling import with_aliases
from mlir_passes.rewriter.drafts import NewLabel, NewOp, NewRegion, NewValue
from mlir_passes.rewriter.liveness import Liveness
from mlir_passes.rewriter.names import Names
from mlir_passes.rewriter.templates import Templates

# The line that stands for the text of a region that stays.
KEPT: Final = "\0"


class SitePrinter:
    """Lines are indented relative to the place, whose own line has `indentation`."""

    def __init__(
        self,
        place: Operation | Block,
        names: Names,
        liveness: Liveness,
        templates: Templates,
        indentation: str,
    ) -> None:
        self._place, self._names, self._liveness = place, names, liveness
        self._templates, self._indentation = templates, indentation
        self._step = "\t" if indentation.startswith("\t") else "  "
        form = place.form
        used = form.aliases.items() if form else ()
        self._aliases = {
            term.text: name
            for name, term in used
            if term and (term.exact or isinstance(term, DenseElementsAttr))
        }
        self._location = f" {form.text[slice(*form.location)]}" if form and form.location else ""
        # The old regions that the printed ops keep, in the order of their KEPT lines.
        self.kept: list[Region] = []

    def lines(self, items: Sequence[NewOp | NewLabel]) -> list[str]:
        lines = []
        for item in items:
            if isinstance(item, NewLabel):
                lines.append(self.label(item))
            elif item in self._liveness.needed:
                lines += self._op(item).split("\n")
        return lines

    def label(self, label: NewLabel) -> str:
        arguments = ", ".join(
            self._argument(it).declared(self._spelling(it.type) or it.type.text)
            for it in label.arguments
        )
        name = self._names.renaming.label(label.label, self._place)
        return f"{name}({arguments}):" if arguments else f"{name}:"

    def _argument(self, argument: NewValue) -> Ref:
        return Ref(self._names.declared(argument, self._place), argument.type, argument.location)

    def _op(self, op: NewOp) -> str:
        names, place = self._names, self._place
        results = names.results(op, place)
        text = self._templates.printed(
            op,
            [names.of(value, place) for value in op.inputs()],
            [self._region(region) for region in op.regions],
            [names.renaming.label(label, place) for label in op.successors],
            self._spelling if self._aliases else None,
        )
        if "\n" in text and not op.regions:
            # A literal that spans lines comes with the old text's line ends and indentation.
            text = text.replace("\r\n", "\n").replace(f"\n{self._indentation}", "\n")
        head = f"{', '.join(results)} = " if results else ""
        return f"{head}{text}{self._location}"

    def _region(self, region: NewRegion) -> RegionDraft:
        arguments = [self._argument(it) for it in region.arguments]
        if not isinstance(region.contents, Region):
            lines = self.lines(region.contents)
            return RegionDraft(
                arguments, [it if it[:1] == "^" else self._step + it for it in lines]
            )
        if not region.contents.opener:
            return RegionDraft(arguments, [])
        self.kept.append(region.contents)
        return RegionDraft(arguments, [KEPT])

    def _spelling(self, term: Term) -> str | None:
        if term.text in self._aliases:
            return self._aliases[term.text]
        if isinstance(term, DenseElementsAttr):
            type_ = self._spelling(term.type)
            return type_ and f"dense<{term.literal}> : {type_}"
        # What looks like a part of the term may be inside a string.
        text = term.text if '"' in term.text else with_aliases(term.text, self._aliases)
        return text if text != term.text else None
