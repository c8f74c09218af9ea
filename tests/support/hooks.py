"""Questions about the dialects' hooks. They need a process in which no dialect is loaded yet.

`python -m support.hooks QUESTION ARGUMENT...` prints the answer as JSON.
"""

import json
import multiprocessing
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from mlir_ir.ods import hooks
from mlir_ir.ods.registry import bundled
from support.findings import pinned, release_of

HOOKS = {name: it for name, it in vars(hooks).items() if isinstance(it, hooks.Hook)}
RULE_HOOKS = (
    "verifies",
    "verifies_in_context",
    "verifies_term",
    "verifies_encoding",
    "verifies_attribute",
    "verifies_parameters",
)


def ask(question, *arguments):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-m", "support.hooks", question.__name__, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def _dialects():
    return sorted(bundled().names())


def _load_all():
    for dialect in _dialects():
        bundled().table(dialect)


def _label(function):
    function = getattr(function, "func", function)
    return f"{function.__module__}.{function.__qualname__}"


def rules_fired(*paths):
    """For each hand-written rule, whether it has a finding in these files."""
    fired = {}

    @cache
    def watched(rule):
        def run(*arguments):
            findings = list(rule(*arguments))
            fired[_label(rule)] |= bool(findings)
            return findings

        fired[_label(rule)] = False
        return run

    _load_all()
    for hook in map(HOOKS.get, RULE_HOOKS):
        for filed in hook._filed.values():
            filed[:] = [(releases, watched(rule)) for releases, rule in filed]
    for path in map(Path, paths):
        pinned(path.read_text(), release_of(path)).diagnostics()
    return fired


def _serving(dialect):
    """The hooks that a dialect's ops and terms would be given now, once it is loaded."""
    ops = [bundled().op(name) for name in bundled().op_names(dialect)]
    shared = {trait for op in ops for trait in op.traits}
    shared.update(it for op in ops for it in re.findall(r"custom\s*<(\w+)>", op.format or ""))
    return {
        f"{kind} {name}": [_label(function) for _, function in filed]
        for kind, hook in HOOKS.items()
        for name, filed in hook._filed.items()
        if name in shared or name.lstrip("#!").partition(".")[0] == dialect
    }


def hooks_alone_and_together():
    """Each dialect's hooks when only it is loaded, and when all are."""
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        alone = pool.map(_serving, _dialects(), chunksize=1)
    _load_all()
    return {name: (it, _serving(name)) for name, it in zip(_dialects(), alone, strict=True)}


def shared_names_of_dialect_modules():
    """The traits and directives that get a hook only when some upstream dialect is loaded."""

    def filed():
        return {
            (kind, name, len(functions))
            for kind, hook in HOOKS.items()
            for name, functions in hook._filed.items()
            if "." not in name and name[0].isupper()
        }

    # It has no module, so this loads just what an imported dialect would.
    bundled().table("ub")
    before = filed()
    _load_all()
    return sorted(f"{kind} {name}" for kind, name, _ in filed() - before)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
