"""`mlir-analyzer check`."""

import argparse
import sys
from importlib import import_module

from mlir_analyzer.cli import baseline, terminal, workers
from mlir_analyzer.cli.checker import CheckedFile, Checker
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.cli.files import PATHS_HELP, STDIN, listed
from mlir_analyzer.cli.opt_tool import add_opt, chosen_opt
from mlir_analyzer.cli.summary import summary
from mlir_analyzer.cli.versions import add_version
from mlir_analyzer.project.configuration import checked_code
from mlir_analyzer.project.discovery import SUFFIXES
from mlir_analyzer.project.projects import Projects
from mlir_analyzer.project.upkeep import warnings_about

_FOR_PEOPLE = ("full", "concise")
_FORMATS = (*_FOR_PEOPLE, "json", "github", "gitlab", "sarif")
# The opt tool's fixed work for a file, as bytes of MLIR that take as long.
_OPT_WORK = 60_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", default=["."], metavar="PATH", help=PATHS_HELP)
    add(
        "--output-format",
        choices=_FORMATS,
        default="full",
        help="full by default",
    )
    for flag, text in {
        "--select": "report only these codes; `all` is every one",
        "--extend-select": "report these codes as well",
        "--ignore": "do not report these codes",
    }.items():
        add(flag, type=_codes, action="extend", metavar="CODE[,CODE...]", help=text)
    add("--error-on-warning", action="store_true", help="exit with 1 for a warning too")
    add("--fix", action="store_true", help="apply the safe fixes")
    add("--unsafe-fixes", action="store_true", help="with --fix or --diff, apply guesses too")
    add("--diff", action="store_true", help="print what --fix would change, and write nothing")
    known = parser.add_mutually_exclusive_group().add_argument
    known(
        "--add-baseline", action="store_true", help="record the findings, to report only new ones"
    )
    known("--ignore-baseline", action="store_true", help="report the recorded findings too")
    add("--config", metavar="FILE", help="use this configuration, not the nearest")
    add_version(parser)
    add("--force-exclude", action="store_true", help="skip excluded paths even if they are named")
    add("--stdin-filename", default=STDIN, metavar="PATH", help="the path that - stands for")
    add_opt(parser, "also verify with this opt tool")


def run(options: argparse.Namespace) -> int:
    if options.unsafe_fixes and not (options.fix or options.diff):
        raise CommandError("--unsafe-fixes needs --fix or --diff")
    if options.add_baseline and (options.diff or STDIN in options.paths):
        raise CommandError("--add-baseline records files as they are, so it takes no --diff or -")
    projects = Projects(options.config, options.mlir_version)
    paths = listed(options.paths, projects, options.force_exclude)
    checker = Checker(
        projects,
        options.select,
        options.extend_select or [],
        options.ignore or [],
        "diff" if options.diff else "fix" if options.fix else "report",
        options.unsafe_fixes,
        chosen_opt(options),
        options.stdin_filename,
    )
    if not paths and not options.force_exclude:
        terminal.complain(f"warning: found no files that end in {', '.join(SUFFIXES)}")
    for project in projects.load(map(checker.name_of, paths)):
        for warning in warnings_about(project):
            terminal.complain(f"warning: {warning}")
    baselines = baseline.Baselines([] if options.ignore_baseline else map(checker.name_of, paths))
    outcomes = workers.results(checker.check, paths, _OPT_WORK if checker.opt else 0)
    if options.add_baseline:
        baselines.record(outcomes)
    outcomes = [baselines.without_known(checker.name_of(it.path), it) for it in outcomes]
    _print(outcomes, checker, options.output_format)

    reports = [each for outcome in outcomes for each in outcome.reports]
    if any(it.failure for it in outcomes) or any(it.code == "internal-error" for it in reports):
        return 2
    failing = ("error", "warning") if options.error_on_warning else ("error",)
    unfixed = options.diff and any(outcome.fixed for outcome in outcomes)
    return int(unfixed or any(each.severity in failing for each in reports))


def _print(outcomes: list[CheckedFile], checker: Checker, output_format: str) -> None:
    """Standard output holds one thing: a diff, a fixed text, or else the findings."""
    stream = sys.stdout
    if checker.mode == "diff" or (checker.mode == "fix" and STDIN in (it.path for it in outcomes)):
        terminal.write_source(b"".join(outcome.output for outcome in outcomes))
        stream = sys.stderr
    reports = [each for outcome in outcomes for each in outcome.reports]
    render = import_module(f"mlir_analyzer.cli.formats.{output_format}").render
    terminal.write(stream, render(reports, terminal.Paint(stream)))
    for outcome in outcomes:
        if outcome.failure:
            terminal.complain(outcome.failure)
    last_line = summary(outcomes, would_fix=checker.mode == "diff")
    terminal.write(stream if output_format in _FOR_PEOPLE else sys.stderr, last_line)


def _codes(text: str) -> list[str]:
    try:
        return [checked_code(code.strip()) for code in text.split(",")]
    except ValueError as error:
        raise argparse.ArgumentTypeError(terminal.visible(str(error))) from error
