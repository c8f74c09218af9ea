"""The options that name the project's opt tool."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mlir_analyzer.cli.errors import CommandError
from mlir_ir.limits import OPT_SECONDS

if TYPE_CHECKING:
    from mlir_analyzer.project.opt import Opt


def add_opt(parser: argparse.ArgumentParser, purpose: str, required: bool = False) -> None:
    parser.add_argument("--opt", metavar="PATH", required=required, help=purpose)
    parser.add_argument(
        "--opt-timeout",
        type=_seconds,
        default=OPT_SECONDS,
        metavar="SECONDS",
        help=f"the opt tool's time for each run; {OPT_SECONDS} by default",
    )


def chosen_opt(options: argparse.Namespace) -> Opt | None:
    if options.opt is None:
        return None
    from mlir_analyzer.project.opt import find_opt

    with running_opt():
        return find_opt(options.opt, options.opt_timeout)


@contextmanager
def running_opt() -> Iterator[None]:
    from mlir_analyzer.project.opt import OptError

    try:
        yield
    except OptError as error:
        raise CommandError(str(error)) from error


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) > 0:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")
