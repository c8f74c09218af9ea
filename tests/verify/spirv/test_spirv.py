import re
from pathlib import Path

import pytest

from mlir_ir.dialects.spirv import target, types
from mlir_ir.model.attributes import ArrayAttr, IntegerAttr
from mlir_ir.model.draft import Draft, Ref
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.types import F16, F32, I32, TensorType, VectorType
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.ods.printer import print_op
from mlir_ir.ods.registry import bundled

PAIR = types.struct_type([I32, I32])
N, X, S = Ref("%n", I32), Ref("%x", F32), Ref("%s", PAIR)
SECOND = {"indices": ArrayAttr([IntegerAttr(1, I32)])}


def parser(text):
    return TermParser(text, Environment(bundled("22")))


def test_every_op_has_a_valid_use():
    text = "".join(path.read_text() for path in Path(__file__).parent.glob("valid_*.mlir"))
    used = set(re.findall(r'^ *(?:%\w+ = )?"?(spirv\.[\w.]+)', text, re.MULTILINE))
    assert set(bundled("22").op_names("spirv")) - used == set()


def test_a_target_has_the_capabilities_that_its_own_imply():
    triple = "#spirv.vce<v1.0, [GeometryStreams, Int64Atomics], []>"
    env = parser(f"#spirv.target_env<{triple}, #spirv.resource_limits<>>").attribute()
    implied = {"Geometry", "Shader", "Matrix", "Int64"}
    assert target.capabilities(env) == {"GeometryStreams", "Int64Atomics", *implied}


def test_a_struct_gives_its_layout():
    struct = parser("!spirv.struct<s, (f32 [0], i32 [8, NonWritable]), Block>").type()
    assert types.members_of(struct) == (F32, I32)
    assert struct.params["offsets"] == (0, 8)
    assert struct.params["member_decorations"] == ((), (("NonWritable", None),))
    assert struct.params["decorations"] == (("Block", None),)


@pytest.mark.parametrize(
    ("draft", "text"),
    [
        (Draft("spirv.Constant", {}, [I32], {"value": IntegerAttr(7, I32)}), "7 : i32"),
        (
            Draft(
                "spirv.Constant",
                results=[types.array_type(I32, 2)],
                attributes={"value": DenseElementsAttr(TensorType([2], I32), "7")},
            ),
            "dense<7> : tensor<2xi32> : !spirv.array<2 x i32>",
        ),
        (
            Draft("spirv.IAddCarry", {"operand1": [N], "operand2": [N]}, [PAIR]),
            "%n, %n : !spirv.struct<(i32, i32)>",
        ),
        (
            Draft("spirv.CompositeExtract", {"composite": [S]}, [I32], SECOND),
            "%s[1 : i32] : !spirv.struct<(i32, i32)>",
        ),
        (
            Draft("spirv.CompositeInsert", {"object": [N], "composite": [S]}, [PAIR], SECOND),
            "%n, %s[1 : i32] : i32 into !spirv.struct<(i32, i32)>",
        ),
        (
            Draft("spirv.CompositeConstruct", {"constituents": [X, X]}, [VectorType([2], F32)]),
            "%x, %x : (f32, f32) -> vector<2xf32>",
        ),
        (Draft("spirv.GL.Fma", {"x": [X], "y": [X], "z": [X]}, [F32]), "%x, %x, %x : f32"),
        (
            Draft("spirv.GL.Fma", {"x": [X], "y": [X], "z": [X]}, [F16]),
            "(%x, %x, %x) : (f32, f32, f32) -> f16",
        ),
    ],
)
def test_ops_print_in_custom_syntax(draft, text):
    assert print_op(draft, bundled("22"), ["%r"]).removeprefix(f"%r = {draft.name}").strip() == text
