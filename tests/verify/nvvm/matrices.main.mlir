func.func @valid(%f64: f64) {
  %0 = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] layout_a = row, layout_b = col, shape = <m = 8, n = 8, k = 4> {note} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @misspelt_property(%f64: f64) {
  %0 = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] layoutA = row, layout_b = col, shape = <m = 8, n = 8, k = 4> : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  //                                               ^^^^^^^ unknown-attribute: nvvm.mma.sync has no property layoutA; did you mean layout_b?
  return
}

// -----

func.func @property_in_braces(%f64: f64) {
  %0 = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] layout_a = row, layout_b = col {shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  // error invalid-attribute: shape is a property, so it goes before `{`
  return
}
