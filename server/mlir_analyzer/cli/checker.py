"""What `check` does with one file."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from mlir_analyzer.cli import files, workers
from mlir_analyzer.cli.errors import CommandError, working_on
from mlir_analyzer.cli.opt_tool import running_opt
from mlir_analyzer.cli.reports import Report, report
from mlir_analyzer.features.diagnostics.findings import findings, plans_for
from mlir_analyzer.lints import document_lints
from mlir_analyzer.project.projects import Projects
from mlir_analyzer.project.rules import Rules
from mlir_ir.analysis.diagnostics import Diagnostic
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.sharing import Cores

if TYPE_CHECKING:
    from mlir_analyzer.project.opt import Opt


class CheckedFile(NamedTuple):
    """`output` is a diff or a fixed standard input. `failure` is why the file was not checked."""

    path: str
    reports: tuple[Report, ...] = ()
    fixed: int = 0
    output: bytes = b""
    failure: str | None = None
    # How many findings a baseline took out of `reports`.
    known: int = 0


class Checker(NamedTuple):
    projects: Projects
    select: list[str] | None
    extend_select: list[str]
    ignore: list[str]
    mode: Literal["report", "fix", "diff"]
    unsafe_fixes: bool
    opt: Opt | None
    # The name under which standard input is configured and reported.
    stdin_name: str

    def check(self, path: str) -> CheckedFile:
        try:
            with working_on(path):
                printer = partial(_printed, self.opt, path) if self.opt else None
                return self._outcome(files.read(path, printer))
        except CommandError as error:
            return CheckedFile(path, failure=str(error))

    def name_of(self, path: str) -> str:
        return self.stdin_name if path == files.STDIN else path

    def _outcome(self, file: files.File) -> CheckedFile:
        name = self.name_of(file.path)
        project = self.projects.of(name)
        rules = project.configuration.rules.overridden(self.select, self.extend_select, self.ignore)
        cores = Cores(workers.free_cores(), workers.side_by_side)
        document = Document(file.text, plans_for(project.dialects), cores)
        fixed, output = 0, b""
        if self.mode != "report" and not file.printed:
            from mlir_analyzer.features.fixes.fix_all import fix_all

            fixed = fix_all(
                document,
                lambda: _findings(document, rules, self._of_passes(document)),
                self.unsafe_fixes,
            )
            output = self._delivered(file, document.text)
        found = _findings(document, rules, self._from_opt(document) + self._of_passes(document))
        reports = tuple(report(name, document.source, each) for each in found)
        return CheckedFile(file.path, reports, fixed, output)

    def _delivered(self, file: files.File, text: str) -> bytes:
        if self.mode == "diff":
            from mlir_analyzer.cli.diffs import diff

            return diff(file._replace(path=self.name_of(file.path)), text)
        return files.save(file, text)

    def _from_opt(self, document: Document) -> list[Diagnostic]:
        if self.opt is None:
            return []
        from mlir_analyzer.features.diagnostics.opt_findings import opt_findings
        from mlir_analyzer.features.diagnostics.opt_input import opt_input
        from mlir_analyzer.project.verification import judge, verify

        with running_opt():
            verdict = judge(self.opt, document.text) or verify(self.opt, opt_input(document))
        return opt_findings(document, verdict)

    def _of_passes(self, document: Document) -> list[Diagnostic]:
        if self.opt is None:
            return []
        from mlir_analyzer.lit.pass_words import pass_words

        if not pass_words(document.source, self.opt.program):
            return []
        from mlir_analyzer.features.lit.passes import catalogue_of, misspelt_passes

        with running_opt():
            return list(misspelt_passes(document.source, catalogue_of(self.opt)))


def _printed(opt: Opt, path: str, data: bytes) -> str:
    from mlir_analyzer.features.dumps.bytecode import printed
    from mlir_analyzer.project.opt import OptError

    try:
        return printed(opt, data)
    except OptError as error:
        raise CommandError(f"cannot read {path}: {error}") from error


def _findings(document: Document, rules: Rules, extra: list[Diagnostic]) -> list[Diagnostic]:
    return findings(document, extra + document_lints(document, rules.asks_for), rules)
