"""Random nests of selections, switches and loops, executed whole and one unit at a time.

Every construct reuses the same names and labels, so that inlining it must rename them.
"""

import random
import re

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from mlir_passes.lowering import candidates
from mlir_passes.spirv_to_llvm import LOWERING
from support.lowering import lowered, outcome_of
from support.runner import executed
from support.tools import first_errors

NAME = "spirv-to-llvm"
INPUTS = (0, 1, 2, 3, 7, 100, 12345, 2**31 - 1)


class Returned(Exception):
    pass


def steps(rng, source, depth):
    """Lines that compute a value from `source`, its name, and a function that does the same."""
    lines, models = [], []
    for number in range(rng.randint(1, 2)):
        kind = rng.choice((selection, switch, loop, arithmetic)) if depth else arithmetic
        result = f"%d{depth}_{number}"
        text, model = kind(rng, source, result, depth)
        lines, source = [*lines, *text], result
        models.append(model)

    def composed(value):
        for model in models:
            value = model(value)
        return value

    return lines, source, composed


def arithmetic(rng, source, result, depth):
    factor = rng.randrange(3, 99)
    lines = [
        f"{result}_k = spirv.Constant {factor} : ui32  // factor",
        f"{result}_p = spirv.IMul {source}, {result}_k : ui32",
        f"{result} = spirv.IAdd {result}_p, {result}_k : ui32",
    ]
    return lines, lambda value: (value + 1) * factor % 2**32


def construct(kind, result, depth, lines):
    indented = [line if line[0] == "^" else f"  {line}" for line in lines]
    merge = [f"^merge(%m{depth}: ui32):", f"  spirv.mlir.merge %m{depth} : ui32"]
    return [f"{result} = spirv.mlir.{kind} -> ui32 {{  // {kind}", *indented, *merge, "}"]


def selection(rng, source, result, depth):
    inner, value, model = steps(rng, f"%x{depth}", depth - 1)
    modulus, returns = rng.randint(2, 3), rng.random() < 0.15
    end = f"spirv.ReturnValue {value} : ui32" if returns else f"spirv.Branch ^merge({value} : ui32)"
    lines = [
        f"%{depth}0 = spirv.Constant {modulus} : ui32",
        f"%{depth}1 = spirv.UMod {source}, %{depth}0 : ui32",
        f"%{depth}2 = spirv.Constant 1 : ui32",
        f"%{depth}3 = spirv.IEqual %{depth}1, %{depth}2 : ui32",
        f"spirv.BranchConditional %{depth}3 [3, 5], ^1({source} : ui32), ^merge({source} : ui32)",
        f"^1(%x{depth}: ui32):",
        *inner,
        end,
    ]

    def chosen(value):
        if value % modulus != 1:
            return value
        if returns:
            raise Returned(model(value))
        return model(value)

    return construct("selection", result, depth, lines), chosen


def switch(rng, source, result, depth):
    inner, value, model = steps(rng, f"%x{depth}", depth - 1)
    lines = [
        f"%{depth}0 = spirv.Constant 4 : ui32",
        f"%{depth}1 = spirv.UMod {source}, %{depth}0 : ui32",
        f"spirv.Switch %{depth}1 : ui32, [",
        f"  default: ^1({source} : ui32),",
        f"  2: ^merge(%{depth}0 : ui32),",
        "  9: ^never",
        "]",
        "^never:",
        "spirv.Unreachable",
        f"^1(%x{depth}: ui32):",
        *inner,
        f"spirv.Branch ^merge({value} : ui32)",
    ]
    return construct("selection", result, depth, lines), lambda it: 4 if it % 4 == 2 else model(it)


def loop(rng, source, result, depth):
    inner, value, model = steps(rng, f"%x{depth}", depth - 1)
    trips, start = rng.randint(0, 3), f"{result}_start"
    lines = [
        f"spirv.Branch ^1({start}, {source} : i32, ui32)",
        f"^1(%i{depth}: i32, %x{depth}: ui32):",
        f"%{depth}0 = spirv.Constant {trips} : i32",
        f"%{depth}1 = spirv.SLessThan %i{depth}, %{depth}0 : i32",
        f"spirv.BranchConditional %{depth}1, ^body, ^merge(%x{depth} : ui32)",
        "^body:",
        *inner,
        "spirv.Branch ^continue",
        "^continue:",
        f"%{depth}2 = spirv.Constant 1 : i32",
        f"%{depth}3 = spirv.IAdd %i{depth}, %{depth}2 : i32",
        f"spirv.Branch ^1(%{depth}3, {value} : i32, ui32)",
    ]

    def repeated(value):
        for _ in range(trips):
            value = model(value)
        return value

    return [f"{start} = spirv.Constant 0 : i32", *construct("loop", result, depth, lines)], repeated


def program(seed, depth):
    """The spirv.func @entry, which calls a random function, and the lines that @main prints."""
    lines, value, model = steps(random.Random(seed), "%a", depth)
    body = "\n".join(line if line[0] == "^" else f"  {line}" for line in lines)
    text = f"""
spirv.func @random(%a: ui32) -> ui32 "None" {{
{body}
  spirv.ReturnValue {value} : ui32
}}
spirv.func @entry(%a: i32) -> i32 "DontInline" {{
  %b = spirv.Bitcast %a : i32 to ui32
  %c = spirv.FunctionCall @random(%b) : (ui32) -> ui32
  %d = spirv.Bitcast %c : ui32 to i32
  spirv.ReturnValue %d : i32
}}
"""

    def result(value):
        try:
            return model(value)
        except Returned as early:
            return early.args[0]

    return text, [str(result(it)) for it in INPUTS]


def main(call):
    lines = (
        f"""  %a{it} = arith.constant {it} : i32
  %r{it} = {call} @entry(%a{it}) : (i32) -> i32
  %w{it} = arith.extui %r{it} : i32 to i64
  vector.print %w{it} : i64
"""
        for it in INPUTS
    )
    return f"func.func @main() {{\n{''.join(lines)}  return\n}}\n"


def comments(text):
    return re.findall("//.*", text)


@pytest.mark.parametrize("seed", range(8))
def test_a_module_keeps_its_values_and_comments(seed):
    functions, wanted = program(seed, 3)
    text = f"spirv.module Logical GLSL450 {{{functions}}}"
    result = lowered(NAME, text)
    assert "spirv." not in result
    assert "unrealized" not in result
    assert comments(result) == comments(text)
    assert not outcome_of(NAME, result).edits
    assert executed(f"{result.removesuffix('}')}{main('llvm.call')}}}") == wanted


@pytest.mark.parametrize("seed", range(8, 14))
def test_one_unit_at_a_time_in_any_order(seed):
    functions, wanted = program(seed, 2)
    rng, stages = random.Random(seed), [functions + main("spirv.FunctionCall")]
    while ops := list(candidates(document := Document(stages[-1]), LOWERING, (0, len(stages[-1])))):
        start = document.source.span(rng.choice(ops).segment)[0]
        outcome = outcome_of(NAME, stages[-1], span=(start, start + 1))
        assert outcome.edits, (outcome, stages[-1])
        stages.append(applied(stages[-1], outcome.edits))
    assert len(stages) > 4
    assert not any(first_errors(stages))
    assert "unrealized" not in stages[-1]
    assert comments(stages[-1]) == comments(stages[0])
    assert executed(stages[-1]) == wanted
