"""Compiles the committed parser, and on request the hot modules. pyproject.toml has the rest.

MLIR_ANALYZER_COMPILED=1 compiles them with mypyc, which takes minutes and gives a wheel for one
Python version. Without it, a build takes seconds and its wheel fits every version.
"""

import os
import shutil
import sys
from glob import glob

from setuptools import Extension, setup

# Compiled code differs in five ways: a generator expression is run at once unless it is the
# argument of `next`, `any` or `all`; `in` cannot search a generator; annotations are checked; an
# integer that is annotated only as `float` is rounded to one; and objects cannot be copied,
# pickled or weakly referred to. Only a compiled class can extend a compiled one.
HOT_MODULES = [
    "ir/mlir_ir/f*.py",
    "ir/mlir_ir/syntax/*.py",
    "ir/mlir_ir/model/*.py",
    "ir/mlir_ir/ods/*.py",
    "ir/mlir_ir/ods/constraints/*.py",
    "ir/mlir_ir/ods/format/*.py",
    "ir/mlir_ir/ods/parser/*.py",
    "ir/mlir_ir/dialects/builtin.py",
    "ir/mlir_ir/dialects/func.py",
    "ir/mlir_ir/dialects/shared/*.py",
    # It extends a compiled class.
    "ir/mlir_ir/dialects/spirv/types.py",
    "ir/mlir_ir/analysis/*.py",
    # These go through every token of a file.
    "server/mlir_analyzer/features/formatting/spacing.py",
    "server/mlir_analyzer/features/lookup/marks.py",
    "server/mlir_analyzer/features/semantic_tokens.py",
    # What every test file goes through.
    "ir/mlir_ir/slips.py",
    "server/mlir_analyzer/project/run_lines.py",
    "server/mlir_analyzer/lit/invocations.py",
    "server/mlir_analyzer/lit/lints/runs.py",
    "server/mlir_analyzer/lit/lints/spelling.py",
    "server/mlir_analyzer/lit/checks.py",
    "server/mlir_analyzer/lit/patterns.py",
    "passes/mlir_passes/lowering.py",
    "passes/mlir_passes/patterns.py",
    "passes/mlir_passes/merge/*.py",
    "passes/mlir_passes/rewriter/*.py",
    # These extend `Conversion`, which is compiled.
    "passes/mlir_passes/*/conversion.py",
    "passes/mlir_passes/upgrade/descriptors.py",
    # What every pattern of a lowering calls.
    "passes/mlir_passes/arith_to_spirv/boundaries.py",
    "passes/mlir_passes/arith_to_spirv/building.py",
    "passes/mlir_passes/arith_to_spirv/target.py",
    "passes/mlir_passes/spirv_to_llvm/build.py",
    "passes/mlir_passes/spirv_to_llvm/dependencies.py",
    "passes/mlir_passes/spirv_to_llvm/foreign.py",
    "passes/mlir_passes/unroll/builder.py",
    "passes/mlir_passes/unroll/layouts.py",
    "passes/mlir_passes/unroll/slices.py",
]

grammar = Extension(
    "mlir_grammar._binding",
    sources=["grammar/mlir_grammar/binding.c", "grammar/src/parser.c", "grammar/src/scanner.c"],
    depends=glob("grammar/src/*.h") + glob("grammar/mlir_grammar/*.h"),
    include_dirs=["grammar/src"],
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    py_limited_api=True,
)

# A wheel takes whatever an earlier build left here, and an old compiled module hides its source.
for stale in glob("build/lib*") if "bdist_wheel" in sys.argv else ():
    shutil.rmtree(stale)

if not os.environ.get("MLIR_ANALYZER_COMPILED"):
    setup(ext_modules=[grammar], options={"bdist_wheel": {"py_limited_api": "cp311"}})
elif "bdist_wheel" not in sys.argv:
    setup(ext_modules=[grammar], setup_requires=["mypy==2.5.0"])
else:
    from mypyc.build import mypycify

    paths = sorted({path for pattern in HOT_MODULES for path in glob(pattern)})
    paths = [path for path in paths if not path.endswith("__init__.py")]
    flags = ["--follow-imports=silent", "--cache-dir=build/mypy"]
    compiled = mypycify([*flags, *paths], opt_level="1", debug_level="0", group_name="mlir_ir.hot")
    setup(ext_modules=[grammar, *compiled])
