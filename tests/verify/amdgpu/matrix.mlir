func.func @sizes(%a: vector<16xf16>, %c: vector<8xf32>) {
  %0 = amdgpu.wmma 16x16x16 %a * %a + %c : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @too_few_sizes(%a: vector<16xf16>, %c: vector<8xf32>) {
  %0 = amdgpu.wmma 16x16 %a * %a + %c : vector<16xf16>, vector<16xf16>, vector<8xf32>
  //               ^^^^^ count-mismatch: needs the three sizes MxNxK, but has 2
  return
}
