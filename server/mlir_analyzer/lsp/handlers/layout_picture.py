"""The request behind "Show Layout", which is our own addition to the protocol."""

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mlir_analyzer.features.layout_picture import picture_at
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.protocol import Json
from mlir_analyzer.lsp.server import Server


@handles("mlir-analyzer/layoutPicture")
def layout_picture(ls: Server, params: Json) -> Json | None:
    try:
        uri, position = str(params["textDocument"]["uri"]), types.Position(**params["position"])
    except (KeyError, TypeError, ValueError) as error:
        raise JsonRpcInvalidParams("this request needs a textDocument and a position") from error
    opened = ls.document(uri)
    picture = picture_at(opened.document, opened.offset(position))
    if picture is None:
        return None
    return {**picture._asdict(), "grids": [grid._asdict() for grid in picture.grids]}
