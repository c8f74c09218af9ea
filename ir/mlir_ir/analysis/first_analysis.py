"""The first analysis of a text: its outline, and then the body of each function in that."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from mlir_ir.analysis import nesting
from mlir_ir.analysis.aliases import enter_alias
from mlir_ir.analysis.checks import UnreadError
from mlir_ir.analysis.ledger import Ledger
from mlir_ir.analysis.nesting import Nest, Unit, units_within
from mlir_ir.analysis.pairing import pair
from mlir_ir.analysis.parts import FilePart, is_header, is_split, parts
from mlir_ir.analysis.program import READING_BATCH, Program
from mlir_ir.analysis.uses import bind
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.segments import MARKER, Segment
from mlir_ir.syntax.source import Source

# A long analysis pauses after this many units, so that its caller can attend to other things.
_BATCH: Final = 1000
_NESTING_BATCH: Final = 10_000
# A text with fewer units than this is soon read, and a function with more is not.
_WORTH_READING_AHEAD: Final = 2_000


class FirstAnalysis:
    """A function here is any op that is isolated from above and is not a symbol table.

    Its body needs only the outline around it, so the bodies can be read in any order.
    """

    def __init__(self, program: Program, source: Source) -> None:
        self.program = program
        self.size = 0
        self.functions: list[Operation] = []
        # Whether it is at the stage where a function can be read before its turn.
        self.can_read_ahead = False
        # Whether a function was read ahead, or shared, so that the order is not the usual one.
        self.is_out_of_order = False
        self.source = source
        # The units that were declared before their turn.
        self._early: set[Unit] = set()
        # The checked units whose rules are yet to run.
        self._waiting: list[Unit] = []

    def outline(self) -> Iterator[None]:
        """Reads all but the bodies of functions."""
        yield from self._nest()
        self.program.plans.make_room(self.size)
        self.can_read_ahead = self.size > _WORTH_READING_AHEAD
        units: list[Unit] = []
        pending = _directly_within([it.region for it in self.program.sections])[::-1]
        while pending:
            if self.can_read_ahead and not len(units) % READING_BATCH:
                yield
            unit = pending.pop()
            units.append(unit)
            self._declare([unit])
            if isinstance(unit, Operation) and unit.bodies:
                if _can_wait(unit):
                    self._put_off(unit)
                else:
                    pending += _directly_within(unit.bodies)[::-1]
        yield from self._check(units)
        self._waiting = [it for it in units if it not in self.program.ledger.unread]

    def analyse(self, functions: Iterable[Operation]) -> Iterator[None]:
        """Reads the bodies of functions, and runs the rules of all that has been read."""
        yield from self._read(functions)
        self.can_read_ahead = False
        for section in self.program.sections:
            section.has_symbols = True
        while self._waiting:
            units, self._waiting = self._waiting, []
            for at in range(0, len(units), _BATCH):
                yield
                self._run_rules(units[at : at + _BATCH])
        self.program.ledger.stale.clear()
        if not self.program.ledger.unread:
            # Edits replace ops, which these would keep in memory.
            self.functions, self._early = [], set()
        yield from self.program.survey_until_one_fits()

    def read_ahead(self, unit: Unit) -> Operation | None:
        """Reads the function around a unit and binds its names, unless it is long or there is none.

        Its findings wait for its turn.
        """
        inner = unit if isinstance(unit, Operation) else unit.region.parent
        function = None
        for op in [inner, *inner.ancestors()][::-1] if inner else []:
            self._declare_ahead([op])
            if _is_function(op):
                function = op
        units = units_within(function.bodies) if function else []
        if not function or len(units) >= _WORTH_READING_AHEAD:
            return None
        self._declare_ahead(units)
        unheeded = Ledger()
        for each in [function, *units]:
            if isinstance(each, Operation):
                bind(each, unheeded)
        return function

    def _nest(self) -> Iterator[None]:
        program, source = self.program, self.source
        aliases: list[Alias] = []
        sections = list(self._sections())
        if program.has_headers:
            program.pairing = pair(source, [(it.marker, contents) for it, contents in sections])
        else:
            program.pairing = pair(source, nesting.sections(source.landmarks()))
        for section, contents in sections:
            section.unpaired = program.pairing.unpaired.get(section.marker, [])
            top = section.region.blocks[0]
            nest = Nest(top, section, program.pairing)
            for at in range(0, len(contents), _NESTING_BATCH):
                if at:
                    yield
                nest.add(contents[at : at + _NESTING_BATCH])
            top.operations += nest.outermost
            self.size += len(nest.units)
            aliases += nest.aliases
            program.sections.append(section)
        for count, alias in enumerate(aliases, 1):
            enter_alias(alias)
            program.read_alias(alias)
            if not count % _BATCH:
                yield

    def _sections(self) -> Iterator[tuple[Section, Sequence[Segment]]]:
        program, source = self.program, self.source
        segments = list(source.segments())
        program.has_headers = any(is_header(each) for each in segments if each.kind == MARKER)
        if program.has_headers:
            for segment in segments:
                segment.owner = None
        for part in parts(source, segments) if program.has_headers else [FilePart(None, segments)]:
            for marker, contents in nesting.sections(part.segments if part.is_mlir else []):
                section = Section(marker or part.header, foreign=not part.is_mlir)
                if section.marker:
                    section.marker.owner = section
                yield section, contents
        program.has_parts = program.has_headers and is_split(source)

    def _put_off(self, function: Operation) -> None:
        self.functions.append(function)
        self.program.ledger.unread.add(function)
        for body in function.bodies:
            # The label of an entry block is part of the signature.
            if body.blocks and body.blocks[0].segment:
                self._declare_early([body.blocks[0]])

    def _read(self, functions: Iterable[Operation]) -> Iterator[None]:
        """Checks a few at a time, while they are still in the processor's cache."""
        unread = self.program.ledger.unread
        units: list[Unit] = []
        for function in functions:
            if function in unread:
                unread.remove(function)
                self._waiting.append(function)
                units += units_within(function.bodies)
            if len(units) >= READING_BATCH:
                yield from self._read_units(units)
                units = []
        yield from self._read_units(units)

    def _read_units(self, units: list[Unit]) -> Iterator[None]:
        for at in range(0, len(units), READING_BATCH):
            if at:
                yield
            self._declare(units[at : at + READING_BATCH])
        yield from self._check(units)
        self._waiting += units

    def _check(self, units: list[Unit]) -> Iterator[None]:
        for at in range(0, len(units), _BATCH):
            self.program.check(units[at : at + _BATCH])
            yield

    def _run_rules(self, units: list[Unit]) -> None:
        for unit in units:
            if isinstance(unit, Operation):
                try:
                    self.program.run_rules(unit)
                except UnreadError as error:
                    self._waiting.append(unit)
                    for _ in self._read(error.functions):
                        pass

    def _declare(self, units: list[Unit]) -> None:
        early = self._early
        self.program.declare([it for it in units if it not in early] if early else units)

    def _declare_early(self, units: Sequence[Unit]) -> None:
        undeclared = [it for it in units if getattr(it, "form", None) is None]
        self._early.update(undeclared)
        self.program.declare(undeclared)

    def _declare_ahead(self, units: Sequence[Unit]) -> None:
        self.is_out_of_order = True
        self._declare_early(units)


def _is_function(op: Operation) -> bool:
    manner = op.bodies[0].scope.manner if op.bodies else None
    return manner is not None and manner.isolated and not manner.symbol_table


def _can_wait(op: Operation) -> bool:
    """The rules of an op may look at all that it holds, unless it is a symbol table."""
    outer = op.parent
    while outer and (outer.bodies[0].scope.manner.symbol_table or not outer.form.definition):
        outer = outer.parent
    return outer is None and op.form.understood and _is_function(op)


def _directly_within(regions: Sequence[Region]) -> list[Unit]:
    units: list[Unit] = []
    for region in regions:
        for block in region.blocks:
            units.append(block)
            units += block.operations
    return units
