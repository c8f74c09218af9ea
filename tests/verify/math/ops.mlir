func.func @ops(%x: vector<4xf32>, %n: vector<4xi32>) {
  %a = math.exp %x fastmath<afn> : vector<4xf32>
  %b = math.fma %a, %x, %x : vector<4xf32>
  %c = math.fpowi %b, %n : vector<4xf32>, vector<4xi32>
  %sine, %cosine = math.sincos %c : vector<4xf32>
  %nan = math.isnan %sine : vector<4xf32>
  %d = arith.select %nan, %x, %cosine : vector<4xi1>, vector<4xf32>
  %e = math.ctpop %n : vector<4xi32>
  return
}

// -----

func.func @f(%n: i32) {
  %a = math.sqrt %n : i32
  // error invalid-type: i32
  return
}
