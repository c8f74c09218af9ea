"""The option with which each command that reads MLIR chooses its release."""

import argparse

from mlir_ir.releases import VERSIONS


def add_version(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mlir-version",
        choices=VERSIONS,
        help="the release to read and write; by default the configuration's, or auto for any",
    )
