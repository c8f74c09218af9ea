"""Runs arith functions on tables of inputs in three ways, and compares checksums of the results.

The ways are directly through LLVM, through both lowerings, and in the model of SPIR-V.
"""

import re
from typing import NamedTuple

import numpy as np

from mlir_ir.analysis.document import Document
from passes.arith_to_spirv.spirv_model import Machine
from support.lowering import portably
from support.runner import RUNNERS, TO_LLVM, executed

FACTOR = 1000003
# --arith-expand would lose the order of the zeros in maximumf and minimumf.
PASSES = [it.replace("--arith-expand", "--convert-arith-to-llvm") for it in TO_LLVM]


class Kernel(NamedTuple):
    """The arguments are %a0, %a1 and so on. `inputs` has a column of bit patterns for each."""

    arguments: list[str]
    body: list[str]
    results: list[tuple[str, str]]
    inputs: list[np.ndarray]

    def text(self, name):
        arguments = ", ".join(f"%a{n}: {type_}" for n, type_ in enumerate(self.arguments))
        names, types = (", ".join(column) for column in zip(*self.results, strict=True))
        head = f"func.func @{name}({arguments}) -> ({types}) attributes {{no_inline}} {{"
        return "\n  ".join([head, *self.body, f"return {names} : {types}"]) + "\n}\n"


def on_target(capabilities, text, version="v1.0"):
    triple = f"#spirv.vce<{version}, [{capabilities}], []>"
    environment = f"#spirv.target_env<{triple}, #spirv.resource_limits<>>"
    return f"module attributes {{spirv.target_env = {environment}}} {{\n{text}}}\n"


def element(type_):
    return re.search(r"(index|[if]\d+)>?$", type_)[1]


def width(type_):
    return 64 if element(type_) == "index" else int(element(type_)[1:])


def like(type_, other):
    """A type of the same shape with another element."""
    return re.sub(r"(index|[if]\d+)(?=>?$)", other, type_)


def splat(number, type_):
    if type_ == "i1":
        return "true" if number else "false"
    return f"dense<{number}> : {type_}" if "<" in type_ else f"{number} : {type_}"


def module_of(kernels, capabilities):
    return on_target(capabilities, "".join(it.text(f"k{n}") for n, it in enumerate(kernels)))


def run(module, kernels, releases=RUNNERS):
    """The checksums that mlir-runner gives for some lowering of the kernels' module."""
    tables = {}
    drivers = [_driver(n, kernel, tables) for n, kernel in enumerate(kernels)]
    calls = [f"func.call @run{n}() : () -> ()" for n in range(len(kernels))]
    globals_ = [f"memref.global {name} : {value}" for value, name in tables.items()]
    harness = "\n".join([*globals_, *drivers, "func.func @main() {", *calls, "return\n}\n}"])
    lines = iter(executed(module.rstrip().removesuffix("}") + harness, PASSES, releases))
    return [
        [[int(it) % 2**64 for it in re.findall(r"-?\d+", next(lines))] for _ in kernel.results]
        for kernel in kernels
    ]


def modelled(module, kernels, capabilities):
    machine = Machine(capabilities)
    functions = [op for op in Document(module).walk() if op.name == "func.func"]
    return [
        [checksum(column) for column in machine.call(function, kernel.inputs)]
        for function, kernel in zip(functions, kernels, strict=True)
    ]


def assert_same(kernels, found, expected, way):
    for kernel, ours, theirs in zip(kernels, found, expected, strict=True):
        pairs = zip(kernel.results, ours, theirs, strict=True)
        wrong = [name for (name, _), a, b in pairs if a != b]
        assert not wrong, f"{wrong} differ {way}:\n{kernel.text('k')}"


def assert_values_are_kept(kernels, *targets, releases=RUNNERS):
    expected = run(module_of(kernels, targets[0]), kernels, releases)
    for capabilities in targets:
        spirv = portably("arith-to-spirv", module_of(kernels, capabilities))
        assert not re.search(r"arith\.(?!index_cast )", spirv)
        found = modelled(spirv, kernels, capabilities)
        assert_same(kernels, found, expected, f"in the model of {capabilities}")
        found = run(portably("spirv-to-llvm", spirv), kernels, releases)
        assert_same(kernels, found, expected, f"when run from {capabilities}")


def checksum(column):
    column = column.reshape(len(column), -1)
    powers = np.cumprod(np.r_[1, np.full(len(column) - 1, FACTOR)].astype(np.uint64))[::-1]
    return ((column ^ column >> np.uint64(32)) * powers[:, None]).sum(axis=0).tolist()


def _driver(number, kernel, tables):
    rows, wide = len(kernel.inputs[0]), like(kernel.arguments[0], "i64")
    lanes, count = kernel.inputs[0].size // rows, len(kernel.results)
    sums = ", ".join(f"%sum{n} = %zero" for n in range(count))
    wides = ", ".join([wide] * count)
    lines = [
        f"func.func @run{number}() {{",
        "%start = arith.constant 0 : index",
        f"%step = arith.constant {lanes} : index",
        f"%end = arith.constant {rows * lanes} : index",
        f"%zero = arith.constant {splat(0, wide)}",
        f"%any_nan = arith.constant {splat(-1, wide)}",
        f"%half = arith.constant {splat(32, wide)}",
        f"%factor = arith.constant {splat(FACTOR, wide)}",
        f"%sums:{count} = scf.for %i = %start to %end step %step iter_args({sums}) -> ({wides}) {{",
    ]
    arguments = [
        _loaded(f"%a{n}", type_, column, tables, lines)
        for n, (type_, column) in enumerate(zip(kernel.arguments, kernel.inputs, strict=True))
    ]
    results = [type_ for _, type_ in kernel.results]
    signature = f"({', '.join(kernel.arguments)}) -> ({', '.join(results)})"
    lines.append(f"%r:{count} = func.call @k{number}({', '.join(arguments)}) : {signature}")
    for n, type_ in enumerate(results):
        bits = to_word(f"%r#{n}", f"%r{n}", type_, lines)
        lines += [
            f"%high{n} = arith.shrui {bits}, %half : {wide}",
            f"%mixed{n} = arith.xori {bits}, %high{n} : {wide}",
            f"%scaled{n} = arith.muli %sum{n}, %factor : {wide}",
            f"%next{n} = arith.addi %scaled{n}, %mixed{n} : {wide}",
        ]
    lines += [f"scf.yield {', '.join(f'%next{n}' for n in range(count))} : {wides}", "}"]
    lines += [f"vector.print %sums#{n} : {wide}" for n in range(count)]
    return "\n".join([*lines, "return\n}"])


def _loaded(name, type_, column, tables, lines):
    stored = 8 if width(type_) <= 8 else 64
    memref, held = f"memref<{column.size}xi{stored}>", like(type_, f"i{stored}")
    data = column.astype(f"<u{stored // 8}").tobytes().hex()
    table = tables.setdefault(f'{memref} = dense<"0x{data}">', f"@table{len(tables)}")
    lines.append(f"{name}_table = memref.get_global {table} : {memref}")
    if "<" in type_:
        lines.append(f"{name} = vector.load {name}_table[%i] : {memref}, {held}")
    else:
        lines.append(f"{name} = memref.load {name}_table[%i] : {memref}")
    return from_word(name, held, type_, lines)


def from_word(name, held, type_, lines):
    """The value whose bits are the low ones of an integer."""
    bits = like(type_, f"i{width(type_)}")
    name = _cast("trunci", name, f"{name}_bits", held, bits, lines)
    return _cast(_reinterpretation(type_), name, f"{name}_value", bits, type_, lines)


def to_word(value, name, type_, lines):
    """A result's bits in an i64. Every NaN is the same one."""
    bits = like(type_, f"i{width(type_)}")
    raw = _cast(_reinterpretation(type_), value, f"{name}_bits", type_, bits, lines)
    wide = _cast("extui", raw, f"{name}_wide", bits, like(type_, "i64"), lines)
    if element(type_)[0] != "f":
        return wide
    lines += [
        f"{name}_nan = arith.cmpf uno, {value}, {value} : {type_}",
        f"{name} = arith.select {name}_nan, %any_nan, {wide} : "
        f"{like(type_, 'i1')}, {like(type_, 'i64')}",
    ]
    return name


def _reinterpretation(type_):
    return "index_cast" if element(type_) == "index" else "bitcast"


def _cast(op, value, name, source, result, lines):
    if source == result:
        return value
    lines.append(f"{name} = arith.{op} {value} : {source} to {result}")
    return name
