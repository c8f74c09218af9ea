"""The constraint on one operand, result, attribute or parameter."""

from collections.abc import Mapping
from typing import Any, Final

from mlir_ir.model.definitions import Parameter
from mlir_ir.model.term import Term
from mlir_ir.model.types import Type
from mlir_ir.ods.constraints.evaluate import Evaluator
from mlir_ir.ods.registry import Dialects

_REMEMBERED_VERDICTS: Final = 1024
# After a longer description, the reader would have to hunt for the actual type.
_SHORT_DESCRIPTION = 120
_LONGEST_DESCRIPTION = 300


class Constraint:
    __slots__ = ("_evaluator", "_verdicts", "predicate")

    def __init__(self, predicate: Any, dialects: Dialects) -> None:
        self.predicate = predicate
        self._evaluator = Evaluator(dialects)
        self._verdicts: dict[str, bool | None] = {}

    def allows(self, term: Term) -> bool | None:
        # The text of an inexact term may be megabytes of elements.
        if not term.exact:
            return self._evaluator.truth(self.predicate, term)
        verdict = self._verdicts.get(term.text)
        if verdict is None:
            if len(self._verdicts) >= _REMEMBERED_VERDICTS:
                self._verdicts.clear()
            verdict = self._verdicts[term.text] = self._evaluator.truth(self.predicate, term)
        return verdict

    def description(self, of_type: bool) -> str:
        from mlir_ir.ods.constraints.wording import described  # Clean files never need it.

        return described(_allowing_no_bits(self.predicate), "!" if of_type else "#")

    def complaint(self, role: str, term: Term) -> str:
        if self._evaluator.truth(_allowing_no_bits(self.predicate), term):
            return f"{role} is {shown(term)}, but an integer here needs at least one bit"
        wanted = self.description(isinstance(term, Type))
        if len(wanted) > _LONGEST_DESCRIPTION:
            unmet = Constraint(self._unmet(self.predicate, term), self._evaluator.dialects)
            wanted = unmet.description(isinstance(term, Type))
        if len(wanted) > _SHORT_DESCRIPTION:
            return f"{role} is {shown(term)}, but must be {wanted}"
        return f"{role} must be {wanted}, but is {shown(term)}"

    def _unmet(self, predicate: Any, term: Term) -> Any:
        """A predicate without the qualifications that the term already has."""
        match predicate:
            case ["or", *parts]:
                return ["or", *(self._unmet(part, term) for part in parts)]
            case ["and", head, *parts]:
                failed = (part for part in parts if self._evaluator.truth(part, term) is False)
                return ["and", *(self._unmet(part, term) for part in (head, *failed))]
        return predicate


def _allowing_no_bits(predicate: Any) -> Any:
    """A predicate without its tests against i0, which would bury the rest of its description."""
    match predicate:
        case ["not", ["integer", "self", "", 0]]:
            return True
        case ["of", subject, inner]:
            kept = _allowing_no_bits(inner)
            return True if kept is True else ["of", subject, kept]
        case ["and", *parts]:
            kept = [part for part in map(_allowing_no_bits, parts) if part is not True]
            return kept[0] if len(kept) == 1 else ["and", *kept]
        case ["or", *parts]:
            return ["or", *map(_allowing_no_bits, parts)]
    return predicate


def constraint_of(facts: Mapping[str, Any], dialects: Dialects) -> Constraint | None:
    """The constraint in a field's or a parameter's facts; None if it allows anything."""
    if "is" not in facts:
        return None
    # A table keeps its facts for as long as the dialects live, so their identity is a safe key.
    if id(facts) not in dialects.constraints:
        dialects.constraints[id(facts)] = Constraint(facts["is"], dialects)
    constraint: Constraint = dialects.constraints[id(facts)]
    return constraint


def shown(term: object) -> str:
    text = str(term)
    return text if len(text) <= 200 else f"{text[:120]} ... {text[-60:]}"


def parameter_fault(parameter: Parameter, value: object, dialects: Dialects) -> str | None:
    """What is wrong with the value that a format has read for a term's parameter."""
    constraint = constraint_of(parameter.facts, dialects)
    for each in value if isinstance(value, list) else [value]:
        if constraint and isinstance(each, Term) and constraint.allows(each) is False:
            return constraint.complaint(parameter.name, each)
    return None
