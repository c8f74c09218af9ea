func.func @f(%k: i64) {
  %b = omp.map.bounds lower_bound(%k : i64)
//     ^^^^^^^^^^^^^^ count-mismatch: bounds need an extent or an upper_bound
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@missing) -> !llvm.ptr
//                                                                                       ^^^^^^^^ undefined-symbol: @missing is not defined
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.target_enter_data map_entries(%p : !llvm.ptr)
//                                  ^^ invalid-operand: %p is a block argument, but must come from omp.map.info
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target_enter_data map_entries(%map : !llvm.ptr)
//                                  ^^^^ invalid-operand: this map is `from`, which omp.target_enter_data does not take
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(delete) capture(ByRef) -> !llvm.ptr
  omp.target_data map_entries(%map : !llvm.ptr) {
//                            ^^^^ invalid-operand: this map is `delete`, which omp.target_data does not take
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%map : !llvm.ptr)
//                              ^^^^ invalid-operand: one update cannot move a variable both to and from the device
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(attach) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%map : !llvm.ptr)
//                              ^^^^ invalid-operand: this map is neither `to` nor `from`
  return
}

// -----

func.func @f() {
  omp.target_data {
  // error count-mismatch: omp.target_data needs map_entries, use_device_addr or use_device_ptr
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.target {
    omp.terminator
  } {private_maps = array<i64: 0>}
//                  ^^^^^^^^^^^^^ count-mismatch: private_maps lists 1, but private_vars has 0 values
  return
}

// -----

func.func @f() {
  omp.target {
  // error invalid-region: this holds 2 omp.teams, but may hold one
    omp.teams {
      omp.terminator
    }
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.target host_eval(%n -> %h : i32) {
  // error invalid-operand: %h is evaluated on the host, so it can only be a number of teams or threads, or a loop's bound
    %sum = arith.addi %h, %h : i32
    omp.terminator
  }
  return
}

// -----

omp.declare_mapper @mapper : i32 {
^bb0(%p: !llvm.ptr):
  omp.declare_mapper.info map_entries(%p : !llvm.ptr)
//                                    ^^ invalid-operand: %p is a block argument, not a map
}

// -----

omp.declare_mapper @mapper : i32 {
// error wrong-terminator: the mapper ends with omp.terminator, but needs omp.declare_mapper.info
^bb0(%p: !llvm.ptr):
  omp.terminator
}

// -----

func.func @f(%n: i32) {
  %a = "omp.target_allocmem"(%n) <{in_type = i32, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> f32
//                                                                                                       ^^^ invalid-type: the result must be i64, but is f32
  return
}
