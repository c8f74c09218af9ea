"""Completion and signature help."""

from lsprotocol import types

from mlir_analyzer.features.completion import complete
from mlir_analyzer.features.completion.items import Item, Kind
from mlir_analyzer.features.lit.passes import pass_completions
from mlir_analyzer.features.prose.page import Page
from mlir_analyzer.features.signature_help import signature_help
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.markup import markup
from mlir_analyzer.lsp.server import Server

_KINDS: dict[Kind, types.CompletionItemKind] = {
    "op": types.CompletionItemKind.Function,
    "dialect": types.CompletionItemKind.Module,
    "value": types.CompletionItemKind.Variable,
    "block": types.CompletionItemKind.Reference,
    "symbol": types.CompletionItemKind.Function,
    "alias": types.CompletionItemKind.Reference,
    "type": types.CompletionItemKind.Class,
    "attribute": types.CompletionItemKind.Value,
    "field": types.CompletionItemKind.Property,
    "case": types.CompletionItemKind.EnumMember,
    "keyword": types.CompletionItemKind.Keyword,
}
# A client that lists no kinds knows only those of the protocol's first version.
_FIRST_KINDS: dict[Kind, types.CompletionItemKind] = {
    **_KINDS,
    "case": types.CompletionItemKind.Enum,
}
# Editors complete in a comment only when asked, or after a trigger.
_PASS_TRIGGERS = ("-", "(")
_KIND_SET = "text_document.completion.completion_item_kind.value_set"
_ITEM = "text_document.completion.completion_item"
_SIGNATURE = "text_document.signature_help.signature_information"


@handles(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions([*"%@^#!.<[", *_PASS_TRIGGERS]))
def completion(ls: Server, params: types.CompletionParams) -> Json:
    opened = ls.document(params.text_document.uri)
    trigger = params.context.trigger_character if params.context else None
    document, offset = opened.document, opened.offset(params.position)
    passes = (
        pass_completions(document.source, opened.catalogue, offset) if opened.catalogue else None
    )
    if not passes and trigger in _PASS_TRIGGERS:
        return {"isIncomplete": False, "items": []}
    span, items, placeholder = passes or complete(document, offset, trigger)
    range_, snippets = opened.range(*span), bool(ls.supports(f"{_ITEM}.snippet_support"))
    formats = ls.supports(f"{_ITEM}.documentation_format")
    kinds = _KINDS if ls.supports(_KIND_SET) else _FIRST_KINDS

    def converted(rank: int, item: Item) -> Json:
        snippet = item.snippet if snippets else ""
        data = {
            "label": item.label,
            "kind": kinds[item.kind].value,
            "sortText": f"{rank:04}",
            "textEdit": {"range": range_, "newText": snippet or item.text or item.label},
        }
        if placeholder:
            data["filterText"] = placeholder
        if snippet:
            data["insertTextFormat"] = types.InsertTextFormat.Snippet.value
        if item.detail:
            data["detail"] = item.detail
        if item.about:
            page = Page()
            page.say(item.about)
            data["documentation"] = markup(page, formats)
        return data

    # The list depends on the word so far: it is capped, and a `.` or an `x` starts a new part.
    return {"isIncomplete": True, "items": [converted(*each) for each in enumerate(items)]}


@handles(types.TEXT_DOCUMENT_SIGNATURE_HELP, types.SignatureHelpOptions(list(" ,(["), list(":>")))
def text_document_signature_help(ls: Server, params: types.SignatureHelpParams) -> Json | None:
    opened = ls.document(params.text_document.uri)
    found = signature_help(opened.document, opened.offset(params.position))
    if found is None:
        return None
    by_offset = ls.supports(f"{_SIGNATURE}.parameter_information.label_offset_support")
    parameters = [
        {"label": list(span) if by_offset else found.label[slice(*span)], "documentation": note}
        for span, note in found.parameters
    ]
    signature: Json = {"label": found.label, "parameters": parameters}
    if found.page:
        formats = ls.supports(f"{_SIGNATURE}.documentation_format")
        signature["documentation"] = markup(found.page, formats)
    # An index past the end marks no parameter.
    active = len(parameters) if found.active is None else found.active
    return {"signatures": [signature], "activeSignature": 0, "activeParameter": active}
