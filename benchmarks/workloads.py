"""Large files of each kind, with the requests that have the most to do in them."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from tests.support.lsp import URI, position

from benchmarks import kernels, models, texts
from benchmarks.editor import Json, place
from benchmarks.exports import distinct_ops
from benchmarks.inputs import functions, one_function
from benchmarks.reach import faulty_function, used_widely


class Request(NamedTuple):
    """`chosen` has the starts of the titles of the code actions that are then resolved."""

    name: str
    method: str
    params: Json
    is_right: Callable[[Any], object] = bool
    chosen: Sequence[str] = ()
    is_applied: bool = False


class Workload(NamedTuple):
    name: str
    text: str
    requests: Sequence[Request]


_STYLE = {"options": {"tabSize": 2, "insertSpaces": True}}


def workloads(rng: Random, lines: int) -> Iterator[Workload]:
    text = functions(rng, lines)
    yield Workload("many functions", text, [*_whole(text), *_lowering(text, "arith.addf")])
    text = one_function(rng, lines)
    yield Workload("one function", text, [*_whole(text), _actions(text, "arith.addf")])
    text = distinct_ops(rng, lines).replace('"model.py"', f'"{__file__}"')
    yield Workload("distinct ops with locations", text, [*_whole(text)])
    text = re.sub(r"(?m)^ +", "", functions(rng, lines))
    formatting = _request("formatting", **_STYLE)._replace(is_applied=True)
    yield Workload("no indentation", text, [formatting])
    text = functions(rng, lines).replace("  return %r", "return %r")
    yield Workload("scattered bad indentation", text, [formatting])
    text = used_widely(lines // 2)
    yield Workload("names used throughout", text, [*_mentions(text, "%a:", "@called", "!used")])
    text = faulty_function(lines // 10) + functions(rng, lines - lines // 10)
    yield Workload("an error in ten lines", text, [_actions(text, "%lost1")])
    text = kernels.blocks(rng, lines // 10) + functions(rng, lines - lines // 10)
    unrolling = _actions(text, "math.", "unroll: this", "unroll: function")
    yield Workload("a kernel among functions", text, [*_whole(text), unrolling])
    text = f"module {{\n{models.older(rng, lines // 50)}}}\n{functions(rng, lines)}"
    upgrading = _actions(text, "xegpu.load_nd", "upgrade: function", "upgrade: the whole file")
    yield Workload("MLIR 22 among functions", text, [upgrading])
    for name, make in ("JAX's output", models.jax), ("Triton's", models.triton):
        text = make(rng, lines)
        yield Workload(name, text, [*_whole(text)])
    text = texts.lit_test(rng, lines)
    yield Workload("a lit test", text, [*_in_a_test(text), *_lowering(text, "%v1 = arith")])
    text = texts.block_of_checks(rng, lines)
    yield Workload("a block of checks", text, [*_in_a_test(text), _actions(text, "arith.mulf")])
    text = texts.dump(rng, lines)
    yield Workload("a dump", text, [*_in_a_dump(text), *_whole(text)])


def _request(method: str, is_right: Callable[[Any], object] = bool, **params: object) -> Request:
    qualified = method if "analyzer/" in method else f"textDocument/{method}"
    return Request(f"`{method}`", qualified, {"textDocument": {"uri": URI}, **params}, is_right)


def _is_list(result: object) -> bool:
    return isinstance(result, list)


def _whole(text: str) -> Iterator[Request]:
    everything = {"start": place(0), "end": place(text.count("\n"))}
    yield _request("semanticTokens/full", lambda it: it["data"])
    yield _request("semanticTokens/range", lambda it: it["data"], range=everything)
    yield _request("inlayHint", _is_list, range=everything)
    yield _request("documentSymbol")
    yield _request("foldingRange")
    yield _request("documentLink", _is_list)
    yield _request("codeLens", _is_list)
    yield _request("formatting", _is_list, **_STYLE)
    yield _request("selectionRange", positions=[place(text.count("\n") // 2, 4)])
    yield _request("completion", position=position(text, "func.func"))
    yield Request("`workspace/symbol`", "workspace/symbol", {"query": "none"}, _is_list)


def _mentions(text: str, *names: str) -> Iterator[Request]:
    for name in names:
        at = position(text, name, 1)
        for request in (
            _request("hover", lambda _: True, position=at),
            _request("documentHighlight", position=at),
            _request("references", position=at, context={"includeDeclaration": True}),
            _request("rename", position=at, newName="renamed"),
        ):
            yield request._replace(name=f"{request.name} of `{name.rstrip(':')}`")


def _actions(text: str, marker: str, *chosen: str) -> Request:
    at = position(text, marker, len(marker) - 1)
    request = _request("codeAction", range={"start": at, "end": at}, context={"diagnostics": []})
    return request._replace(chosen=chosen)


def _lowering(text: str, marker: str) -> Iterator[Request]:
    yield _actions(text, marker, "arith-to-spirv: this", "arith-to-spirv: the whole file")


def _in_a_test(text: str) -> Iterator[Request]:
    yield from (*_whole(text), *_mentions(text, "ARG:"))
    at = position(text, "", text.rindex("[[ARG]]") + 2)
    yield _request("definition", position=at)
    yield _request("completion", lambda it: it["items"], position=at)._replace(
        name="`completion` of a capture"
    )
    at = position(text, "\nfunc.func @", 12)
    yield _request("rename", position=at, newName="renamed")._replace(name="`rename` of a symbol")
    yield Request("`mlir-analyzer/tests`", "mlir-analyzer/tests", {"uris": [URI]})


def _in_a_dump(text: str) -> Iterator[Request]:
    yield _request("codeLens")
    yield _request("mlir-analyzer/passDiff", position=position(text, "arith.divf"))
    yield _request("mlir-analyzer/traceOp", position=position(text, "arith.divf"))
