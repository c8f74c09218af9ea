func.func @runs(%m: i64, %o: vector<16xindex>, %k: vector<16xi1>) {
  %v = xegpu.load %m[%o], %k <{contiguity = 4}> : i64, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  return
}

// -----

func.func @too_short(%m: i64, %o: vector<16xindex>, %k: vector<16xi1>) {
  %v = xegpu.load %m[%o], %k <{contiguity = 1}> : i64, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  //                                        ^ invalid-attribute: must be 2 or more
  return
}

// -----

func.func @uneven(%m: i64, %o: vector<16xindex>, %k: vector<16xi1>) {
  %v = xegpu.load %m[%o], %k <{contiguity = 3}> : i64, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  //                                        ^ invalid-attribute: runs of 3
  return
}

// -----

func.func @one_lane(%m: i64, %o: index, %k: i1, %v: f32) {
  xegpu.store %v, %m[%o], %k <{contiguity = 2}> : f32, i64, index, i1
  //                                        ^ invalid-attribute: a vector of offsets
  return
}

// -----

func.func @described(%m: i64, %o: vector<16xindex>) {
  %t = xegpu.create_tdesc %m, %o : i64, vector<16xindex> -> !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>
  // error unknown-op: removed in MLIR 23; each access now takes a base and offsets
  return
}
