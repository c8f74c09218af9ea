"""The limits on a whole text, which keep a short one from taking much time or memory."""

from collections.abc import Iterable, Mapping

from mlir_ir.limits import LONG_ALIAS, MAX_FILE_EXPANSION, MAX_FILE_PACKED_RESULTS
from mlir_ir.model.form import Form
from mlir_ir.model.term import Term
from mlir_ir.syntax.segments import Segment


class LimitError(Exception):
    """The text passes a limit at this segment, so that none of it is checked."""

    def __init__(self, segment: Segment, message: str) -> None:
        super().__init__(message)
        self.segment = segment


class Budget:
    """An edit gives nothing back, so only a fresh analysis can tell that a text is refused."""

    __slots__ = ("_characters", "_results", "has_long_alias")

    def __init__(self) -> None:
        self._characters = self._results = 0
        self.has_long_alias = False

    @property
    def is_untouched(self) -> bool:
        return not self._characters and not self._results

    def read_alias(self, segment: Segment, value: Term, uses: Mapping[str, Term | None]) -> None:
        if len(value.text) > LONG_ALIAS:
            self.has_long_alias = True
            self._expand(segment, [value], uses, segment.end - segment.start)

    def read_form(self, segment: Segment, form: Form) -> None:
        terms: list[Term] = list(form.attributes.values())
        terms += [each.type for each in form.operands]
        terms += [each.type for each in form.results]
        terms += [each.type for region in form.regions for each in region.arguments]
        self._expand(segment, terms, form.aliases, len(form.text))

    def unpack(self, segment: Segment, results: int) -> None:
        """For an op with more results than it has characters."""
        self._results += results
        if self._results > MAX_FILE_PACKED_RESULTS:
            limit = f"{MAX_FILE_PACKED_RESULTS:,} results in one file"
            raise LimitError(segment, f"large packs such as %r:1000 may have at most {limit}")

    def _expand(
        self, segment: Segment, terms: Iterable[Term], uses: Mapping[str, Term | None], written: int
    ) -> None:
        """An alias that is used whole is shared. One inside another term is copied."""
        shared = {id(each) for each in uses.values() if each and len(each.text) > LONG_ALIAS}
        if shared:
            copied = sum(len(each.text) for each in terms if id(each) not in shared)
            self._characters += max(copied - written, 0)
        if self._characters > MAX_FILE_EXPANSION:
            limit = f"{MAX_FILE_EXPANSION:,} characters in one file"
            raise LimitError(segment, f"aliases may expand to at most {limit}")
