// A valid use of each op of the GL and CL instruction sets.

func.func @gl_trigonometry(%x: f32, %v: vector<4xf32>) {
  %gl_acos = spirv.GL.Acos %x : f32
  %gl_acosh = spirv.GL.Acosh %x : f32
  %gl_asin = spirv.GL.Asin %x : f32
  %gl_asinh = spirv.GL.Asinh %x : f32
  %gl_atan = spirv.GL.Atan %x : f32
  %gl_atanh = spirv.GL.Atanh %x : f32
  %gl_cos = spirv.GL.Cos %v : vector<4xf32>
  %gl_cosh = spirv.GL.Cosh %v : vector<4xf32>
  %gl_sin = spirv.GL.Sin %v : vector<4xf32>
  %gl_sinh = spirv.GL.Sinh %v : vector<4xf32>
  %gl_tan = spirv.GL.Tan %v : vector<4xf32>
  %gl_tanh = spirv.GL.Tanh %v : vector<4xf32>
  return
}

// -----

func.func @gl_powers(%x: f16, %d: f64) {
  %gl_exp = spirv.GL.Exp %x : f16
  %gl_exp2 = spirv.GL.Exp2 %x : f16
  %gl_log = spirv.GL.Log %x : f16
  %gl_log2 = spirv.GL.Log2 %x : f16
  %gl_pow = spirv.GL.Pow %x, %x : f16
  %gl_sqrt = spirv.GL.Sqrt %d : f64
  %gl_inversesqrt = spirv.GL.InverseSqrt %d : f64
  %gl_ceil = spirv.GL.Ceil %d : f64
  %gl_floor = spirv.GL.Floor %d : f64
  %gl_fract = spirv.GL.Fract %d : f64
  %gl_round = spirv.GL.Round %d : f64
  %gl_roundeven = spirv.GL.RoundEven %d : f64
  %gl_fabs = spirv.GL.FAbs %d : f64
  %gl_fsign = spirv.GL.FSign %d : f64
  return
}

// -----

func.func @gl_geometry(%v: vector<3xf32>, %x: f32) {
  %gl_normalize = spirv.GL.Normalize %v : vector<3xf32>
  %gl_cross = spirv.GL.Cross %v, %v : vector<3xf32>
  %gl_reflect = spirv.GL.Reflect %v, %v : vector<3xf32>
  %gl_fmax = spirv.GL.FMax %v, %v : vector<3xf32>
  %gl_fmin = spirv.GL.FMin %v, %v : vector<3xf32>
  %gl_distance = spirv.GL.Distance %v, %v : vector<3xf32>, vector<3xf32> -> f32
  %gl_length = spirv.GL.Length %v : vector<3xf32> -> f32
  %gl_fclamp = spirv.GL.FClamp %x, %x, %x : f32
  %gl_fma = spirv.GL.Fma %x, %x, %x : f32
  %gl_fmix = spirv.GL.FMix %x : f32, %x : f32, %x : f32 -> f32
  %mixed = spirv.GL.Fma(%v, %v, %x) : (vector<3xf32>, vector<3xf32>, f32) -> vector<3xf32>
  return
}

// -----

func.func @gl_integers(%a: i32, %v: vector<2xi32>) {
  %gl_findilsb = spirv.GL.FindILsb %a : i32
  %gl_findsmsb = spirv.GL.FindSMsb %a : i32
  %gl_findumsb = spirv.GL.FindUMsb %a : i32
  %gl_sabs = spirv.GL.SAbs %a : i32
  %gl_ssign = spirv.GL.SSign %a : i32
  %gl_smax = spirv.GL.SMax %v, %v : vector<2xi32>
  %gl_smin = spirv.GL.SMin %v, %v : vector<2xi32>
  %gl_umax = spirv.GL.UMax %v, %v : vector<2xi32>
  %gl_umin = spirv.GL.UMin %v, %v : vector<2xi32>
  %gl_sclamp = spirv.GL.SClamp %a, %a, %a : i32
  %gl_uclamp = spirv.GL.UClamp %a, %a, %a : i32
  return
}

// -----

func.func @gl_encodings(%x: f32, %n: i32, %pair: vector<2xf32>, %e: vector<2xi32>, %v: vector<4xf32>) {
  %gl_frexpstruct = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i32)>
  %parts = spirv.GL.FrexpStruct %pair : vector<2xf32> -> !spirv.struct<(vector<2xf32>, vector<2xi32>)>
  %gl_ldexp = spirv.GL.Ldexp %pair : vector<2xf32>, %e : vector<2xi32> -> vector<2xf32>
  %gl_packhalf2x16 = spirv.GL.PackHalf2x16 %pair : vector<2xf32> -> i32
  %gl_packsnorm4x8 = spirv.GL.PackSnorm4x8 %v : vector<4xf32> -> i32
  %gl_unpackhalf2x16 = spirv.GL.UnpackHalf2x16 %n : i32 -> vector<2xf32>
  %gl_unpacksnorm4x8 = spirv.GL.UnpackSnorm4x8 %n : i32 -> vector<4xf32>
  return
}

// -----

func.func @cl_trigonometry(%x: f64, %v: vector<4xf32>) {
  %cl_acos = spirv.CL.acos %x : f64
  %cl_acosh = spirv.CL.acosh %x : f64
  %cl_asin = spirv.CL.asin %x : f64
  %cl_asinh = spirv.CL.asinh %x : f64
  %cl_atan = spirv.CL.atan %x : f64
  %cl_atanh = spirv.CL.atanh %x : f64
  %cl_cos = spirv.CL.cos %v : vector<4xf32>
  %cl_cosh = spirv.CL.cosh %v : vector<4xf32>
  %cl_sin = spirv.CL.sin %v : vector<4xf32>
  %cl_sinh = spirv.CL.sinh %v : vector<4xf32>
  %cl_tan = spirv.CL.tan %v : vector<4xf32>
  %cl_tanh = spirv.CL.tanh %v : vector<4xf32>
  %cl_atan2 = spirv.CL.atan2 %x, %x : f64
  return
}

// -----

func.func @cl_floats(%x: f32, %y: f32) {
  %cl_ceil = spirv.CL.ceil %x : f32
  %cl_floor = spirv.CL.floor %x : f32
  %cl_rint = spirv.CL.rint %x : f32
  %cl_round = spirv.CL.round %x : f32
  %cl_erf = spirv.CL.erf %x : f32
  %cl_exp = spirv.CL.exp %x : f32
  %cl_log = spirv.CL.log %x : f32
  %cl_fabs = spirv.CL.fabs %x : f32
  %cl_rsqrt = spirv.CL.rsqrt %x : f32
  %cl_sqrt = spirv.CL.sqrt %x : f32
  %cl_fmax = spirv.CL.fmax %x, %y : f32
  %cl_fmin = spirv.CL.fmin %x, %y : f32
  %cl_pow = spirv.CL.pow %x, %y : f32
  %cl_fma = spirv.CL.fma %x, %y, %y : f32
  %cl_mix = spirv.CL.mix %x, %y, %y : f32
  return
}

// -----

func.func @cl_integers(%a: i16, %x: f32, %text: !spirv.ptr<i8, UniformConstant>) {
  %cl_s_abs = spirv.CL.s_abs %a : i16
  %cl_s_max = spirv.CL.s_max %a, %a : i16
  %cl_s_min = spirv.CL.s_min %a, %a : i16
  %cl_u_max = spirv.CL.u_max %a, %a : i16
  %cl_u_min = spirv.CL.u_min %a, %a : i16
  %cl_printf = spirv.CL.printf %text %a, %x : !spirv.ptr<i8, UniformConstant>, i16, f32 -> i32
  return
}
