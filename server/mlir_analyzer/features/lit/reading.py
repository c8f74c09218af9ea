"""Reads a test's directives in steps, so that its warnings then take no time."""

from mlir_analyzer.features.steps import Steps
from mlir_analyzer.lit.invocations import Script, script_of
from mlir_ir.syntax.source import Source


def read_directives(source: Source, earlier: Script | None) -> Steps[Script]:
    """`earlier` is what this last returned. While that holds, only edited groups are new."""
    for group in source.comments.groups if earlier is None else ():
        group.directives("lit")
        yield
    script = script_of(source)
    if script != earlier and source.comments.having("check"):
        from mlir_analyzer.lit.lints import read_group

        for group in source.comments.groups:
            read_group(group, script)
            yield
    return script
