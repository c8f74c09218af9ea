"""Past a limit, each command and the server name it, within 10 seconds and 2 GB."""

import json
import re
import subprocess

import pytest

from mlir_ir import limits
from support.cli import CLEAN, COMMAND, write
from support.lsp import SERVE, Client
from support.paths import DOCS
from support.requests import ask_everything
from support.texts import NESTED, doubling, function, many, with_attribute, with_type

TUPLES = "i32", "tuple<!aN, !aN>"
# The text, and the limit that it passes.
PAST = {
    **{name: (make(300), limits.MAX_NESTING) for name, make in NESTED.items()},
    "elements": (NESTED["elements"](150), limits.MAX_NESTING),
    "far too deep": (NESTED["regions"](20_000), limits.MAX_NESTING),
    "brackets": (NESTED["spirv types"](20_000), limits.MAX_BRACKETS),
    "affine sum": (
        with_attribute(f"affine_map<(i) -> ({many('i mod M', 999, ' + ')})>"),
        limits.MAX_AFFINE_DEPTH,
    ),
    "digits": (with_attribute("9" * 100_000), limits.MAX_INTEGER_DIGITS),
    "rank": (with_type(f"tensor<{'1x' * 50_000}i1>"), limits.MAX_RANK),
    "vector rank": (with_type(f"vector<{'1x' * 50_000}i1>"), limits.MAX_RANK),
    "results": (function("%r:99999999999 = a.b"), limits.MAX_RESULTS),
    "packs": (function(many("%rN:65000 = a.b", 1000)), limits.MAX_FILE_PACKED_RESULTS),
    "type aliases": (doubling(*TUPLES, 60) + with_type("!a60"), limits.MAX_EXPANSION),
    "attribute aliases": (doubling("1", "[#aN, #aN]", 60), limits.MAX_EXPANSION),
    "copies in aliases": (
        doubling(*TUPLES, 17) + many("!bN = tuple<!a17, iM>", 5000),
        limits.MAX_FILE_EXPANSION,
    ),
    "copies in ops": (
        f'#s = "{"x" * 500_000}"\n' + many(with_attribute("[#s, N]"), 5000),
        limits.MAX_FILE_EXPANSION,
    ),
}
# These are never spelt out in full, or are within the limits.
WITHIN = {
    **{name: make(limits.MAX_NESTING - 3) for name, make in NESTED.items()},
    "location aliases": doubling('loc("a")', "loc(fused[#aN, #aN])", 60) + "module {} loc(#a60)",
    "dialect aliases": doubling("i32", "!llvm.struct<(!aN, !aN)>", 60) + with_type("!a60"),
    "long alias": doubling(*TUPLES, 15) + with_type("!a15"),
    "splat": function("%v = arith.constant dense<1> : vector<1000000000x1000000000xi32>"),
}


def capped(command):
    """The time is that of the processor, so that a busy machine does not count."""
    return ["sh", "-c", 'ulimit -v 2000000; ulimit -t 10; exec "$@"', "sh", *command]


def run(*arguments, cwd):
    return subprocess.run(capped([*COMMAND, *arguments]), cwd=cwd, capture_output=True, text=True)


def names(message, limit):
    return str(limit) in re.findall(r"\d+", message.replace(",", ""))


@pytest.mark.parametrize("case", PAST)
def test_the_commands_name_the_limit(tmp_path, case):
    text, limit = PAST[case]
    write(tmp_path, {"a.mlir": text})
    checked = run("check", "--output-format", "json", cwd=tmp_path)
    first = next(each for each in json.loads(checked.stdout) if each["severity"] == "error")
    assert (checked.returncode, first["code"]) == (1, "limit-exceeded")
    assert names(first["message"], limit)
    for command in (["format"], ["lower", "arith-to-spirv", "--in-place"]):
        done = run(*command, "a.mlir", cwd=tmp_path)
        assert done.returncode == 2
        assert first["message"] in done.stderr
    assert (tmp_path / "a.mlir").read_text() == text


@pytest.mark.parametrize("cases", [list(PAST)[part::4] for part in range(4)], ids=range(4))
def test_the_server_names_the_limit_and_goes_on(cases):
    with Client(command=capped(SERVE)) as client:
        for text, limit in map(PAST.get, cases):
            first = next(each for each in client.open(text) if each["severity"] == 1)
            assert first["code"] == "limit-exceeded"
            assert names(first["message"], limit)
            ask_everything(client, text, [len(text) // 2])
        assert client.open(CLEAN) == []


def test_every_feature_works_up_to_the_limits():
    with Client(command=capped(SERVE)) as client:
        for name, text in WITHIN.items():
            assert [each for each in client.open(text) if each["severity"] < 3] == [], name
            ask_everything(
                client, text, [len(text) // 2, text.rindex("a") + 1, text.rfind("%") + 1]
            )


def test_the_server_passes_over_a_document_that_is_too_large():
    with Client(command=capped(SERVE)) as client:
        chunk, count = bytes(2**20), limits.MAX_FILE_BYTES // 2**20 + 1
        client.process.stdin.write(b"Content-Length: %d\r\n\r\n" % (count * len(chunk)))
        for _ in range(count):
            client.process.stdin.write(chunk)
        assert limits.FILE_LIMIT in client.wait("window/showMessage")["message"]
        assert client.open(CLEAN) == []


def test_an_edit_can_pass_a_limit_and_come_back():
    start = {"line": 0, "character": 0}
    with Client() as client:
        client.open(CLEAN)
        [error] = client.change({"range": {"start": start, "end": start}, "text": PAST["packs"][0]})
        assert error["code"] == "limit-exceeded"
        assert client.change({"text": CLEAN}) == []


@pytest.mark.parametrize(
    ("shape", "count", "limit"),
    [("1048576x1048576", 1, limits.MAX_TILES), ("128x128", 100, limits.MAX_UNROLLED_OPS)],
)
def test_an_unroll_makes_only_so_many_ops(tmp_path, shape, count, limit):
    type_, layout = f"vector<{shape}xf32>", "#xegpu.layout<inst_data = [1, 1]>"
    body = many(f"%vN = arith.negf %a {{layout_result_0 = {layout}}} : {type_}", count)
    write(tmp_path, {"a.mlir": function(body, f"%a: {type_}")})
    done = run("lower", "unroll", "a.mlir", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert names(done.stderr, limit)


def test_the_manual_states_each_limit():
    page = (DOCS / "limits.md").read_text()
    stated = {name: value for name, value in vars(limits).items() if name.startswith("MAX_")}
    for name in ("MAX_FILE_BYTES", "MAX_OPT_OUTPUT"):
        stated[name] //= 2**20
    assert [name for name, value in stated.items() if not names(page, value)] == []
