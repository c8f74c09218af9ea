"""A page in the format that the client prefers."""

from collections.abc import Sequence

from mlir_analyzer.features.prose.page import Page
from mlir_analyzer.lsp.encoding import Json


def markup(page: Page, formats: Sequence[str] | None) -> Json:
    """`formats` are those that the client has declared, the preferred one first."""
    markdown = bool(formats and formats[0] == "markdown")
    return {"kind": "markdown" if markdown else "plaintext", "value": page.text(markdown)}
