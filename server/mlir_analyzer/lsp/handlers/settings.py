"""The client's settings, and its word that files have changed."""

from typing import Any

from lsprotocol import types

from mlir_analyzer.lsp import opt, projects
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.server import Server


@handles(types.INITIALIZE)
def initialize(ls: Server, params: types.InitializeParams) -> None:
    opt.configure(ls, _table(params.initialization_options).get("opt"))
    projects.watch(ls)
    if not ls.supports("text_document.code_action.code_action_literal_support"):
        # The protocol allows only `true` as the server's capability then.
        del ls.protocol.fm.feature_options[types.TEXT_DOCUMENT_CODE_ACTION]


@handles(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
def did_change_configuration(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    settings = _table(params.settings)
    settings = _table(settings.get("mlir-analyzer", settings))
    for key in ("opt", "optPath"):
        if key in settings:
            opt.configure(ls, settings[key])


@handles(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_watched_files(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    projects.reload(ls)


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
