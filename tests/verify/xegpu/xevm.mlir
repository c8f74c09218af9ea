func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16>
  %t = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 16 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi32>
  %k = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 32 : i32, v_blocks = 2 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi32>
  xevm.blockprefetch2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  // error shape-mismatch: each lane gets 128 bits
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = true, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  // error invalid-attribute: cannot transpose and pack
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 8 : i32, tile_height = 16 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16>
  // error invalid-attribute: elements of 32 bits, not 16
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 4 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<32xi16>
  // error invalid-attribute: at most 512
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 16 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  // error invalid-type: 32-bit words
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  xevm.blockprefetch2d %p, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 32 : i32, tile_height = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  // error invalid-attribute: tile_width is 32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %narrow = arith.constant 32 : i32
  %wide = arith.constant 64 : i32
  xevm.blockprefetch2d %p, %wide, %i, %narrow, %i, %i <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  // error invalid-operand: the pitch is 32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.blockload %p : (!llvm.ptr<1>) -> vector<16xi16>
  // error shape-mismatch: 2, 4 or 8 of i16
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %i: i32, %a: vector<8xi32>) {
  %v = xevm.mma %a, %a, %a {shape = <m = 8, n = 16, k = 16>, types = <d = f32, a = f16, b = f16, c = f32>} : (vector<8xi32>, vector<8xi32>, vector<8xi32>) -> vector<8xf32>
  // error type-mismatch: the accumulator
  return
}
