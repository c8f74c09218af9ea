from support.lsp import URI, Client

METHOD = "mlir-analyzer/layoutPicture"


def test_layout_picture():
    with Client() as client:
        client.open("!d = !xegpu.tensor_desc<2xf16, #xegpu.layout<lane_layout = [2]>>\n\n")
        place = {"textDocument": {"uri": URI}, "position": {"line": 0, "character": 1}}
        (lanes,) = client.request(METHOD, place)["grids"]
        assert lanes["rows"] == [[["0", 0, "lane 0"], ["1", 1, "lane 1"]]]
        assert client.request(METHOD, {**place, "position": {"line": 2, "character": 0}}) is None
        assert client.reply(client.send(METHOD, {}))["error"]["code"] == -32602
