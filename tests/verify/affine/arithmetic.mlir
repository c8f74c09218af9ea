func.func @f(%i: index, %n: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]
  %1 = affine.min affine_map<(d0)[s0] -> (d0, s0)>(%i, %n)
  %2 = affine.max affine_map<() -> (0, 1)>() {note}
  %3:3 = affine.delinearize_index %i into (%n, 4) : index, index, index
  %4 = affine.linearize_index disjoint [%i, %i] by (4, %n) : index
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.apply affine_map<(d0, d1) -> (d0)>(%i)
//                                              ^^^^ count-mismatch: affine_map<(d0, d1) -> (d0)> takes 2 dimensions, but is given 1
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0)>(%i)
//     ^^^^^^^^^^^^ count-mismatch: affine_map<(d0)[s0] -> (d0)> takes 1 symbol, but is given 0
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.apply affine_set<(d0) : (d0 >= 0)>(%i)
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: expected an affine map, but found affine_set<(d0) : (d0 >= 0)>
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%i)
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: the map has 2 results, but affine.apply needs exactly one
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.min affine_map<(d0) -> ()>(%i)
//                ^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: the map has 0 results, but affine.min needs at least one
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.max affine_map<(d0, d1) -> (d0)>(%i)
//                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: affine_map<(d0, d1) -> (d0)> takes 2 operands, but is given 1
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.delinearize_index %i into (2, 4) : index
//                                      ^^^^^^ count-mismatch: a basis of 2 sizes is for 2 or 3 indices, but this has 1
  return
}

// -----

func.func @f(%i: index) {
  %0:2 = affine.delinearize_index %i into (2, 0) : index, index
//                                            ^ out-of-bounds: the sizes of the basis must be positive, but this is 0
  return
}

// -----

func.func @f(%i: index) {
  %0 = affine.linearize_index [%i, %i, %i] by (4) : index
//                                            ^^^ count-mismatch: a basis of 1 size is for 1 or 2 indices, but this has 3
  return
}
