"""A small blocking client for the real server process. It speaks plain JSON."""

import json
import subprocess
import sys

SERVE = (sys.executable, "-m", "mlir_analyzer", "serve")
URI = "file:///kernel.mlir"
LITERALS = {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "refactor"]}}}
CAPABILITIES = {
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "completion": {"completionItem": {"snippetSupport": True}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "publishDiagnostics": {"relatedInformation": True, "tagSupport": {"valueSet": [1]}},
        "codeAction": {**LITERALS, "dataSupport": True, "resolveSupport": {"properties": ["edit"]}},
    },
    "workspace": {"workspaceEdit": {"documentChanges": True}},
}


def position(text, marker, after=0):
    """Where `marker` first starts in an ASCII text, moved on by `after` characters."""
    return position_at(text, text.index(marker) + after)


def position_at(text, offset):
    before = text[:offset]
    return {"line": before.count("\n"), "character": len(before.rpartition("\n")[2])}


def edited(text, edits):
    """An ASCII text after LSP text edits."""
    starts = [0, *(index + 1 for index, each in enumerate(text) if each == "\n")]

    def span(edit):
        return [starts[it["line"]] + it["character"] for it in edit["range"].values()]

    parts, at = [], 0
    for edit in sorted(edits, key=span):
        start, end = span(edit)
        parts += text[at:start], edit["newText"]
        at = end
    return "".join(parts) + text[at:]


class Client:
    """`received` has every notification and request that the server has sent so far."""

    def __init__(self, capabilities=CAPABILITIES, command=SERVE, **params):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.received, self.versions, self.last_id = [], {}, 0
        start = {"processId": None, "rootUri": None, "capabilities": capabilities, **params}
        self.capabilities = self.request("initialize", start)["capabilities"]
        self.notify("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def open(self, text, uri=URI):
        """Returns the diagnostics, as `change` does."""
        self.versions[uri] = 1
        document = {"uri": uri, "languageId": "mlir", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})
        return self.diagnostics(uri)

    def change(self, *changes, uri=URI):
        self.send_change(*changes, uri=uri)
        return self.diagnostics(uri)

    def send_change(self, *changes, uri=URI):
        self.versions[uri] += 1
        document = {"uri": uri, "version": self.versions[uri]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def diagnostics(self, uri=URI):
        """The next ones published for the document's current version."""
        while True:
            params = self.wait("textDocument/publishDiagnostics")
            if (params["uri"], params.get("version")) == (uri, self.versions[uri]):
                return params["diagnostics"]

    def wait(self, method):
        while (message := self.read()).get("method") != method:
            pass
        return message["params"]

    def ask(self, method, uri=URI, **params):
        return self.request(f"textDocument/{method}", {"textDocument": {"uri": uri}, **params})

    def request(self, method, params):
        reply = self.reply(self.send(method, params))
        assert "error" not in reply, reply
        return reply["result"]

    def send(self, method, params):
        self.last_id += 1
        self.write({"id": self.last_id, "method": method, "params": params})
        return self.last_id

    def reply(self, request):
        while "method" in (message := self.read()) or message["id"] != request:
            pass
        return message

    def notify(self, method, params):
        self.write({"method": method, "params": params})

    def write(self, message):
        body = (
            message
            if isinstance(message, bytes)
            else json.dumps({"jsonrpc": "2.0", **message}).encode()
        )
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def read(self):
        headers = dict(line.split(b":", 1) for line in iter(self._line, b""))
        assert headers, "the server has exited"
        message = self.decoded(self.process.stdout.read(int(headers[b"Content-Length"])))
        if "method" in message:
            self.received.append(message)
        return message

    def decoded(self, body):
        return json.loads(body)

    def _line(self):
        return self.process.stdout.readline().strip()
