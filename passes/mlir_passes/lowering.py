"""What a lowering is, and the one way in which any of them is run."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.expectations import own_message
from mlir_ir.analysis.places import extent
from mlir_ir.findings import Span
from mlir_ir.model.operation import Operation
from mlir_ir.syntax.edits import TextEdit, applied, composed, narrowed, offset_before
from mlir_passes.rewriter import emission
from mlir_passes.rewriter.dataflow import in_text_order
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.short_forms import short_forms

Tile = tuple[int, ...]
# Each trial analyses the edited text, so the search for ops that spoil a result is bounded.
_MOST_TRIALS = 64

# A trial runs on moves of the cursor, so a scope with more ops is not tried whole.
_OPS_TRIED = 100
# Nor is a longer text analysed a second time.
_CHARACTERS_REREAD = 50_000


class Options(NamedTuple):
    # The tile for ops whose layout has no `inst_data`.
    tile: Tile | None = None
    # Whether an edit leaves out what it would only write again. The new text is the same.
    narrow: bool = True


class Lowering(NamedTuple):
    """All but `run` are called on every move of the cursor, so they must be cheap."""

    name: str
    # Text that each op it handles contains, such as "arith.". It makes searching a file quick.
    marks: Sequence[str]
    # Whether an op is one to lower, or to leave with a reason.
    handles: Callable[[Operation], bool]
    # Lowers the given ops, which are sound and in text order, and whatever must change with them.
    run: Callable[[Rewriter, Sequence[Operation], Options], None]
    # The op that can only be lowered whole, if this one is inside such an op or is one.
    unit: Callable[[Operation], Operation | None] = lambda op: None
    # The tiles to offer for an op that says nothing of its own.
    tiles: Callable[[Operation], Sequence[Tile]] = lambda op: ()
    # Whether an op that it handles is worth offering: one that is done may still take a tile.
    due: Callable[[Operation], bool] = lambda op: True
    # The start of the names of its ops, if the short form of a linalg op can hold one of them.
    prefix: str = ""
    # Whether `run` would change anything, where that is cheaper to tell. It notes the ops left.
    would_change: Callable[[Rewriter, Sequence[Operation], Options], bool] | None = None
    # The ops that it handles in a span, in text order, if no `marks` can find them.
    find: Callable[[Document, Span], Iterator[Operation]] | None = None
    # The analysis to work on, for a lowering whose input the configured release may reject.
    reread: Callable[[Document], Document] = lambda document: document
    # The lowering that usually follows. The editor also offers the two as one action.
    then: str = ""


class Left(NamedTuple):
    """An op that stays as it is; `start` is its offset."""

    start: int
    name: str
    reason: str


class Outcome(NamedTuple):
    """Edits that keep the program's meaning, and the ops left out; or a `failure` and no edits."""

    edits: Sequence[TextEdit] = ()
    left: Sequence[Left] = ()
    failure: str = ""


def candidates(document: Document, lowering: Lowering, span: Span) -> Iterator[Operation]:
    """The ops to lower that start in a span."""
    if lowering.find:
        return lowering.find(document, span)
    return filter(lowering.handles, document.ops_mentioning(lowering.marks, *span))


def lower(
    document: Document, lowering: Lowering, spans: Sequence[Span], options: Options | None = None
) -> Outcome:
    """Lowers the ops that start in the spans, and whatever must change with them."""
    document = lowering.reread(document)
    source = document.source
    chosen = [op for span in spans for op in candidates(document, lowering, span)]
    wholes = [extent(source, unit) for unit in {lowering.unit(op) for op in chosen} if unit]
    chosen += (op for span in wholes for op in candidates(document, lowering, span))
    options = options or Options()
    run = _Run(document, lowering, options)
    try:
        _require_no_error(document, [*spans, *wholes])
        edits, left, _ = run.lowered(in_text_order(chosen))
    except Refusal as refusal:
        return Outcome(failure=str(refusal))
    for span in spans if lowering.prefix else ():
        left |= _left(document, short_forms(document, lowering.prefix, span))
    if edits and options.narrow:
        edits = [narrowed(source.slice(edit.start, edit.end), edit) for edit in edits]
    return Outcome(edits, sorted(left.values()))


def lower_in_turn(
    document: Document, lowerings: Sequence[Lowering], span: Span, options: Options
) -> Outcome:
    """One outcome for several lowerings. If the first changes nothing, the rest are not tried."""
    first = lower(document, lowerings[0], [span], options)
    if not first.edits or len(lowerings) == 1:
        return first
    between = applied(document.text, first.edits)
    moved = span[0], span[1] + len(between) - len(document.source)
    rest = lower_in_turn(Document(between, document.plans), lowerings[1:], moved, options)
    if rest.failure:
        return rest
    left = (it._replace(start=offset_before(first.edits, it.start)) for it in rest.left)
    return Outcome(composed(first.edits, between, rest.edits), sorted({*first.left, *left}))


class _Trial(NamedTuple):
    """`fault` says why the edits cannot be used."""

    edits: Sequence[TextEdit]
    left: dict[int, Left]
    fault: str


class _Run:
    """Checks a lowering's result, and leaves out the ops that spoil it.

    A check may replace the document's ops by new objects, so an op is remembered by its offset.
    """

    def __init__(self, document: Document, lowering: Lowering, options: Options) -> None:
        self._document, self._lowering, self._options = document, lowering, options
        self._trials = 0

    def lowered(self, ops: list[Operation]) -> _Trial:
        starts = [_start(self._document, op) for op in ops]
        trial = self._tried(ops)
        if not trial.fault:
            return trial
        units: dict[int, list[int]] = {}
        for start in starts:
            op = self._at(start)
            unit = self._lowering.unit(op) or op
            units.setdefault(_start(self._document, unit), []).append(start)
        culprits = self._culprits(list(units.items()), trial.fault)
        rest = [it for it in units.items() if it[0] not in culprits]
        trial = self._retried(rest) if rest else trial
        if trial.fault:
            raise Refusal(trial.fault)
        return trial._replace(left=trial.left | culprits)

    def _culprits(self, units: list[tuple[int, list[int]]], fault: str) -> dict[int, Left]:
        """Halves a list of units that has a fault."""
        if len(units) == 1:
            start = units[0][0]
            return {start: Left(start, self._at(start).name, fault)}
        if self._trials > _MOST_TRIALS:
            raise Refusal(fault)
        found: dict[int, Left] = {}
        for half in (units[: len(units) // 2], units[len(units) // 2 :]):
            if fault := self._retried(half).fault:
                found |= self._culprits(half, fault)
        return found

    def _retried(self, units: list[tuple[int, list[int]]]) -> _Trial:
        starts = sorted(start for _, members in units for start in members)
        return self._tried([self._at(start) for start in starts])

    def _at(self, start: int) -> Operation:
        op = self._document.owner_at(start)
        assert isinstance(op, Operation)
        return op

    def _tried(self, ops: list[Operation]) -> _Trial:
        document, rewriter = self._document, Rewriter(self._document)
        self._trials += 1
        self._lowering.run(rewriter, _sound(rewriter, ops), self._options)
        left = _left(document, rewriter.left.items())
        try:
            edits = emission.edits(rewriter)
        except Refusal as refusal:
            return _Trial((), left, str(refusal))
        if not edits:
            return _Trial((), left, "")
        before = _errors(document.diagnostics())
        added = _errors(document.diagnostics_after(edits)) - before
        fault = f"the result would have an error: {next(iter(added))}" if added else ""
        return _Trial(edits, left, fault)


def foreseen_refusal(
    document: Document, lowering: Lowering, span: Span, options: Options
) -> Outcome | None:
    """What `lower` would say, if a short trial shows that it would change nothing."""
    if lowering.reread(document) is not document:
        if len(document.source) > _CHARACTERS_REREAD:
            return None
        document = lowering.reread(document)
    ops = list(islice(candidates(document, lowering, span), _OPS_TRIED + 1))
    whole = len(ops) <= _OPS_TRIED
    # Most often the first op settles it, but a unit cannot be tried in part.
    trials = [] if any(map(lowering.unit, ops)) else [ops[:1]]
    trials += [ops] if whole else []
    rewriter = Rewriter(document)
    try:
        _require_no_error(document, [span])
        for trial in trials:
            rewriter = Rewriter(document)
            if _would_change(lowering, rewriter, _sound(rewriter, trial), options):
                return None
    except Refusal as refusal:
        return Outcome(failure=str(refusal))
    left = _left(document, rewriter.left.items())
    return Outcome((), sorted(left.values())) if whole else None


def _would_change(
    lowering: Lowering, rewriter: Rewriter, ops: Sequence[Operation], options: Options
) -> bool:
    if lowering.would_change:
        return lowering.would_change(rewriter, ops, options)
    lowering.run(rewriter, ops, options)
    return bool(rewriter.replaced or emission.edits(rewriter))


def _require_no_error(document: Document, spans: Sequence[Span]) -> None:
    # While braces do not pair up, the ops that are known to use a value may not be all of them.
    balanced = all(section.balanced for section in document.sections)
    for error in document.diagnostics():
        if error.severity == "error" and (
            not balanced or any(start <= error.start <= end for start, end in spans)
        ):
            line = document.source.line_of(error.start) + 1
            raise Refusal(f"line {line} has an error: {error.message}")


def _sound(rewriter: Rewriter, chosen: Sequence[Operation]) -> list[Operation]:
    """Those that can be lowered. The others are left."""
    ops = []
    for op in chosen:
        if rewriter.sound(op) and op.block.region.scope.section.balanced:
            ops.append(op)
        else:
            rewriter.left[op] = f"it {rewriter.flaw(op)}"
    return ops


def _left(document: Document, reasons: Iterable[tuple[Operation, str]]) -> dict[int, Left]:
    """By their offsets."""
    left = [Left(_start(document, op), op.name, why) for op, why in reasons]
    return {it.start: it for it in left}


def _start(document: Document, op: Operation) -> int:
    return document.source.span(op.segment)[0]


def _errors(diagnostics: Sequence[Diagnostic]) -> Counter[str]:
    errors = (each for each in diagnostics if each.severity == "error" or each.expected)
    return Counter(map(own_message, errors))
