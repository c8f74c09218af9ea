"""The operations of a text and their findings, built once and then changed unit by unit."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice

from mlir_ir.analysis import declarations, nesting
from mlir_ir.analysis.aliases import (
    VisibleAliases,
    alias_findings,
    enter_alias,
    read_alias,
    retract_alias,
    take_as_location,
)
from mlir_ir.analysis.budget import Budget
from mlir_ir.analysis.checks import check, run_rules
from mlir_ir.analysis.fit import Fit
from mlir_ir.analysis.ledger import Ledger, Symbol
from mlir_ir.analysis.nesting import Nest, Unit
from mlir_ir.analysis.pairing import Pairing, pair
from mlir_ir.analysis.parts import Part, is_header, is_split, parts
from mlir_ir.analysis.plans import Plans
from mlir_ir.analysis.rereading import is_accepted_by
from mlir_ir.analysis.structs import NamedStructs
from mlir_ir.analysis.unchecked import UncheckedDialects
from mlir_ir.analysis.uses import bind, unbind, unbind_many
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.model.scope import Scope
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.segments import MARKER, Segment
from mlir_ir.syntax.source import Source

# A long build pauses after this many units, so that its caller can attend to other things.
_BATCH = 1000
_READING_BATCH = 250
_NESTING_BATCH = 10_000
_FEW_OPS = 8
# A text with fewer units than this is soon read, and a function with more is not.
_WORTH_READING_AHEAD = 2_000


class ReshapedError(Exception):
    """An op now treats its regions differently, so they must be built again."""

    def __init__(self, op: Operation) -> None:
        self.op = op


class Program:
    """Each changing method marks what it affects as stale, and `settle` checks that again."""

    def __init__(self, plans: Plans) -> None:
        self.plans = plans
        self.sections: list[Section] = []
        # Whether the text has `//--- name` lines, and whether they start parts.
        self.has_headers = self.has_parts = False
        self.pairing = Pairing()
        self.ledger = Ledger()
        self._budget = Budget()
        self.unchecked = UncheckedDialects()
        self.structs = NamedStructs()
        self.fit = Fit(plans.dialects.accepted)
        self.faulty_aliases: set[Alias] = set()
        # The value names that were defined or removed in each scope since the last `settle`.
        self._touched: dict[Scope, set[str]] = {}
        self._touched_aliases: set[str] = set()
        # Whether the build is at the stage where a function can be read before its turn.
        self.can_read_ahead = False
        self.ahead: set[Unit] = set()

    def build(self, source: Source) -> Iterator[None]:
        units: list[Unit] = []
        aliases: list[Alias] = []
        sections = list(self._sections(source))
        if self.has_headers:
            self.pairing = pair(source, [(it.marker, contents) for it, contents in sections])
        else:
            self.pairing = pair(source, nesting.sections(source.landmarks()))
        for section, contents in sections:
            section.unpaired = self.pairing.unpaired.get(section.marker, [])
            top = section.region.blocks[0]
            nest = Nest(top, section, self.pairing)
            for at in range(0, len(contents), _NESTING_BATCH):
                if at:
                    yield
                nest.add(contents[at : at + _NESTING_BATCH])
            top.operations += nest.outermost
            units += nest.units
            aliases += nest.aliases
            self.sections.append(section)
        for count, alias in enumerate(aliases, 1):
            enter_alias(alias)
            self._read_alias(alias)
            if not count % _BATCH:
                yield
        self.plans.make_room(len(units))
        self.can_read_ahead = len(units) > _WORTH_READING_AHEAD
        for at in range(0, len(units), _READING_BATCH):
            if at or self.can_read_ahead:
                yield
            batch = units[at : at + _READING_BATCH]
            self._declare([it for it in batch if it not in self.ahead] if self.ahead else batch)
        self.can_read_ahead = False
        self.ahead = set()
        for section, _ in sections:
            section.has_symbols = True
        for step in (self._check, self._run_rules):
            for at in range(0, len(units), _BATCH):
                yield
                step(units[at : at + _BATCH])
        self.ledger.stale.clear()
        for release in self.fit.candidates():
            yield from self.survey(release)
            if not self.fit.rejected[release]:
                break

    def survey(self, release: str) -> Iterator[None]:
        """Reads the ops as one more release does, in short steps. An edit spoils the iterator."""
        if release not in self.fit.rejected:
            for count, op in enumerate(self._ops()):
                if op.plan.accepted:
                    is_accepted_by(op.plan, release)
                if not count % _READING_BATCH:
                    yield
            self.fit.survey(release, self._ops())

    def read_ahead(self, unit: Unit) -> Operation | None:
        """Reads the function around a unit and binds its names, unless it is long or there is none.

        Its findings wait for the build, which checks it along with the rest.
        """
        inner = unit if isinstance(unit, Operation) else unit.region.parent
        function = None
        for op in [inner, *inner.ancestors()][::-1] if inner else []:
            self._declare_ahead([op])
            manner = op.bodies[0].scope.manner if op.bodies else None
            if manner and manner.isolated and not manner.symbol_table:
                function = op
        units: list[Unit] = []
        for body in function.bodies if function else ():
            units += islice(_units(body), _WORTH_READING_AHEAD)
        if not function or len(units) >= _WORTH_READING_AHEAD:
            return None
        self._declare_ahead(units)
        for each in [function, *units]:
            if isinstance(each, Operation):
                bind(each, self.ledger)
                self.ledger.reset(each)
        return function

    def _declare_ahead(self, units: Sequence[Unit]) -> None:
        unread = [it for it in units if getattr(it, "form", None) is None]
        self.ahead.update(unread)
        self._declare(unread)

    def pair_again(self, source: Source) -> bool:
        """Takes the pairing of the present text, unless that has other sections."""
        sections = nesting.sections(source.landmarks())
        markers = [section.marker for section in self.sections]
        if self.has_headers or [marker for marker, _ in sections] != markers:
            return False
        self.pairing = pair(source, sections)
        for section in self.sections:
            section.unpaired = self.pairing.unpaired.get(section.marker, [])
        return True

    def splice(self, block: Block, start: int, count: int, segments: Iterable[Segment]) -> None:
        """Replaces `count` ops of a block by those in a run of whole ops."""
        scope, old = block.region.scope, block.operations[start : start + count]
        removed = {inner for op in old for inner in op.walk()}
        if len(removed) > _FEW_OPS:
            unbind_many(removed, self.ledger)
        for op in old:
            self._touch(op)
            self._remove(op)
        nest = Nest(block, scope.section, self.pairing, sum(1 for _ in _scopes_around(scope)) - 1)
        nest.add(segments)
        new = block.operations[start : start + count] = nest.outermost
        self.add_aliases(nest.aliases)
        self._declare(nest.units)
        for op in new:
            self._touch(op)
        # An empty region has dropped its entry block, which removing the op would not forget.
        kept = (it for it in nest.units if isinstance(it, Operation) or it.region.blocks)
        self.ledger.stale.update(kept)
        if _targets(old) or _targets(new):
            self._reroute(block.region)
        self._around(block, start - 1, start + len(new))

    def reread(self, unit: Unit) -> None:
        """Reads an op's or a label's own text again, and keeps what is in its regions."""
        if isinstance(unit, Block):
            self._reread_label(unit)
            return
        op, targets = unit, _targets([unit])
        self._touch(op)
        self._retract(op)
        # An empty entry block exists only as long as the op's header calls for one.
        self._forget([entry for body in op.bodies for entry in body.blocks[:1]])
        self._declare([op])
        if any(body.scope.manner != declarations.body_manner(op, body) for body in op.bodies):
            raise ReshapedError(op)
        self._touch(op)
        self.ledger.stale.add(op)
        for body in op.bodies:
            self._within(body)
        if targets != _targets([op]):
            self._reroute(op.block.region)
        self._around(op.block)

    def add_aliases(self, aliases: Sequence[Alias]) -> None:
        for alias in aliases:
            enter_alias(alias)
            self._touched_aliases.add(alias.name)
        for alias in aliases:
            self._read_alias(alias)

    def remove_alias(self, alias: Alias) -> None:
        retract_alias(alias)
        self._touched_aliases.add(alias.name)
        self.faulty_aliases.discard(alias)

    def alias_users(self, section: Section) -> list[Unit]:
        """Brings a section's aliases up to date, and returns the units that read older values."""
        units: set[Unit] = set()
        # An alias depends only on earlier ones, so each is read once if they are taken in order.
        waiting: list[tuple[tuple[int, int], int, Alias]] = []
        names = list(self._touched_aliases)
        while names or waiting:
            for name in names:
                if len(namesakes := section.aliases.get(name, [])) > 1:
                    self.faulty_aliases.update(namesakes)
                for user in section.users_of(name):
                    if isinstance(user, Alias):
                        heappush(waiting, (user.segment.order, id(user), user))
                    else:
                        units.add(user)
            names = []
            if waiting:
                alias = heappop(waiting)[2]
                if not VisibleAliases(section, alias.segment).agree_with(alias.uses):
                    self._read_alias(alias)
                    names = [alias.name]
        outdated: list[Unit] = []
        for unit in units:
            assert unit.form
            assert unit.segment
            if VisibleAliases(section, unit.segment).agree_with(unit.form.aliases):
                # A location may name an alias that is defined further down.
                self.ledger.stale.add(unit)
            else:
                outdated.append(unit)
        return outdated

    def releases(self) -> Iterator[str]:
        """The releases that accept every op, the preferred one first. Each is found on demand."""
        for release in self.fit.candidates():
            self.fit.survey(release, self._ops())
            if not self.fit.rejected[release]:
                yield release

    def mixed_releases(self) -> Iterator[tuple[Operation, Finding]]:
        if next(self.releases(), None) is None:
            for release in self.plans.dialects.accepted:
                self.fit.survey(release, self._ops())
            yield from self.fit.disagreement()

    def _ops(self) -> Iterator[Operation]:
        for section in self.sections:
            yield from section.region.walk()

    def settle(self) -> None:
        ledger = self.ledger
        for scope, names in self._touched.items():
            self._rebind(scope, names)
        self._touched.clear()
        self._touched_aliases.clear()
        done: set[Unit] = set()
        while batch := ledger.stale - done:
            ledger.stale.clear()
            done |= batch
            for unit in batch:
                ledger.reset(unit)
                check(unit, ledger)
            # A rule may look at anything in its op's regions.
            owners = {it.parent if isinstance(it, Operation) else it.region.parent for it in batch}
            for owner in owners:
                if owner:
                    ledger.stale.add(owner)
                    ledger.notify(owner.bodies)
        ledger.stale.clear()
        self._run_rules(done)

    def _sections(self, source: Source) -> Iterator[tuple[Section, Sequence[Segment]]]:
        segments = list(source.segments())
        self.has_headers = any(is_header(each) for each in segments if each.kind == MARKER)
        if self.has_headers:
            for segment in segments:
                segment.owner = None
        for part in parts(source, segments) if self.has_headers else [Part(None, segments)]:
            for marker, contents in nesting.sections(part.segments if part.is_mlir else []):
                section = Section(marker or part.header, foreign=not part.is_mlir)
                if section.marker:
                    section.marker.owner = section
                yield section, contents
        self.has_parts = self.has_headers and is_split(source)

    def _declare(self, units: Iterable[Unit]) -> None:
        plans, budget, release = self.plans, self._budget, self.plans.dialects.release
        surveyed = len(self.fit.rejected) > 1
        for unit in units:
            if isinstance(unit, Operation):
                declarations.declare_op(unit, plans)
                if len(unit.results) > len(unit.form.text):
                    budget.unpack(unit.segment, len(unit.results))
                if unit.plan.pure:
                    self.ledger.unused.add(unit)
                elif unit.plan.unchecked:
                    self.unchecked.add(unit)
                if unit.plan.structs:
                    self.structs.add(unit)
                if surveyed or unit.form.release != release:
                    self.fit.add(unit)
            else:
                declarations.declare_label(unit, plans)
            if unit.form and unit.form.aliases and unit.segment:
                _section_of(unit).use_aliases(unit, unit.form.aliases)
                if budget.has_long_alias:
                    budget.read_form(unit.segment, unit.form)

    def _check(self, units: Iterable[Unit]) -> None:
        for unit in units:
            check(unit, self.ledger)

    def _run_rules(self, units: Iterable[Unit]) -> None:
        for unit in units:
            if isinstance(unit, Operation) and unit.plan.rules:
                run_rules(unit, self.ledger)

    def _read_alias(self, alias: Alias) -> None:
        if not take_as_location(alias):
            read_alias(alias, self.plans.dialects)
            self._budget.read_alias(alias.segment, alias.value, alias.uses)
        if alias_findings(alias):
            self.faulty_aliases.add(alias)

    def _reread_label(self, block: Block) -> None:
        region, label = block.region, block.label
        self._touch(block)
        _drop_aliases(block)
        self._drop(declarations.retract_label(block))
        self._declare([block])
        self._touch(block)
        self._within(region)
        if block.label != label:
            self._reroute(region)
        if region.parent and region.parent.plan.symbol is not None:
            self.ledger.notify([Symbol(region.parent.plan.symbol)])

    def _retract(self, op: Operation) -> None:
        if op.plan.unchecked:
            self.unchecked.remove(op)
        if op.plan.structs:
            self.structs.remove(op)
        self.ledger.unused.discard(op)
        self.fit.remove(op)
        _drop_aliases(op)
        self._drop(declarations.retract_op(op))
        unbind(op, self.ledger)

    def _remove(self, op: Operation) -> None:
        units = [op, *(unit for body in op.bodies for unit in _units(body))]
        for unit in units:
            if isinstance(unit, Operation):
                self._retract(unit)
                for inner in unit.bodies:
                    self._touched.pop(inner.scope, None)
            else:
                self._drop(unit.arguments)
                _drop_aliases(unit)
        self._forget(units)
        for body in op.bodies:
            op.block.region.scope.inner.pop(body.scope, None)

    def _forget(self, units: Sequence[Unit]) -> None:
        for unit in units:
            self.ledger.reset(unit)
        self.ledger.stale.difference_update(units)

    def _drop(self, values: Sequence[Value]) -> None:
        for value in values:
            self.ledger.stale.update(value.users)
            value.users.clear()

    def _touch(self, unit: Unit) -> None:
        """Notes that the names which a unit defines are coming or going."""
        self.ledger.notify([unit])
        for value in declarations.declared_by(unit):
            self._touched.setdefault(value.block.region.scope, set()).add(value.name)
        if isinstance(unit, Operation):
            for body in unit.bodies[:1]:
                self._touched.setdefault(body.scope, set()).update(body.scope.guessed)
            if unit.plan.symbol is not None:
                self.ledger.notify([Symbol(unit.plan.symbol)])
                self.ledger.stale.update(unit.block.region.scope.symbols[unit.plan.symbol])

    def _rebind(self, scope: Scope, names: set[str]) -> None:
        """Marks the uses that these names may now bind differently, and their other definitions."""
        stale = self.ledger.stale
        self.ledger.notify(names)
        definers: set[Operation] = set()
        for outer in _scopes_around(scope):
            for name in names:
                for value in outer.named(name):
                    stale.update(value.users)
                    if value.op:
                        definers.add(value.op)
                if name in outer.guessed:
                    stale.update(outer.guessed[name].users)
        stale.update(user for op in definers for value in op.results for user in value.users)
        pending = [scope]
        while pending:
            inner = pending.pop()
            pending += inner.inner
            for name in inner.values.keys() & names:
                stale.update(value.declarer for value in inner.named(name))

    def _around(self, block: Block, *neighbours: int) -> None:
        """Marks a block, and the ops in it whose checks depend on what else is there."""
        ops = block.operations
        self.ledger.stale.add(block)
        for index in (*neighbours, 0, len(ops) - 1):
            if 0 <= index < len(ops):
                self.ledger.stale.add(ops[index])

    def _within(self, region: Region) -> None:
        """Marks all in a region whose checks look outwards."""
        self.ledger.stale.update(
            unit
            for unit in _units(region)
            if not isinstance(unit, Operation) or unit.plan.placed or unit.plan.rules
        )

    def _reroute(self, region: Region) -> None:
        region.scope.dominance = None
        self.ledger.stale.update(_units(region))


def _section_of(unit: Unit) -> Section:
    return (unit.block if isinstance(unit, Operation) else unit).region.scope.section


def _drop_aliases(unit: Unit) -> None:
    if unit.form and unit.form.aliases:
        _section_of(unit).drop_aliases(unit, unit.form.aliases)


def _units(region: Region) -> Iterator[Unit]:
    for block in region.blocks:
        yield block
        for op in block.operations:
            yield op
            for body in op.bodies:
                yield from _units(body)


def _scopes_around(scope: Scope | None) -> Iterator[Scope]:
    while scope:
        yield scope
        scope = scope.outer


def _targets(ops: Iterable[Operation]) -> list[str]:
    return [successor.label for op in ops for successor in op.form.successors]
