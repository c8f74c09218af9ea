func.func @descriptors(%data: memref<1024xf32>, %address: ui64, %offsets: vector<16xindex>, %mask: vector<16xi1>) {
  %single = xegpu.create_tdesc %data, %offsets : memref<1024xf32>, vector<16xindex> -> !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>
  %chunks = xegpu.create_tdesc %address, %offsets : ui64, vector<16xindex> -> !xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>
  %next = xegpu.update_offset %chunks, %offsets : !xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<16xindex>
  xegpu.prefetch %single <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>
  %values = xegpu.load %single, %mask <{l2_hint = #xegpu.cache_hint<uncached>}> : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, vector<16xi1> -> vector<16xf32>
  %rows = xegpu.load %next, %mask : !xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<16xi1> -> vector<16x4xf32>
  %row = xegpu.load %next, %mask : !xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<16xi1> -> vector<4xf32>
  xegpu.store %rows, %chunks, %mask <{l1_hint = #xegpu.cache_hint<write_through>}> : vector<16x4xf32>, !xegpu.tensor_desc<16x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<16xi1>
  %old = xegpu.atomic_rmw addf %single, %mask, %values : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, vector<16xi1>, vector<16xf32> -> vector<16xf32>
  return
}

// -----

func.func @offsets(%data: memref<1024xf16>, %address: i64, %offsets: vector<16xindex>, %mask: vector<16xi1>) {
  xegpu.prefetch %data[%offsets] : memref<1024xf16>, vector<16xindex>
  xegpu.prefetch %address[%offsets] <{offset_align_byte = 4}> : i64, vector<16xindex>
  %values = xegpu.load %data[%offsets], %mask : memref<1024xf16>, vector<16xindex>, vector<16xi1> -> vector<16xf16>
  %rows = xegpu.load %address[%offsets], %mask <{chunk_size = 8}> : i64, vector<16xindex>, vector<16xi1> -> vector<16x8xf16>
  xegpu.store %rows, %data[%offsets], %mask <{chunk_size = 8}> : vector<16x8xf16>, memref<1024xf16>, vector<16xindex>, vector<16xi1>
  return
}

// -----

func.func @lane(%data: memref<1024xf16>, %offset: index, %on: i1, %offsets: vector<1xindex>, %mask: vector<1xi1>) {
  %one = xegpu.load %data[%offset], %on : memref<1024xf16>, index, i1 -> f16
  %chunk = xegpu.load %data[%offset], %on <{chunk_size = 8}> : memref<1024xf16>, index, i1 -> vector<8xf16>
  xegpu.store %chunk, %data[%offsets], %mask <{chunk_size = 8}> : vector<8xf16>, memref<1024xf16>, vector<1xindex>, vector<1xi1>
  xegpu.store %one, %data[%offset], %on : f16, memref<1024xf16>, index, i1
  return
}

// -----

func.func @f(%p: i64, %o: vector<16xindex>) {
  %t = xegpu.create_tdesc %p, %o : i64, vector<16xindex> -> !xegpu.tensor_desc<16xf32>
//                                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: is for xegpu.create_nd_tdesc
  return
}

// -----

func.func @f(%p: i64, %o: vector<16xindex>) {
  %t = xegpu.create_tdesc %p, %o : i64, vector<16xindex> -> !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<memory_space = slm>>
//                                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ memory-space-mismatch: in slm memory
  return
}

// -----

func.func @f(%p: i64, %o: vector<16xindex>) {
  %t = xegpu.create_tdesc %p, %o : i64, vector<16xindex> -> !xegpu.tensor_desc<8x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
//                                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: of shape 16x2, not 8x2
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, %o: vector<8xindex>) {
  %u = xegpu.update_offset %t, %o : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, vector<8xindex>
//                                                                                           ^^^^^^^^^^^^^^^ shape-mismatch: need the offsets vector<16xindex>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, %o: vector<16xindex>) {
  xegpu.prefetch %t[%o] : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, vector<16xindex>
//                  ^^ invalid-operand: holds its own offsets
  return
}

// -----

func.func @f(%m: memref<64xf32>) {
  xegpu.prefetch %m : memref<64xf32>
//               ^^ invalid-operand: needs offsets
  return
}

// -----

func.func @f(%p: i64, %o: index) {
  xegpu.prefetch %p[%o] : i64, index
//               ^^ missing-attribute: offset_align_byte must be given
  return
}

// -----

func.func @f(%m: memref<64xf32>, %o: index) {
  xegpu.prefetch %m[%o] <{offset_align_byte = 4}> : memref<64xf32>, index
//                                            ^ invalid-attribute: for an integer address
  return
}

// -----

func.func @f(%m: memref<64xf32>, %o: index, %on: i1) {
  %v = xegpu.load %m[%o], %on : memref<64xf32>, index, i1 -> f16
//                                                           ^^^ element-type-mismatch: the memref holds f32
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, %mask: vector<8xi1>) {
  %v = xegpu.load %t, %mask : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1> -> vector<16xf32>
//                                                                                     ^^^^^^^^^^^^ shape-mismatch: need the mask vector<16xi1>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, %mask: vector<16xi1>) {
  %v = xegpu.load %t, %mask : !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>, vector<16xi1> -> vector<2x16xf32>
//                                                                                                                      ^^^^^^^^^^^^^^^^ shape-mismatch: all of them vector<16x2xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>, #xegpu.layout<lane_layout = [16]>>, %mask: vector<16xi1>) {
  %v = xegpu.load %t, %mask : !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>, #xegpu.layout<lane_layout = [16]>>, vector<16xi1> -> vector<1xf32>
//                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: one lane's share
  return
}

// -----

func.func @f(%p: i64, %o: index, %on: i1) {
  %v = xegpu.load %p[%o], %on <{chunk_size = 2}> : i64, index, i1 -> f32
//                                                                   ^^^ shape-mismatch: moves vector<2xf32>, not f32
  return
}

// -----

func.func @f(%p: i64, %o: vector<1xindex>, %on: i1, %v: f32) {
  xegpu.store %v, %p[%o], %on : f32, i64, vector<1xindex>, i1
//                                        ^^^^^^^^^^^^^^^ shape-mismatch: the offsets must be scalar
  return
}

// -----

func.func @f(%p: i64, %o: vector<16xindex>, %on: i1) {
  %v = xegpu.load %p[%o], %on : i64, vector<16xindex>, i1 -> vector<16xf32>
//                                                     ^^ shape-mismatch: need the mask vector<16xi1>
  return
}

// -----

func.func @f(%p: i64, %o: vector<16xindex>, %mask: vector<8xi1>) {
  %v = xegpu.load %p[%o], %mask : i64, vector<16xindex>, vector<8xi1> -> vector<16xf32>
//                                                       ^^^^^^^^^^^^ shape-mismatch: need the mask vector<16xi1>
  return
}

// -----

func.func @f(%p: i64, %o: vector<16xindex>, %mask: vector<16xi1>, %v: vector<64xf32>) {
  xegpu.store %v, %p[%o], %mask <{chunk_size = 4}> : vector<64xf32>, i64, vector<16xindex>, vector<16xi1>
//                                                   ^^^^^^^^^^^^^^ shape-mismatch: move vector<16x4xf32>
  return
}
