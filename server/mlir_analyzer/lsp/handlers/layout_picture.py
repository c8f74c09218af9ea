"""The request behind "Show Layout", which is our own addition to the protocol."""

from mlir_analyzer.features.layout_picture import picture_at
from mlir_analyzer.lsp.encoding import Json
from mlir_analyzer.lsp.handlers import handles
from mlir_analyzer.lsp.server import Server


@handles("mlir-analyzer/layoutPicture")
def layout_picture(ls: Server, params: Json) -> Json | None:
    opened, offset = ls.place(params)
    picture = picture_at(opened.document, offset)
    if picture is None:
        return None
    return {**picture._asdict(), "grids": [grid._asdict() for grid in picture.grids]}
