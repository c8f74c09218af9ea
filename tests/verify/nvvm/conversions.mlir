func.func @valid(%f32: f32, %i32: i32, %v2f16: vector<2xf16>, %v2bf16: vector<2xbf16>, %v4f32: vector<4xf32>, %v2i8: vector<2xi8>, %i8: i8) {
  %0 = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rna>}
  %1 = nvvm.convert.f32x2.to.f16x2 %f32, %f32, %i32 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  %2 = nvvm.convert.f32x2.to.bf16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16>
  %3 = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  %4 = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rp>} : i16 (f8E8M0FNU)
  %5 = nvvm.convert.f32x2.to.f6x2 %f32, %f32 : i16 (f6E2M3FN)
  %6 = nvvm.convert.f32x2.to.f4x2 %f32, %f32 : i8 (f4E2M1FN)
  %7 = nvvm.convert.f16x2.to.f8x2 %v2f16 : vector<2xf16> -> i16 (f8E4M3FN)
  %8 = nvvm.convert.bf16x2.to.f8x2 %v2bf16 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  %9 = nvvm.convert.f32x4.to.f8x4 %v4f32, %i32 : vector<4xf32> -> vector<4xi8> (f8E5M2)
  %10 = nvvm.convert.f32x4.to.f6x4 %v4f32, %i32 : vector<4xf32> -> vector<4xi8> (f6E3M2FN)
  %11 = nvvm.convert.f32x4.to.f4x4 %v4f32, %i32 : vector<4xf32> -> i16 (f4E2M1FN)
  %12 = nvvm.convert.f8x2.to.f16x2 %v2i8 : vector<2xi8> (f8E5M2) -> vector<2xf16>
  %13 = nvvm.convert.f6x2.to.f16x2 %v2i8 : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  %14 = nvvm.convert.f4x2.to.f16x2 %i8 : i8 (f4E2M1FN) -> vector<2xf16>
  %15 = nvvm.convert.f8x2.to.bf16x2 %v2i8 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  %16 = nvvm.prmt #nvvm.permute_mode<f4e> %i32, %i32, %i32 : i32
  return
}

// -----

func.func @rna_with_relu(%f32: f32) {
  %0 = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rna>, relu = true}
  // error invalid-attribute: rounding by rna cannot have relu
  return
}

// -----

func.func @no_random_bits(%f32: f32) {
  %0 = nvvm.convert.f32x2.to.f16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  //   ^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: rounding by rs needs the operand random_bits
  return
}

// -----

func.func @not_saturated(%f32: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E5M2)
  //   ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for f8E5M2, sat must be satfinite, but is none
  return
}

// -----

func.func @result_of_another_width(%f32: f32) {
  %0 = nvvm.convert.f32x2.to.f6x2 %f32, %f32 : i16 (f8E5M2)
  //                                                ^^^^^^ invalid-attribute: for nvvm.convert.f32x2.to.f6x2, dstTy must be f6E2M3FN or f6E3M2FN, but is f8E5M2
  return
}

// -----

func.func @source_of_another_width(%v2i8: vector<2xi8>) {
  %0 = nvvm.convert.f6x2.to.f16x2 %v2i8 : vector<2xi8> (f8E5M2) -> vector<2xf16>
  //                                                    ^^^^^^ invalid-attribute: for nvvm.convert.f6x2.to.f16x2, srcType must be f6E2M3FN or f6E3M2FN, but is f8E5M2
  return
}

// -----

func.func @exponent_to_nearest(%v2bf16: vector<2xbf16>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %v2bf16 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  //                                              ^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for f8E8M0FNU, rnd must be rz or rp, but is rn
  return
}

// -----

func.func @bf16_from_a_mantissa(%v2i8: vector<2xi8>) {
  %0 = nvvm.convert.f8x2.to.bf16x2 %v2i8 : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  //                                                     ^^^^^^ invalid-attribute: for nvvm.convert.f8x2.to.bf16x2, srcType must be f8E8M0FNU, but is f8E5M2 (this form is new in MLIR 23)
  return
}

// -----

func.func @one_word(%i32: i32) {
  %0 = nvvm.prmt #nvvm.permute_mode<f4e> %i32, %i32 : i32
  //   ^^^^^^^^^ count-mismatch: the mode f4e needs the operand hi
  return
}
