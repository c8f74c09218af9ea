import pytest

from mlir_analyzer.features.signature_help import signature_help
from support.ranges import marked


def help_at(line, release="auto"):
    document, cursor, _ = marked(f"func.func @f() {{\n  {line}\n  return\n}}", release)
    return signature_help(document, cursor)


@pytest.mark.parametrize(
    ("line", "active"),
    [
        ("%v = xegpu.load_nd §", "%TensorDesc"),
        ("%v = xegpu.load_nd %t[%i, §]", "%offsets, ..."),
        ("%v = xegpu.load_nd %t[0, 0] <{pa§", "<{properties}>"),
        ("%v = xegpu.load_nd %t : !xegpu.tensor_desc<8x§", "type(TensorDesc)"),
        ("%v = xegpu.load_nd %t : !t\n    -> §", "type(value)"),
        ("%v = xegpu.dpas %a, %b, %§", "%acc"),
        ("%v = xegpu.dpas %a, %§b, %c : !a, !b, !c -> !c", "%rhs"),
        ("%v = arith.cmpi slt, %p#1, §", "%rhs"),
        ("scf.for %i = %a to §", "%upperBound"),
        ("scf.if %c {\n    memref.store %v, §\n  }", "%memref"),
        ('%v = "arith.addi"(%a, %b) : (i8, i8) -> §', "type(results)"),
    ],
)
def test_the_active_part(line, active):
    found = help_at(line)
    assert found.label[slice(*found.parameters[found.active][0])] == active


def test_a_parameter_says_what_it_takes():
    found = help_at("%v = memref.load §")
    assert found.label == "memref.load %memref[%indices, ...] {attributes}? : type(memref)"
    assert [note for _, note in found.parameters[:2]] == ["a ranked memref", "index"]


@pytest.mark.parametrize("line", ["§", "other.op §", "%v = arith.ad§", "gpu.barrier // §"])
def test_there_is_no_signature(line):
    assert help_at(line) is None
