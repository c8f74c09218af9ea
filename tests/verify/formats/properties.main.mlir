func.func @clauses(%m: memref<4xf32>, %i: index, %v: vector<4x4xf32>) {
  %a = memref.alloc() alignment = 64 : memref<4xf32>
  %x = memref.load %m[%i] nontemporal(true) alignment(8) {note} : memref<4xf32>
  %s = vector.extract_strided_slice %v offsets = [0], sizes = [2], strides = [1] : vector<4x4xf32> to vector<2x4xf32>
  return
}

// -----

%a = memref.alloc() {alignment = 64} : memref<4xf32>
//                  ^^^^^^^^^^^^^^^^ invalid-attribute: alignment is a property of memref.alloc, and cannot be given in `{...}` (this form was removed in LLVM's main branch)

// -----

func.func @lists(%p: !llvm.ptr, %v: vector<4xf32>) {
  %0 = llvm.load %p <nontemporal, alignment = 8> : !llvm.ptr -> f32
  %1 = llvm.load %p <{alignment = 8}> : !llvm.ptr -> f32
  %2 = llvm.load %p <> : !llvm.ptr -> f32
  %3 = nvgpu.rcp %v <approx = true, ftz = true, rounding = none> : vector<4xf32>
  return
}

// -----

func.func @unknown_property(%p: !llvm.ptr) {
  %0 = llvm.load %p <alignmnt = 8> : !llvm.ptr -> f32
  //                 ^^^^^^^^ unknown-attribute: llvm.load has no property alignmnt; did you mean alignment?
  return
}

// -----

func.func @repeated_property(%p: !llvm.ptr) {
  %0 = llvm.load %p <nontemporal, nontemporal> : !llvm.ptr -> f32
  //                              ^^^^^^^^^^^ invalid-attribute: the property nontemporal is given twice
  return
}

// -----

func.func @separated_clauses(%f: (f32) -> f32, %x: f32) {
  %0 = func.call_indirect %f(%x) res_attrs = [{}], arg_attrs = [{}] : (f32) -> f32
  return
}

// -----

func.func @missing_separator(%f: (f32) -> f32, %x: f32) {
  %0 = func.call_indirect %f(%x) res_attrs = [{}] arg_attrs = [{}] : (f32) -> f32
  //                                              ^^^^^^^^^ syntax-error: expected `,`
  return
}

// -----

%0 = gpu.thread_id x
%1 = "gpu.thread_id"() <{dimension = #gpu.dim<y>}> : () -> index
%2 = arith.constant 0xFE : f8E5M3FNU
%3 = memref.alloc() : memref<4xf32, [1]>
