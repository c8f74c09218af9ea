"""Judges the name of an op that has no definition, and suggests the one that was meant."""

import re

from mlir_ir.findings import Finding, Fix, ParseError, followed_by, nearest
from mlir_ir.model.form import Form
from mlir_ir.ods.parser.unfamiliar import unfamiliar
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import (
    RENAMED_DIALECTS,
    REUSABLE_DIALECTS,
    REWORKED,
    TRITON_AMDGPU,
    successors_of,
)
from mlir_ir.slips import SHORTEST, only_slip, slips_among

_IMPORT_ADVICE = "A newer or downstream dialect can be imported with `mlir-analyzer import-dialect`"
# Other projects' dialects that are a slip from one of MLIR's, and share an op's name with it.
_LOOKALIKES = ("emit",)
# MLIR's own tests add such ops to the transform dialect.
_TEST_OP = re.compile(r"\.test[._]")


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
    if dialect == "transform" and _lists_every_transform(dialects) and not _TEST_OP.search(name):
        policy = "error"
    if today := todays_name(name, dialects):
        message = f"{name} is from an older MLIR; it is now {today}"
        # MLIR can be told to accept any generic op, and then renaming one changes the program.
        safe = not form.generic and dialect not in REUSABLE_DIALECTS
        finding = _renaming(form, message, None if name in REWORKED else today, safe)
    elif dialect in RENAMED_DIALECTS and not dialects.knows(dialect):
        today = RENAMED_DIALECTS[dialect]
        match = _nearest_op(today + name.removeprefix(dialect), dialects)
        advice = f"; did you mean {match}?" if match else ""
        finding = _renaming(form, f"the dialect {dialect} is now {today}{advice}", match)
    elif name in TRITON_AMDGPU:
        return unfamiliar(_renaming(form, f"MLIR's amdgpu has no op {name}", None), "Triton")
    elif policy == "open":
        return _misspelt_dialect(form, dialects)
    else:
        match = _nearest_op(name, dialects)
        advice = f"; did you mean {match}?" if match else ""
        finding = _renaming(form, f"{dialect} has no op {name}{advice}", match)
        if not dialects.is_strict(dialect):
            return unfamiliar(finding, dialect)
        finding = finding._replace(message=followed_by(finding.message, _IMPORT_ADVICE))
    if policy != "error" and form.generic:
        return finding._replace(code="unregistered-op", severity="warning")
    raise ParseError(finding)


def _lists_every_transform(dialects: Dialects) -> bool:
    """Any project may add to that dialect, so it takes a pinned release and no unseen additions."""
    if len(dialects.accepted) > 1:
        return False
    own = any(map(dialects.is_imported, dialects.names()))
    return dialects.is_imported("transform") or not (own or dialects.release == "main")


def _misspelt_dialect(form: Form, dialects: Dialects) -> Finding | None:
    dialect, _, mnemonic = form.name.partition(".")
    if dialects.knows(dialect) or dialect in _LOOKALIKES:
        return None
    if len(dialect) < SHORTEST:
        # Short names are all alike, as tpu and gpu are, so only a change of order counts.
        near = {each for each in dialects.names() if sorted(each) == sorted(dialect)}
    else:
        near = slips_among(dialect, dialects.names())
    for known in sorted(near):
        # Projects name their extensions of a dialect like gpux and arith2.
        extends = dialect[:-1] == known and dialect[-1] in "x0123456789"
        if not extends and dialects.op(meant := f"{known}.{mnemonic}"):
            message = f"{dialect} is not a known dialect; did you mean {meant}?"
            finding = _renaming(form, message, meant)
            return finding._replace(code="misspelt-dialect", severity="warning")
    return None


def todays_name(name: str, dialects: Dialects) -> str | None:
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
    if name in ("return", "yield"):
        return _renaming(form, f"{message}; it needs the dialect of the op that it ends", None)
    today = todays_name(f"builtin.{name}", dialects) or todays_name(f"std.{name}", dialects)
    if today := f"builtin.{name}" if dialects.op(f"builtin.{name}") else today:
        return _renaming(form, f"{message}; it needs its dialect, as in {today}", today)
    dialect = default_dialect or "builtin"
    match = _nearest_op(f"{dialect}.{name}", dialects)
    match = match and match.partition(".")[2]
    advice = f"did you mean {match}?" if match else "an op is named as in `arith.addi`"
    return _renaming(form, f"{message}; {advice}", match)


def _renaming(form: Form, message: str, name: str | None, safe: bool = False) -> Finding:
    text = f'"{name}"' if form.generic else name
    fix = Fix(f"Change to {name}", text, safe=safe) if name and text else None
    return Finding("unknown-op", form.span, message, fix=fix)
