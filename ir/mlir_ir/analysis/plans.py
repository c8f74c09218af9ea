"""The cache of forms, each with its plan."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from mlir_ir.analysis.aliases import VisibleAliases
from mlir_ir.analysis.structs import named_structs
from mlir_ir.model.attributes import ArrayAttr, DictionaryAttr, StringAttr
from mlir_ir.model.form import Form
from mlir_ir.model.plan import Plan
from mlir_ir.model.scope import Scope
from mlir_ir.ods.hooks import (
    ContextRule,
    verifies_attribute,
    verifies_in_context,
    verifies_parameters,
)
from mlir_ir.ods.parser.locations import aliases_in, plain_location
from mlir_ir.ods.parser.names import ANY_DIALECT
from mlir_ir.ods.parser.terms import Environment
from mlir_ir.ods.readings import accepts, best_form
from mlir_ir.ods.registry import Dialects
from mlir_ir.syntax.cursor import STRING
from mlir_ir.syntax.segments import Segment

_CACHED_FORMS: Final = 20_000
CACHED_LENGTH: Final = 4_000
_SYMBOL: Final = re.compile(rf"@([\w$.]+|{STRING})")
_GENERIC_SYMBOL: Final = re.compile(rf"\bsym_name\s*=\s*({STRING})")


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
        plan = _plan(model.form.relocated(text, used), model.rules, model.unchecked)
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
        plan = _plan(
            form, self._rules_for(form), dialect if unchecked and not form.findings else ""
        )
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


def _plan(form: Form, rules: Sequence[ContextRule], unchecked: str) -> Plan:
    definition = form.definition
    accepted = definition is not None and not definition.imported and accepts(form)
    return Plan(form, rules, accepted, unchecked, _symbol(form), named_structs(form))


def _symbol(form: Form) -> str | None:
    name = form.attributes.get("sym_name")
    if isinstance(name, StringAttr):
        return name.value
    if form.understood or (form.definition and not form.has_trait("SymbolOpInterface")):
        return None
    match = (_GENERIC_SYMBOL if form.generic else _SYMBOL).search(form.text)
    return match[1].strip('"') if match else None
