"""Reads the blanked text of one op or block label into its form."""

from mlir_ir.faults import InternalError, guarded
from mlir_ir.findings import Finding, ParseError, UnreadableError, misspelt
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.form import Argument, Form, Operand, RegionHeader, Typed
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.declared import check_declared, check_inferred, is_also_of
from mlir_ir.ods.format.reading import keywords_of, read_format
from mlir_ir.ods.hooks import forwards, parses, verifies
from mlir_ir.ods.parser.assembly import assemble
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.parser.generic import read_generic
from mlir_ir.ods.parser.names import (
    at_op_name,
    read_op_name,
    read_result_names,
    salvage_result_names,
)
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.unfamiliar import refuse_renamed_attribute, softened
from mlir_ir.ods.parser.unknown import ScannedNames, scan
from mlir_ir.ods.parser.unknown_ops import judge_unknown
from mlir_ir.ods.retired import added_syntax


def read_form(text: str, environment: Environment, default_dialect: str = "") -> Form:
    """Never raises: what is wrong is in `findings`. See `ANY_DIALECT` for an unknown default."""
    form = Form(text, environment.dialects, environment.dialects.release)
    form.aliases = environment.used = {}
    parser = OpParser(form, environment)
    try:
        guarded(_read, parser, default_dialect)
    except UnreadableError:
        _keep_names(form, environment, broken=False)
    except (ParseError, InternalError) as error:
        if broken := not _is_read_by_guess(form):
            error.finding = _with_suggestion(form, error.finding)
            if isinstance(error, ParseError) and (dialect := _moving_syntax(form)):
                error.finding = softened(error, dialect)
            form.findings, broken = [error.finding], error.finding.code != "unfamiliar-syntax"
        _keep_names(form, environment, broken)
    environment.used = {}
    form.finish()
    return form


def _is_read_by_guess(form: Form) -> bool:
    """Whether an imported table changed the op, so that its syntax in C++ may have changed too."""
    definition = form.definition
    if not definition or not definition.original or form.generic:
        return False
    form.hooked = bool(definition.format) and "custom<" not in (definition.format or "")
    return not form.hooked


def read_label(text: str, environment: Environment) -> Form:
    """`^name(%: type, ...):` as a form whose one region has the block's arguments."""
    form = Form(text, environment.dialects, environment.dialects.release)
    form.aliases = environment.used = {}
    parser = OpParser(form, environment)
    form.name, form.span = parser.token, parser.span
    try:
        arguments = guarded(_read_label, parser)
        form.understood = form.valid = True
    except (ParseError, UnreadableError, InternalError) as error:
        form.findings = [] if isinstance(error, UnreadableError) else [error.finding]
        names = scan(text, 0, 0)
        arguments = [Argument(value.slot, value.span) for value in names.values]
        _note_aliases(names, environment)
    form.regions = [RegionHeader(None, form.span, arguments)]
    if len(arguments) != text.count("%"):
        _renumber(form)
    environment.used = {}
    form.finish()
    return form


def _read_label(parser: OpParser) -> list[Argument]:
    parser.successor()
    arguments = parser.delimited("()", parser.argument) if parser.token == "(" else []
    parser.expect(":")
    if parser.token:
        parser.expected("an op")
    return arguments


def _read(parser: OpParser, default_dialect: str) -> None:
    form = parser.form
    if parser.token == "%":
        read_result_names(parser)
    read_op_name(parser, default_dialect)
    definition = form.definition
    if definition is None:
        warning = judge_unknown(form, parser.environment.dialects, default_dialect)
        form.findings = [warning] if warning else []
    if form.generic:
        read_generic(parser)
    elif hook := parses.one(definition):
        hook(parser)
    elif definition is None or definition.hand_written:
        raise UnreadableError
    elif definition.format is not None:
        read_format(parser, definition)
    else:
        message = f'{form.name} has no custom syntax; write it as "{form.name}"(...) : (...) -> ...'
        parser.fail("syntax-error", form.span, message)
    if parser.token:
        _read_tail(parser, default_dialect)
    assemble(parser)
    if parser.slots != form.text.count("%", 0, form.text.rfind("%") + 1):
        _renumber(form)
    form.understood = form.valid = True
    if definition:
        _verify(form, definition)


def _renumber(form: Form) -> None:
    """A `%` in the body of an unknown type or attribute takes a slot that no parser counts."""
    slots = {value.span[0]: value.slot for value in scan(form.text, 0, 0).values}
    names: list[Operand | Argument] = [*form.operands, *form.loose]
    names += [argument for region in form.regions for argument in region.arguments]
    for name in names:
        name.slot = slots.get(name.span[0], name.slot)


def _read_tail(parser: OpParser, default_dialect: str) -> None:
    form, start = parser.form, parser.start
    if parser.optional_location():
        form.location = parser.since(start)
    if not parser.token:
        return
    gap = form.text[parser.last_end : parser.start]
    wrapped = "\n" in gap or "\r" in gap
    another_op = at_op_name(parser, default_dialect, wrapped)
    if not (wrapped or another_op):
        parser.expected(f"the end of this {form.name}")
    names = scan(form.text, parser.start, parser.slots)
    if names.regions and not another_op:
        parser.expected("an op")
    form.runs_on, form.loose = True, names.values
    _note_aliases(names, parser.environment)
    if not another_op:
        message = f"expected an op, but found {parser.described()}"
        ops = parser.environment.dialects.op_names(default_dialect or "builtin")
        mnemonics = [name.partition(".")[2] for name in ops]
        slip = misspelt("syntax-error", parser.span, message, parser.token, mnemonics)
        if _moving_syntax(form):
            raise ParseError(slip)
        form.findings = [*form.findings, slip]


def _moving_syntax(form: Form) -> str:
    """The dialect of an op in custom syntax, if its table is not strict."""
    dialect, definition = form.name.partition(".")[0], form.definition
    moves = definition and not form.generic and not definition.dialects.is_strict(dialect)
    return dialect if moves else ""


def _verify(form: Form, definition: OpDef) -> None:
    findings, certain = check_declared(form, definition)
    if findings and not form.dialects.is_strict(form.name.partition(".")[0]):
        refuse_renamed_attribute(form, findings[0])
    form.hooked = not definition.original or is_also_of(form, definition.original)
    if certain and form.hooked and not _has_error(findings):
        for rule in verifies.all(definition):
            findings += rule(form)
        findings = findings or check_inferred(form)
    form.valid = not _has_error(findings)
    if findings:
        form.findings = [*findings, *form.findings]
    if form.successors and form.valid and form.hooked:
        forwarded = hook(form) if (hook := forwards.one(definition)) else ()
        for successor, operands in zip(form.successors, forwarded, strict=False):
            successor.operands = operands


def _has_error(findings: list[Finding]) -> bool:
    return bool(findings) and any(finding.severity == "error" for finding in findings)


def _keep_names(form: Form, environment: Environment, broken: bool) -> None:
    """Leaves in a form only what the text shows without its op's syntax."""
    form.understood = form.valid = False
    if not form.name:
        salvage_result_names(form)
    declared = form.result_names
    names = scan(form.text, declared[-1].span[1] if declared else 0, len(declared))
    if form.span == (0, 0) and declared:
        form.span = declared[0].span
    form.results = [Typed(UNKNOWN, form.span) for name in declared for _ in range(name.count)]
    form.operand_groups, form.result_groups = {}, {}
    # A broken function is still what its callers name.
    form.attributes = {name: it for name, it in form.attributes.items() if name == "sym_name"}
    form.regions, form.successors = names.regions, names.successors
    # A region that is left out may still have its arguments named.
    definition = form.definition
    if broken or names.regions or (definition and (definition.regions or not definition.operands)):
        form.operands, form.loose = (), names.values
    else:
        form.operands = [value for value in names.values if value.slot not in names.declaring]
        form.loose = [value for value in names.values if value.slot in names.declaring]
    _note_aliases(names, environment)


def _note_aliases(names: ScannedNames, environment: Environment) -> None:
    """One that is undefined is no error, but the form goes stale when it comes to be defined."""
    for name in names.aliases:
        environment.alias(name)


def _with_suggestion(form: Form, finding: Finding) -> Finding:
    """The syntax may be an old one, or a stray word a slip for an optional keyword."""
    definition, at = form.definition, finding.at
    if finding.code == "unfamiliar-syntax":
        return finding
    unreadable = finding.code in ("syntax-error", "unknown-keyword") and not form.generic
    if unreadable and (addition := added_syntax(form.name, form.text[form.span[1] :])):
        message = f"this form of {form.name} is from an older MLIR; it now needs {addition}"
        return Finding("syntax-error", form.span, message)
    if finding.fix or form.generic or not definition or not isinstance(at, tuple):
        return finding
    word = form.text[at[0] : at[1]]
    # A finding at the end of the text is on the last character, which may be part of a word.
    whole = word.isidentifier() and not form.text[at[0] - 1 : at[0]].isalnum()
    if definition.format is None or not whole or word in keywords_of(definition):
        return finding
    slip = misspelt("unknown-keyword", at, finding.message, word, keywords_of(definition))
    return slip if slip.fix else finding
