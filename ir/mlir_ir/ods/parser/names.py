"""Reads what an op starts with, its results' names and its own, and judges an unknown name."""

import re

from mlir_ir.findings import Finding, Fix, ParseError, nearest
from mlir_ir.limits import MAX_RESULTS
from mlir_ir.model.form import Form, ResultName
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.retired import RENAMED_DIALECTS, REWORKED, successors_of
from mlir_ir.slips import only_slip

# The default dialect inside an op that is not known, where any bare name may be right.
ANY_DIALECT = "?"
_RESULT_LIST = re.compile(r"%[%:,\d\s]*+=", re.ASCII)
_RESULT_NAME = re.compile(r"%(?:\s*:?\s*(\d{1,9}))?", re.ASCII)
_IMPORT_ADVICE = "A newer or downstream dialect can be imported with `mlir-analyzer import-dialect`"


def read_result_names(parser: OpParser) -> None:
    """`%a, %b:2 =`. The names before a fault stay in the form."""
    names: list[ResultName] = []
    parser.form.result_names, total = names, 0
    while True:
        span = parser.span
        parser.value_name()
        names.append(ResultName(span, 1))
        if parser.accept(":"):
            start, count = parser.start, parser.integer()
            if count < 1:
                parser.fail("syntax-error", parser.since(start), "a name needs at least 1 result")
            if total + count > MAX_RESULTS:
                message = f"an op may have at most {MAX_RESULTS} results"
                parser.fail("limit-exceeded", parser.since(start), message)
            names[-1].count = count
        total += names[-1].count
        if not parser.accept(","):
            return parser.expect("=")


def salvage_result_names(form: Form) -> None:
    """Takes every name before the `=` of a broken list for a result, so that its uses are quiet."""
    if head := _RESULT_LIST.match(form.text):
        names, total = [], 0
        for match in _RESULT_NAME.finditer(head[0]):
            count = int(match[1] or 1)
            count = count if count and total + count <= MAX_RESULTS else 1
            names.append(ResultName((match.start(), match.start() + 1), count))
            total += count
        form.result_names = names


def read_op_name(parser: OpParser, default_dialect: str) -> None:
    """Sets the form's `name`, `span`, `generic` and `definition`."""
    form, find = parser.form, parser.environment.dialects.op
    form.span = parser.span
    if parser.at_string():
        form.generic, form.name = True, parser.string()
        if not form.name or "\0" in form.name:
            parser.fail("syntax-error", form.span, "an op's name cannot be empty or have a null")
        form.definition = find(form.name)
    elif "." in parser.token and parser.at_word():
        form.name = parser.advance()
        form.definition = find(form.name)
    else:
        name = parser.word("an op's name")
        form.definition = find(f"{default_dialect}.{name}")
        form.name = form.definition.name if form.definition else name


def at_op_name(parser: OpParser, default_dialect: str, line_start: bool) -> bool:
    """Whether an op starts here, which the grammar could not tell from more of the one before."""
    if parser.at_string():
        return parser.peek() == "("
    if not parser.at_word():
        return False
    dialects, word = parser.environment.dialects, parser.token
    if "." in word or dialects.op(f"{default_dialect}.{word}"):
        return True
    return line_start and _takes_any_bare_name(default_dialect, dialects)


def _takes_any_bare_name(default_dialect: str, dialects: Dialects) -> bool:
    return bool(default_dialect) and dialects.unknown_ops(default_dialect) == "open"


def judge_unknown(form: Form, dialects: Dialects, default_dialect: str) -> Finding | None:
    """Raises an error for an op with no definition, or returns a warning, or lets it pass."""
    name = form.name
    dialect, dot, _ = name.partition(".")
    if not dot:
        if form.generic or _takes_any_bare_name(default_dialect, dialects):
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
        message = f"{dialect} has no op {name}{advice} {_IMPORT_ADVICE}"
        finding = _renaming(form, message, match, safe)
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
