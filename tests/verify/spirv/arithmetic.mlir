func.func @f(%v: vector<2x2xf32>) {
  %r = spirv.IsNan %v : vector<2x2xf32>
//                 ^^ rank-mismatch: spirv.IsNan takes vectors of one dimension, but this is vector<2x2xf32>
  return
}

// -----

func.func @f(%a: i32) {
  %r = spirv.IAddCarry %a, %a : i32
//                              ^^^ invalid-type: the result must be a !spirv.struct of two members, but is i32
  return
}

// -----

func.func @f(%a: i32) {
  %r = spirv.IAddCarry %a : !spirv.struct<(i32, i32)>
//     ^^^^^^^^^^^^^^^ count-mismatch: spirv.IAddCarry takes 2 operands, but has 1
  return
}

// -----

func.func @f(%a: i32) {
  %r = spirv.UMulExtended %a, %a : !spirv.struct<(i32, i64)>
//                                 ^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the result must have two members of type i32, but is !spirv.struct<(i32, i64)>
  return
}

// -----

func.func @f(%a: i32, %b: i8) {
  %r = "spirv.ISubBorrow"(%a, %b) : (i32, i8) -> !spirv.struct<(i32, i32)>
//                            ^^ type-mismatch: the second operand is i8, but the first is i32
  return
}

// -----

func.func @f(%x: f32) {
  %r = spirv.GL.Fma %x, %x : f32
//     ^^^^^^^^^^^^ count-mismatch: spirv.GL.Fma takes 3 operands, but has 2
  return
}

// -----

func.func @f(%x: f32) {
  %r = spirv.GL.Fma(%x, %x, %x) : (f32, f32, f32) -> (f32, f32)
//     ^^^^^^^^^^^^ count-mismatch: spirv.GL.Fma has one result, not 2
  return
}

// -----

func.func @f(%p: vector<3xi1>, %v: vector<2xf32>) {
  %r = spirv.Select %p, %v, %v : vector<3xi1>, vector<2xf32>
//                  ^^ shape-mismatch: the condition has 3 lanes, but the result is vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %x: f32) {
  %r = spirv.VectorTimesScalar %v, %x : (vector<2xf32>, f32) -> vector<3xf32>
//                                                              ^^^^^^^^^^^^^ type-mismatch: the result is vector<3xf32>, but the vector is vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %x: f16) {
  %r = spirv.VectorTimesScalar %v, %x : (vector<2xf32>, f16) -> vector<2xf32>
//                                 ^^ element-type-mismatch: the scalar is f16, but the vector holds f32
  return
}

// -----

func.func @f(%v: vector<2xf32>, %n: i32) {
  %r = spirv.GL.Ldexp %v : vector<2xf32>, %n : i32 -> vector<2xf32>
//                                        ^^ shape-mismatch: the exponent is i32, but the value has 2 lanes
  return
}

// -----

func.func @f(%x: f32) {
  %r = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32)>
//                                      ^^^^^^^^^^^^^^^^^^^^ count-mismatch: the result has 1 member, but must have 2
  return
}

// -----

func.func @f(%x: f32) {
  %r = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f16, i32)>
//                                      ^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the significand is f16, but the operand is f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i64)>
//                                      ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the exponent must be of 32-bit integers, but is i64
  return
}

// -----

func.func @f(%x: f32) {
  %r = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, vector<2xi32>)>
//                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the exponent is vector<2xi32>, but the operand is f32
  return
}

// -----

func.func @f(%a: i32) {
  %r = spirv.SDot %a, %a : i32 -> i32
//     ^^^^^^^^^^ missing-attribute: factors packed in i32 need a format: <PackedVectorFormat4x8Bit>
  return
}

// -----

func.func @f(%a: i16) {
  %r = spirv.SDot %a, %a, <PackedVectorFormat4x8Bit> : i16 -> i32
//                ^^ invalid-type: four packed bytes take 32 bits, but the factors are i16
  return
}

// -----

func.func @f(%v: vector<4xi8>) {
  %r = spirv.UDot %v, %v, <PackedVectorFormat4x8Bit> : vector<4xi8> -> i32
//                        ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a format is for factors packed in an integer, but these are vector<4xi8>
  return
}

// -----

func.func @f(%v: vector<4xi8>) {
  %r = spirv.UDot %v, %v : vector<4xi8> -> i16
//                                         ^^^ invalid-type: the result is i16, but vector<4xi8> needs 32 bits
  return
}
