"""The operations of a text and their findings, which are changed unit by unit."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Final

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
from mlir_ir.analysis.nesting import Nest, Unit, units_within
from mlir_ir.analysis.pairing import Pairing, pair
from mlir_ir.analysis.plans import Plans
from mlir_ir.analysis.structs import NamedStructs
from mlir_ir.analysis.unchecked import UncheckedDialects
from mlir_ir.analysis.uses import unbind, unbind_many
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.model.scope import Scope
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.segments import Segment
from mlir_ir.syntax.source import Source

# Long work pauses after reading this many units, so that its caller can attend to other things.
READING_BATCH: Final = 250
_FEW_OPS: Final = 8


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
        self.budget = Budget()
        self.unchecked = UncheckedDialects()
        self.structs = NamedStructs()
        self.fit = Fit(plans.dialects.accepted)
        self.faulty_aliases: set[Alias] = set()
        # The value names that were defined or removed in each scope since the last `settle`.
        self._touched: dict[Scope, set[str]] = {}
        self._touched_aliases: set[str] = set()
        # How many edits there have been.
        self._settled = 0

    def survey_until_one_fits(self) -> Iterator[None]:
        for release in self.fit.candidates():
            yield from self.survey(release)
            if not self.fit.rejected[release]:
                break

    def survey(self, release: str) -> Iterator[None]:
        """Reads the ops as one more release does, in short steps. An edit ends them early."""
        if release not in self.fit.rejected:
            ops = [op for section in self.sections for op in section.region.walk()]
            if self.ledger.unread:
                ops = [op for op in ops if hasattr(op, "form")]
            rejected: set[Operation] = set()
            settled = self._settled
            for at in range(0, len(ops), READING_BATCH):
                yield
                if settled != self._settled:
                    return
                rejected.update(self.fit.rejected_among(release, ops[at : at + READING_BATCH]))
            self.fit.rejected.setdefault(release, rejected)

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
        self.declare(nest.units)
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
        self.declare([op])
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
            self.read_alias(alias)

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
                    self.read_alias(alias)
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
            self._survey_at_once(release)
            if not self.fit.rejected[release]:
                yield release

    def mixed_releases(self) -> Iterator[tuple[Operation, Finding]]:
        if next(self.releases(), None) is None:
            for release in self.plans.dialects.accepted:
                self._survey_at_once(release)
            yield from self.fit.disagreement()

    def _survey_at_once(self, release: str) -> None:
        for _ in self.survey(release):
            pass

    def settle(self) -> None:
        ledger = self.ledger
        self._settled += 1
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
        for unit in done:
            if isinstance(unit, Operation):
                self.run_rules(unit)

    def declare(self, units: list[Unit]) -> None:
        plans, budget, release = self.plans, self.budget, self.plans.dialects.release
        surveyed = len(self.fit.rejected) > 1
        for unit in units:
            if isinstance(unit, Operation):
                declarations.declare_op(unit, plans)
                if len(unit.results) > len(unit.form.text):
                    budget.unpack(unit.segment, len(unit.results))
                if unit.plan.unchecked:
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

    def check(self, units: list[Unit]) -> None:
        for unit in units:
            check(unit, self.ledger)

    def run_rules(self, op: Operation) -> None:
        if op.plan.rules:
            run_rules(op, self.ledger)
        if op.plan.pure:
            self.ledger.note_use(op)

    def read_alias(self, alias: Alias) -> None:
        if not take_as_location(alias):
            read_alias(alias, self.plans.dialects)
            self.budget.read_alias(alias.segment, alias.value, alias.uses)
        if alias_findings(alias):
            self.faulty_aliases.add(alias)

    def _reread_label(self, block: Block) -> None:
        region, label = block.region, block.label
        self._touch(block)
        _drop_aliases(block)
        self._drop(declarations.retract_label(block))
        self.declare([block])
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
        units = [op, *units_within(op.bodies)]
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
            for unit in units_within([region])
            if not isinstance(unit, Operation) or unit.plan.placed or unit.plan.rules
        )

    def _reroute(self, region: Region) -> None:
        region.scope.dominance = None
        self.ledger.stale.update(units_within([region]))


def _section_of(unit: Unit) -> Section:
    return (unit.block if isinstance(unit, Operation) else unit).region.scope.section


def _drop_aliases(unit: Unit) -> None:
    if unit.form and unit.form.aliases:
        _section_of(unit).drop_aliases(unit, unit.form.aliases)


def _scopes_around(scope: Scope | None) -> Iterator[Scope]:
    while scope:
        yield scope
        scope = scope.outer


def _targets(ops: Iterable[Operation]) -> list[str]:
    return [successor.label for op in ops for successor in op.form.successors]
