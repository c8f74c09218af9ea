func.func private @descriptors(
  !xegpu.tensor_desc<8x16xf16>,
  !xegpu.tensor_desc<?x16xf16>,
  !xegpu.tensor_desc<32xf32, #xegpu.block_tdesc_attr<memory_space = slm, boundary_check = false>>,
  !xegpu.tensor_desc<16x4xi8, #xegpu.scatter_tdesc_attr<chunk_size = 4>, #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 4]>>,
  !xegpu.tensor_desc<64x64xf16, #xegpu.layout<sg_layout = [2, 4], sg_data = [32, 16], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [1, 1], order = [0, 1]>>,
  !xegpu.mem_desc<32x64xf16>,
  !xegpu.mem_desc<32x64xf16, #xegpu.mem_layout<stride = [1, 32], block = [16, 16]>>,
  !xegpu.nbarrier)

// -----

// Subgroups may outnumber the data, or each take more than an even share.
func.func private @shared(!xegpu.tensor_desc<2x4xf32, #xegpu.layout<sg_layout = [4, 8], sg_data = [2, 4]>>)
func.func private @overlapping(!xegpu.tensor_desc<32x32xf32, #xegpu.layout<sg_layout = [2, 2], sg_data = [32, 32]>>)

// -----

func.func @defaults_do_not_make_another_type(%a: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<memory_space = global, array_length = 1, boundary_check = true>>) {
  xegpu.prefetch_nd %a : !xegpu.tensor_desc<8x16xf16>
  return
}

// -----

func.func @order_does_not_make_another_type(%a: !xegpu.tensor_desc<8x16xf16, #xegpu.layout<lane_data = [1, 1], lane_layout = [1, 16]>, #xegpu.block_tdesc_attr<array_length = 2 : i64>>) {
  xegpu.prefetch_nd %a : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>
  return
}

// -----

#rows = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4, 2], sg_data = [8, 8, 8]>, dims = [2]>
#row = #xegpu.slice<#rows, dims = [1]>
#first_four = #xegpu.range<[0, 4]>

// -----

func.func private @f(!xegpu.tensor_desc<f32>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: at least one dimension

// -----

func.func private @f(!xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<memory_space = slm>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: must be 1-D, but this is 8x16

// -----

func.func private @f(!xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the shape must be 16x2, not 16

// -----

func.func private @f(!xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: must equal chunk_size, which is 2

// -----

func.func private @f(!xegpu.tensor_desc<16x2xi8, #xegpu.scatter_tdesc_attr<chunk_size = 2>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a multiple of 4 for i8

// -----

func.func private @f(!xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<chunk_size = 0>>)
//                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: chunk_size is 0

// -----

func.func private @f(!xegpu.tensor_desc<16x2xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2>, #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 1]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: lane_data ends in 1

// -----

func.func private @f(!xegpu.tensor_desc<16xf32, #xegpu.layout<inst_data = [1, 16]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: the layout has rank 2, but 16 has rank 1

// -----

func.func private @f(!xegpu.tensor_desc<24x32xf32, #xegpu.layout<sg_layout = [5, 2]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: 24 is not a multiple of 5

// -----

func.func private @f(!xegpu.tensor_desc<32x32xf32, #xegpu.layout<sg_layout = [2, 2], sg_data = [12, 16]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: each subgroup's share 16x16

// -----

func.func private @f(!xegpu.tensor_desc<32x32xf32, #xegpu.layout<sg_layout = [2, 2], inst_data = [8, 32]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: the subgroup's tile 16x16

// -----

func.func private @f(!xegpu.tensor_desc<32x32xf32, #xegpu.layout<inst_data = [8, 8], lane_layout = [1, 16]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: the instruction's tile 8x8

// -----

func.func private @f(!xegpu.tensor_desc<8x16xf32, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 2]>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: each lane's share 8x1

// -----

func.func private @f(!xegpu.tensor_desc<8xf32, #xegpu.slice<#xegpu.layout<inst_data = [8, 8]>, dims = [0]>>)
//                                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a tensor_desc takes

// -----

func.func private @f(!xegpu.mem_desc<8x8xf32, #xegpu.layout<inst_data = [8, 8]>>)
//                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a mem_desc takes #xegpu.mem_layout

// -----

#twice = #xegpu.mem_layout<stride = [1, 8], stride = [8, 1]>
//                                          ^^^^^^ invalid-layout: stride is given twice

// -----

#empty = #xegpu.layout<>
//       ^^^^^^^^^^^^^^^ invalid-layout: needs sg_layout, inst_data or lane_layout

// -----

#alone = #xegpu.layout<inst_data = [8], sg_data = [8]>
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: sg_data needs sg_layout

// -----

#unordered = #xegpu.layout<inst_data = [8, 8], order = [0, 1]>
//           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: order needs sg_layout or lane_layout

// -----

#ranks = #xegpu.layout<lane_layout = [1, 16], lane_data = [1]>
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: lane_data = [1] has rank 1

// -----

#beyond = #xegpu.slice<#xegpu.layout<inst_data = [8, 8]>, dims = [2]>
//        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: no dimension 2

// -----

#repeated = #xegpu.slice<#xegpu.layout<inst_data = [8, 8]>, dims = [1, 1]>
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: sliced twice

// -----

#backwards = #xegpu.range<[4, 4]>
//           ^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the range is empty
