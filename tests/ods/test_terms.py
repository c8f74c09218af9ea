import math
import random
import struct

import pytest

from mlir_ir.findings import ParseError, UnreadableError
from mlir_ir.limits import MAX_AFFINE_DEPTH, MAX_NESTING
from mlir_ir.model.attributes import DialectAttr, OpaqueAttr
from mlir_ir.model.elements import type_of
from mlir_ir.model.floats import Float
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import DYNAMIC, F32, I32, UNKNOWN, OpaqueType
from mlir_ir.ods.parser.terms import Environment, TermParser
from mlir_ir.ods.registry import bundled
from mlir_ir.ods.term_format import make_attribute


def parser(text, aliases=None, partial=False):
    return TermParser(text, Environment(bundled("22"), aliases, partial))


def read(text, aliases=None):
    reader = parser(text, aliases)
    term = reader.type() if reader.at_type() else reader.attribute()
    assert reader.token == ""
    return term


def code_of(text, aliases=None):
    with pytest.raises(ParseError) as caught:
        read(text, aliases)
    return caught.value.finding.code


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("memref<4 x f32, affine_map<(i) -> (i)>, 0>", "memref<4xf32>"),
        ("memref<4xf32, strided<[1], offset: 0>, 3 : i64>", "memref<4xf32, strided<[1]>, 3>"),
        ("(i32) -> (f32)", "(i32) -> f32"),
        ("2", "2 : i64"),
        ("255 : i8", "-1 : i8"),
        ("1 : i1", "true"),
        ("1.000000e-01 : f32", "0.1 : f32"),
        ("0x3F800000 : f32", "1.0 : f32"),
        ("1.0e40 : f32", "0x7F800000 : f32"),
        ("array<f64: 0.00001>", "array<f64: 1.0e-05>"),
        ('{b = unit, "a" = 1}', "{a = 1 : i64, b}"),
        ("affine_map<(i)[n] -> (2 + n * i + 3)>", "affine_map<(d0)[s0] -> (d0 * s0 + 5)>"),
        ("affine_map<(i) -> (i - (i floordiv 4) * 4)>", "affine_map<(d0) -> (d0 mod 4)>"),
        ("affine_set<(i) : (i <= 7)>", "affine_set<(d0) : (-d0 + 7 >= 0)>"),
        ("!llvm<ptr<0>>", "!llvm.ptr"),
        ("#gpu<address_space <private>>", "#gpu.address_space<private>"),
        ("#arith.fastmath<ninf, nnan>", "#arith.fastmath<nnan,ninf>"),
        ('#nvvm.target<O = 2, chip = "sm_50">', "#nvvm.target"),
        (
            "#xegpu.block_tdesc_attr<array_length = 2, boundary_check = true, memory_space = slm>",
            "#xegpu.block_tdesc_attr<memory_space = slm, array_length = 2 : i64>",
        ),
    ],
)
def test_equal_terms_share_one_spelling(written, canonical):
    assert read(written).text == canonical
    assert read(canonical).text == canonical


def test_simplifying_an_affine_expression_keeps_its_value():
    rng = random.Random(0)
    operators = {
        "+": lambda a, b: a + b,
        "-": lambda a, b: a - b,
        "*": lambda a, b: a * b,
        "floordiv": lambda a, b: a // b,
        "ceildiv": lambda a, b: -(-a // b),
        "mod": lambda a, b: a % b,
    }

    def sample(depth, values):
        if not depth:
            return rng.choice([*values.items(), ("0", 0), ("8", 8), ("-3", -3)])
        name = rng.choice(list(operators))
        left = sample(depth - 1, values)
        factors = [("n", values["n"]), ("1", 1), ("2", 2), ("4", 4)]
        right = sample(depth - 1, values) if name in "+-" else rng.choice(factors)
        return f"({left[0]} {name} {right[0]})", operators[name](left[1], right[1])

    for _ in range(300):
        i, j, n = rng.randint(-20, 20), rng.randint(-20, 20), rng.randint(1, 9)
        text, value = sample(4, {"i": i, "j": j, "n": n})
        simplified = read(f"affine_map<(i, j)[n] -> ({text})>")
        assert simplified.evaluate([i, j], [n]) == [value], text
        assert read(simplified.text).evaluate([i, j], [n]) == [value], text


def test_affine_map_queries():
    swapped = read("affine_map<(i, j) -> (j, i)>")
    assert swapped.is_permutation() and not swapped.is_identity()
    assert not read("affine_map<(i, j) -> (j, j)>").is_projected_permutation()
    broadcast = read("affine_map<(i, j) -> (0, i)>")
    assert broadcast.is_projected_permutation(allow_zeros=True)
    assert not broadcast.is_projected_permutation()


@pytest.mark.parametrize(
    ("memref", "expected"),
    [
        ("memref<2x?x4xf32>", ((DYNAMIC, 4, 1), 0)),
        ("memref<2xf32, strided<[3], offset: ?>>", ((3,), DYNAMIC)),
        ("memref<2x2xf32, affine_map<(i, j)[n] -> (i * n + (j + 1) * 2)>>", ((DYNAMIC, 2), 2)),
        ("memref<8xf32, affine_map<(i) -> (i mod 4)>>", None),
        ("memref<*xf32>", None),
    ],
)
def test_strides_and_offset(memref, expected):
    assert strides_and_offset(read(memref)) == expected


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("dense<[[1, 255], [- 3, 0x10]]> : tensor<2x2xi8>", (1, -1, -3, 16)),
        ("dense<[1.5e+1, // 7\n 0xC0000000]> : tensor<2xf32>", (15.0, -2.0)),
        ("dense<(1, 2)> : tensor<9xcomplex<i8>>", ((1, 2),)),
        ('dense<"0x003C00C0"> : tensor<2xf16>', (1.0, -2.0)),
        ('dense<"0x05"> : tensor<3xi1>', (1, 0, 1)),
        ('dense<["a,b", "\\41"]> : tensor<2x!my.text>', ("a,b", "A")),
    ],
)
def test_dense_values(text, values):
    assert tuple(float(it) if isinstance(it, Float) else it for it in read(text).values) == values


def test_dense_attributes_compare_by_value():
    ones = read("dense<1.0> : tensor<2xf32>")
    assert may_equal(ones, read("dense<[1.00, 0x3F800000]> : tensor<2xf32>"))
    assert may_equal(ones, read('dense<"0x0000803F"> : tensor<2xf32>'))
    assert differ(ones, read("dense<[1.0, 2.0]> : tensor<2xf32>"))
    assert differ(ones, read("dense<1.0> : tensor<3xf32>"))


@pytest.mark.parametrize(("name", "letter", "width"), [("f16", "e", 16), ("f32", "f", 32)])
def test_float_bits_agree_with_ieee(name, letter, width):
    rng = random.Random(0)
    for bits in (rng.getrandbits(width) for _ in range(300)):
        (expected,) = struct.unpack(f"<{letter}", bits.to_bytes(width // 8, "little"))
        value = float(read(read(f"{bits:#x} : {name}").text).value)
        assert value == expected or (math.isnan(value) and math.isnan(expected))


def test_a_given_type_replaces_the_suffix():
    reader = parser("7 : f32")
    assert (reader.attribute(I32).text, reader.token) == ("7 : i32", ":")


def test_a_remembered_term_follows_its_aliases():
    for element in (F32, I32, F32, F32):
        reader = parser("tensor<4x!t>", {"!t": element})
        assert reader.type().element is element
        assert reader.environment.used == {"!t": element}
    assert parser("tensor<4x!t>", partial=True).type().element is UNKNOWN
    assert code_of("tensor<4x!t>") == "undefined-alias"


def test_a_remembered_attribute_still_takes_its_type():
    assert type_of(read("#my.zero<a>")) is UNKNOWN
    assert type_of(read("#my.zero<a> : i32")) == I32


def test_a_location_may_name_a_later_alias():
    reader = parser("loc(callsite(#a at #b))")
    assert reader.optional_location()
    assert reader.environment.used == {"#a": None, "#b": None}


def test_unknown_dialects_are_opaque():
    reader = parser('!my.box<(i32) -> "a>b", #map, http://x>')
    assert isinstance(reader.type(), OpaqueType) and reader.token == ""
    assert list(reader.environment.used) == ["#map"]
    assert may_equal(read("!my.box<1>"), read("!my.box< 1 >"))
    assert differ(read("!my.box<1>"), F32)
    assert isinstance(read("!transform.from_an_extension"), OpaqueType)


@pytest.mark.parametrize("text", ["<private>", "#gpu.address_space<private>", "#space"])
def test_a_stripped_attribute_may_keep_its_prefix(text):
    private = make_attribute(bundled(), "gpu.address_space", value="private")
    assert parser(text, {"#space": private}).stripped_attribute("gpu.address_space") == private


def test_a_stripped_attribute_of_unknown_syntax_needs_brackets():
    assert parser("<a b>").stripped_attribute("my.pair").text == "#my.pair<a b>"
    with pytest.raises(UnreadableError):
        parser("a b").stripped_attribute("my.pair")


def test_made_terms_have_their_defaults():
    block = make_attribute(bundled(), "xegpu.block_tdesc_attr")
    assert block.params["array_length"].value == 1
    assert make_attribute(bundled(), "gpu.dim", value="y").text == "#gpu<dim y>"
    with pytest.raises(ValueError, match="no parameter space"):
        make_attribute(bundled(), "gpu.dim", space=3)


@pytest.mark.parametrize(
    "template",
    [
        ("", "tuple<", "i1", ">", ""),
        ("", "[", "1", "]", ""),
        ("", "{a = ", "1", "}", ""),
        ("", "!emitc.ptr<", "i1", ">", ""),
        ("loc(", '"n"(', "unknown", ")", ")"),
        ("dense<", "[", "1", "]", "> : tensor<i8>"),
        ("affine_map<(i) -> (", "(", "i", ")", ")>"),
    ],
)
def test_deep_nesting_is_refused(template):
    before, opener, middle, closer, after = template
    depth = 20 * MAX_NESTING
    assert code_of(before + opener * depth + middle + closer * depth + after) == "limit-exceeded"


def test_an_endless_affine_sum_is_refused():
    terms = " + ".join(f"i mod {n + 2}" for n in range(MAX_AFFINE_DEPTH + 1))
    assert code_of(f"affine_map<(i) -> ({terms})>") == "limit-exceeded"


def test_aliases_cannot_expand_without_bound():
    term = I32
    with pytest.raises(ParseError, match="aliases may expand"):
        for _ in range(40):
            term = read("tuple<!t, !t>", {"!t": term})


def test_debug_information_that_shares_parts_turns_opaque():
    term, kinds = read("#llvm.di_null_type"), set()
    for _ in range(40):
        term = read("#llvm.di_subroutine_type<types = #t, #t>", {"#t": term})
        kinds.add(type(term))
    assert kinds == {DialectAttr, OpaqueAttr}


@pytest.mark.parametrize(
    ("element", "lowest", "highest"),
    [
        ("i3", -4, 7),
        ("i8", -128, 255),
        ("ui16", 0, 65535),
        ("si32", -(2**31), 2**31 - 1),
        ("index", -(2**63), 2**63 - 1),
    ],
)
def test_a_dense_list_holds_exactly_its_element_range(element, lowest, highest):
    template = f"dense<[1, {{}}, 1]> : tensor<3x{element}>"
    for value in (lowest, highest):
        assert read(template.format(value)).type.size == 3
    for value in (lowest - 1, highest + 1, highest * 10):
        assert code_of(template.format(value)) == "out-of-bounds"


def test_a_string_may_hold_half_a_surrogate_pair():
    assert read('"\ud800"').text == r'"\ED\A0\80"'
    assert read('"\\n\ud800"').text == r'"\0A\ED\A0\80"'
