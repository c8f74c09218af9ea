!a = vector<2x8x64xf4E2M1FN>
!b = vector<2x64x16xf4E2M1FN>
!c = vector<2x8x16xf32>
func.func @products(%wide: vector<2x8x64xf16>, %b: !b, %rows: vector<2x8x2xf8E8M0FNU>, %one: f8E8M0FNU, %lane: vector<3xf16>) {
  %a = xegpu.truncf %wide : vector<2x8x64xf16> -> !a
  %0 = xegpu.dpas %a, %b : !a, !b -> !c
  %1 = xegpu.dpas_mx %a, %b, %0 scale_a = %rows scale_b = %one : (!a, !b, !c, vector<2x8x2xf8E8M0FNU>, f8E8M0FNU) -> !c
  %2 = xegpu.dpas %lane, %lane : vector<3xf16>, vector<3xf16> -> vector<8xf32>
  return
}

// -----

func.func @batch(%a: vector<2x8x16xf16>, %b: vector<3x16x16xf16>) {
  %c = xegpu.dpas %a, %b : vector<2x8x16xf16>, vector<3x16x16xf16> -> vector<2x8x16xf32>
  //                                           ^^^^^^^^^^^^^^^^^^^ shape-mismatch: must start with A's batch, 2
  return
}

// -----

func.func @no_batch(%a: vector<2x8x16xf16>, %b: vector<16x16xf16>) {
  %c = xegpu.dpas %a, %b : vector<2x8x16xf16>, vector<16x16xf16> -> vector<2x8x16xf32>
  //                                           ^^^^^^^^^^^^^^^^^ rank-mismatch: after 1 batch dimension
  return
}

// -----

func.func @packed(%a: vector<8x16xf16>, %b: vector<4x16x2xf16>) {
  %c = xegpu.dpas %a, %b : vector<8x16xf16>, vector<4x16x2xf16> -> vector<8x16xf32>
  // warning shape-mismatch: its K is 8
  return
}

// -----

func.func @rows(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %x: vector<4x2xf8E8M0FNU>, %y: vector<2x16xf8E8M0FNU>) {
  %c = xegpu.dpas_mx %a, %b scale_a = %x scale_b = %y : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<4x2xf8E8M0FNU>, vector<2x16xf8E8M0FNU>) -> vector<8x16xf32>
  //                                                                                                ^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: as many rows
  return
}

// -----

func.func @columns(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %x: vector<8x2xf8E8M0FNU>, %y: vector<2x8xf8E8M0FNU>) {
  %c = xegpu.dpas_mx %a, %b scale_a = %x scale_b = %y : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<8x2xf8E8M0FNU>, vector<2x8xf8E8M0FNU>) -> vector<8x16xf32>
  //                                                                                                                       ^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: as many columns
  return
}

// -----

func.func @depth(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %x: vector<8x2xf8E8M0FNU>, %y: vector<4x16xf8E8M0FNU>) {
  %c = xegpu.dpas_mx %a, %b scale_a = %x scale_b = %y : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<8x2xf8E8M0FNU>, vector<4x16xf8E8M0FNU>) -> vector<8x16xf32>
  //                                                                                                                       ^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: must cut K alike
  return
}

// -----

func.func @wider(%a: vector<8xf16>) {
  %b = xegpu.truncf %a : vector<8xf16> -> vector<8xbf16>
  //                                      ^^^^^^^^^^^^^^ invalid-cast: bf16 is no narrower than f16
  return
}
