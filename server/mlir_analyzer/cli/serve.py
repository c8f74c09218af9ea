"""`mlir-analyzer serve`."""

import argparse

from mlir_analyzer.lsp.loop import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="accepted because editors pass it")


def run(options: argparse.Namespace) -> int:
    serve()
    return 0
