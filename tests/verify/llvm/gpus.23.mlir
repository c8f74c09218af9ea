func.func @f(%rsrc: vector<4xi32>, %n: i32) {
  %0 = rocdl.raw.buffer.load %rsrc, %n, %n, gfx942<sc0|nt> : i32
  %1 = rocdl.raw.buffer.load %rsrc, %n, %n, 3 : i32
  %2 = rocdl.raw.buffer.atomic.smax %n, %rsrc, %n, %n, gfx12_atomic<return|nv> : i32
  return
}

// -----

func.func @f(%rsrc: vector<4xi32>, %n: i32) {
  %0 = rocdl.raw.buffer.load %rsrc, %n, %n, gfx11<nt> : i32
//                                          ^^^^^ unknown-keyword: expected one of `pre_gfx12`, `gfx942`, `gfx12`, `gfx12_atomic`, but found `gfx11`; did you mean gfx12?
  return
}

// -----

func.func @f(%rsrc: vector<4xi32>, %n: i32) {
  %0 = rocdl.raw.buffer.load %rsrc, %n, %n, gfx942<glc> : i32
//                                                 ^^^ unknown-keyword: expected one of `none`, `sc0`, `nt`, `swz`, `sc1`, `volatile`, but found `glc`
  return
}

// -----

func.func @f(%rsrc: vector<4xi32>, %n: i32) {
  %0 = rocdl.raw.buffer.load %rsrc, %n, %n, gfx12_atomic<nv> : i32
//                                          ^^^^^^^^^^^^^^^^ invalid-attribute: aux must be #rocdl.pre_gfx12_cache_policy, #rocdl.gfx942_cache_policy, #rocdl.gfx12_cache_policy, or an integer with type i32, but is #rocdl<gfx12_atomic_cache_policy nv>
  return
}

// -----

func.func private @f() attributes {rocdl.kernel}
//                                 ^^^^^^^^^^^^ invalid-attribute: rocdl.kernel is for an llvm.func, not for func.func

// -----

func.func private @f() attributes {nvvm.kernel}
//                                 ^^^^^^^^^^^ invalid-attribute: nvvm.kernel is for an llvm.func, not for func.func
