"""The arithmetic that hover, lints and lowerings take from XeGPU's types and layouts."""

import pytest

from mlir_ir.dialects.xegpu import Layout, MemDesc, TensorDesc
from mlir_ir.ods.registry import bundled
from mlir_ir.ods.spelling import attribute_from, type_from

FULL = "sg_layout = [2, 4], sg_data = [32, 32], inst_data = [8, 16], lane_layout = [1, 16]"


def layout(text):
    return Layout.of(attribute_from(text, bundled("22")))


def read(text):
    return type_from(text, bundled("22"))


@pytest.mark.parametrize(
    "text",
    [
        "!xegpu.tensor_desc<8x16xf16>",
        "!xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>",
        "!xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size=4, memory_space=slm>>",
        "!xegpu.tensor_desc<8xi8, #xegpu.block_tdesc_attr<array_length=2, boundary_check=false>>",
        f"!xegpu.tensor_desc<64x128xf16, #xegpu.layout<{FULL}, order = [0, 1]>>",
        "!xegpu.mem_desc<8x16xf16>",
        "!xegpu.mem_desc<8x16xf16, #xegpu.mem_layout<stride = [1, 8], block = [8, 8]>>",
    ],
)
def test_a_view_gives_back_its_type(text):
    type_ = read(text)
    desc = TensorDesc.of(type_)
    assert (desc.type(bundled("22")) if desc else MemDesc.of(type_).type).text == type_.text


def test_a_block_descriptor_has_defaults():
    desc = TensorDesc.of(read("!xegpu.tensor_desc<8x16xf16>"))
    assert (desc.memory_space, desc.array_length, desc.boundary_check) == ("global", 1, True)
    assert (desc.size_in_bytes, desc._replace(array_length=2).size_in_bytes) == (256, 512)


def test_a_smaller_chunk_makes_another_type():
    desc = TensorDesc.of(
        read("!xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size=4>>")
    )
    single = desc._replace(shape=desc.lanes, chunk_size=1)
    assert (
        single.type(bundled("22")).text == "!xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>"
    )


def test_a_matrix_is_row_major_and_one_block_by_default():
    rows = MemDesc.of(read("!xegpu.mem_desc<8x16xi4>"))
    assert (rows.strides, rows.block, rows.size_in_bytes) == ((16, 1), (8, 16), 64)
    columns = MemDesc.of(read("!xegpu.mem_desc<8x16xi4, #xegpu.mem_layout<stride = [1, 8]>>"))
    assert columns.column_major and not rows.column_major


def test_a_layout_gives_the_tile_at_each_level():
    full, shape = layout(f"#xegpu.layout<{FULL}>"), (128, 128)
    assert full.subgroup_tile(shape) == (32, 32)
    assert full.without("sg_data").subgroup_tile(shape) == (64, 32)
    assert full.instruction_tile(shape) == (8, 16)
    assert full.lane_fragment(shape) == (8, 1)


def test_dropping_a_field_drops_those_that_need_it():
    both = layout(
        "#xegpu.layout<inst_data=[8, 16], lane_layout=[1, 16], lane_data=[1, 1], order=[0, 1]>"
    )
    assert (
        both.without("lane_layout").attribute(bundled("22")).text
        == "#xegpu.layout<inst_data = [8, 16]>"
    )
    assert both.without("lane_layout", "inst_data") is None


def test_a_slice_reads_and_changes_its_parent():
    parent = "#xegpu.layout<inst_data = [2, 4, 8], lane_layout = [1, 2, 8], order = [1, 2, 0]>"
    once = layout(f"#xegpu.slice<{parent}, dims = [1]>")
    assert (once.rank, once.inst_data, once.fastest_first) == (2, (2, 8), (1, 0))
    twice = layout(f"#xegpu.slice<{once.attribute(bundled('22'))}, dims = [0]>")
    assert twice.lane_layout == (8,)
    assert twice.with_sizes("inst_data", (16,)).parent.parent.inst_data == (2, 4, 16)
    lanes = "#xegpu.layout<lane_layout = [1, 2, 8], order = [1, 2, 0]>"
    assert (
        once.without("inst_data").attribute(bundled("22")).text
        == f"#xegpu.slice<{lanes}, dims = [1]>"
    )
