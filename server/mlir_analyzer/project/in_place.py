"""Applies passes to a text through the opt tool, which also checks the merged result."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import product

from mlir_analyzer.project import pipelines
from mlir_analyzer.project.opt import Opt, OptError, on_thread
from mlir_analyzer.project.pipelines import RejectedError
from mlir_ir.analysis.nesting import sections
from mlir_ir.findings import Span
from mlir_ir.syntax.edits import TextEdit, applied
from mlir_ir.syntax.source import Source
from mlir_passes.merge import Merge
from mlir_passes.merge.aliases import probe
from mlir_passes.merge.outline import MergeError
from mlir_passes.merge.written import Lines, WrittenText, comments, for_tool

_LOCATED = "--mlir-print-debuginfo"
_GENERIC = "--mlir-print-op-generic"


class PassError(OptError):
    """The passes could not be applied.

    Unless the tool blames the text at `offset`, that is just the start of the function or section.
    """

    def __init__(self, message: str, offset: int, is_blamed: bool) -> None:
        super().__init__(message)
        self.offset, self.is_blamed = offset, is_blamed


def sections_of(text: str, marker: str | None) -> list[Span]:
    """The stretches that the tool takes one at a time. A marker must start its line."""
    if marker == pipelines.SECTION_MARKER and marker in text:
        source = Source(text)
        cuts = [source.span(it) for it, _ in sections(list(source.segments())) if it]
    else:
        found = re.finditer(rf"(?<=[\r\n]){re.escape(marker)}", text) if marker else ()
        cuts = [it.span() for it in found]
    starts = [int(text.startswith("\ufeff")), *(end for _, end in cuts)]
    return list(zip(starts, [*(start for start, _ in cuts), len(text)], strict=True))


def apply_passes(
    opt: Opt, flags: Sequence[str], text: str, spans: Sequence[Span], functions: Sequence[Span] = ()
) -> list[TextEdit]:
    """The edits to the sections in `spans`, or only to the `functions` in them.

    Raises PassError.
    """
    edits: list[TextEdit] = []
    line = done = 0
    for start, end in spans:
        line, done = line + len(re.findall(r"\r\n?|\n", text[done:start])), start
        inside = [(a - start, b - start) for a, b in functions if start <= a < end]
        if functions and not inside:
            continue
        section = _SectionRun(opt, flags, text[start:end], line, inside)
        try:
            edits += [TextEdit(start + a, start + b, new) for a, b, new in section.edits()]
        except (OptError, MergeError) as error:
            blamed = section.blamed(error)
            offset = start + (section.first_code() if blamed is None else blamed)
            raise PassError(str(error), offset, blamed is not None) from error
    return edits


class _SectionRun:
    def __init__(
        self, opt: Opt, flags: Sequence[str], text: str, first_line: int, functions: list[Span]
    ) -> None:
        self._opt, self._flags, self._text, self._functions = opt, flags, text, functions
        self._first_line, self._lines = first_line, Lines(text, first_line)

    def blamed(self, error: Exception) -> int | None:
        place = error.place if isinstance(error, RejectedError) else None
        offset = self._lines.offset(*place) if place else None
        return None if offset is None else min(offset, len(self._text))

    def first_code(self) -> int:
        code = re.search(r"^[ \t]*+(?!//)(?=\S)", self._text, re.MULTILINE)
        if self._functions:
            return self._functions[0][0]
        return code.end() if code else 0

    def _run(self, text: str, flags: Sequence[str] = (), printing: Sequence[str] = ()) -> str:
        text = "\n" * self._first_line + for_tool(text)
        return pipelines.transformed(self._opt, flags, text, printing)

    def edits(self) -> list[TextEdit]:
        try:
            written = WrittenText(self._text)
        except MergeError:
            # The tool says better what is wrong, and where.
            self._run(self._text)
            raise
        if not written.ops:
            return []
        form = [_GENERIC] if written.is_generic() else []
        with_passes = on_thread(lambda: self._run(written.hidden, self._flags, [_LOCATED, *form]))
        before = self._run(written.hidden, (), [_LOCATED, *form])
        after = with_passes.result()
        if any("strip-debuginfo" in flag for flag in self._flags):
            # Other passes lose locations by the way, and the user's are kept. This one means to.
            written.drop_locations(self._functions or [(0, len(self._text))])
        if before == after:
            return []
        whole = on_thread(lambda: self._run(self._text, self._flags, form))
        aliases = probe(written)
        probed = self._run(aliases) if aliases else ""
        reason = "it would print other IR"
        for merge, wanted, distrust in self._attempts(written, before, after, whole, probed, form):
            edits = merge.edits(distrust)
            merged = applied(self._text, edits)
            if Counter(comments(self._text)) - Counter(comments(merged)):
                reason = "a comment would be lost"
                continue
            try:
                printed = self._run(merged, (), form)
                # Some ops print otherwise once they have been read back.
                if printed == wanted or printed == self._run(wanted, (), form):
                    return edits
            except RejectedError as error:
                reason = str(error)
        raise MergeError(f"the result of the passes cannot be merged into this text: {reason}")

    def _attempts(
        self,
        written: WrittenText,
        before: str,
        after: str,
        whole: Future[str],
        probed: str,
        form: list[str],
    ) -> Iterator[tuple[Merge, str, bool]]:
        """Each merge with what the tool must print for it, from the most faithful one on.

        A pass that reads locations gives other IR once they are hidden, so the last resort is its
        print of the text as it is.
        """
        for is_last_resort, distrust in product((False, True), repeat=2):
            result = whole.result() if is_last_resort else after
            make = partial(Merge, written, self._lines, before, result, probed)
            merge, wanted = self._narrowed(make, form) if self._functions else (make(), None)
            printed = whole.result()
            yield merge, printed if wanted is None else wanted, distrust

    def _narrowed(self, make: Callable[[], Merge], form: list[str]) -> tuple[Merge, str]:
        """The modules around the functions change too, if the functions need that."""
        reason = ""
        for with_modules in (False, True):
            merge = make()
            try:
                return merge, self._run(merge.narrow(self._functions, with_modules), (), form)
            except RejectedError as error:
                reason = str(error)
        raise MergeError(f"these passes cannot change the function alone, since then {reason}")
