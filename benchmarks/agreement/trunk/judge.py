"""Puts questions to LLVM's main branch, through the Python bindings of IREE's compiler."""

import ast
import multiprocessing
import re
import signal
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from iree.compiler import ir

HOME = Path(ir.__file__).parent
CONTEXT = ir.Context()
CONTEXT.enable_multithreading(False)
CONTEXT.allow_unregistered_dialects = True
CONTEXT.load_all_available_dialects()
CONTEXT.__enter__()
ir.Location.unknown().__enter__()
# A worker's function, which it inherits when it is forked.
_jobs: list[Callable[[Any], Any]] = []


@cache
def strings() -> str:
    """The text in the compiler's library, which has every name that it knows."""
    library = HOME / "_mlir_libs" / "libIREECompiler.so"
    text = subprocess.check_output(["strings", "-n", "5", library])
    return subprocess.check_output(["grep", "-E", r"[a-z]{2}\.[a-zA-Z]|`"], input=text).decode()


@cache
def dotted_names(dialect: str) -> list[str]:
    """Candidates for a dialect's ops, types and attributes."""
    return sorted(set(re.findall(rf"{dialect}\.[A-Za-z][\w.]*$", strings(), re.M)))


@cache
def bound_classes(kind: str) -> list[tuple[str, ast.ClassDef]]:
    """The classes of the generated bindings for "ops" or "enum", with their dialects."""
    return [
        (file.name[1:].partition("_")[0], node)
        for file in sorted(HOME.glob(f"dialects/_*_{kind}_gen.py"))
        for node in ast.parse(file.read_text()).body
        if isinstance(node, ast.ClassDef)
    ]


def has_op(name: str) -> bool:
    return bool(CONTEXT.is_registered_operation(name))


def complaints(question: Callable[..., object], *arguments: object) -> str:
    try:
        question(*arguments)
    except ir.MLIRError as error:
        return "\n".join(each.message for each in error.error_diagnostics) or "refused"
    return ""


def term_complaints(text: str) -> str:
    return complaints((ir.Type if text[0] == "!" else ir.Attribute).parse, text)


@cache
def attribute(text: str) -> Any:
    return ir.Attribute.parse(text)


@cache
def type_(text: str) -> Any:
    return ir.Type.parse(text)


class Specimen:
    """An op that need not be valid, in a region whose arguments are its operands."""

    def __init__(
        self,
        name: str,
        attributes: Mapping[str, str],
        operands: Sequence[str] = (),
        results: Sequence[str] = (),
        regions: int = 0,
        successors: int = 0,
        unused: int | None = None,
    ) -> None:
        self._holder = ir.Operation.create("t.holder", regions=1)
        blocks = self._holder.regions[0].blocks
        entry = blocks.append(*map(ir.Type.parse, operands))
        self.op = ir.Operation.create(
            name,
            results=[ir.Type.parse(each) for each in results],
            operands=[it for index, it in enumerate(entry.arguments) if index != unused],
            attributes={key: attribute(value) for key, value in attributes.items()},
            successors=[blocks.append() for _ in range(successors)],
            regions=regions,
            ip=ir.InsertionPoint(entry),
        )

    def whole(self) -> str:
        printed = self._holder.get_asm(binary=True, assume_verified=True, use_local_scope=True)
        return str(printed.decode(errors="replace"))

    def custom(self) -> str:
        body = re.sub(r"^\^bb.*\n", "", self.whole(), flags=re.M)
        return body[body.index("\n") : body.rindex("})")].strip()

    def generic(self) -> str:
        return str(self.op.get_asm(print_generic_op_form=True, use_local_scope=True))


def isolated(work: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Each item with its result, which is None if it crashed a printer, as an invalid op may."""
    left, fork = list(items), multiprocessing.get_context("fork")
    while left:
        with ProcessPoolExecutor(1, fork, _jobs.append, (work,)) as pool:
            try:
                while left:
                    result = pool.submit(_timed, left[0]).result()
                    yield left.pop(0), result
            except (BrokenExecutor, MemoryError):
                yield left.pop(0), None


def _timed(item: Any) -> Any:
    signal.alarm(20)
    return _jobs[-1](item)
