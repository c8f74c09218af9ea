"""Lists a workspace's lit tests, and runs one with the programs that the client names."""

from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from pygls.uris import to_fs_path

from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import field, handles
from mlir_analyzer.lsp.opt import in_background, program_for
from mlir_analyzer.lsp.server import Server
from mlir_analyzer.project.opt import OptError, find_opt
from mlir_ir.limits import TEST_SECONDS
from mlir_ir.syntax.source import Source


@handles("mlir-analyzer/tests")
def list_tests(ls: Server, params: Any) -> Future[list[Json]]:
    """Those of `uris` that are tests, each with its sections. Nothing is run."""
    from mlir_analyzer.lit.running import sections_of_test

    uris = [str(uri) for uri in field(params, list, "uris")]
    texts = {uri: ls.documents[uri].text() for uri in uris if uri in ls.documents}

    def work() -> list[Json]:
        tests = []
        for uri in uris:
            with suppress(OptError):
                text = texts[uri] if uri in texts else _saved(to_fs_path(uri) or "")
                if "RUN:" in text and (sections := sections_of_test(text)) is not None:
                    line_of = Source(text).line_of if sections else int
                    listed = [{"name": it.name, "line": line_of(it.span[0])} for it in sections]
                    tests.append({"uri": uri, "sections": listed})
        return tests

    return in_background(ls, work)


@handles("mlir-analyzer/runTest")
def run_test(ls: Server, params: Any) -> Future[Json]:
    """Runs the saved file with `lit`, or else all of it or one `section` with `fileCheck`."""
    from mlir_analyzer.lit.running import run_with_lit, run_with_tools, sections_of_test

    path = to_fs_path(field(params, str, "uri")) or ""
    named = field(params, str, "lit"), ls.opt, field(params, str, "fileCheck")
    lit, opt, filecheck = (program_for(ls, it, path) for it in named)
    index = field(params, int, "section") if "section" in params else None

    def work() -> Json:
        text = _saved(path)
        if lit:
            result = run_with_lit(find_opt(lit, TEST_SECONDS, "the test runner"), path, text)
        elif opt:
            spans = dict(enumerate(it.span for it in sections_of_test(text) or ()))
            if index is not None and index not in spans:
                raise OptError("the saved file has no such section")
            checker = find_opt(filecheck or _filecheck_for(opt), role="the checker")
            section = None if index is None else spans[index]
            result = run_with_tools(find_opt(opt, TEST_SECONDS), checker, path, text, section)
        else:
            raise OptError("to run tests, give the path of lit or of the opt tool in the settings")
        return {**result._asdict(), "failures": [it._asdict() for it in result.failures]}

    return in_background(ls, work)


def _filecheck_for(opt: str) -> str:
    """A build has FileCheck beside its opt tool."""
    with suppress(OptError):
        return find_opt(str(Path(find_opt(opt).program).resolve().with_name("FileCheck"))).program
    return "FileCheck"


def _saved(path: str) -> str:
    try:
        if not Path(path).is_file():
            raise OptError(f"{path} is not a file")
        return Path(path).read_bytes().decode(errors="replace")
    except OSError as error:
        raise OptError(f"cannot read {path}: {error.strerror}") from error
