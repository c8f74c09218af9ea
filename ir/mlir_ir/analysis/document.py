"""A text and its analysis, kept equal to a fresh analysis through any series of edits."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import TypeVar

from mlir_ir.analysis.budget import LimitError
from mlir_ir.analysis.diagnostics import Diagnostic, collect, faults_once
from mlir_ir.analysis.expectations import apply_expectations
from mlir_ir.analysis.first_analysis import FirstAnalysis
from mlir_ir.analysis.nesting import Unit, unit_of
from mlir_ir.analysis.pairing import Pairing
from mlir_ir.analysis.places import extent
from mlir_ir.analysis.plans import Plans
from mlir_ir.analysis.program import Program
from mlir_ir.analysis.sharing import Cores, worth_reading
from mlir_ir.analysis.updates import block_after, update
from mlir_ir.faults import NotYetError
from mlir_ir.findings import Span
from mlir_ir.model.operation import Block, Operation
from mlir_ir.model.section import Section
from mlir_ir.ods.registry import Dialects, bundled
from mlir_ir.syntax.edits import TextEdit, applied, narrowed
from mlir_ir.syntax.source import Source

T = TypeVar("T")


@cache
def _bundled_plans() -> Plans:
    return Plans(bundled())


class Document:
    """Analysis happens when a result is first asked for, or earlier through `work`.

    Offsets count code points; `source` converts them to lines and columns. With more `cores`, the
    diagnostics of a long text come sooner, but any other question has more left to read.
    """

    _refusal: Diagnostic | None
    _diagnostics: list[Diagnostic] | None
    _pending: Iterator[None] | None
    _loading: Iterator[None] | None

    def __init__(self, text: str, plans: Plans | None = None, cores: Cores | None = None) -> None:
        self._cores = cores
        self._source = Source("")
        self._loading = self._source.load(text)
        self.plans = plans or _bundled_plans()
        # The function that a question is confined to, while it is being asked ahead.
        self._confined: Span | None = None
        self._restart()

    @property
    def source(self) -> Source:
        while self._loading:
            self.work()
        return self._source

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def dialects(self) -> Dialects:
        """Those of the preferred release among the ones that the text fits."""
        dialects = self.plans.dialects
        fitting = self._program.fit.candidates() if self._confined else self._checked().releases()
        return dialects.of(next(iter(fitting), dialects.release))

    @property
    def can_ask_ahead(self) -> bool:
        return self._first.can_read_ahead

    def ask_ahead(self, offset: int, question: Callable[[], T]) -> T | None:
        """Answers from the function at an offset alone, before the rest is analysed.

        Returns None if the question needs more. `dialects` then goes by the ops read so far.
        """
        segment = self.source.segment_at(offset) if self.can_ask_ahead else None
        unit = unit_of(segment) if segment else None
        try:
            function = self._first.read_ahead(unit) if isinstance(unit, Unit) else None
            self._confined = extent(self.source, function) if function else None
            return question() if function else None
        except LimitError:
            self._restart()
        except NotYetError:
            pass
        finally:
            self._confined = None
        return None

    def survey(self) -> Iterator[None]:
        """Does in short steps the reading that `releases` needs. An edit ends them early."""
        program = self._finished()
        for release in program.fit.candidates():
            yield from program.survey(release)

    def releases(self) -> list[str]:
        """The releases that accept every op, the preferred one first."""
        return list(self._finished().releases())

    def rejected_by_first(self) -> Collection[Operation]:
        """The ops that only a release other than the analysis's own accepts, in no order."""
        return self._finished().fit.rejected[self.plans.dialects.accepted[0]]

    @property
    def sections(self) -> list[Section]:
        return self._finished().sections

    @property
    def pairing(self) -> Pairing:
        return self._finished().pairing

    def edit(self, start: int, end: int, text: str) -> None:
        if self._program.ledger.unread and not self._pending:
            self._finished()
        change = self.source.edit(start, end, text)
        self._diagnostics = None
        updated = False
        try:
            if not self._pending and not self._refusal:
                updated = update(self._program, self.source, change)
        finally:
            # Even after a fault, the analysis must be that of the text.
            if not updated:
                self._restart()

    def replace(self, text: str) -> None:
        """Takes a whole new text, as an edit of the part that differs."""
        self.edit(*narrowed(self.text, TextEdit(0, len(self.source), text)))

    def work(self) -> bool:
        """Does a few milliseconds of the outstanding analysis. Returns whether any is left."""
        if self._loading:
            if next(self._loading, self) is self:
                self._loading = None
        elif self._pending and next(self._pending, self) is self:
            self._pending = None
        return self._pending is not None

    def diagnostics(self) -> list[Diagnostic]:
        """The findings, in the order of the text."""
        program = self._checked()
        if self._diagnostics is None:
            found = [self._refusal] if self._refusal else list(collect(program, self.source))
            found.sort(key=lambda each: each[:5])
            self._diagnostics = apply_expectations(self.source, self.dialects, faults_once(found))
        return self._diagnostics

    def diagnostics_after(self, edits: Sequence[TextEdit]) -> list[Diagnostic]:
        """What edits would lead to. The text ends as it was, but ops may be new objects."""
        start, end = edits[0].start, edits[-1].end
        if (end - start) * 4 > len(self.source):
            return Document(applied(self.text, edits), self.plans).diagnostics()
        old = self.source.slice(start, end)
        new = applied(old, edits, start)
        self.edit(start, end, new)
        diagnostics = self.diagnostics()
        self.edit(start, start + len(new), old)
        return diagnostics

    def ops_mentioning(self, words: Sequence[str], start: int, end: int) -> Iterator[Operation]:
        """The ops that start in `start:end`, less most of those that have none of the words."""
        if self.sections:
            for segment in self.source.near(words, start, end):
                if isinstance(segment.owner, Operation):
                    yield segment.owner

    def unused(self) -> Collection[Operation]:
        """The ops that have no effect and whose results nothing uses, in no order."""
        return self._finished().ledger.unused

    def faulty(self) -> set[object]:
        """The ops and blocks with an error, even one that is not shown, and the ops around them."""
        faulty: set[object] = set()
        for unit, findings in self._finished().ledger.findings.items():
            if errors := [each for each in findings if each.severity == "error"]:
                op = unit if isinstance(unit, Operation) else unit.region.parent
                faulty.update((unit, *(each.owner for each in errors)))
                faulty.update((op, *op.ancestors()) if op else ())
        return faulty

    def walk(self) -> Iterator[Operation]:
        for section in self.sections:
            yield from section.region.walk()

    def owner_at(self, offset: int) -> object:
        """The op, block or alias whose own text holds or ends at `offset`, or None."""
        if not (self._confined and self._confined[0] <= offset <= self._confined[1]):
            self._finished()
        segment = self.source.segment_at(offset)
        if self._refusal or not segment or offset > self.source.span(segment)[1]:
            return None
        return unit_of(segment)

    def block_at(self, offset: int) -> Block | None:
        """The block that holds the op at `offset`, or would hold one typed there."""
        owner = self.owner_at(offset)
        segment = self.source.segment_at(offset)
        if self._refusal:
            return None
        if isinstance(owner, Operation) and segment and offset < self.source.span(segment)[1]:
            return owner.block
        return block_after(self._program, self.source, segment)

    def _restart(self) -> None:
        self._start_afresh()
        # A token that changes whenever the analysis is discarded and begun again.
        self.build = object()
        self._refusal = self._diagnostics = None
        self._pending = self._steps()

    def _start_afresh(self) -> None:
        self._program = Program(self.plans)
        self._first = FirstAnalysis(self._program, self._source)

    def _steps(self) -> Iterator[None]:
        first, cores = self._first, self._cores
        self._cores = None
        try:
            yield from first.outline()
            yield from first.analyse(worth_reading(first, cores) if cores else first.functions)
        except LimitError as error:
            self._start_afresh()
            # Where a limit is passed depends on the order of reading.
            if first.is_out_of_order:
                yield from self._steps()
                return
            end = self.source.span(error.segment)[1]
            message = f"{error}, so this file is not checked"
            self._refusal = Diagnostic(end - 1, end, "error", "limit-exceeded", message)
            for segment in self.source.segments():
                segment.owner = None

    def _checked(self) -> Program:
        """All its findings are known, but functions that have none may be unread."""
        if self._confined:
            raise NotYetError
        while self.work():
            pass
        return self._program

    def _finished(self) -> Program:
        if self._checked().ledger.unread:
            self._pending = self._first.analyse(self._first.functions)
        return self._checked()
