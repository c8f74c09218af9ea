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
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") acquire alignment = 4 : !p -> f32
  ptr.store %0, %p atomic release alignment = 8 : f32, !p
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: vector<4x!p>, %m: vector<4xi1>, %v: vector<4xf32>) {
  %0 = ptr.gather %p, %m, %v alignment = 8 : vector<4x!p> -> vector<4xf32>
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
  %0 = ptr.ptr_diff %p, %p : vector<4x!p> -> tensor<4xi64>
//                                           ^^^^^^^^^^^^^ shape-mismatch: tensor<4xi64> is not shaped like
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

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") release alignment = 4 : !p -> f32
//                                       ^^^^^^^ invalid-attribute: a ptr.load cannot be release
  ptr.store %0, %p atomic release alignment = 8 : f32, !p
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") acquire alignment = 4 : !p -> f32
  ptr.store %0, %p atomic acquire alignment = 8 : f32, !p
//                        ^^^^^^^ invalid-attribute: a ptr.store cannot be acquire
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") seq_cst alignment = 4 : !p -> f32
  ptr.store %0, %p atomic release alignment = 8 : f32, !p
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") not_atomic alignment = 4 : !p -> f32
//                                       ^^^^^^^^^^ invalid-attribute: only an atomic access has a syncscope
  ptr.store %0, %p atomic release alignment = 8 : f32, !p
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") acquire alignment = 3 : !p -> f32
// error invalid-attribute: an alignment is a power of 2, not 3
  ptr.store %0, %p atomic release alignment = 8 : f32, !p
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  %0 = ptr.load %p atomic syncscope("a") acquire alignment = 4 : !p -> f32
  ptr.store %0, %p atomic release : f32, !p
//                        ^^^^^^^ missing-attribute: an atomic access needs an alignment
  ptr.store %0, %p : f32, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: vector<4x!p>, %m: vector<4xi1>, %v: vector<4xf32>) {
  %0 = ptr.gather %p, %m, %v alignment = 6 : vector<4x!p> -> vector<4xf32>
//                                       ^ invalid-attribute: an alignment is a power of 2, not 6
  return
}
