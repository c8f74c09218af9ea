"""Every request that an editor makes about a document."""

from lsprotocol.types import ErrorCodes

from support.lsp import URI, position_at

_FORMAT = {"options": {"tabSize": 2, "insertSpaces": True}}


def _named(requests):
    for name, params in requests:
        method = name if name.startswith("mlir-analyzer/") else f"textDocument/{name}"
        yield method, {"textDocument": {"uri": URI}, **params}


def about_the_whole():
    names = ("documentSymbol", "foldingRange", "documentLink", "semanticTokens/full")
    yield from _named([*((name, {}) for name in names), ("formatting", _FORMAT)])
    yield "workspace/symbol", {"query": "f"}


def about_a_place(start, end):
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
    return _named(requests)


def ask_everything(client, text, offsets):
    """Only a rename may be refused. Returns the methods that had something to say."""
    requests, answered = list(about_the_whole()), set()
    for offset in offsets:
        requests += about_a_place(
            position_at(text, offset), position_at(text, offset + offset % 3 * 40)
        )
    for method, params in requests:
        reply = client.reply(client.send(method, params))
        if error := reply.get("error"):
            refusal = "ename" in method and error["code"] != ErrorCodes.InternalError
            assert refusal, f"{method} {params}: {error}\n{text[:3000]}"
        elif reply["result"]:
            answered.add(method)
            if method == "textDocument/codeAction":
                requests += [("codeAction/resolve", it) for it in reply["result"] if "data" in it]
    return answered
