// A valid use of each arithmetic, bit and logical op.

func.func @integers(%a: i32, %b: i32, %v: vector<2xi32>) {
  %iadd = spirv.IAdd %a, %b : i32
  %isub = spirv.ISub %a, %b : i32
  %imul = spirv.IMul %a, %b : i32
  %sdiv = spirv.SDiv %a, %b : i32
  %smod = spirv.SMod %a, %b : i32
  %srem = spirv.SRem %v, %v : vector<2xi32>
  %udiv = spirv.UDiv %v, %v : vector<2xi32>
  %umod = spirv.UMod %v, %v : vector<2xi32>
  %snegate = spirv.SNegate %a : i32
  return
}

// -----

func.func @floats(%a: f32, %b: f32, %v: vector<4xf32>) {
  %fadd = spirv.FAdd %a, %b : f32
  %fsub = spirv.FSub %a, %b : f32
  %fmul = spirv.FMul %a, %b : f32
  %fdiv = spirv.FDiv %v, %v : vector<4xf32>
  %fmod = spirv.FMod %v, %v : vector<4xf32>
  %frem = spirv.FRem %v, %v : vector<4xf32>
  %fnegate = spirv.FNegate %a : f32
  %dot = spirv.Dot %v, %v : vector<4xf32> -> f32
  %vectortimesscalar = spirv.VectorTimesScalar %v, %a : (vector<4xf32>, f32) -> vector<4xf32>
  return
}

// -----

func.func @extended(%a: i32, %b: i32, %v: vector<2xi32>) {
  %iaddcarry = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>
  %smulextended = spirv.SMulExtended %a, %b : !spirv.struct<(i32, i32)>
  %isubborrow = spirv.ISubBorrow {tag} %v, %v : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %umulextended = spirv.UMulExtended {tag} %v, %v : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  return
}

// -----

func.func @bits(%a: i32, %n: i8, %v: vector<2xi32>) {
  %bitwiseand = spirv.BitwiseAnd %a, %a : i32
  %bitwiseor = spirv.BitwiseOr %a, %a : i32
  %bitwisexor = spirv.BitwiseXor %a, %a : i32
  %bitcount = spirv.BitCount %v : vector<2xi32>
  %bitreverse = spirv.BitReverse %v : vector<2xi32>
  %not = spirv.Not %v : vector<2xi32>
  %bitfieldinsert = spirv.BitFieldInsert %a, %a, %n, %n : i32, i8, i8
  %bitfieldsextract = spirv.BitFieldSExtract %v, %n, %a : vector<2xi32>, i8, i32
  %bitfielduextract = spirv.BitFieldUExtract %v, %n, %a : vector<2xi32>, i8, i32
  %shiftleftlogical = spirv.ShiftLeftLogical %a, %n : i32, i8
  %shiftrightlogical = spirv.ShiftRightLogical %a, %n : i32, i8
  %shiftrightarithmetic = spirv.ShiftRightArithmetic %v, %v : vector<2xi32>, vector<2xi32>
  return
}

// -----

func.func @integer_comparisons(%a: i64, %b: i64, %v: vector<2xi32>) {
  %iequal = spirv.IEqual %a, %b : i64
  %sgreaterthan = spirv.SGreaterThan %a, %b : i64
  %sgreaterthanequal = spirv.SGreaterThanEqual %a, %b : i64
  %slessthan = spirv.SLessThan %a, %b : i64
  %slessthanequal = spirv.SLessThanEqual %a, %b : i64
  %inotequal = spirv.INotEqual %v, %v : vector<2xi32>
  %ugreaterthan = spirv.UGreaterThan %v, %v : vector<2xi32>
  %ugreaterthanequal = spirv.UGreaterThanEqual %v, %v : vector<2xi32>
  %ulessthan = spirv.ULessThan %v, %v : vector<2xi32>
  %ulessthanequal = spirv.ULessThanEqual %v, %v : vector<2xi32>
  %either = spirv.Select %iequal, %a, %b : i1, i64
  %lanes = spirv.Select %inotequal, %v, %v : vector<2xi1>, vector<2xi32>
  return
}

// -----

func.func @float_comparisons(%a: f16, %b: f16, %v: vector<4xf32>) {
  %fordequal = spirv.FOrdEqual %a, %b : f16
  %fordnotequal = spirv.FOrdNotEqual %a, %b : f16
  %fordgreaterthan = spirv.FOrdGreaterThan %a, %b : f16
  %fordgreaterthanequal = spirv.FOrdGreaterThanEqual %a, %b : f16
  %fordlessthan = spirv.FOrdLessThan %a, %b : f16
  %fordlessthanequal = spirv.FOrdLessThanEqual %a, %b : f16
  %ordered = spirv.Ordered %a, %b : f16
  %funordequal = spirv.FUnordEqual %v, %v : vector<4xf32>
  %funordnotequal = spirv.FUnordNotEqual %v, %v : vector<4xf32>
  %funordgreaterthan = spirv.FUnordGreaterThan %v, %v : vector<4xf32>
  %funordgreaterthanequal = spirv.FUnordGreaterThanEqual %v, %v : vector<4xf32>
  %funordlessthan = spirv.FUnordLessThan %v, %v : vector<4xf32>
  %funordlessthanequal = spirv.FUnordLessThanEqual %v, %v : vector<4xf32>
  %unordered = spirv.Unordered %v, %v : vector<4xf32>
  %isfinite = spirv.IsFinite %a : f16
  %isinf = spirv.IsInf %a : f16
  %isnan = spirv.IsNan %a : f16
  return
}

// -----

func.func @logic(%p: i1, %q: vector<3xi1>) {
  %logicaland = spirv.LogicalAnd %p, %p : i1
  %logicalor = spirv.LogicalOr %p, %p : i1
  %logicalequal = spirv.LogicalEqual %q, %q : vector<3xi1>
  %logicalnotequal = spirv.LogicalNotEqual %q, %q : vector<3xi1>
  %logicalnot = spirv.LogicalNot %p : i1
  spirv.KHR.AssumeTrue %logicalnot
  return
}

// -----

func.func @integer_dots(%packed: i32, %v: vector<4xi8>, %sum: i64) {
  %sdot = spirv.SDot %v, %v : vector<4xi8> -> i32
  %udot = spirv.UDot %v, %v : vector<4xi8> -> i32
  %sudot = spirv.SUDot %packed, %packed, <PackedVectorFormat4x8Bit> : i32 -> i32
  %sdotaccsat = spirv.SDotAccSat %v, %v, %sum : vector<4xi8> -> i64
  %udotaccsat = spirv.UDotAccSat %v, %v, %sum : vector<4xi8> -> i64
  %sudotaccsat = spirv.SUDotAccSat %packed, %packed, %sum, <PackedVectorFormat4x8Bit> : i32 -> i64
  return
}
