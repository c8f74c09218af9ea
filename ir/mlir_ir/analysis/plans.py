"""The cache of forms, each with what the analysis would otherwise work out for every op."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from mlir_ir.analysis.aliases import VisibleAliases
from mlir_ir.analysis.structs import named_structs
from mlir_ir.model.attributes import ArrayAttr, DictionaryAttr, StringAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import UNKNOWN, Type
from mlir_ir.ods.hooks import (
    ContextRule,
    verifies_attribute,
    verifies_in_context,
    verifies_parameters,
)
from mlir_ir.ods.parser.locations import aliases_in, plain_location
from mlir_ir.ods.parser.names import ANY_DIALECT
from mlir_ir.ods.parser.terms import Environment
from mlir_ir.ods.readings import accepts, best_form, rereading, stands_for
from mlir_ir.ods.registry import Dialects
from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.segments import Segment

if TYPE_CHECKING:
    from mlir_ir.analysis.scope import Scope

_CACHED_FORMS: Final = 20_000
CACHED_LENGTH: Final = 4_000
_SYMBOL: Final = re.compile(rf"@([\w$.]+|{STRING})")
_GENERIC_SYMBOL: Final = re.compile(rf"\bsym_name\s*=\s*({STRING})")


class Plan:
    __slots__ = (
        "accepted",
        "form",
        "others",
        "packed",
        "placed",
        "pure",
        "results",
        "rules",
        "setting",
        "structs",
        "symbol",
        "terminator",
        "unchecked",
    )

    def __init__(self, form: Form, rules: Sequence[ContextRule], unchecked: str) -> None:
        definition = form.definition
        self.form = form
        self.rules = rules
        # Whether the op is evidence of a release, which one from an imported table is not.
        self.accepted = bool(
            definition
            and accepts(form)
            and not definition.dialects.is_imported(form.name.partition(".")[0])
        )
        # The op's dialect, if there is no table for it.
        self.unchecked = unchecked
        self.results = _results(form)
        # Whether `%name:N` gives the op more results than it has characters.
        self.packed = len(self.results) > len(form.text)
        self.symbol = _symbol(form)
        self.structs = named_structs(form)
        self.terminator = definition is not None and "IsTerminator" in definition.traits
        # Whether the op is there only for its results.
        alone = form.valid and not form.runs_on
        self.pure = bool(alone and form.result_names and form.has_trait("Pure"))
        # Whether anything about the op's place has to be checked.
        self.placed = bool(
            self.terminator
            or form.successors
            or form.regions
            or self.symbol is not None
            or (definition and definition.parents)
        )
        # The default dialect and whether the section is partial, if the form depends on them.
        self.setting: tuple[str, bool] | None = None
        # Each release's reading once it was asked for; None where that rejects the op.
        self.others: dict[str, Form | None] | None = None

    def reading(self, release: str) -> Form | None:
        """The form as a release reads it; None if that rejects an op which was accepted."""
        form = self.form
        if release == form.release or form.definition is None:
            return form
        if self.others is None:
            self.others = {}
        if release not in self.others:
            default_dialect, partial = self.setting or ("", False)
            aliases = {name: term for name, term in form.aliases.items() if term}
            environment = Environment(form.dialects, aliases, partial)
            other = rereading(form, environment, default_dialect, release)
            self.others[release] = other if other is form or stands_for(other, form) else None
        return self.others[release]

    def alternatives(self) -> list[Form]:
        """The readings of the other releases that the analysis accepts, where they may differ."""
        form = self.form
        readings = map(self.reading, form.dialects.accepted)
        return [it for it in readings if it is not None and it is not form and it.hooked]


class Plans:
    """Shared by the documents that use one set of dialects."""

    def __init__(
        self, dialects: Dialects, lints: Callable[[Form], Sequence[ContextRule]] | None = None
    ) -> None:
        """`lints` gives more rules to run on the ops of a valid form."""
        self.dialects = dialects
        self._lints = lints
        self._plans: dict[str, Plan] = {}
        # Those that end with a plain location, by the text before it.
        self._located: dict[str, Plan] = {}
        self._room = _CACHED_FORMS

    def make_room(self, ops: int) -> None:
        """A long text has more forms, and would read the same ones again and again."""
        self._room = max(self._room, ops // 4)

    def clear(self) -> None:
        """Lets go of what was cached. The ops of open documents keep their own."""
        self._plans.clear()
        self._located.clear()
        self._room = _CACHED_FORMS
        self.dialects.clear_caches()

    def get(self, text: str, scope: Scope, segment: Segment, earlier: Plan | None = None) -> Plan:
        """The plan for an op's blanked text, at a place in a document.

        A long text is not cached, so its caller may keep the `earlier` plan.
        """
        plan = self._plans.get(text) if len(text) <= CACHED_LENGTH else earlier
        if plan is not None and plan.setting is None:
            return plan
        section = scope.section
        setting = scope.manner.dialect, section.partial
        aliases = VisibleAliases(section, segment)
        if plan is not None and plan.setting == setting and aliases.agree_with(plan.form.aliases):
            return plan
        if len(text) > CACHED_LENGTH:
            return self._read(text, aliases, setting)

        head = _before_location(text)
        plan = self._relocated(head, text, aliases, setting) if head else None
        if plan is None:
            plan = self._read(text, aliases, setting)
            form = plan.form
            if form.location == (len(head), len(text)) and form.valid and not form.findings:
                self._located[head] = plan
        if len(self._plans) >= self._room:
            self._plans.clear()
            self._located.clear()
        self._plans[text] = plan
        return plan

    def _relocated(
        self, head: str, text: str, aliases: VisibleAliases, setting: tuple[str, bool]
    ) -> Plan | None:
        """An op that differs from an earlier one only in its location shares that one's reading."""
        model = self._located.get(head)
        if model is None or model.setting not in (None, setting):
            return None
        # One that the location names may be in the op too, or be the start of a name there.
        written = aliases_in(model.form.text[len(head) :])
        if any(name in head for name in written):
            return None
        used = {name: it for name, it in model.form.aliases.items() if name not in written}
        if used and not aliases.agree_with(used):
            return None
        for name in aliases_in(text[len(head) :]):
            used[name] = aliases.get(name)
        plan = Plan(model.form.relocated(text, used), model.rules, model.unchecked)
        plan.setting = setting if used else model.setting
        return plan

    def _read(self, text: str, aliases: VisibleAliases, setting: tuple[str, bool]) -> Plan:
        form = best_form(text, Environment(self.dialects, aliases, setting[1]), setting[0])
        faulty = bool(form.findings)
        if setting[0] == ANY_DIALECT and not form.name:
            # An unknown op may put anything between braces, and not only ops.
            form.findings = form.result_names = form.results = ()
        dialect, dot, _ = form.name.partition(".")
        unchecked = form.definition is None and dot and self._is_unchecked(dialect)
        plan = Plan(form, self._rules_for(form), dialect if unchecked and not form.findings else "")
        # A bare word may be an op of the default dialect, at the start or on a later line.
        bare = "." not in text[slice(*form.span)] or "\n" in text or "\r" in text
        if (
            form.aliases
            or faulty
            or form.release != self.dialects.release
            or form.loose
            or form.runs_on
            or bare
        ):
            plan.setting = setting
        return plan

    def _is_unchecked(self, dialect: str) -> bool:
        """Whether a dialect has no table, or one with only a few of its ops."""
        table = self.dialects.table(dialect)
        return table is None or (table.unknown_ops == "open" and not table.strict)

    def _rules_for(self, form: Form) -> Sequence[ContextRule]:
        if not form.valid or not form.hooked or form.definition is None:
            return ()
        rules, lints = context_rules(form), self._lints(form) if self._lints else ()
        return [*rules, *lints] if lints else rules


def _before_location(text: str) -> str:
    """Empty unless the text ends with a plain location."""
    start = text.rfind(" loc(") + 1
    return text[:start] if start and plain_location.fullmatch(text, start) else ""


def context_rules(form: Form) -> Sequence[ContextRule]:
    """Those of a valid form's op, and of its discardable attributes."""
    assert form.definition
    dialects: Dialects = form.dialects
    rules = verifies_in_context.all(form.definition)
    for name in form.attributes:
        if "." in name and dialects.knows(dialect := name.partition(".")[0]):
            added = dialects.hooks(verifies_attribute, name)
            added = added or dialects.hooks(verifies_attribute, dialect)
            rules = [*rules, *(rule for rule in added if rule not in rules)]
    for name in _parameter_attributes(form):
        added = dialects.hooks(verifies_parameters, name)
        rules = [*rules, *(rule for rule in added if rule not in rules)]
    return rules


def _parameter_attributes(form: Form) -> list[str]:
    """The names of the attributes on a function's arguments and results."""
    names: list[str] = []
    for attribute in "arg_attrs", "res_attrs":
        if listed := form.attr(attribute, ArrayAttr):
            for each in listed.values:
                names += each.entries if isinstance(each, DictionaryAttr) else ()
    return names


def _results(form: Form) -> list[tuple[Type, int, int, int | None]]:
    """For each result its type, its name's slot or -1, its index, and its number in `%name:N`."""
    if not form.result_names:
        return [(result.type, -1, index, None) for index, result in enumerate(form.results)]
    results: list[tuple[Type, int, int, int | None]] = []
    for slot, name in enumerate(form.result_names):
        for number in range(name.count):
            index = len(results)
            type_ = form.results[index].type if index < len(form.results) else UNKNOWN
            results.append((type_, slot, index, number if name.count > 1 else None))
    return results


def _symbol(form: Form) -> str | None:
    """The symbol that an op defines or, if its syntax is not known, may define."""
    name = form.attributes.get("sym_name")
    if isinstance(name, StringAttr):
        return name.value
    if form.understood or (form.definition and not form.has_trait("SymbolOpInterface")):
        return None
    match = (_GENERIC_SYMBOL if form.generic else _SYMBOL).search(form.text)
    return match[1].strip('"') if match else None
