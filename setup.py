"""Compiles the committed parser, and the hot modules with mypyc. pyproject.toml has the rest.

An editable install leaves the Python as it is, since compiled modules would hide later changes to
their source. So does MLIR_ANALYZER_INTERPRETED=1, which gives one wheel for every Python version.
"""

import os
import sys
from glob import glob

from setuptools import Extension, setup

HOT_MODULES = [
    "faults.py",
    "findings.py",
    "syntax/*.py",
    "model/*.py",
    "ods/blanking.py",
    "ods/declared.py",
    "ods/groups.py",
    "ods/inference.py",
    "ods/reader.py",
    "ods/constraints/*.py",
    "ods/format/*reading.py",
    "ods/parser/*.py",
    "dialects/builtin.py",
    "dialects/func.py",
    "dialects/shared/functions.py",
    "dialects/shared/interfaces.py",
    "dialects/shared/regions.py",
    # It extends a compiled class, which an interpreted module cannot.
    "dialects/spirv/types.py",
    "analysis/*.py",
]

grammar = Extension(
    "mlir_grammar._binding",
    sources=["grammar/mlir_grammar/binding.c", "grammar/src/parser.c", "grammar/src/scanner.c"],
    depends=["grammar/src/decisions.h", "grammar/src/tokens.h"],
    include_dirs=["grammar/src"],
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    py_limited_api=True,
)

if "bdist_wheel" in sys.argv and not os.environ.get("MLIR_ANALYZER_INTERPRETED"):
    from mypyc.build import mypycify

    paths = sorted(path for pattern in HOT_MODULES for path in glob(f"ir/mlir_ir/{pattern}"))
    paths = [path for path in paths if not path.endswith("__init__.py")]
    flags = ["--follow-imports=silent", "--cache-dir=build/mypy"]
    compiled = mypycify([*flags, *paths], opt_level="1", debug_level="0", group_name="mlir_ir.hot")
    setup(ext_modules=[grammar, *compiled])
else:
    setup(ext_modules=[grammar], options={"bdist_wheel": {"py_limited_api": "cp311"}})
