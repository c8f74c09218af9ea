func.func @valid(%i32: i32, %f32: f32, %i64: i64, %i1: i1) {
  %0 = nvvm.shfl.sync bfly %i32, %f32, %i32, %i32 {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  %1 = nvvm.shfl.sync up %i32, %i32, %i32, %i32 : i32 -> i32
  %2 = nvvm.match.sync all %i32, %i64 : i64 -> !llvm.struct<(i32, i1)>
  %3 = nvvm.vote.sync ballot %i32, %i1 -> i32
  %4 = nvvm.redux.sync fmin %f32, %i32 {abs = true} : f32 -> f32
  %5 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
  %6 = nvvm.read.ptx.sreg.laneid range <i32, -1, -1> : i32
  nvvm.setmaxregister increase 232
  nvvm.pmevent id = 15
  return
}

// -----

func.func @flag_not_asked_for(%i32: i32, %f32: f32) {
  %0 = nvvm.shfl.sync up %i32, %f32, %i32, %i32 : f32 -> !llvm.struct<(f32, i1)>
  //                                                     ^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: without return_value_and_is_valid, the result must be f32, but is !llvm.struct<(f32, i1)>
  return
}

// -----

func.func @match_without_a_flag(%i32: i32, %i64: i64) {
  %0 = nvvm.match.sync all %i32, %i64 : i64 -> i32
  //                                           ^^^ invalid-type: the result of all must be !llvm.struct<(i32, i1)>, but is i32
  return
}

// -----

func.func @narrow_ballot(%i32: i32, %i1: i1) {
  %0 = nvvm.vote.sync ballot %i32, %i1 -> i1
  //                                      ^^ invalid-type: the result of ballot must be i32, but is i1
  return
}

// -----

func.func @sum_of_floats(%f32: f32, %i32: i32) {
  %0 = nvvm.redux.sync add %f32, %i32 : f32 -> f32
  //                                           ^^^ invalid-type: the result of add must be i32, but is f32
  return
}

// -----

func.func @equal_bounds() {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 32, 32> : i32
  //                                  ^^^^^^^^^^^^^ invalid-attribute: both bounds are 32, but equal bounds must be 0 or all ones
  return
}

// -----

func.func @odd_count() {
  nvvm.setmaxregister increase 100
  //                           ^^^ invalid-attribute: the count must be a multiple of 8 from 24 to 256, but is 100
  return
}

// -----

func.func @no_such_event() {
  nvvm.pmevent id = 16
  //                ^^ out-of-bounds: the id must be 0 to 15, not 16
  return
}
