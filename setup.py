"""Compiles the committed parser. The rest of the build is declared in pyproject.toml."""

from setuptools import Extension, setup

grammar = Extension(
    "mlir_grammar._binding",
    sources=["grammar/mlir_grammar/binding.c", "grammar/src/parser.c", "grammar/src/scanner.c"],
    depends=["grammar/src/decisions.h", "grammar/src/tokens.h"],
    include_dirs=["grammar/src"],
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    py_limited_api=True,
)

setup(ext_modules=[grammar], options={"bdist_wheel": {"py_limited_api": "cp311"}})
