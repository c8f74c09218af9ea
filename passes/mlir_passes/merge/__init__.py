"""Merges what an opt tool's passes did into the user's text. It knows no dialect.

The tool prints the text without and with the passes, and each op with the place that it came from.
"""

from collections.abc import Sequence

from mlir_ir.findings import Span
from mlir_ir.syntax.edits import TextEdit
from mlir_passes.merge.aliases import MergedAliases
from mlir_passes.merge.emission import Emission
from mlir_passes.merge.focus import graft
from mlir_passes.merge.inheritance import inherit_values
from mlir_passes.merge.layout import Typesetter
from mlir_passes.merge.lineage import Lineage
from mlir_passes.merge.naming import Naming
from mlir_passes.merge.outline import MergeError, Op
from mlir_passes.merge.printed import Printed, ToolAliases, newer_metadata
from mlir_passes.merge.reading import Reading
from mlir_passes.merge.values import Definitions
from mlir_passes.merge.written import Lines, WrittenText


class Merge:
    """`probed` is the tool's print of `aliases.probe`. Raises MergeError."""

    def __init__(
        self, written: WrittenText, lines: Lines, before: str, after: str, probed: str
    ) -> None:
        self._written, self._lines, self._aliases = written, lines, ToolAliases()
        self._before, self._after = self._read(before), self._read(after)
        self._probed = self._read(probed)

    def _read(self, text: str) -> Printed:
        return Printed(text, self._lines, self._aliases)

    def narrow(self, spans: Sequence[Span], with_modules: bool) -> str:
        """Keeps only the changes to the functions in `spans`. Gives the text that this leaves."""
        narrowed = self._read(self._before.text)
        graft(narrowed, self._after, spans, with_modules)
        self._after = narrowed
        return narrowed.plain()

    def edits(self, distrust: bool = False) -> list[TextEdit]:
        """With `distrust`, a changed op has the tool's spelling, and none of the user's aliases."""
        reading, lineage = self._named()
        probed = None if distrust else self._probed
        aliases = MergedAliases(self._written, probed, self._before, self._aliases)
        metadata = newer_metadata(self._before, self._after)
        lines = Emission(reading, lineage, aliases, distrust).lines(metadata)
        return list(Typesetter(self._written, lines).edits())

    def values(self) -> Definitions:
        """Those after the passes, each named as it would be in the user's text."""
        return self._named()[1].after

    def _named(self) -> tuple[Reading, Lineage]:
        roots = self._roots()
        before, after = Definitions(self._before, roots[0]), Definitions(self._after, roots[1])
        reading = Reading(self._written, before)
        lineage = Lineage(before, after)
        inherit_values(lineage)
        Naming(reading, lineage).name_all()
        return reading, lineage

    def _roots(self) -> tuple[Op, Op]:
        """Below the module that the tool puts around the text, unless the passes need it."""
        before, after = self._before.root, self._after.root
        old, new = before.children(), after.children()
        if len(old) != 1 or len(new) != 1 or not old[0].regions:
            raise MergeError("the tool did not print one module")
        if self._before.origins[old[0]]:
            return before, after
        inside = [op.name for op in new[0].children()]
        is_plain = [it.text for it in old[0].parts] == [it.text for it in new[0].parts]
        # A lone module would be taken for the outermost one.
        return old[0], new[0] if is_plain and inside != ["builtin.module"] else after
