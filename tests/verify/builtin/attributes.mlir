module attributes {a.b = [255 : i8, -128 : i8, 0 : i0, 0xFF : ui8, 18446744073709551615, true, unit]} {}
module attributes {a.b = [1.5, -1.e-3 : f16, 0x7FC00000 : f32, 1.0 : !llvm.ppc_fp128]} {}
module attributes {a.b = ["a\n\22" : i32, @a::@"b c", i32, {x, "y z" = 1}, distinct[0]<>, distinct[1]<2>]} {}
module attributes {a.b = [array<i1: true>, array<f32: 1.0, 0x7F800000>, array<i64>, array<i8: 255, -1>]} {}
module attributes {a.b = [loc(unknown), loc("f":1), loc("f":1:2 to :9), loc("f":1:2 to 3:4), loc("n"("f":1:2))]} {}
module attributes {a.b = [loc(callsite("a" at "b")), loc(fused<"why">["a", unknown])]} {}
module attributes {a.b = [affine_map<(i)[n] -> (n * i, -i mod n, (i + 1) ceildiv 2)>, affine_map<() -> ()>]} {}
module attributes {a.b = [affine_set<(i)[n] : (i >= 0, i <= n, n == 4)>, affine_set<() : ()>]} {}
module attributes {a.b = [#gpu<dim x>, #gpu<address_space <private>>, #arith.fastmath<nnan, ninf>]} {}
module attributes {a.b = [#nvvm.target, #nvvm.target<chip = "sm_90", O = 3>]} {}

// -----

module attributes {a.b = 256 : i8} {}
//                       ^^^ out-of-bounds: 256 does not fit in i8

// -----

module attributes {a.b = 128 : si8} {}
//                       ^^^ out-of-bounds: 128 does not fit in si8

// -----

module attributes {a.b = -1 : ui8} {}
//                       ^^ out-of-bounds: -1 does not fit in ui8

// -----

module attributes {a.b = -0} {}
//                       ^^ out-of-bounds: cannot be -0

// -----

module attributes {a.b = 1 : f32} {}
//                       ^ type-mismatch: needs a decimal point

// -----

module attributes {a.b = 1.0 : i32} {}
//                       ^^^ type-mismatch: i32 needs an integer

// -----

module attributes {a.b = 1 : tensor<i32>} {}
//                       ^ type-mismatch: but has tensor<i32>

// -----

module attributes {a.b = 0x10000 : f16} {}
//                       ^^^^^^^ out-of-bounds: more bits than f16

// -----

module attributes {a.b = -0x1 : f32} {}
//                       ^^^^ syntax-error: take no `-`

// -----

module attributes {a.b = ture} {}
//                       ^^^^ unknown-attribute: did you mean true?

// -----

module attributes {a.b = {x = 1, x = 2}} {}
//                               ^ invalid-attribute: x is given twice

// -----

module attributes {a.b = array<i4: 1>} {}
//                             ^^ invalid-attribute: not i4

// -----

module attributes {a.b = array<i8: 1, 300>} {}
//                                    ^^^ out-of-bounds: 300 does not fit in i8

// -----

module attributes {a.b = array<i1: 1>} {}
//                                 ^ syntax-error: `true`, `false`

// -----

module attributes {a.b = strided<[1], ofset: 2>} {}
//                                    ^^^^^ unknown-keyword: did you mean offset?

// -----

module attributes {a.b = distinct[-1]<>} {}
//                                ^^ out-of-bounds: 64 unsigned bits

// -----

module attributes {a.b = loc(1)} {}
//                           ^ syntax-error: expected a location

// -----

module attributes {a.b = loc(#gpu<dim x>)} {}
//                           ^^^^^^^^^^^ invalid-attribute: is not a location

// -----

module attributes {a.b = loc("f":4294967296)} {}
//                               ^^^^^^^^^^ out-of-bounds: 32 unsigned bits

// -----

module attributes {a.b = affine_map<(i, j) -> (i * j)>} {}
//                                             ^^^^^ invalid-attribute: not affine

// -----

module attributes {a.b = affine_map<(i)[n] -> (n mod i)>} {}
//                                             ^^^^^^^ invalid-attribute: the right side of `mod`

// -----

module attributes {a.b = affine_map<(i, i) -> ()>} {}
//                                      ^ invalid-attribute: i is declared twice

// -----

module attributes {a.b = affine_map<(d0) -> (d1)>} {}
//                                           ^^ invalid-attribute: d1 is not one of the declared

// -----

module attributes {a.b = affine_set<(i) : (i > 0)>} {}
//                                           ^ syntax-error: `>=`, `<=` or `==`

// -----

module attributes {a.b = #missing} {}
//                       ^^^^^^^^ undefined-alias: #missing

// -----

module attributes {a.b = #arith.fastmth<fast>} {}
//                       ^^^^^^^^^^^^^^ unknown-attribute: did you mean fastmath?

// -----

module attributes {a.b = #gpu<dimm x>} {}
//                            ^^^^ unknown-attribute: did you mean dim?

// -----

module attributes {a.b = #arith.fastmath<nnan, ninff>} {}
//                                             ^^^^^ unknown-keyword: did you mean ninf?

// -----

module attributes {a.b = #nvvm.shape<m = 8, m = 8, k = 4>} {}
//                                          ^ invalid-attribute: m is given twice

// -----

module attributes {a.b = #nvvm.shape<m = 8, n = 8>} {}
//                                               ^ missing-attribute: k is missing

// -----

module attributes {a.b = #nvvm.shape<m = 4294967296, n = 8, k = 4>} {}
//                                       ^^^^^^^^^^ out-of-bounds: 32 bits

// -----

module attributes {a.b = #xegpu.block_tdesc_attr<array_length = 2.0>} {}
//                                                              ^^^ invalid-attribute: array_length must be

// -----

module attributes {a.b = #xegpu.block_tdesc_attr<memory_space = #gpu<dim x>>} {}
//                                                              ^^^^^^^^^^^ invalid-attribute: expected a #xegpu.memory_space
