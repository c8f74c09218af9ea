func.func @matmul(%a: vector<2x4xf16>, %b: vector<4x3xf16>, %c: vector<2x3xf32>) {
  %x = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %a, %b, %c : vector<2x4xf16>, vector<4x3xf16> into vector<2x3xf32>
  return
}

// -----

#dot = {
  indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
  iterator_types = ["reduction"]
}
func.func @dot(%a: vector<4xi32>, %c: i32, %m: vector<4xi1>) {
  %x = vector.contract #dot %a, %a, %c : vector<4xi32>, vector<4xi32> into i32
  %y = vector.mask %m { vector.contract #dot %a, %a, %c : vector<4xi32>, vector<4xi32> into i32 } : vector<4xi1> -> i32
  return
}

// -----

#dot = {
  indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
  iterator_types = ["reduction"]
}
func.func @unequal_depths(%a: vector<4xf32>, %b: vector<8xf32>, %c: f32) {
  %x = vector.contract #dot %a, %b, %c : vector<4xf32>, vector<8xf32> into f32
  //                            ^^ shape-mismatch: dimension 0 of vector<8xf32> is 8, but its loop d0 has 4 steps
  return
}

// -----

#dot = {
  indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
  iterator_types = ["reduction"]
}
func.func @signed(%a: vector<4xsi32>, %c: si32) {
  %x = vector.contract #dot %a, %a, %c : vector<4xsi32>, vector<4xsi32> into si32
  //                        ^^ invalid-type: integers must be signless, but these are si32
  return
}

// -----

#dot = {
  indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
  iterator_types = ["reduction"]
}
func.func @vector_result(%a: vector<4xf32>) {
  %x = vector.contract #dot %a, %a, %a : vector<4xf32>, vector<4xf32> into vector<4xf32>
  //                                ^^ rank-mismatch: vector<4xf32> has rank 1, but is indexed by affine_map<(d0) -> ()>
  return
}

// -----

#id = affine_map<(i) -> (i)>
func.func @nothing_contracted(%a: vector<4xf32>) {
  %x = vector.contract {indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]} %a, %a, %a : vector<4xf32>, vector<4xf32> into vector<4xf32>
  //                                                                      ^^^^^^^^^^^^ invalid-attribute: no reduction loop indexes both factors, so nothing is contracted
  return
}

// -----

#id = affine_map<(i) -> (i)>
func.func @misspelt_iterator(%a: vector<4xf32>) {
  %x = vector.contract {indexing_maps = [#id, #id, #id], iterator_types = ["paralel"]} %a, %a, %a : vector<4xf32>, vector<4xf32> into vector<4xf32>
  //                                                                       ^^^^^^^^^ unknown-keyword: an iterator type is "parallel" or "reduction", not "paralel"; did you mean "parallel"?
  return
}
