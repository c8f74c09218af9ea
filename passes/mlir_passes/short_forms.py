"""Ops that are only named, as in `linalg.map { arith.addf }`, and have no text to replace."""

import re
from collections.abc import Iterator

from mlir_ir.analysis.document import Document
from mlir_ir.findings import Span
from mlir_ir.model.operation import Operation
from mlir_ir.syntax.cursor import COMMENT

_HOLDERS = ("linalg.map", "linalg.reduce")
_GAP = rf"(?:\s|{COMMENT}[\r\n])*"
_PAYLOAD = re.compile(rf"{_GAP}\{{{_GAP}(\w+\.[\w.$]+)")


def short_forms(document: Document, prefix: str, span: Span) -> Iterator[tuple[Operation, str]]:
    """The ops in a span whose body is one op named `prefix...`, with the reason that they stay."""
    for op in document.ops_mentioning(_HOLDERS, *span):
        if op.name in _HOLDERS and op.form.understood and not op.form.generic:
            payload = _PAYLOAD.match(op.form.text, op.form.span[1])
            if payload and payload[1].startswith(prefix):
                yield op, f"its short form only names {payload[1]}; write the body out as a region"
