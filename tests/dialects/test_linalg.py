"""The indexing maps of linalg's named ops are mlir-opt's, and generic ops print as they read."""

from mlir_ir.analysis.document import Document
from mlir_ir.dialects.linalg.loops import nest_of
from mlir_ir.dialects.linalg.named import ELEMENTWISE, INDICES
from mlir_ir.ods.registry import bundled
from support.drafting import reprinted
from support.paths import VERIFY
from support.tools import SPLIT, accepted


def use_of(name):
    """A function with the op on dynamic shapes, and with a different number for each step."""
    ranks = [len(indices.split()) for indices in INDICES[name].split(",")]
    types = [f"memref<{'?x' * rank}i32>" if rank else "i32" for rank in ranks[:-1]]
    types = ["f64", "f64", "i32"] if name == "linalg.fill_rng_2d" else types
    output, count = f"memref<{'?x' * ranks[-1]}i32>", INDICES[name].count("+")
    steps = ""
    if bundled().op(name).attribute("strides"):
        strides, dilations = (
            f"dense<{numbers[:count]}> : tensor<{count}xi64>"
            for numbers in ([2, 3, 5], [7, 11, 13])
        )
        steps = f"{{strides = {strides}, dilations = {dilations}}}"
    inputs = [f"%in{index}" for index in range(len(types))]
    arguments = ", ".join(map(": ".join, zip(inputs, types, strict=True)))
    return f"""
    func.func @{name}({arguments}, %out: {output}) {{
      {name} {steps} ins({", ".join(inputs)} : {", ".join(types)}) outs(%out : {output})
      return
    }}"""


def nests(text):
    document = Document(text)
    assert not document.diagnostics()
    return [nest_of(op.form) for op in document.walk() if op.form.has_trait("LinalgOp")]


def test_named_ops_have_the_maps_of_their_generalizations():
    text = "".join(map(use_of, INDICES))
    generalized = accepted(text, "--linalg-generalize-named-ops")
    assert generalized.count("linalg.generic") == len(INDICES)
    assert dict(zip(INDICES, nests(text), strict=True)) == dict(
        zip(INDICES, nests(generalized), strict=True)
    )


def test_every_structured_op_is_described():
    dialects = bundled()
    names = (f"linalg.{name.removeprefix('linalg.')}" for name in dialects.op_names("linalg"))
    structured = {name for name in names if "LinalgOp" in dialects.op(name).traits}
    others = ("broadcast", "contract", "elementwise", "generic", "map", "reduce", "transpose")
    assert structured == {*INDICES, *ELEMENTWISE, *(f"linalg.{name}" for name in others)}


def test_generic_ops_print_in_custom_syntax():
    path = VERIFY / "linalg" / "generic.mlir"
    text = path.read_text().split(SPLIT)[0]
    printed = reprinted(next(op for op in Document(text).walk() if op.name == "func.func"))
    assert '"linalg.' not in printed
    assert accepted(printed) == accepted(text)
