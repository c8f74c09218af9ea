func.func @row_sums(%a: tensor<4x8xf32>, %scale: f32, %out: tensor<4xf32>) {
  %x = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], doc = "sums"} ins(%a, %scale : tensor<4x8xf32>, f32) outs(%out : tensor<4xf32>) attrs = {tag} {
  ^bb0(%element: f32, %factor: f32, %sum: f32):
    %j = linalg.index 1 : index
    %next = arith.addf %element, %sum : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @window(%a: memref<9xf32>, %out: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (8 - i * 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<9xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @unequal_extents(%a: memref<8xf32>, %out: memref<4xf32>) {
  linalg.generic #copy ins(%a : memref<8xf32>) outs(%out : memref<4xf32>) {
  //                                                ^^^^ shape-mismatch: dimension 0 of memref<4xf32> is 4, but its loop d0 has 8 steps
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @wrong_rank(%a: memref<4x4xf32>, %out: memref<4xf32>) {
  linalg.generic #copy ins(%a : memref<4x4xf32>) outs(%out : memref<4xf32>) {
  //                       ^^ rank-mismatch: memref<4x4xf32> has rank 2, but is indexed by affine_map<(d0) -> (d0)>
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @mixed(%a: tensor<4xf32>, %out: memref<4xf32>) {
  linalg.generic #copy ins(%a : tensor<4xf32>) outs(%out : memref<4xf32>) {
  //                                                ^^^^ invalid-type: tensors and memrefs cannot be mixed, but memref<4xf32> follows tensor<4xf32>
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @dropped_result(%a: tensor<4xf32>) {
  linalg.generic #copy ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) {
  // error count-mismatch: this writes into 1 tensor, but has 0 tensor results
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
func.func @index_past_the_end(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [#id, affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%a : memref<4xf32>) {
  //                                                                                                                             ^^ out-of-bounds: dimension 0 of memref<4xf32> is 4, but its index d0 + 1 reaches 4
  ^bb0(%element: f32, %old: f32):
    linalg.yield %element : f32
  }
  return
}

// -----

func.func @loop_without_extent(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<4xf32>) {
  //                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: no operand is indexed by d1 alone, so that loop has no extent
  ^bb0(%old: f32):
    linalg.yield %old : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @other_argument(%a: memref<4xf32>) {
  linalg.generic #copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>) {
  // error type-mismatch: block argument #1 is f16, but the operands give f32
  ^bb0(%element: f32, %old: f16):
    linalg.yield %element : f32
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @other_yield(%a: memref<4xf32>, %out: memref<4xf16>) {
  linalg.generic #copy ins(%a : memref<4xf32>) outs(%out : memref<4xf16>) {
  ^bb0(%element: f32, %old: f16):
    linalg.yield %element : f32
  //             ^^^^^^^^ type-mismatch: the yielded value is f32, but linalg.generic writes f16
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @no_yield(%a: memref<4xf32>) {
  linalg.generic #copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>) {
  ^bb0(%element: f32, %old: f32):
    %sum = arith.addf %element, %old : f32
  //       ^^^^^^^^^^ missing-terminator: the body must end with linalg.yield
  }
  return
}

// -----

#id = affine_map<(i) -> (i)>
#copy = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
func.func @no_such_loop(%a: memref<4xindex>) {
  linalg.generic #copy ins(%a : memref<4xindex>) outs(%a : memref<4xindex>) {
  ^bb0(%element: index, %old: index):
    %j = linalg.index 1 : index
  //                  ^ out-of-bounds: there is no loop 1, since linalg.generic has 1 loop
    linalg.yield %j : index
  }
  return
}

// -----

func.func @stray_index() {
  %i = linalg.index 0 : index
  //   ^^^^^^^^^^^^ wrong-parent: linalg.index belongs directly in a structured linalg op, not in func.func
  return
}
