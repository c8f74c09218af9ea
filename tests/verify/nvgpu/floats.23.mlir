func.func @valid(%v4f32: vector<4xf32>, %i32: i32, %f32: f32, %f64: f64, %f8E8M0FNU: f8E8M0FNU, %v4f16: vector<4xf16>) {
  %0 = nvgpu.rcp %v4f32 {approx = true, ftz = true} : vector<4xf32>
  %1 = nvgpu.truncf %v4f32, %i32 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<4xf32> to vector<4xf16>
  %2 = nvgpu.truncf %f32 : f32 to f8E5M2
  %3 = nvgpu.truncf %f64 : f64 to f16
  %4 = nvgpu.extf %f8E8M0FNU : f8E8M0FNU to bf16
  %5 = nvgpu.extf %v4f16 : vector<4xf16> to vector<4xf32>
  return
}

// -----

func.func @denormals_kept(%v4f32: vector<4xf32>) {
  %0 = nvgpu.rcp %v4f32 {approx = true} : vector<4xf32>
  //   ^^^^^^^^^ invalid-attribute: nvgpu.rcp needs ftz = true
  return
}

// -----

func.func @exponent_to_nearest(%f32: f32) {
  %0 = nvgpu.truncf %f32 : f32 to f8E8M0FNU
  //   ^^^^^^^^^^^^ invalid-attribute: for f32 to f8E8M0FNU, rnd must be rz or rp, but is rn
  return
}

// -----

func.func @not_wider(%f16: f16) {
  %0 = nvgpu.extf %f16 : f16 to bf16
  //                            ^^^^ invalid-cast: f16 must be narrower than bf16
  return
}
