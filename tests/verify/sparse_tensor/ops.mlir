#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @assemble(%p: tensor<2xindex>, %c: tensor<6x2xi32>, %v: tensor<6xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<6x2xi32>), tensor<6xf32> to tensor<8x8xf32, #coo>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @disassemble(%t: tensor<8x8xf32, #csr>, %p: tensor<9xindex>, %v: tensor<6xf32>) {
  %0:6 = sparse_tensor.disassemble %t : tensor<8x8xf32, #csr>
    out_lvls(%p, %p : tensor<9xindex>, tensor<9xindex>) out_vals(%v : tensor<6xf32>)
    -> (tensor<9xindex>, tensor<9xindex>), tensor<6xf32>, (index, index), index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @convert(%t: tensor<8x4xf32>) {
  %0 = sparse_tensor.convert %t : tensor<8x4xf32> to tensor<8x?xf32, #csr>
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
#flat = #sparse_tensor.encoding<{map = (d0, d1, d2) -> (d0 : dense, d1 : compressed, d2 : dense)}>
func.func @reinterpret(%t: tensor<8x?xf32, #bsr>) {
  %0 = sparse_tensor.reinterpret_map %t : tensor<8x?xf32, #bsr> to tensor<4x?x2xf32, #flat>
  return
}

// -----

#wide = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique, nonordered), d1 : singleton)}>
#soa = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton(soa))}>
func.func @reorder(%t: tensor<8x8xf32, #wide>) {
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<8x8xf32, #wide> to tensor<8x8xf32, #soa>
  return
}

// -----

#batch = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : batch, d1 : compressed)}>
func.func @positions(%t: tensor<8x8xf32, #batch>) {
  %0 = sparse_tensor.positions %t {level = 1 : index} : tensor<8x8xf32, #batch> to memref<8x?xindex>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @coordinates(%t: tensor<8x8xf32, #coo>) {
  %0 = sparse_tensor.coordinates %t {level = 1 : index} : tensor<8x8xf32, #coo> to memref<?xi32, strided<[?], offset: ?>>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @shared(%t: tensor<8x8xf32, #coo>) {
  %0 = sparse_tensor.coordinates_buffer %t : tensor<8x8xf32, #coo> to memref<?xi32>
  %1 = sparse_tensor.values %t : tensor<8x8xf32, #coo> to memref<?xf32>
  return
}

// -----

#cut = #sparse_tensor.encoding<{map = (d0 : #sparse_tensor<slice(1, 4, 1)>, d1) -> (d0 : dense, d1 : compressed)}>
func.func @slice(%t: tensor<4x8xf32, #cut>) {
  %0 = sparse_tensor.slice.offset %t at 1 : tensor<4x8xf32, #cut>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>) {
  %0 = sparse_tensor.storage_specifier.get %s crd_mem_sz at 1 : !sparse_tensor.storage_specifier<#coo>
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @translate(%i: index) {
  %0:3 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #bsr : index, index, index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @compress(%v: memref<?xf32>, %f: memref<?xi1>, %a: memref<?xindex>, %i: index, %t: tensor<8x8xf32, #csr>) {
  %0 = sparse_tensor.compress %v, %f, %a, %i into %t[%i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<8x8xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @concatenate(%a: tensor<2x4xf32>, %b: tensor<3x4xf32>) {
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<2x4xf32>, tensor<3x4xf32> to tensor<5x4xf32, #csr>
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @level(%t: tensor<8x8xf32, #bsr>) {
  %n = arith.constant 2 : index
  %0 = sparse_tensor.lvl %t, %n : tensor<8x8xf32, #bsr>
  return
}

// -----

func.func @push(%size: index, %m: memref<?xf32>, %x: f32) {
  %n = arith.constant 1 : index
  %0:2 = sparse_tensor.push_back %size, %m, %x, %n : index, memref<?xf32>, f32, index
  return
}

// -----

func.func @sort(%xy: memref<12xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  sparse_tensor.sort quick_sort %n, %xy jointly %y {perm_map = affine_map<(d0, d1) -> (d1, d0)>, ny = 1 : index} : memref<12xindex> jointly memref<4xf32>
  return
}

// -----

func.func @binary(%a: f32, %b: i32) {
  %0 = sparse_tensor.binary %a, %b : f32, i32 to f32
    overlap = {
    ^bb0(%x: f32, %y: i32):
      sparse_tensor.yield %x : f32
    }
    left = identity
    right = {}
  return
}

// -----

func.func @unary(%a: f32) {
  %0 = sparse_tensor.unary %a : f32 to f32
    present = {}
    absent = {
      %x = arith.constant 1.0 : f32
      sparse_tensor.yield %x : f32
    }
  return
}

// -----

func.func @reduce(%a: f32) {
  %0 = sparse_tensor.reduce %a, %a, %a : f32 {
  ^bb0(%x: f32, %y: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

func.func @select(%a: f32, %keep: i1) {
  %0 = sparse_tensor.select %a : f32 {
  ^bb0(%x: f32):
    sparse_tensor.yield %keep : i1
  }
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @foreach(%t: tensor<8x8xf32, #bsr>, %a: i32) {
  %0 = sparse_tensor.foreach in %t init(%a) {order = affine_map<(i, j, k) -> (i, j, k)>} : tensor<8x8xf32, #bsr>, i32 -> i32 do {
  ^bb0(%i: index, %j: index, %x: f32, %sum: i32):
    sparse_tensor.yield %sum : i32
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @space(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t at %p lvls = 1 to 2 : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0>
    -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @value(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 1>) {
  %0 = sparse_tensor.extract_value %t at %p : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 1>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @iterate(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %a: f32) {
  %0 = sparse_tensor.iterate %it in %s at(_, %j) iter_args(%sum = %a) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    sparse_tensor.yield %sum : f32
  }
  sparse_tensor.iterate %it in %s : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> {
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @coiterate(%s: !sparse_tensor.iter_space<#csr, lvls = 0>, %a: index) {
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %a)
    : (!sparse_tensor.iter_space<#csr, lvls = 0>, !sparse_tensor.iter_space<#csr, lvls = 0>) -> index
  case %x, _ {
    sparse_tensor.yield %sum : index
  }
  case %x, %y {
    %next = arith.addi %sum, %i : index
    sparse_tensor.yield %next : index
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @assemble(%p: tensor<2xindex>, %c: tensor<6x2xi32>, %v: tensor<6xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<6x2xi32>), tensor<6xf32> to tensor<?x8xf32, #coo>
// error invalid-type: an assembled tensor needs a static shape, not ?x8
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @assemble(%p: tensor<2xindex>, %c: tensor<6x3xi32>, %v: tensor<6xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<6x3xi32>), tensor<6xf32> to tensor<8x8xf32, #coo>
//                                 ^^ shape-mismatch: 2 levels share this buffer, so it must be Nx2, not tensor<6x3xi32>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @assemble(%p: tensor<2xindex>, %c: tensor<6x2xi64>, %v: tensor<6xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<6x2xi64>), tensor<6xf32> to tensor<8x8xf32, #coo>
//                                 ^^ element-type-mismatch: the coordinates of level 0 are i32, but this holds i64
  return
}

// -----

#soa = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton(soa))}>
func.func @assemble(%p: tensor<2xindex>, %c: tensor<6x2xi32>, %v: tensor<6xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<6x2xi32>), tensor<6xf32> to tensor<8x8xf32, #soa>
//     ^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: the encoding keeps its levels in 3 buffers, but this has 2
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @disassemble(%t: tensor<8x8xf32, #csr>, %p: tensor<9xindex>, %v: tensor<6xf32>) {
  %0:6 = sparse_tensor.disassemble %t : tensor<8x8xf32, #csr>
    out_lvls(%p, %p : tensor<9xindex>, tensor<9xindex>) out_vals(%v : tensor<6xf32>)
    -> (tensor<9xindex>, tensor<9xindex>), tensor<7xf32>, (index, index), index
//                                         ^^^^^^^^^^^^^ type-mismatch: the result is tensor<7xf32>, but out_vals gives tensor<6xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @disassemble(%t: tensor<8x8xf32, #csr>, %p: tensor<9xindex>, %v: tensor<6xf32>) {
  %0:6 = sparse_tensor.disassemble %t : tensor<8x8xf32, #csr>
    out_lvls(%p, %p : tensor<9xindex>, tensor<9xindex>) out_vals(%v : tensor<6xf32>)
    -> (tensor<7xindex>, tensor<9xindex>), tensor<6xf32>, (index, index), index
//      ^^^^^^^^^^^^^^^ type-mismatch: the result is tensor<7xindex>, but out_lvls gives tensor<9xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @disassemble(%t: tensor<8x8xf64, #csr>, %p: tensor<9xindex>, %v: tensor<6xf32>) {
  %0:6 = sparse_tensor.disassemble %t : tensor<8x8xf64, #csr>
    out_lvls(%p, %p : tensor<9xindex>, tensor<9xindex>) out_vals(%v : tensor<6xf32>)
    -> (tensor<9xindex>, tensor<9xindex>), tensor<6xf32>, (index, index), index
//                                         ^^^^^^^^^^^^^ element-type-mismatch: the values are f64, but this holds f32
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @convert(%t: tensor<8x4xf32>) {
  %0 = sparse_tensor.convert %t : tensor<8x4xf32> to tensor<9x?xf32, #csr>
// error shape-mismatch: a conversion cannot turn 8x4 into 9x?
  return
}

// -----

#cut = #sparse_tensor.encoding<{map = (d0 : #sparse_tensor<slice(1, 4, 1)>, d1) -> (d0 : dense, d1 : compressed)}>
func.func @convert(%t: tensor<8x4xf32>) {
  %0 = sparse_tensor.convert %t : tensor<8x4xf32> to tensor<8x?xf32, #cut>
// error invalid-type: the result of a conversion cannot be a slice
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
#flat = #sparse_tensor.encoding<{map = (d0, d1, d2) -> (d0 : dense, d1 : compressed, d2 : dense)}>
func.func @reinterpret(%t: tensor<8x?xf32, #bsr>) {
  %0 = sparse_tensor.reinterpret_map %t : tensor<8x?xf32, #bsr> to tensor<4x?x3xf32, #flat>
// error shape-mismatch: the result's levels are 4x?x3, but the source's are 4x?x2
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @reinterpret(%t: tensor<8x?xf32, #bsr>) {
  %0 = sparse_tensor.reinterpret_map %t : tensor<8x?xf32, #bsr> to tensor<8x?xf32, #csr>
// error type-mismatch: the result's levels are (dense, compressed), but the source's are
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
#flat = #sparse_tensor.encoding<{map = (d0, d1, d2) -> (d0 : dense, d1 : compressed, d2 : dense)}>
func.func @reinterpret(%t: tensor<8x?xf32, #bsr>) {
  %0 = sparse_tensor.reinterpret_map %t : tensor<8x?xf32, #bsr> to tensor<4x?x2xf64, #flat>
// error element-type-mismatch: the result has f64 elements, but the source has f32
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
#flat = #sparse_tensor.encoding<{map = (d0, d1, d2) -> (d0 : dense, d1 : compressed, d2 : dense)}>
func.func @reinterpret(%t: tensor<?x?xf32, #bsr>) {
  %0 = sparse_tensor.reinterpret_map %t : tensor<?x?xf32, #bsr> to tensor<?x?x2xf32, #flat>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
#wide = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique, nonordered), d1 : singleton)}>
func.func @reorder(%t: tensor<8x8xf32, #wide>) {
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<8x8xf32, #wide> to tensor<8x8xf32, #csr>
// error invalid-type: this must be a COO tensor, but its levels are (dense, compressed)
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
#wide = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique, nonordered), d1 : singleton)}>
func.func @reorder(%t: tensor<8x8xf32, #wide>) {
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<8x8xf32, #wide> to tensor<8x8xf32, #coo>
// error type-mismatch: the result has i32 coordinates, but the source has index
  return
}

// -----

#batch = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : batch, d1 : compressed)}>
func.func @positions(%t: tensor<8x8xf32, #batch>) {
  %0 = sparse_tensor.positions %t {level = 2 : index} : tensor<8x8xf32, #batch> to memref<8x?xindex>
//                                         ^^^^^^^^^ out-of-bounds: there is no level 2: the encoding has 2
  return
}

// -----

#batch = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : batch, d1 : compressed)}>
func.func @positions(%t: tensor<8x8xf32, #batch>) {
  %0 = sparse_tensor.positions %t {level = 1 : index} : tensor<8x8xf32, #batch> to memref<?xindex>
// error type-mismatch: the result is memref<?xindex>, but the tensor's buffer is
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @coordinates(%t: tensor<8x8xf32, #coo>) {
  %0 = sparse_tensor.coordinates %t {level = 1 : index} : tensor<8x8xf32, #coo> to memref<?xi32>
// error type-mismatch: the result is memref<?xi32>, but the tensor's buffer is memref<?xi32,
  return
}

// -----

#soa = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton(soa))}>
func.func @shared(%t: tensor<8x8xf32, #soa>) {
  %0 = sparse_tensor.coordinates_buffer %t : tensor<8x8xf32, #soa> to memref<?xi32>
//                                      ^^ invalid-type: none of the levels (compressed(nonunique), singleton(soa)) share a
  %1 = sparse_tensor.values %t : tensor<8x8xf32, #soa> to memref<?xf32>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @shared(%t: tensor<8x8xf32, #coo>) {
  %0 = sparse_tensor.coordinates_buffer %t : tensor<8x8xf32, #coo> to memref<?xi32>
  %1 = sparse_tensor.values %t : tensor<8x8xf32, #coo> to memref<?xf64>
// error type-mismatch: the result is memref<?xf64>, but the tensor's buffer is memref<?xf32>
  return
}

// -----

#cut = #sparse_tensor.encoding<{map = (d0 : #sparse_tensor<slice(1, 4, 1)>, d1) -> (d0 : dense, d1 : compressed)}>
func.func @slice(%t: tensor<4x8xf32, #cut>) {
  %0 = sparse_tensor.slice.offset %t at 2 : tensor<4x8xf32, #cut>
//                                      ^ out-of-bounds: a slice of rank 2 has no dimension 2
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>) {
  %0 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 1 : !sparse_tensor.storage_specifier<#coo>
//                                            ^^^^^^^^^^ invalid-attribute: level 1 is a singleton, with no positions
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>) {
  %0 = sparse_tensor.storage_specifier.get %s val_mem_sz at 1 : !sparse_tensor.storage_specifier<#coo>
// error invalid-attribute: val_mem_sz belongs to no level
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>) {
  %0 = sparse_tensor.storage_specifier.get %s dim_offset at 1 : !sparse_tensor.storage_specifier<#coo>
//                                            ^^^^^^^^^^ invalid-attribute: only a slice has a dim_offset
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>) {
  %0 = sparse_tensor.storage_specifier.get %s crd_mem_sz at 2 : !sparse_tensor.storage_specifier<#coo>
// error out-of-bounds: there is no level 2: the encoding has 2
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>) {
  %0 = sparse_tensor.storage_specifier.get %s crd_mem_sz : !sparse_tensor.storage_specifier<#coo>
//                                            ^^^^^^^^^^ missing-attribute: crd_mem_sz needs a level, as in `at 0`
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @translate(%i: index) {
  %0:3 = sparse_tensor.crd_translate lvl_to_dim [%i, %i] as #bsr : index, index, index
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: lvl_to_dim turns 3 coordinates into 2, but this turns 2 into 3
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @compress(%v: memref<?xf32>, %f: memref<?xi1>, %a: memref<?xindex>, %i: index, %t: tensor<8x8xf32, #csr>) {
  %0 = sparse_tensor.compress %v, %f, %a, %i into %t[%i, %i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<8x8xf32, #csr>
// error count-mismatch: the levels before the last need 1 coordinate, not 2
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @concatenate(%a: tensor<2x4xf32>, %b: tensor<3x4xf32>) {
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<2x4xf32>, tensor<3x4xf32> to tensor<6x4xf32, #csr>
// error shape-mismatch: the result is 6x4, but the inputs make 5x4
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @concatenate(%a: tensor<2x4xf32>, %b: tensor<3x5xf32>) {
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<2x4xf32>, tensor<3x5xf32> to tensor<5x4xf32, #csr>
//                                   ^^ shape-mismatch: this is 3x5 and the first input 2x4, but only size #0 may differ
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @concatenate(%a: tensor<2x4xf32>, %b: tensor<?x4xf32>) {
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<2x4xf32>, tensor<?x4xf32> to tensor<5x4xf32, #csr>
//                                   ^^ shape-mismatch: an input needs 2 static sizes, not ?x4
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @concatenate(%a: tensor<2x4xf32>, %b: tensor<3x4xf32>) {
  %0 = sparse_tensor.concatenate %a, %b {dimension = 2 : index} : tensor<2x4xf32>, tensor<3x4xf32> to tensor<5x4xf32, #csr>
// error out-of-bounds: a result of rank 2 has no dimension 2
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @concatenate(%a: tensor<2x4xf32>, %b: tensor<3x4xf32>) {
  %0 = sparse_tensor.concatenate %a {dimension = 0 : index} : tensor<2x4xf32> to tensor<5x4xf32, #csr>
//     ^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: a concatenation needs at least 2 inputs, but has 1
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @level(%t: tensor<8x8xf32, #bsr>) {
  %n = arith.constant 3 : index
  %0 = sparse_tensor.lvl %t, %n : tensor<8x8xf32, #bsr>
//                           ^^ out-of-bounds: there is no level 3: the encoding has 3
  return
}

// -----

func.func @push(%size: index, %m: memref<?xf32>, %x: f32) {
  %n = arith.constant 0 : index
  %0:2 = sparse_tensor.push_back %size, %m, %x, %n : index, memref<?xf32>, f32, index
//                                              ^^ invalid-operand: at least 1 copy must be pushed, not 0
  return
}

// -----

func.func @sort(%xy: memref<11xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  sparse_tensor.sort quick_sort %n, %xy jointly %y {perm_map = affine_map<(d0, d1) -> (d1, d0)>, ny = 1 : index} : memref<11xindex> jointly memref<4xf32>
//                                  ^^^ out-of-bounds: sorting 4 entries needs 12 elements, but this has 11
  return
}

// -----

func.func @sort(%xy: memref<12xindex>, %y: memref<3xf32>) {
  %n = arith.constant 4 : index
  sparse_tensor.sort quick_sort %n, %xy jointly %y {perm_map = affine_map<(d0, d1) -> (d1, d0)>, ny = 1 : index} : memref<12xindex> jointly memref<3xf32>
//                                              ^^ out-of-bounds: sorting 4 entries needs 4 elements, but this has 3
  return
}

// -----

func.func @sort(%xy: memref<12xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  sparse_tensor.sort quick_sort %n, %xy jointly %y {perm_map = affine_map<(d0, d1) -> (d1, d1)>, ny = 1 : index} : memref<12xindex> jointly memref<4xf32>
// error invalid-attribute: affine_map<(d0, d1) -> (d1, d1)> must permute one or more keys
  return
}

// -----

func.func @binary(%a: f32, %b: i32) {
  %0 = sparse_tensor.binary %a, %b : f32, i32 to f32
//                              ^^ type-mismatch: right=identity gives this i32, but the result is f32
    overlap = {
    ^bb0(%x: f32, %y: i32):
      sparse_tensor.yield %x : f32
    }
    left = identity
    right = identity
  return
}

// -----

func.func @binary(%a: f32, %b: i32) {
  %0 = sparse_tensor.binary %a, %b : f32, i32 to f32
//     ^^^^^^^^^^^^^^^^^^^^ type-mismatch: block argument #1 is i64, but the overlap region takes i32
    overlap = {
    ^bb0(%x: f32, %y: i64):
      sparse_tensor.yield %x : f32
    }
    left = identity
    right = {}
  return
}

// -----

func.func @binary(%a: f32, %b: i32) {
  %0 = sparse_tensor.binary %a, %b : f32, i32 to f32
//     ^^^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is i32, but the overlap region gives f32
    overlap = {
    ^bb0(%x: f32, %y: i32):
      sparse_tensor.yield %y : i32
    }
    left = identity
    right = {}
  return
}

// -----

func.func @unary(%a: f32) {
  %0 = sparse_tensor.unary %a : f32 to f32
//     ^^^^^^^^^^^^^^^^^^^ invalid-operand: the absent value %x must be a constant, or come from another block
    present = {}
    absent = {
      %x = arith.negf %a : f32
      sparse_tensor.yield %x : f32
    }
  return
}

// -----

func.func @unary(%a: f32) {
  %0 = sparse_tensor.unary %a : f32 to f32
//     ^^^^^^^^^^^^^^^^^^^ invalid-operand: the absent value %a must be a constant, or come from another block
    present = {}
    absent = {
      %x = arith.constant 1.0 : f32
      sparse_tensor.yield %a : f32
    }
  return
}

// -----

func.func @unary(%a: f32) {
  %0 = sparse_tensor.unary %a : f32 to f32
//     ^^^^^^^^^^^^^^^^^^^ wrong-terminator: the absent region ends with llvm.unreachable, not sparse_tensor.yield
    present = {}
    absent = {
      %x = arith.constant 1.0 : f32
      llvm.unreachable
    }
  return
}

// -----

func.func @reduce(%a: f32) {
  %0 = sparse_tensor.reduce %a, %a, %a : f32 {
//     ^^^^^^^^^^^^^^^^^^^^ count-mismatch: there is 1 block argument, but the reduce region takes 2
  ^bb0(%x: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

func.func @select(%a: f32, %keep: i1) {
  %0 = sparse_tensor.select %a : f32 {
//     ^^^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is f32, but the select region gives i1
  ^bb0(%x: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @foreach(%t: tensor<8x8xf32, #bsr>, %a: i32) {
  %0 = sparse_tensor.foreach in %t init(%a) {order = affine_map<(i, j, k) -> (i, j, k)>} : tensor<8x8xf32, #bsr>, i32 -> i32 do {
//     ^^^^^^^^^^^^^^^^^^^^^ type-mismatch: block argument #2 is f64, but the loop passes f32
  ^bb0(%i: index, %j: index, %x: f64, %sum: i32):
    sparse_tensor.yield %sum : i32
  }
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @foreach(%t: tensor<8x8xf32, #bsr>, %a: i32) {
  %0 = sparse_tensor.foreach in %t init(%a) {order = affine_map<(i, j, k) -> (i, j, k)>} : tensor<8x8xf32, #bsr>, i32 -> i32 do {
//     ^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is f32, but the loop carries i32
  ^bb0(%i: index, %j: index, %x: f32, %sum: i32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#bsr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)}>
func.func @foreach(%t: tensor<8x8xf32, #bsr>, %a: i32) {
  %0 = sparse_tensor.foreach in %t init(%a) {order = affine_map<(i, j) -> (i, j)>} : tensor<8x8xf32, #bsr>, i32 -> i32 do {
// error rank-mismatch: this orders 2 levels, but the tensor has 3
  ^bb0(%i: index, %j: index, %x: f32, %sum: i32):
    sparse_tensor.yield %sum : i32
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @space(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t at %p lvls = 1 to 1 : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0>
// error invalid-attribute: 1 to 1 has no levels
    -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @space(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t at %p lvls = 0 : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0>
// error count-mismatch: level 0 has no parent iterator
    -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @space(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t at %p lvls = 1 to 2 : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0>
    -> !sparse_tensor.iter_space<#csr, lvls = 0>
// error type-mismatch: the result is !sparse_tensor.iter_space<#csr, lvls = 0>, but these
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
#csc = #sparse_tensor.encoding<{map = (d0, d1) -> (d1 : dense, d0 : compressed)}>
func.func @space(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csc, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t at %p lvls = 1 to 2 : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csc, lvls = 0>
// error type-mismatch: this iterator's encoding is not the tensor's
    -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @space(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t lvls = 1 to 2 : tensor<8x8xf32, #csr>
// error count-mismatch: level 1 needs an iterator over the one before it
    -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @value(%t: tensor<8x8xf32, #csr>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_value %t at %p : tensor<8x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0>
//                                       ^^ type-mismatch: this iterator ends at level 0, but must end at level 1
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @iterate(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %a: f32) {
  %0 = sparse_tensor.iterate %it in %s at(_, _, %j) iter_args(%sum = %a) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
//                                     ^^^^^^^^^^^^ out-of-bounds: this names coordinate #2 of a space of 2 levels
    sparse_tensor.yield %sum : f32
  }
  sparse_tensor.iterate %it in %s : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32}>
func.func @iterate(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %a: f32) {
  %0 = sparse_tensor.iterate %it in %s at(_, %j) iter_args(%sum = %a) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
//     ^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is index, but the loop carries f32
    sparse_tensor.yield %j : index
  }
  sparse_tensor.iterate %it in %s : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> {
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @coiterate(%s: !sparse_tensor.iter_space<#csr, lvls = 0>, %a: index) {
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %a)
//     ^^^^^^^^^^^^^^^^^^^^^^^ invalid-region: cases #0 and #1 are for the same iterators
    : (!sparse_tensor.iter_space<#csr, lvls = 0>, !sparse_tensor.iter_space<#csr, lvls = 0>) -> index
  case %x, _ {
    sparse_tensor.yield %sum : index
  }
  case %x, _ {
    %next = arith.addi %sum, %i : index
    sparse_tensor.yield %next : index
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (d0, d1) -> (d0 : dense, d1 : compressed)}>
func.func @coiterate(%s: !sparse_tensor.iter_space<#csr, lvls = 0>, %a: index) {
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %a)
    : (!sparse_tensor.iter_space<#csr, lvls = 0>, !sparse_tensor.iter_space<#csr, lvls = 0>) -> index
  case %x, _ {
    sparse_tensor.yield
//                    ^ syntax-error: expected `:`, but found nothing more
  }
  case %x, %y {
    %next = arith.addi %sum, %i : index
    sparse_tensor.yield %next : index
  }
  return
}
