"""Files that hold more than a program: lit tests and pass dumps."""

from random import Random

from benchmarks.inputs import function, functions, one_function

_RUN = "// RUN: mlir-opt %s --canonicalize | FileCheck %s\n"
_PASSES = 10


def _directives(first: int, count: int) -> list[str]:
    """Each uses the capture that the one before defines."""
    return [
        f"// CHECK: %[[V{n + 1}:.*]] = arith.addf %[[V{n}]], %[[ARG]] : {{{{f[0-9]+}}}}"
        for n in range(first, first + count)
    ]


def _label(name: str) -> list[str]:
    return [f"// CHECK-LABEL: func.func @{name}", "// CHECK-SAME: (%[[ARG:.*]]: f32, %[[V0:.*]]:"]


def lit_test(rng: Random, lines: int) -> str:
    """Half of its lines are directives, which stand before their functions."""
    parts, count = [_RUN], 1
    while count < lines:
        name, ops = f"f{len(parts)}", rng.randrange(5, 30)
        body = [f"%v{n + 1} = arith.addf %v{n}, %a : f32" for n in range(ops)]
        code = function(f"@{name}(%a: f32, %v0: f32)", body)
        parts.append("\n".join([*_label(name), *_directives(0, ops), code]))
        count += parts[-1].count("\n")
    return "".join(parts)


def block_of_checks(rng: Random, lines: int) -> str:
    """As a script writes them for one long function: all the directives, and then the code."""
    directives = [*_label("main"), *_directives(0, lines // 2)]
    return _RUN + "\n".join([*directives, one_function(rng, lines // 2)])


def dump(rng: Random, lines: int) -> str:
    """The whole module after each pass. Every other pass changes some of its ops."""
    aliases, _, code = functions(rng, lines // _PASSES).partition("\n")
    code = function("@square(%x: f32)", ["%y = arith.mulf %x, %x : f32"]) + code
    parts = []
    for number in range(_PASSES):
        if number % 2:
            code = code.replace("arith.mulf", "arith.divf", lines // 1000 + 1)
            code = code.replace("arith.constant 1 :", f"arith.constant {number + 1} :", 1)
        banner = f"// -----// IR Dump After Pass{number} (pass-{number}) //----- //"
        parts.append(f"{banner}\n{aliases}\nmodule {{\n{code}}}\n\n")
    return "".join(parts)
