func.func @narrowed(%v: vector<8xf16>) {
  %0 = xevm.truncf %v {src_etype = f16, dst_etype = e2m1} : (vector<8xf16>) -> vector<4xi8>
  return
}

// -----

func.func @widened(%x: i8) {
  %0 = xevm.extf %x {src_etype = f8, dst_etype = f16} : (i8) -> vector<2xf16>
  // error invalid-cast: both be vectors
  return
}
