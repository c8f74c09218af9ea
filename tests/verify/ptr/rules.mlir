!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%m: memref<f32, #ptr.generic_space>) {
  %0 = ptr.to_ptr %m : memref<f32, #ptr.generic_space> -> !p
  %1 = ptr.from_ptr %0 : !p -> memref<f32, #ptr.generic_space>
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: vector<4x!p>) {
  %0 = ptr.ptr_diff %p, %p : vector<4x!p> -> vector<4xi64>
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%m: memref<f32, #ptr.generic_space>) {
  %0 = ptr.to_ptr %m : memref<f32, #ptr.generic_space> -> !p
  %1 = ptr.from_ptr %0 : !p -> memref<f32>
//                             ^^^^^^^^^^^ memory-space-mismatch: memref<f32> is not in #ptr.generic_space
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%m: !p) {
  %0 = ptr.to_ptr %m : !p -> !p
//                ^^ invalid-cast: !p is a plain pointer already (!p is !ptr.ptr<#ptr.generic_space>)
  %1 = ptr.from_ptr %0 : !p -> !p
//                             ^^ invalid-cast: !p is a plain pointer already (!p is !ptr.ptr<#ptr.generic_space>)
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: vector<4x!p>) {
  %0 = ptr.ptr_diff %p, %p : vector<4x!p> -> vector<2xi64>
//                                           ^^^^^^^^^^^^^ shape-mismatch: the result is vector<2xi64>, but must have the same shape as lhs,
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: vector<4x!p>) {
  %0 = ptr.ptr_diff %p, %p : vector<4x!p> -> i64
//                                           ^^^ shape-mismatch: the result is i64, but must have the same shape as lhs, which is
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.ptr_diff %p, %p : !p -> vector<4xi64>
//                                 ^^^^^^^^^^^^^ shape-mismatch: the result is vector<4xi64>, but must have the same shape as lhs,
  return
}
