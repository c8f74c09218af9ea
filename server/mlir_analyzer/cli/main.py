"""The entry point. A command's module is imported only when it runs, to keep start-up short."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from mlir_analyzer.cli.errors import CommandError
from mlir_analyzer.project.configuration import ConfigurationError

_COMMANDS = {
    "check": "report the errors in files and folders",
    "lower": "apply lowerings to a file",
    "serve": "run the language server on standard input and output",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="mlir-analyzer", description="Editor tooling for MLIR.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name in arguments[:1]:
            module = import_module(f"mlir_analyzer.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except (CommandError, ConfigurationError) as error:
        print(f"mlir-analyzer: {error}", file=sys.stderr)
        return 2
