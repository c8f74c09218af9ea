"""Runs SPIR-V ops on tables of inputs, and compares what they give with a model.

Every value crosses as its bits, in an i64 for each lane, so that nothing is lost in printing.
"""

import math
import re
import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple

from support.lowering import portably
from support.runner import RUNNERS, executed

_FORMATS = {"f16": "e", "f32": "f", "f64": "d"}


class Probe(NamedTuple):
    """`body` defines %r from %a, %b... `model` takes a row of lists of lanes, or of scalars.

    Integers are unsigned.
    """

    body: str
    inputs: Sequence[str]
    result: str
    rows: Sequence[Sequence]
    model: Callable
    tolerance: float = 0.0


def split(type_):
    """The number of lanes, which is 0 for a scalar, and the element."""
    match = re.fullmatch(r"vector<(\d+)x(\w+)>", type_)
    return (int(match[1]), match[2]) if match else (0, type_)


def shaped(lanes, element):
    return f"vector<{lanes}x{element}>" if lanes else element


def width(type_):
    return int(split(type_)[1][1:])


def signed(number, bits):
    return number - (number >> (bits - 1) << bits)


def to_bits(number, element):
    if element not in _FORMATS:
        return int(number) % 2 ** width(element)
    try:
        return int.from_bytes(struct.pack(_FORMATS[element], number), "little")
    except OverflowError:
        return to_bits(math.copysign(math.inf, number), element)


def from_bits(bits, element):
    if element not in _FORMATS:
        return bits
    return struct.unpack(_FORMATS[element], bits.to_bytes(width(element) // 8, "little"))[0]


def lanewise(model):
    """A model of scalars as one of vectors too. A scalar operand goes to every lane."""

    def each(*row):
        lanes = max((len(it) for it in row if isinstance(it, list)), default=0)
        columns = (it if isinstance(it, list) else [it] * lanes for it in row)
        return list(map(model, *columns)) if lanes else model(*row)

    return each


def check(probes, releases=RUNNERS):
    text = "".join(_program(f"p{number}", probe) for number, probe in enumerate(probes))
    calls = "".join(f"  call @p{number}() : () -> ()\n" for number in range(len(probes)))
    text += f"func.func @main() {{\n{calls}  return\n}}\n"
    text = portably("spirv-to-llvm", text)
    assert "spirv." not in text
    printed = iter(executed(text, releases=releases))
    for probe in probes:
        element = split(probe.result)[1]
        assert probe.rows, probe.body
        for row in probe.rows:
            numbers = re.findall(r"-?\d+", next(printed))
            given = [from_bits(int(it) % 2**64, element) for it in numbers]
            for lane, wanted in zip(given, _lanes(probe.model(*row)), strict=True):
                wanted = from_bits(to_bits(wanted, element), element)
                assert _agrees(lane, wanted, probe.tolerance), (probe.body, row, given, wanted)
    assert next(printed, None) is None


def _agrees(given, wanted, tolerance):
    if tolerance and math.isclose(given, wanted, rel_tol=tolerance, abs_tol=tolerance):
        return True
    return repr(given) == repr(wanted)


def _lanes(value):
    return value if isinstance(value, list) else [value]


def _program(name, probe):
    columns = [
        [
            to_bits(lane, split(type_)[1])
            for value, type_ in zip(row, probe.inputs, strict=True)
            for lane in _lanes(value)
        ]
        for row in probe.rows
    ]
    table = f"memref<{len(columns)}x{len(columns[0])}xi64>"
    names, loads, column = [f"%{letter}" for letter in "abcd"[: len(probe.inputs)]], [], 0
    for value, type_ in zip(names, probe.inputs, strict=True):
        loads += _loaded(value, type_, column, table)
        column += split(type_)[0] or 1
    arguments = ", ".join(f"{it}: {type_}" for it, type_ in zip(names, probe.inputs, strict=True))
    signature = f"({', '.join(probe.inputs)}) -> {probe.result}"
    call = f"%r = func.call @{name}_op({', '.join(names)}) : {signature}"
    steps = "\n    ".join([*loads, call, *_shown(probe.result)])
    return f"""
memref.global @{name}_rows : {table} = dense<{columns}>
func.func @{name}_op({arguments}) -> {probe.result} {{
  {probe.body}
  return %r : {probe.result}
}}
func.func @{name}() {{
  %rows = memref.get_global @{name}_rows : {table}
  affine.for %row = 0 to {len(columns)} {{
    {steps}
  }}
  return
}}
"""


def _loaded(name, type_, column, table):
    lanes, bits = split(type_)[0], width(type_)
    wide, integer = shaped(lanes, "i64"), shaped(lanes, f"i{bits}")
    load = f"affine.{'vector_' * bool(lanes)}load %rows[%row, {column}] : {table}"
    return [
        f"{name}0 = {load}{f', {wide}' * bool(lanes)}",
        f"{name}1 = arith.{'trunci' if bits < 64 else 'bitcast'} {name}0 : {wide} to {integer}",
        f"{name} = arith.bitcast {name}1 : {integer} to {type_}",
    ]


def _shown(type_):
    lanes, element = split(type_)
    wide, integer = shaped(lanes, "i64"), shaped(lanes, f"i{width(type_)}")
    steps, value = [], "%r"
    if element in _FORMATS:
        # The sign and payload of a NaN may change with the level of optimisation.
        steps += [
            f"%nan = arith.constant {_splat(hex(to_bits(math.nan, element)), lanes)} : {type_}",
            f"%odd = arith.cmpf uno, %r, %r : {type_}",
            f"%tidy = arith.select %odd, %nan, %r : {shaped(lanes, 'i1')}, {type_}",
        ]
        value = "%tidy"
    return [
        *steps,
        f"%bits = arith.bitcast {value} : {type_} to {integer}",
        f"%wide = arith.{'extui' if width(type_) < 64 else 'bitcast'} %bits : {integer} to {wide}",
        f"vector.print %wide : {wide}",
    ]


def _splat(literal, lanes):
    return f"dense<{literal}>" if lanes else literal


def samples(rng, type_):
    """One value of a type, often at the edge of its range."""
    lanes, element = split(type_)
    if lanes:
        return [samples(rng, element) for _ in range(lanes)]
    if element in _FORMATS:
        edges = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 3.0, -7.5, math.inf, -math.inf, math.nan, 6e4]
        number = rng.choice(edges) if rng.random() < 0.5 else rng.uniform(-50, 50)
        return from_bits(to_bits(number, element), element)
    size = 2 ** width(element)
    edges = [0, 1, 2, 3, 7, -1, -2, -7, size // 2, size // 2 - 1]
    return rng.choice(edges) % size if rng.random() < 0.5 else rng.randrange(size)


def sampled(rng, body, inputs, result, model, tolerance=0.0, count=60):
    """A probe of a scalar model, on random rows for which it defines every lane."""
    model = lanewise(model)
    rows = ([samples(rng, type_) for type_ in inputs] for _ in range(count * 200))
    defined = (row for row in rows if None not in _lanes(model(*row)))
    chosen = [row for row, _ in zip(defined, range(count), strict=False)]
    return Probe(body, inputs, result, chosen, model, tolerance)
