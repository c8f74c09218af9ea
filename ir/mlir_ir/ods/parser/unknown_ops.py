"""Judges the name of an op that has no definition, and suggests the one that was meant."""

from mlir_ir.findings import Finding, Fix, ParseError, nearest
from mlir_ir.model.form import Form
from mlir_ir.ods.parser.unfamiliar import unfamiliar
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import RENAMED_DIALECTS, REWORKED, successors_of
from mlir_ir.slips import only_slip

_IMPORT_ADVICE = "A newer or downstream dialect can be imported with `mlir-analyzer import-dialect`"


def takes_any_bare_name(default_dialect: str, dialects: Dialects) -> bool:
    return bool(default_dialect) and dialects.unknown_ops(default_dialect) == "open"


def judge_unknown(form: Form, dialects: Dialects, default_dialect: str) -> Finding | None:
    """Raises an error for an op with no definition, or returns a warning, or lets it pass."""
    name = form.name
    dialect, dot, _ = name.partition(".")
    if not dot:
        if form.generic or takes_any_bare_name(default_dialect, dialects):
            return None
        raise ParseError(_unknown_bare(form, dialects, default_dialect))
    policy = dialects.unknown_ops(dialect)
    if today := _todays_name(name, dialects):
        finding = _renaming(
            form, f"{name} is retired; it is now {today}", today, name not in REWORKED
        )
    elif dialect in RENAMED_DIALECTS and not dialects.knows(dialect):
        today = RENAMED_DIALECTS[dialect]
        match = _nearest_op(today + name.removeprefix(dialect), dialects)
        advice = f"; did you mean {match}?" if match else ""
        finding = _renaming(form, f"the dialect {dialect} is now {today}{advice}", match, False)
    elif policy == "open":
        return None
    else:
        match = _nearest_op(name, dialects)
        advice = f"; did you mean {match}?" if match else "."
        # A generic op may be a newer one than the table has.
        safe = not form.generic and match == only_slip(name, dialects.op_names(dialect))
        message = f"{dialect} has no op {name}{advice}"
        if not dialects.is_strict(dialect):
            return unfamiliar(_renaming(form, message.removesuffix("."), match, safe), dialect)
        finding = _renaming(form, f"{message} {_IMPORT_ADVICE}", match, safe)
    if policy != "error" and form.generic:
        return finding._replace(code="unregistered-op", severity="warning")
    raise ParseError(finding)


def _todays_name(name: str, dialects: Dialects) -> str | None:
    if dialects.is_imported(name.partition(".")[0]):
        return None
    return next((each for each in successors_of(name) if dialects.op(each)), None)


def _nearest_op(name: str, dialects: Dialects) -> str | None:
    """Mnemonics alone are compared, since the shared prefix would make any two names alike."""
    dialect, _, mnemonic = name.partition(".")
    mnemonics = [each.partition(".")[2] for each in dialects.op_names(dialect)]
    match = only_slip(mnemonic, mnemonics) or nearest(mnemonic, mnemonics)
    return match and f"{dialect}.{match}"


def _unknown_bare(form: Form, dialects: Dialects, default_dialect: str) -> Finding:
    name = form.name
    message = f"`{name[:40]}` is not an op here"
    today = _todays_name(f"builtin.{name}", dialects) or _todays_name(f"std.{name}", dialects)
    if today := f"builtin.{name}" if dialects.op(f"builtin.{name}") else today:
        return _renaming(form, f"{message}; it needs its dialect, as in {today}", today, False)
    dialect = default_dialect or "builtin"
    match = _nearest_op(f"{dialect}.{name}", dialects)
    safe = match == only_slip(f"{dialect}.{name}", dialects.op_names(dialect))
    match = match and match.partition(".")[2]
    advice = f"did you mean {match}?" if match else "an op is named as in `arith.addi`"
    return _renaming(form, f"{message}; {advice}", match, safe)


def _renaming(form: Form, message: str, name: str | None, safe: bool) -> Finding:
    text = f'"{name}"' if form.generic else name
    fix = Fix(f"Change to {name}", text, safe=safe) if name and text else None
    return Finding("unknown-op", form.span, message, fix=fix)
