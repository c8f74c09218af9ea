func.func @casts(%byte: i8, %half: vector<4xf16>, %n: tensor<?xindex, "kept">, %buffer: memref<4xi32>, %scale: f8E8M0FNU) {
  %a = arith.extui %byte : i8 to i32
  %b = arith.extsi %byte : i8 to i16
  %c = arith.trunci %a overflow<nsw> : i32 to i1
  %d = arith.extf %half fastmath<fast> : vector<4xf16> to vector<4xf32>
  %e = arith.truncf %d to_nearest_even : vector<4xf32> to vector<4xbf16>
  %f = arith.scaling_extf %half, %scale : vector<4xf16>, f8E8M0FNU to vector<4xf32>
  %g = arith.scaling_truncf %half, %scale : vector<4xf16>, f8E8M0FNU to vector<4xf4E2M1FN>
  %h = arith.index_cast %n : tensor<?xindex, "kept"> to tensor<?xi32, "kept">
  %i = arith.index_castui %byte : i8 to index
  %j = arith.bitcast %buffer : memref<4xi32> to memref<4xf32>
  %k = arith.sitofp %byte : i8 to f64
  %l = arith.fptoui %k : f64 to i8
  return
}

// -----

func.func @f(%a: i32) {
  %b = arith.extsi %a : i32 to i8
//                             ^^ invalid-cast: i32 has 32 bits and i8 has 8; use arith.trunci
  return
}

// -----

func.func @f(%a: f16) {
  %b = arith.truncf %a : f16 to bf16
//                              ^^^^ invalid-cast: arith.truncf narrows
  return
}

// -----

func.func @f(%a: f16) {
  %b = arith.bitcast %a : f16 to i32
//                               ^^^ invalid-cast: keeps the width
  return
}

// -----

func.func @f(%a: i32) {
  %b = arith.index_cast %a : i32 to i64
//                                  ^^^ invalid-cast: not from i32 to i64
  return
}

// -----

func.func @f(%a: tensor<4xi32, "kept">) {
  %b = arith.sitofp %a : tensor<4xi32, "kept"> to tensor<4xf32>
//                                                ^^^^^^^^^^^^^ invalid-cast: keeps the encoding
  return
}

// -----

func.func @f(%a: f16, %scales: vector<4xf32>) {
  %b = arith.scaling_extf %a, %scales : f16, vector<4xf32> to vector<4xf32>
//                                                            ^^^^^^^^^^^^^ invalid-cast: keeps the shape
  return
}
