func.func @valid(%f16: f16, %f32: f32, %v2bf16: vector<2xbf16>, %f64: f64, %v2i8: vector<2xi8>, %i16: i16) {
  %0 = nvvm.addf %f16, %f16 {sat = #nvvm.sat_mode<sat>, ftz = true} : f16
  %1 = nvvm.subf %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>} : f32
  %2 = nvvm.fma %v2bf16, %v2bf16, %v2bf16 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : vector<2xbf16>
  %3 = nvvm.sqrt %f32 {rnd = #nvvm.fp_rnd_mode<rn>, ftz = true} : f32
  %4 = nvvm.divf %f32, %f32 {approx = true} : f32
  %5 = nvvm.divf %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rm>} : f64
  %6 = nvvm.convert.bf16x2.to.f8x2 %v2bf16 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E5M2)
  %7 = nvvm.convert.f8x2.to.bf16x2 %v2i8, %i16 : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  return
}

// -----

func.func @flushed_double(%f64: f64) {
  %0 = nvvm.addf %f64, %f64 {ftz = true} : f64
  //                               ^^^^ invalid-attribute: arithmetic on f64 cannot have ftz
  return
}

// -----

func.func @relu_of_singles(%f32: f32) {
  %0 = nvvm.fma %f32, %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : f32
  // error invalid-attribute: an fma of f32 cannot have relu
  return
}

// -----

func.func @root_not_rounded(%f32: f32) {
  %0 = nvvm.sqrt %f32 {rnd = #nvvm.fp_rnd_mode<none>} : f32
  //                         ^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: rnd must be a rounding mode, not none
  return
}

// -----

func.func @two_approximations(%f32: f32) {
  %0 = nvvm.divf %f32, %f32 {approx = true, full = true} : f32
  //                                               ^^^^ invalid-attribute: a division with approx cannot have full
  return
}

// -----

func.func @byte_toward_zero(%v2bf16: vector<2xbf16>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %v2bf16 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E5M2)
  //                                              ^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: for f8E5M2, rnd must be rn, but is rz
  return
}

// -----

func.func @scaled_exponent(%v2i8: vector<2xi8>, %i16: i16) {
  %0 = nvvm.convert.f8x2.to.bf16x2 %v2i8, %i16 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  //                                      ^^^^ invalid-operand: a conversion from f8E8M0FNU cannot have scaleFactor
  return
}
