"""How the other releases read an op that was accepted."""

from mlir_ir.model.form import Form
from mlir_ir.model.plan import Plan
from mlir_ir.ods.parser.terms import Environment
from mlir_ir.ods.readings import rereading, stands_for
from mlir_ir.releases import RELEASES


def is_accepted_by(plan: Plan, release: str) -> bool:
    """Only the answer is kept, since a whole text's other readings would double its memory."""
    bit = 1 << RELEASES.index(release)
    if not plan.asked & bit:
        plan.asked |= bit
        if _read(plan, release) is not None:
            plan.accepted_by |= bit
    return plan.accepted_by & bit != 0


def reading(plan: Plan, release: str) -> Form | None:
    """The form as a release reads it; None if that rejects the op."""
    if plan.others is None:
        plan.others = {}
    if release not in plan.others:
        plan.others[release] = _read(plan, release)
    return plan.others[release]


def alternatives(plan: Plan) -> list[Form]:
    """The readings of the other releases that the analysis accepts, where they may differ."""
    readings = [reading(plan, release) for release in plan.form.dialects.accepted]
    return [it for it in readings if it is not None and it is not plan.form and it.hooked]


def _read(plan: Plan, release: str) -> Form | None:
    form = plan.form
    if release == form.release or form.definition is None:
        return form
    default_dialect, partial = plan.setting or ("", False)
    aliases = {name: term for name, term in form.aliases.items() if term} if form.aliases else None
    other = rereading(form, Environment(form.dialects, aliases, partial), default_dialect, release)
    return other if other is form or stands_for(other, form) else None
