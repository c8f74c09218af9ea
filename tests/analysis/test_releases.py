"""Reading one text against several releases."""

import random

import pytest

from mlir_ir.analysis.document import Document
from support import cli
from support.findings import pinned
from support.lowering import outcome_of
from support.texts import function
from support.tools import first_errors

ARGUMENTS = "%m: memref<64x64xf16>, %a: i32"
ANY = "%sum = arith.addi %a, %a : i32"
OLD = "%t = xegpu.create_nd_tdesc %m[0, 0] : memref<64x64xf16> -> !xegpu.tensor_desc<8x16xf16>"
NEW = "%d, %b = arith.subui_extended %a, %a : i32, i1"
OLD_ALIAS = "!tile = !amx.tile<16x16xf32>\n"


def text_of(*ops):
    return function("\n".join(ops), ARGUMENTS)


def messages(text, release):
    return [each.message for each in pinned(text, release).diagnostics()]


@pytest.mark.parametrize(
    ("op", "releases"), [(ANY, ["23", "main", "22"]), (OLD, ["22"]), (NEW, ["23", "main"])]
)
def test_an_op_that_any_release_accepts_is_no_error(op, releases):
    document = Document(text_of(ANY.replace("sum", "first"), op))
    assert document.diagnostics() == []
    assert document.releases() == releases
    assert document.dialects.release == releases[0]
    for release in ("22", "23"):
        assert (first_errors([document.text], release) == [""]) == (release in releases)


def test_a_file_that_no_release_accepts_gets_one_warning_that_names_two_ops():
    document = Document(text_of(OLD, ANY, NEW, OLD.replace("%t", "%u")))
    [warning] = document.diagnostics()
    assert (warning.code, warning.severity) == ("mixed-releases", "warning")
    assert "this arith.subui_extended is valid only in MLIR 23" in warning.message
    assert "the xegpu.create_nd_tdesc above it only in MLIR 22" in warning.message
    assert document.releases() == []


def test_an_error_that_is_due_to_the_release_says_so():
    assert "removed in MLIR 23" in messages(text_of(OLD), "23")[0]
    assert "arith.subui_extended is new in MLIR 23" in messages(text_of(NEW), "22")[0]
    assert "MLIR" not in messages(text_of(ANY.replace("i32", "f32")), "22")[0]


def test_a_slip_in_older_syntax_is_reported_as_the_older_release_sees_it():
    slip = text_of(OLD.replace("8x16xf16", "8x16xf32"))
    assert messages(slip, "auto") == messages(slip, "22") != []


def test_an_alias_may_be_of_an_older_release():
    document = Document(OLD_ALIAS + function("%z = amx.tile_zero : !tile", "%t: !tile"))
    assert document.diagnostics() == []
    assert document.releases() == ["22"]


def test_a_broken_op_does_not_change_the_releases():
    assert Document(text_of(OLD, "%x = arith.addi %a :")).releases() == ["22"]


def test_edits_keep_the_releases_equal_to_those_of_a_fresh_analysis():
    rng, ops = random.Random(1), [ANY] * 3
    document = Document(text_of(ANY))
    for _ in range(60):
        ops[rng.randrange(3)] = rng.choice([ANY, ANY, OLD, NEW, "arith.addi"])
        document.replace(text_of(*(op.replace(" = ", f"{n} = ", 1) for n, op in enumerate(ops))))
        fresh = Document(document.text)
        assert [it[:5] for it in document.diagnostics()] == [it[:5] for it in fresh.diagnostics()]
        if rng.random() < 0.3:
            assert document.releases() == fresh.releases()


def test_the_flag_overrides_the_configuration(tmp_path):
    cli.write(tmp_path, {"a.mlir": text_of(OLD)})
    assert cli.check(cwd=tmp_path) == []
    cli.write(tmp_path, {"mlir-analyzer.toml": "mlir-version = 23"})
    assert cli.codes(cli.check(cwd=tmp_path)) == ["syntax-error"]
    assert cli.check("--mlir-version", "22", cwd=tmp_path) == []
    cli.write(tmp_path, {"mlir-analyzer.toml": 'mlir-version = "19"'})
    assert "must be one of 22, 23, main, auto" in cli.run("check", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("literal", "release", "values"),
    [
        ('"0x05"', "22", (1, 0, 1)),
        ('"0x01"', "22", (1, 0, 0)),
        ('"0x01"', "23", (1, 1, 1)),
        ('"0x010001"', "23", (1, 0, 1)),
    ],
)
def test_booleans_in_hexadecimal_are_read_as_the_release_stores_them(literal, release, values):
    text = f"%flags = arith.constant dense<{literal}> : tensor<3xi1>"
    (op,) = pinned(text, release).sections[0].region.blocks[0].operations
    assert op.form.attributes["value"].expanded() == values


@pytest.mark.parametrize("release", ["auto", "22", "23"])
def test_a_constant_whose_value_depends_on_the_release_is_lowered_only_when_pinned(release):
    text = function('%mask = arith.constant dense<"0x01"> : vector<4xi1>')
    assert messages(text, release) == []
    outcome = outcome_of("arith-to-spirv", text, release=release)
    assert bool(outcome.edits) == (release != "auto")


@pytest.mark.parametrize("release", ["22", "23"])
def test_an_unknown_transform_op_is_an_error_only_when_pinned(release):
    slip, test = "transform.prnt\n", "transform.test_transform_op\n"
    assert "did you mean transform.print?" in messages(slip, release)[0]
    assert messages(slip, "auto") == messages(test, release) == []
