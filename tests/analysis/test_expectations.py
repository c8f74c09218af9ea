"""`expected-error` comments turn errors into expected ones, and hide no others."""

import pytest

from support import cli
from support.findings import found
from support.tools import mlir_opt

WRONG = "%sum = arith.addf %a, %a : i32"
MESSAGE = "{{must be floating-point-like}}"


def function(*lines, end="return", results=""):
    return "\n".join([f"func.func @f(%a: i32) {results}{{", *lines, end, "}\n"])


@pytest.mark.parametrize(
    "lines",
    [
        [f"{WRONG} // expected-error {MESSAGE}"],
        [f"// expected-error@+1 {MESSAGE}", WRONG],
        [f"// expected-error @+3{MESSAGE}", "", "// A remark.", WRONG],
        [WRONG, f"// expected-error @-1 {MESSAGE}"],
        [f"// expected-error @below {MESSAGE}", WRONG],
        [f"// expected-error @below {MESSAGE}", "// expected-note @below {{see}}", WRONG],
        [WRONG, f"// expected-error @above {MESSAGE}"],
        ["// expected-error-re @below {{must be {{.*}}-like}}", WRONG],
        [f"// expected-error @below {MESSAGE}", *WRONG.split(" ", 3)],
    ],
)
def test_a_directive_covers_its_line(lines):
    text = function(*lines)
    assert found(text) == []
    assert [code for _, code, _ in found(text, "info")] == ["invalid-type"]


def test_mlir_opt_reads_the_directives_alike():
    texts = [
        function(f"// expected-error @below {MESSAGE}", WRONG),
        function(WRONG, f"// expected-error @above {MESSAGE}"),
        function("// expected-error-re@+1 {{must be {{.*}}-like}}", WRONG),
    ]
    text = "// -----\n".join(texts)
    assert mlir_opt(text, "--split-input-file", "--verify-diagnostics").returncode == 0
    assert found(text) == []


@pytest.mark.parametrize(
    "directive",
    ["expected-error @+2 {{x}}", "expected-warning @+1 {{x}}", "expected-error @+1", "a remark"],
)
def test_another_line_or_kind_covers_nothing(directive):
    assert found(function(f"// {directive}", WRONG, "")) == [(3, "invalid-type", "i32")]


@pytest.mark.parametrize("where", ["", "@below", "@above", "@+900", "@-900", "@unknown"])
def test_an_unmet_expectation_is_no_error(where):
    assert found(function(f"// expected-error {where} {{{{x}}}}"), "error", "warning") == []


@pytest.mark.parametrize(
    "text",
    [
        function(f"{WRONG} // expected-error {{{{x}}}}", "%n = arith.negf %sum : f32"),
        function(f"{WRONG} // expected-error {{{{x}}}}", "%n = arith.constant 1", end=""),
        function(f"{WRONG} // expected-error {{{{x}}}}", results="-> f32 "),
        function("x.use %gone // expected-error {{x}}", "x.use %gone"),
        function("x.unchecked // expected-error {{x}}", "%n = arith.constant 1", end=""),
        "// expected-error @+1 {{x}}\nfunc.func @f(%a i32) {\n  x.use %b\n}\n",
    ],
    ids=["use", "no return", "empty return", "same name", "unchecked op", "unread header"],
)
def test_what_only_follows_is_quiet(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("other", "code"),
    [
        ("%n = arith.negf %a : f32", "type-mismatch"),
        ("%n = arith.addi %sum, %gone : i32", "undefined-value"),
        ("%n = arith.adi %a, %a : i32", "unknown-op"),
        ("%a = arith.constant 1", "redefined-value"),
        ("call @gone() : () -> ()", "undefined-symbol"),
    ],
)
def test_an_independent_error_still_counts(other, code):
    text = function(f"{WRONG} // expected-error {{{{x}}}}", other)
    assert [each[:2] for each in found(text)] == [(3, code)]


def test_a_terminator_may_have_an_error_of_its_own():
    text = function(f"{WRONG} // expected-error {{{{x}}}}", end="return %gone : i32")
    assert found(text) == [(3, "undefined-value", "%gone")]


def test_a_directive_on_a_function_does_not_cover_its_body():
    text = "// expected-error @below {{failed to convert}}\n" + function("%n = arith.negf %a : f32")
    assert found(text) == [(3, "type-mismatch", "%a")]


def test_another_function_or_section_is_not_excused():
    text = function("x.use %gone // expected-error {{x}}")
    assert found(f"{text}// -----\n{function('x.use %gone')}") == [(7, "undefined-value", "%gone")]
    unfinished = "func.func @g() {\n  %n = arith.constant 1\n}\n"
    assert found(text + unfinished) == [(6, "missing-terminator", "arith.constant")]


def test_check_shows_an_expected_error_and_passes(tmp_path):
    cli.write(tmp_path, {"f.mlir": function(f"{WRONG} // expected-error {{{{x}}}}")})
    done = cli.run("check", "f.mlir", cwd=tmp_path)
    assert done.returncode == 0
    assert "expected: " in done.stdout


UNVERIFIED = "%n = arith.addf %a, %a : i32"
UNPARSED = "%m = arith.negf %a : f32"


@pytest.mark.parametrize(
    "stop",
    [
        "shop.weigh %a",
        '"shop.weigh"() {unit = #shop.unit<grams>} : () -> ()',
        "%sum = arith.addi %a %a : i32",
        "%sum = arith.addf %a, %a {unit = #shop.unit<grams>} : i32",
    ],
    ids=["unknown syntax", "unknown attribute", "our own syntax error", "beside an error of ours"],
)
def test_nothing_is_read_past_an_error_that_may_be_the_parsers(stop):
    stop += " // expected-error {{x}}"
    assert found(function(UNVERIFIED, stop, UNPARSED, "x.use %gone")) == []
    assert found(function(stop).removesuffix("}\n")) == []
    assert found(function(UNPARSED, stop)) == [(2, "type-mismatch", "%a")]
    assert found(f"{function(stop)}// -----\n{function(UNVERIFIED)}") == [
        (7, "invalid-type", "i32")
    ]


def test_nothing_is_verified_past_an_error_of_an_unknown_verifier():
    stop = '"shop.weigh"() : () -> () // expected-error {{x}}'
    assert found(function(stop, UNVERIFIED)) == []
    assert found(function(stop, UNPARSED)) == [(3, "type-mismatch", "%a")]
    assert found(function(stop, "x.use %gone")) == [(3, "undefined-value", "%gone")]


def test_a_dialects_attribute_may_have_such_a_verifier():
    text = function("%one = arith.constant 1 // expected-error {{x}}", UNVERIFIED)
    assert found(f"module attributes {{shop.open}} {{\n{text}}}") == []
    assert found(f"module {{\n{text}}}") == [(4, "invalid-type", "i32")]
