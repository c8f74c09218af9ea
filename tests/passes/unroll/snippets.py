"""The parts of small kernels."""

ARGUMENTS = {
    "%m": "memref<64x64xf32>",
    "%h": "memref<64x64xf16>",
    "%cube": "memref<4x64x64xf32>",
    "%p": "ui64",
    "%i": "index",
    "%if": "i1",
    "%o": "vector<32xindex>",
    "%k": "vector<32xi1>",
    "%x": "vector<16x32xf32>",
    "%a": "vector<16x32xf16>",
    "%b": "vector<32x16xf16>",
    "%slm": "!xegpu.mem_desc<64x64xf32>",
}
X = ARGUMENTS["%x"]
LANES = "lane_layout = [1, 16], lane_data = [1, 1]"


def layout(*tile, more=""):
    return f"#xegpu.layout<inst_data = {list(tile)}{more and ', '}{more}>"


def desc(shape, *attributes):
    return f"!xegpu.tensor_desc<{', '.join((shape, *attributes))}>"


BLOCK = desc("16x32xf32", layout(8, 16))
PLAIN = desc("16x32xf32")


def kernel(*lines):
    arguments = ", ".join(f"{name}: {type_}" for name, type_ in ARGUMENTS.items())
    body = "".join(f"  {line}\n" for line in lines)
    return f"func.func @f({arguments}) {{\n{body}  return\n}}\n"


def create(type_, source="%m", at=""):
    return f"%t = xegpu.create_nd_tdesc {source}{at} : {ARGUMENTS[source]} -> {type_}"


def load(type_, result=X, at="[0, 0]", source="%m", created_at=""):
    return create(type_, source, created_at), f"%v = xegpu.load_nd %t{at} : {type_} -> {result}"


def keep(type_):
    return f'"other.keep"(%v) : ({type_}) -> ()'


def gather(type_, result):
    return (
        f"%t = xegpu.create_tdesc %p, %o : ui64, vector<32xindex> -> {type_}",
        f"%v = xegpu.load %t, %k : {type_}, vector<32xi1> -> {result}",
    )


def chunks(size):
    return f"#xegpu.scatter_tdesc_attr<chunk_size = {size}>"


def product(attributes=""):
    types = f"{ARGUMENTS['%a']}, {ARGUMENTS['%b']} -> vector<16x16xf32>"
    return f"%v = xegpu.dpas %a, %b {attributes} : {types}"


def to_slm(value, tile):
    types = f"{X}, {ARGUMENTS['%slm']}"
    return f"xegpu.store_matrix {value}, %slm[0, 0] <{{layout = {layout(*tile)}}}> : {types}"


def scatter(offsets, tile):
    return (
        f"%at = arith.constant dense<{offsets}> : vector<4xindex>",
        "%on = arith.constant dense<true> : vector<4xi1>",
        "%data = arith.constant dense<1.0> : vector<4x4xf32>",
        f"xegpu.store %data, %p[%at], %on <{{chunk_size = 4, layout = {layout(*tile)}}}>"
        " : vector<4x4xf32>, ui64, vector<4xindex>, vector<4xi1>",
    )


ARRAY = "#xegpu.block_tdesc_attr<array_length = 2>"
TURNED = "[0, 0] <{transpose = array<i64: 1, 0>}>"
WORKGROUP = "#xegpu.layout<sg_layout = [2, 1], sg_data = [8, 32], inst_data = [8, 16]>"
