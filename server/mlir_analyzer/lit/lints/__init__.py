"""Warnings about a test's directives. They are worked out again only when a comment changes."""

from mlir_analyzer.lit.invocations import Script, script_of
from mlir_analyzer.lit.lints.expectations import malformed_expectations, stray_expectations
from mlir_analyzer.lit.lints.faults import Fault, placed
from mlir_analyzer.lit.lints.runs import run_faults, whole_summary
from mlir_analyzer.lit.lints.spelling import Spelling, survey_of
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.syntax.directives import Comments
from mlir_ir.syntax.source import Source


def lit_findings(source: Source) -> list[Diagnostic]:
    if __name__ not in source.comments.memo:
        source.comments.memo[__name__] = _from_comments(source)
    faults: list[Fault]
    faults, spelling = source.comments.memo[__name__]
    found = [*faults, *spelling.inactive_prefixes(), *stray_expectations(source)]
    return list(dict.fromkeys(placed(source, each) for each in found))


def read_group(group: Comments, script: Script) -> None:
    """Notes ahead of time most of what `lit_findings` needs of a group."""
    group.noted(survey_of, script.prefixes)
    for invocation in script.invocations:
        group.noted(whole_summary, invocation.prefixes, invocation.scoped)


def _from_comments(source: Source) -> tuple[list[Fault], Spelling]:
    script = script_of(source)
    faults, used = run_faults(source, script)
    spelling = Spelling(source, script, used)
    return [*faults, *spelling.slips, *malformed_expectations(source)], spelling
