"""Every request that an editor makes about a document."""

from support.lsp import URI

_FORMAT = {"options": {"tabSize": 2, "insertSpaces": True}}


def _named(requests, uri):
    for name, params in requests:
        method = name if "/" in name and "semantic" not in name else f"textDocument/{name}"
        yield method, {"textDocument": {"uri": uri}, **params}


def about_the_whole(uri=URI):
    names = ("documentSymbol", "foldingRange", "documentLink", "semanticTokens/full")
    yield from _named([*((name, {}) for name in names), ("formatting", _FORMAT)], uri)
    yield "workspace/symbol", {"query": "f"}


def about_a_place(start, end, uri=URI):
    at, within = {"position": start}, {"range": {"start": start, "end": end}}
    names = ("hover", "definition", "documentHighlight", "prepareRename", "completion")
    requests = [
        *((name, at) for name in (*names, "signatureHelp", "mlir-analyzer/layoutPicture")),
        ("references", {**at, "context": {"includeDeclaration": True}}),
        ("rename", {**at, "newName": "fresh"}),
        ("selectionRange", {"positions": [start, end]}),
        ("inlayHint", within),
        ("semanticTokens/range", within),
        ("rangeFormatting", within | _FORMAT),
        ("codeAction", within | {"context": {"diagnostics": []}}),
    ]
    return _named(requests, uri)
