"""Errors that a lit test means to have, or that the way it is run takes away."""

import re
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.project.run_lines import Command, read_script
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.expectations import as_expected
from mlir_ir.analysis.stops import NOT_ABOUT_THE_TEXT
from mlir_ir.syntax.directives import Directive

# The programs in RUN lines that take a test as plain text.
_TEXT_TOOL = re.compile(
    r"%?(?:filecheck|split-file|cat|sed|grep|diff|cmp|cp|mv|rm|mkdir|cd|echo)(?:-\d+)?",
    re.IGNORECASE,
)
_DEFINED_ELSEWHERE = ("undefined-alias", "undefined-symbol")


class _Test(NamedTuple):
    fails: bool
    # No command divides it at its markers, so its sections may be read as one text.
    whole: bool
    # A program of the project's own reads it.
    own_tool: bool


def apply_intent(document: Document, found: list[Diagnostic]) -> list[Diagnostic]:
    if not any(each.severity == "error" for each in found):
        return found
    test = _test(tuple(each for _, each in document.source.directives("lit")))
    doubted = list(_DEFINED_ELSEWHERE) if test.whole and len(document.sections) > 1 else []
    if test.own_tool or any(each.code == "unchecked-dialect" for each in found):
        doubted.append("missing-interface")
    kept = [each for each in found if each.expected or each.code not in doubted]
    return [as_expected(each) if test.fails and _is_fault(each) else each for each in kept]


def _is_fault(diagnostic: Diagnostic) -> bool:
    return diagnostic.severity == "error" and diagnostic.code not in NOT_ABOUT_THE_TEXT


@lru_cache(maxsize=16)
def _test(directives: tuple[Directive, ...]) -> _Test:
    lines = read_script(enumerate(directives))
    commands = [it for line in lines for pipe in line.pipes for it in pipe]
    tools = [it for it in commands if not _TEXT_TOOL.fullmatch(_program(it))]
    must_pass = any("%s" in (*it.words, it.reads) and not it.expects_failure for it in tools)
    fails = any(it.expects_failure for it in tools) and not must_pass
    return _Test(
        fails=fails,
        whole=bool(tools) and not any("-split-input" in word for it in tools for word in it.words),
        own_tool=any(not _program(it).startswith("mlir-") for it in tools),
    )


def _program(command: Command) -> str:
    return command.words[0].rpartition("/")[2]
