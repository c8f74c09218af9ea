"""Seeded properties of damaged texts. The fuzzers try the same on many more."""

import random
import re

import pytest

from mlir_ir.analysis.document import Document
from support import tools
from support.drafting import reprinted
from support.edits import random_edit
from support.findings import pinned
from support.lowering import outcome_of
from support.lsp import Client
from support.paths import EXAMPLES
from support.properties import SECTIONS, lowerings_give_valid_text
from support.requests import about_a_place, about_the_whole, ask_everything
from support.texts import function

KERNELS = [path.read_text() for path in sorted(EXAMPLES.glob("*.mlir"))]
VALID = [each for each in SECTIONS if not re.search(r"// *(\^|error |expected-)|\{-#", each)]
# No lowering prints these. MLIR merges the affine subscripts that have one name, which a form does
# not know, and irdl.base takes the name of a generic op after it for its own. The rest have
# attributes or properties whose printed form MLIR would not read the same.
UNPRINTABLE = re.compile(
    r"affine\.\w+ .*\[|\bacc\.|\bptr\.load|llvm\.di_|spirv\.ARM\.Graph"
    r"|emitc\.expression|smt\.int\.constant|irdl\.base"
)


def damaged(text, rng):
    start, end, new = random_edit(text, rng)
    return text[:start] + new + text[end:]


def test_every_request_at_random_places_in_truncated_files():
    rng, answered = random.Random(0), set()
    with Client() as client:
        for whole in (*KERNELS, *rng.sample(SECTIONS, 25)):
            text = damaged(whole, rng)
            text = text[: rng.randint(len(text) // 2, len(text))]
            assert "internal-error" not in [each["code"] for each in client.open(text)]
            places = rng.choices(range(len(text) + 1), k=12 if whole in KERNELS else 3)
            answered |= ask_everything(client, text, [*places, len(text)])
    asked = {method for method, _ in (*about_the_whole(), *about_a_place({}, {}))}
    # Links, hints and pictures belong to few places.
    assert len(asked - answered) <= 3


@pytest.mark.parametrize("seed", range(2))
def test_lowerings_of_damaged_texts(seed):
    rng = random.Random(seed)
    lowerable = [it for it in VALID if re.search(r"= (arith|spirv|xegpu)\.|tensor\.gather", it)]
    for text in (*KERNELS * 10, *rng.choices(lowerable, k=100)):
        lowerings_give_valid_text(damaged(text, rng), rng)


@pytest.mark.parametrize("generic", [False, True])
def test_what_is_printed_is_read_as_the_same_program(generic):
    def is_read(text):
        return all(op.form.understood and not op.form.runs_on for op in pinned(text, "22").walk())

    def printed(text):
        document = pinned(text, "22")
        aliases = document.sections[0].aliases.values()
        ops = document.sections[0].region.blocks[0].operations
        lines = [
            *(it[0].segment.text for it in aliases),
            *(reprinted(it, generic=generic) for it in ops),
        ]
        return "\n".join(lines) + "\n"

    def meaning(texts):
        flags = "--split-input-file", "--mlir-print-op-generic"
        return tools.accepted(tools.SPLIT.join(texts), *flags).split(tools.SPLIT.strip())

    texts = [each for each in VALID if not UNPRINTABLE.search(each) and is_read(each)]
    texts = [it for it, error in zip(texts, tools.first_errors(texts), strict=True) if not error]
    # Generic form can say more than an op's custom syntax.
    texts = [each for each in texts if generic or not re.search(r'"(arith|tensor)\.', each)]
    assert len(texts) > 100
    again = [printed(text) for text in texts]
    for text in again:
        assert [it for it in Document(text).diagnostics() if it.severity == "error"] == [], text
    assert meaning(again) == meaning(texts)


@pytest.mark.parametrize(
    ("name", "first", "text"),
    [
        (
            "spirv-to-llvm",
            "spirv.mlir.selection",
            function("spirv.mlir.selection {\nspirv.Branch ^merge\n^merge:\n}"),
        ),
        (
            "spirv-to-llvm",
            "spirv.mlir.selection",
            function(
                "spirv.mlir.selection -> i32 {\nspirv.Branch ^m\n^m:\nspirv.mlir.merge %b : i32\n}"
            ),
        ),
        (
            "spirv-to-llvm",
            "spirv.AccessChain",
            "%p, %i = a.b\nspirv.AccessChain %p[%i] : !a.p, i32 -> !spirv.ptr<f32, Private>",
        ),
        (
            "spirv-to-llvm",
            "spirv.Constant",
            function(
                "%c = spirv.Constant 1 : i8\n"
                'spirv.SpecConstantOperation wraps "spirv.Not"(%c) : (i8) -> i8'
            ),
        ),
        (
            "spirv-to-llvm",
            "spirv.Switch",
            function(
                '"spirv.Switch"(%a)[^b, ^b] <{case_operand_segments = array<i32: 0>,'
                " operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()\n^b:"
            ),
        ),
        ("unroll", "xegpu.dpas", function("xegpu.dpas %a, %a : !a.t, !a.t -> !a.t", "%a: !a.t")),
        (
            "arith-to-spirv",
            "arith.extf",
            function("%a = arith.constant true\narith.extf %a : f16 to f32", "%a: f16"),
        ),
        (
            "unroll",
            "xegpu.dpas",
            "%u = a.b\nxegpu.dpas %u, %u : vector<8x8xf16>, vector<8x8xf16> -> vector<8x8xf32>",
        ),
    ],
)
def test_what_a_pattern_cannot_rely_on_is_left(name, first, text):
    line = text.rfind("\n", 0, text.index(first)) + 1
    outcome = outcome_of(name, text, (8, 16), (line, line + 1))
    assert (outcome.edits, outcome.failure) == ((), "")
    assert first in [each.name for each in outcome.left]
