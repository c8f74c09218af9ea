"""Writes a test's FileCheck directives from what its RUN lines print."""

from bisect import bisect
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mlir_analyzer.lit.invocations import DEFAULT_PREFIX, Prefixes, invocation_of
from mlir_analyzer.lit.updating.blocks import CheckBlock, Style, alias_captures, blocks
from mlir_analyzer.lit.updating.existing import ExistingCheck, directives, for_functions
from mlir_analyzer.lit.updating.messages import checks_output, message_blocks
from mlir_analyzer.lit.updating.placing import placed
from mlir_analyzer.lit.updating.running import sections_after, why_failed
from mlir_analyzer.lit.updating.sharing import prefixed
from mlir_analyzer.project.opt import Opt, OptError
from mlir_analyzer.project.pipelines import SECTION_MARKER, flag_name
from mlir_analyzer.project.tool_runs import ToolRun, run_stage, split_spans, tool_name, tool_runs
from mlir_ir.findings import Span, either
from mlir_ir.syntax.edits import TextEdit
from mlir_ir.syntax.source import Source


class Update(NamedTuple):
    """`remarks` say what was left as it is."""

    edits: list[TextEdit]
    remarks: list[str]


class _Test(NamedTuple):
    run: ToolRun
    prefixes: Prefixes
    # The names of FileCheck's options.
    options: frozenset[str]

    @property
    def style(self) -> Style:
        has_script = any("transform-interpreter" in it for s in self.run.stages for it in s.flags)
        return Style("match-full-lines" in self.options, has_script)


def update_checks(
    opt: Opt, text: str, path: str | None, prefix: str | None = None, functions: Sequence[Span] = ()
) -> Update:
    """For the RUN lines with the prefix, and those that share one with them. Raises OptError."""
    source = Source(text)
    tests, others = _chosen(text, Path(path).absolute().parent if path else None, prefix)
    names = tuple(dict.fromkeys(name for test in tests for name in test.prefixes.checks))
    old, wanted = [], []
    for test in tests:
        try:
            _require_runnable(test.run, tests[0].run)
            gone, new_blocks = _updated(
                opt, text, test, directives(source, test.prefixes), functions
            )
        except OptError as error:
            line = source.line_of(test.run.offset) + 1
            raise OptError(f"cannot use the RUN line on line {line}: {error}") from error
        old += gone
        wanted.append(new_blocks)
    if not any(wanted):
        raise OptError(
            "the RUN line prints nothing to check" + " for this function" * bool(functions)
        )
    present = directives(source, Prefixes(names, tests[0].prefixes.comments))
    unused = set(names) - {it.check.prefix for it in _kept(present, old)}
    sections = [start for start, _ in split_spans(text, SECTION_MARKER)]
    new, clashes = prefixed([it.prefixes.checks for it in tests], wanted, unused, sections)
    clash = "RUN lines with the same prefixes print different IR"
    if clashes and (functions or not new):
        raise OptError(f"{clash}; give each a prefix of its own")
    old = [it for it in old if bisect(sections, it.start) not in clashes]
    remarks = [
        f"the section at line {source.line_of(sections[it - 1]) + 1} is left as it is: {clash}"
        for it in sorted(clashes)
    ]
    if others and not prefix:
        remarks.append(f"only {' and '.join(names)} lines are updated, not {either(others)}")
    kept = _kept(present, old)
    used = {name for lines in new.values() for name, _ in lines} | {it.check.prefix for it in kept}
    remarks += [f"the prefix {it} has no directive now" for it in names if it not in used]
    is_exact = {"match-full-lines", "strict-whitespace"} <= tests[0].options
    return Update(placed(source, old, kept, new, is_exact), remarks)


def _kept(present: Sequence[ExistingCheck], gone: Sequence[ExistingCheck]) -> list[ExistingCheck]:
    starts = {it.start for it in gone}
    return [it for it in present if it.start not in starts]


def _chosen(text: str, folder: Path | None, prefix: str | None) -> tuple[list[_Test], list[str]]:
    """Also the prefixes of the other RUN lines."""
    tests = []
    for run in tool_runs(text, folder):
        if run.checker and (found := invocation_of(run.checker)) and found.file in ("%s", "%/s"):
            tests.append(_Test(run, found.prefixes, frozenset(map(flag_name, run.checker.words))))
    names = list(dict.fromkeys(name for test in tests for name in test.prefixes.checks))
    if not names:
        raise OptError("no RUN line ends in `FileCheck %s`")
    if prefix and prefix not in names:
        raise OptError(f"no RUN line has the prefix {prefix}; choose {either(names)}")
    linked = {prefix or (DEFAULT_PREFIX if DEFAULT_PREFIX in names else names[0])}
    for _ in tests:
        linked.update(*[it.prefixes.checks for it in tests if linked & {*it.prefixes.checks}])
    chosen = [it for it in tests if linked & {*it.prefixes.checks}]
    return chosen, [name for name in names if name not in linked]


def _require_runnable(run: ToolRun, first: ToolRun) -> None:
    if run.obstacle:
        raise OptError(run.obstacle)
    if len({tool_name(it.command.words[0]) for it in (*run.stages, *first.stages)}) > 1:
        raise OptError("it needs a second opt tool")


def _updated(
    opt: Opt, text: str, test: _Test, old: list[ExistingCheck], functions: Sequence[Span]
) -> tuple[list[ExistingCheck], list[CheckBlock]]:
    """The directives that go, and the new ones."""
    first, *later = test.run.stages
    if later and any(it.command.joins_log for it in test.run.stages):
        raise OptError("it checks the messages of several commands")
    if not first.command.joins_log or not (run := run_stage(opt, first, text)).log.strip():
        return _for_output(opt, text, test, old, functions)
    if run.failure or bool(run.status) != first.command.expects_failure:
        raise OptError(why_failed(opt, run))
    if functions:
        raise OptError("it checks the tool's messages, which are updated only for a whole file")
    said = message_blocks(opt, first, text)
    if first.command.writes or not checks_output(old, run):
        return old, said
    if first.marker and first.marker in text:
        # The IR is buffered and the messages are not.
        raise OptError("it checks messages between sections of IR, and their order is not fixed")
    new = _for_output(opt, text, test, old, ())[1]
    top = min(it.anchor for it in said + new)
    return old, [*(it._replace(anchor=top) for it in said), *new]


def _for_output(
    opt: Opt, text: str, test: _Test, old: list[ExistingCheck], functions: Sequence[Span]
) -> tuple[list[ExistingCheck], list[CheckBlock]]:
    gone, new = [] if functions else old, []
    earlier = ""
    for section in sections_after(opt, test.run.stages, text):
        start, end = section.base, section.base + len(section.written.text)
        if not functions:
            new += blocks(section, alias_captures(section, set()), test.style)
        elif inside := [it for it in functions if start <= it[0] < end]:
            found = [it for it in old if start <= it.start < end]
            replaced, written = for_functions(section, test.style, found, inside)
            gone += replaced
            is_labelled = any(it.check.suffix == "LABEL" for it in replaced)
            new += written if is_labelled else [_unlabelled(it, earlier) for it in written]
        earlier += section.output.text
    return gone, new


def _unlabelled(block: CheckBlock, earlier: str) -> CheckBlock:
    """A new label would match in an earlier section, if that has a function of the same name."""
    first, *rest = block.lines
    if first.suffix != "-LABEL" or first.pattern not in earlier:
        return block
    return block._replace(lines=(first._replace(suffix=""), *rest))
