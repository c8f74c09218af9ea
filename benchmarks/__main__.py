"""Prints each benchmark as Markdown. A ratio is the peer's figure over ours: above 1, we lead."""

import argparse
import os
import platform
import shlex
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    check,
    commands,
    editing,
    explanations,
    exports,
    growth,
    lowerings,
    passes,
    reach,
    requests,
    sharing,
    waiting,
)
from benchmarks.bench import Bench, WrongAnswerError
from benchmarks.tables import Table

BENCHMARKS: dict[str, Callable[[Bench], Iterator[Table]]] = {
    "editing": editing.run,
    "exports": exports.run,
    "waiting": waiting.run,
    "requests": requests.run,
    "explanations": explanations.run,
    "reach": reach.run,
    "sharing": sharing.run,
    "check": check.run,
    "commands": commands.run,
    "growth": growth.run,
    "lowerings": lowerings.run,
    "passes": passes.run,
}


def main() -> int:
    options = _options()
    peers = [None if options.alone else shutil.which(it) for it in (options.server, options.opt)]
    print(
        f"Seed {options.seed}, {os.cpu_count()} cores ({platform.machine()}), "
        f"load {os.getloadavg()[0]:.1f} at the start. Times are wall-clock.\n"
    )
    with TemporaryDirectory() as folder:
        bench = Bench(options.command, *peers, options.seed, options.scale, Path(folder))
        for name in options.names or BENCHMARKS:
            try:
                for table in BENCHMARKS[name](bench):
                    print(table.markdown(), flush=True)
            except WrongAnswerError as error:
                print(f"{name}: wrong answer: {error}", file=sys.stderr)
                return 1
    return 0


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    ours = [str(Path(sys.executable).with_name("mlir-analyzer"))]
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--command", type=shlex.split, default=ours, help="our program")
    parser.add_argument("--server", default="mlir-lsp-server-23", help="the peer of the server")
    parser.add_argument("--opt", default="mlir-opt-23", help="the peer of the command line")
    parser.add_argument("--alone", action="store_true", help="run no peer")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="a factor on every size and count")
    options = parser.parse_args()
    for name in set(options.names) - set(BENCHMARKS):
        parser.error(f"{name!r} is not one of {', '.join(BENCHMARKS)}")
    return options


if __name__ == "__main__":
    sys.exit(main())
