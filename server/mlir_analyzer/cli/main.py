"""The entry point. A command's module is imported only when it runs, to keep start-up short."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mlir_analyzer import garbage
from mlir_analyzer.cli import signals, terminal
from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.project.configuration import ConfigurationError

_COMMANDS = {
    "check": "report the errors in files and folders",
    "format": "even out the white space in files and folders",
    "dump": "list the passes that changed the IR in a dump, or show what one changed",
    "explain": "say what a finding's code means",
    "init": "import every dialect of a project, and write its configuration",
    "import-dialect": "make a table for a dialect from its .td files",
    "lower": "rewrite a file's ops, and print the result",
    "apply-passes": "run an opt tool's passes on a file, keeping its names and comments",
    "update-checks": "write a test's CHECK lines from the output of its RUN line",
    "serve": "run the language server on standard input and output",
}


@garbage.paused()
def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        garbage.keep_all()
        with signals.unwinding():
            status = int(options.run(options))
        sys.stdout.flush()
    except (CommandError, ConfigurationError) as error:
        terminal.complain(error)
        return 2
    except signals.Stopped as stop:
        return 128 + stop.number
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        closed = isinstance(error, BrokenPipeError)
        if not closed:
            terminal.complain(error)
        # Python would try the unwritten output again at exit, and report that too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141 if closed else 2
    return status


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="mlir-analyzer", description="Editor tooling for MLIR.")
    if "--version" in arguments[:1]:
        from mlir_analyzer.version import described_version

        number = described_version()
    else:
        number = ""
    parser.add_argument("--version", action="version", version=f"mlir-analyzer {number}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description)
        if name in arguments[:1]:
            module = import_module(f"mlir_analyzer.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(arguments)
