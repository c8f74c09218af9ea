func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.simd linear(ref(%p : !llvm.ptr = %n : i32)) {
//                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: only omp.declare_simd takes the modifier ref
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = [i32]}
  return
}

// -----

func.func @f() {
  omp.declare_simd inbranch notinbranch
  // error invalid-attribute: inbranch contradicts notinbranch
  return
}

// -----

func.func @f() {
  omp.teams dyn_groupprivate(cgroup) {
  // error count-mismatch: dyn_groupprivate has modifiers, but no size
    omp.terminator
  }
  return
}
