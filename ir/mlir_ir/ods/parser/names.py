"""Reads what an op starts with: its results' names and its own."""

import re
from typing import Final

from mlir_ir.limits import MAX_RESULTS
from mlir_ir.model.form import Form, ResultName
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.unknown_ops import takes_any_bare_name

# The default dialect inside an op that is not known, where any bare name may be right.
ANY_DIALECT = "?"
_ONE_RESULT: Final = (ResultName((0, 1), 1),)
_RESULT_LIST = re.compile(r"%[%:,\d\s]*+=", re.ASCII)
_RESULT_NAME = re.compile(r"%(?:\s*:?\s*(\d{1,9}))?", re.ASCII)


def read_result_names(parser: OpParser) -> None:
    """`%a, %b:2 =`. The names before a fault stay in the form."""
    if parser.text.startswith("% = "):
        parser.form.result_names, parser.slots = _ONE_RESULT, 1
        return parser.seek(len("% ="))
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
    form, dialects = parser.form, parser.environment.dialects
    form.span = parser.span
    if parser.at_string():
        form.generic, form.name = True, parser.string()
        if not form.name or "\0" in form.name:
            parser.fail("syntax-error", form.span, "an op's name cannot be empty or have a null")
        form.definition = dialects.op(form.name)
    elif "." in parser.token and parser.at_word():
        form.name = parser.advance()
        form.definition = dialects.op(form.name)
    else:
        form.name = parser.word("an op's name")
        form.definition = dialects.op(f"{default_dialect}.{form.name}")
    if form.definition:
        form.name = form.definition.name


def at_op_name(parser: OpParser, default_dialect: str, line_start: bool) -> bool:
    """Whether an op starts here, which the grammar could not tell from more of the one before."""
    if parser.at_string():
        return parser.peek() == "("
    if not parser.at_word():
        return False
    dialects, word = parser.environment.dialects, parser.token
    if "." in word or dialects.op(f"{default_dialect}.{word}"):
        return True
    return line_start and takes_any_bare_name(default_dialect, dialects)
