"""What the analysis works out once for a form, and would otherwise do for every op."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_ir.findings import Span
from mlir_ir.model.form import Form
from mlir_ir.model.types import DialectType

if TYPE_CHECKING:
    from mlir_ir.model.context import ContextRule


class Plan:
    __slots__ = (
        "accepted",
        "accepted_by",
        "asked",
        "form",
        "others",
        "placed",
        "pure",
        "rules",
        "setting",
        "structs",
        "symbol",
        "terminator",
        "unchecked",
    )

    def __init__(
        self,
        form: Form,
        rules: Sequence[ContextRule],
        accepted: bool,
        unchecked: str,
        symbol: str | None,
        structs: Sequence[tuple[DialectType, Span]],
    ) -> None:
        definition = form.definition
        self.form = form
        self.rules = rules
        # Whether the op is evidence of a release, which one from an imported table is not.
        self.accepted = accepted
        # The op's dialect, if there is no table for it.
        self.unchecked = unchecked
        # The symbol that the op defines or, if its syntax is not known, may define.
        self.symbol = symbol
        # The named structs in its types, each with a place where it is written.
        self.structs = structs
        self.terminator = form.has_trait("IsTerminator")
        # Whether the op is there only for its results.
        alone = form.valid and not form.runs_on
        self.pure = alone and bool(form.result_names) and form.has_trait("Pure")
        # Whether anything about the op's place has to be checked.
        self.placed = (
            self.terminator
            or symbol is not None
            or bool(form.successors)
            or bool(form.regions)
            or (definition is not None and bool(definition.parents))
        )
        # The default dialect and whether the section is partial, if the form depends on them.
        self.setting: tuple[str, bool] | None = None
        # A bit for each release that has been asked about the op, and for each that accepts it.
        self.asked = self.accepted_by = 0
        # The readings of other releases, once a rule or a feature has needed one.
        self.others: dict[str, Form | None] | None = None
