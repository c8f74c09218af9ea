"""What each named op computes: how it indexes its operands, and which function it applies."""

from collections.abc import Sequence
from functools import lru_cache

from mlir_ir.model.affine import AffineMapAttr, dim

# The indices of each operand, with commas between operands. The letters are the loops d0, d1...
# The n-th `b+d` slides a window: it is `b * strides[n] + d * dilations[n]`.
INDICES = {
    "linalg.batch_matmul": "a b d, a d c, a b c",
    "linalg.batch_matvec": "a b c, a c, a b",
    "linalg.batch_mmt4d": "a b d e g, a c d f g, a b c e f",
    "linalg.batch_reduce_matmul": "a b d, a d c, b c",
    "linalg.batch_vecmat": "a c, a c b, a b",
    "linalg.conv_1d": "a+b, b, a",
    "linalg.conv_1d_ncw_fcw": "a d c+e, b d e, a b c",
    "linalg.conv_1d_nwc_wcf": "a b+d e, d e c, a b c",
    "linalg.conv_2d": "a+c b+d, c d, a b",
    "linalg.conv_2d_nchw_fchw": "a e c+f d+g, b e f g, a b c d",
    "linalg.conv_2d_nchw_fchw_q": "a e c+f d+g, b e f g, , , a b c d",
    "linalg.conv_2d_ngchw_fgchw": "a b f d+g e+h, c b f g h, a b c d e",
    "linalg.conv_2d_ngchw_gfchw": "a b f d+g e+h, b c f g h, a b c d e",
    "linalg.conv_2d_ngchw_gfchw_q": "a b f d+g e+h, b c f g h, , , a b c d e",
    "linalg.conv_2d_nhwc_fhwc": "a b+e c+f g, d e f g, a b c d",
    "linalg.conv_2d_nhwc_fhwc_q": "a b+e c+f g, d e f g, , , a b c d",
    "linalg.conv_2d_nhwc_hwcf": "a b+e c+f g, e f g d, a b c d",
    "linalg.conv_2d_nhwc_hwcf_q": "a b+e c+f g, e f g d, , , a b c d",
    "linalg.conv_2d_nhwgc_gfhwc": "a b+f c+g d h, d e f g h, a b c d e",
    "linalg.conv_2d_nhwgc_gfhwc_q": "a b+f c+g d h, d e f g h, , , a b c d e",
    "linalg.conv_3d": "a+d b+e c+f, d e f, a b c",
    "linalg.conv_3d_ncdhw_fcdhw": "a f c+g d+h e+i, b f g h i, a b c d e",
    "linalg.conv_3d_ndhwc_dhwcf": "a b+f c+g d+h i, f g h i e, a b c d e",
    "linalg.conv_3d_ndhwc_dhwcf_q": "a b+f c+g d+h i, f g h i e, , , a b c d e",
    "linalg.depthwise_conv_1d_ncw_cw": "a c b+d, c d, a c b",
    "linalg.depthwise_conv_1d_nwc_wc": "a b+d c, d c, a b c",
    "linalg.depthwise_conv_1d_nwc_wcm": "a b+e c, e c d, a b c d",
    "linalg.depthwise_conv_2d_nchw_chw": "a d b+e c+f, d e f, a d b c",
    "linalg.depthwise_conv_2d_nhwc_hwc": "a b+e c+f d, e f d, a b c d",
    "linalg.depthwise_conv_2d_nhwc_hwc_q": "a b+e c+f d, e f d, , , a b c d",
    "linalg.depthwise_conv_2d_nhwc_hwcm": "a b+f c+g d, f g d e, a b c d e",
    "linalg.depthwise_conv_2d_nhwc_hwcm_q": "a b+f c+g d, f g d e, , , a b c d e",
    "linalg.depthwise_conv_3d_ncdhw_cdhw": "a h b+e c+f d+g, h e f g, a h b c d",
    "linalg.depthwise_conv_3d_ndhwc_dhwc": "a b+e c+f d+g h, e f g h, a b c d h",
    "linalg.depthwise_conv_3d_ndhwc_dhwcm": "a b+f c+g d+h i, f g h i e, a b c d i e",
    "linalg.dot": "a, a, ",
    "linalg.fill_rng_2d": ", , , a b",
    "linalg.matmul": "a c, c b, a b",
    "linalg.matvec": "a b, b, a",
    "linalg.mmt4d": "a c d f, b c e f, a b d e",
    "linalg.pooling_nchw_max": "a b c+e d+f, e f, a b c d",
    "linalg.pooling_nchw_sum": "a b c+e d+f, e f, a b c d",
    "linalg.pooling_ncw_max": "a b c+d, d, a b c",
    "linalg.pooling_ncw_sum": "a b c+d, d, a b c",
    "linalg.pooling_ndhwc_max": "a b+f c+g d+h e, f g h, a b c d e",
    "linalg.pooling_ndhwc_min": "a b+f c+g d+h e, f g h, a b c d e",
    "linalg.pooling_ndhwc_sum": "a b+f c+g d+h e, f g h, a b c d e",
    "linalg.pooling_nhwc_max": "a b+e c+f d, e f, a b c d",
    "linalg.pooling_nhwc_max_unsigned": "a b+e c+f d, e f, a b c d",
    "linalg.pooling_nhwc_min": "a b+e c+f d, e f, a b c d",
    "linalg.pooling_nhwc_min_unsigned": "a b+e c+f d, e f, a b c d",
    "linalg.pooling_nhwc_sum": "a b+e c+f d, e f, a b c d",
    "linalg.pooling_nwc_max": "a b+d c, d, a b c",
    "linalg.pooling_nwc_max_unsigned": "a b+d c, d, a b c",
    "linalg.pooling_nwc_min": "a b+d c, d, a b c",
    "linalg.pooling_nwc_min_unsigned": "a b+d c, d, a b c",
    "linalg.pooling_nwc_sum": "a b+d c, d, a b c",
    "linalg.quantized_batch_matmul": "a b d, a d c, , , a b c",
    "linalg.quantized_matmul": "a c, c b, , , a b",
    "linalg.vecmat": "b, b a, a",
}
# These may give maps of their own, which transpose or broadcast the inputs.
MATMULS = ("linalg.matmul", "linalg.batch_matmul", "linalg.batch_reduce_matmul")

_UNARY = (
    "abs", "ceil", "erf", "exp", "floor", "log", "negf", "reciprocal", "round", "rsqrt", "sqrt",
    "square", "tanh",
)  # fmt: skip
_UNARY_WITHOUT_OP = (
    "acos", "acosh", "asin", "asinh", "atan", "atanh", "cos", "log10", "log1p", "log2", "sin",
    "tan",
)  # fmt: skip
_BINARY = (
    "add", "div", "div_unsigned", "max_signed", "max_unsigned", "min_signed", "min_unsigned", "mul",
    "powf", "sub",
)  # fmt: skip
# How many inputs each function takes; linalg.elementwise names one of these as its kind.
ARITY = dict.fromkeys(_UNARY + _UNARY_WITHOUT_OP, 1) | dict.fromkeys(_BINARY, 2) | {"select": 3}

# The function of each op that works element by element, on any rank.
ELEMENTWISE = {
    f"linalg.{function.removesuffix('_signed')}": function
    for function in ARITY
    if function not in (*_UNARY_WITHOUT_OP, "max_unsigned", "min_unsigned")
} | {"linalg.copy": "copy", "linalg.fill": "fill"}


def input_count(name: str) -> int:
    return INDICES[name].count(",") if name in INDICES else ARITY.get(ELEMENTWISE[name], 1)


def indexing_maps(
    name: str, strides: Sequence[int] = (), dilations: Sequence[int] = ()
) -> list[AffineMapAttr]:
    """A stride or dilation that is left out is 1."""
    return list(_indexing_maps(name, tuple(strides), tuple(dilations)))


@lru_cache(maxsize=256)
def _indexing_maps(
    name: str, strides: Sequence[int], dilations: Sequence[int]
) -> list[AffineMapAttr]:
    spelling = INDICES[name]
    loops = {letter: dim(ord(letter) - ord("a")) for letter in spelling if letter.isalpha()}
    stride, dilation = iter(strides), iter(dilations)
    return [
        AffineMapAttr(
            len(loops),
            0,
            [
                loops[index[0]] * next(stride, 1) + loops[index[2]] * next(dilation, 1)
                if "+" in index
                else loops[index]
                for index in operand.split()
            ],
        )
        for operand in spelling.split(",")
    ]
