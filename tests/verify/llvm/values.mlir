!pair = !llvm.struct<(i32, array<2 x f32>)>
llvm.func @values(%n: i32, %x: f32, %v: vector<4xf32>, %s: !pair, %p: !llvm.ptr) {
  %0 = llvm.icmp "ult" %n, %n : i32
  %1 = llvm.fcmp "oeq" %v, %v {fastmathFlags = #llvm.fastmath<nnan>} : vector<4xf32>
  %2 = llvm.select %1, %v, %v : vector<4xi1>, vector<4xf32>
  %3 = llvm.extractvalue %s[1, 0] : !pair
  %4 = llvm.insertvalue %3, %s[1, 1] : !pair
  %5 = llvm.shufflevector %v, %v [-0, 7, -1] : vector<4xf32>
  %6 = llvm.fadd %5, %5 : vector<3xf32>
  %7 = llvm.zext nneg %0 : i1 to i8
  %8 = llvm.bitcast %x : f32 to i32
  %9 = llvm.add %n, %8 overflow<nsw, nuw> : i32
  %10 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f32)>
  %11 = llvm.extractelement %v[%n : i32] : vector<4xf32>
  %12 = llvm.insertelement %11, %v[%n : i32] : vector<4xf32>
  %13 = llvm.trunc %n overflow<nsw> : i32 to i8
  %14 = llvm.intr.fma(%x, %x, %x) : (f32, f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %0 = llvm.icmp "ulet" %n, %n : i32
//                ^^^^ unknown-keyword: did you mean ult?
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  %0 = llvm.icmp "eq" %x, %x : f32
//                             ^^^ invalid-type: lhs is f32, but
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %0 = llvm.sext %n : i32 to i32
//                           ^^^ invalid-cast: i32 is not wider than i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %0 = llvm.zext %n : i32 to vector<2xi64>
//                           ^^^^^^^^^^^^^ shape-mismatch: i32 and vector<2xi64> must have the same shape
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.bitcast %p : !llvm.ptr to i64
//                                    ^^^ invalid-cast: !llvm.ptr cannot become i64: only a pointer is cast to or from a pointer
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
//                                    ^^^^^^^^^^^^^^^^^^^ invalid-cast: !llvm.ptr cannot become vector<1x!llvm.ptr>: only one of them is a vector
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
//                                    ^^^^^^^^^^^^ memory-space-mismatch: going from address space 0 to 1 needs llvm.addrspacecast
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32)>
//                         ^^^ out-of-bounds: position 1 is outside a struct of 1 member
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i8>) {
  %0 = llvm.extractvalue %a[2] : !llvm.array<2 x i8>
//                         ^^^ out-of-bounds: position 2 is outside !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i8>) {
  %0 = llvm.extractvalue %a[0, 0] : !llvm.array<2 x i8>
//                         ^^^^^^ invalid-type: which is not a struct or an array
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i8>) {
  %0 = "llvm.extractvalue"(%a) <{position = array<i64: 0>}> : (!llvm.array<2 x i8>) -> i16
//                                                                                     ^^^ type-mismatch: the value is i16, but position [0] holds i8
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  %0 = llvm.shufflevector %x, %x [0] : f32
//                                     ^^^ invalid-type: f32 is not a vector that LLVM has
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi8>) {
  %0 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>
//                               ^^^^^^ invalid-attribute: a scalable vector can only be shuffled by a mask of zeros
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f64)>
//                                     ^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the result must be a struct of two f32
  llvm.return
}

// -----

llvm.func @f(%p: vector<2x!llvm.ptr>, %m: vector<4xi1>) {
  %0 = llvm.intr.masked.gather %p, %m {alignment = 1 : i32} : (vector<2x!llvm.ptr>, vector<4xi1>) -> vector<4xi8>
//                             ^^ shape-mismatch: but vector<4xi8> needs vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%v: vector<32768xi8>) {
  %0 = llvm.intr.vector.extract %v[0] : vector<4xi8> from vector<32768xi8>
//                              ^^ invalid-type: vector<32768xi8> has 262144 bits
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi8>) {
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<[2]xi8>, vector<[2]xi8>) -> vector<4xi8>
//                                                                                  ^^^^^^^^^^^^ shape-mismatch: vector<[2]xi8> and vector<4xi8> must be both scalable or both fixed
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  %both = "llvm.add"(%a, %a) <{overflowFlags = 3 : i32}> : (i32, i32) -> i32
  %none = "llvm.add"(%a, %a) <{overflowFlags = 8 : i32}> : (i32, i32) -> i32
  //                                           ^^^^^^^ invalid-attribute: 8 is not a combination
  llvm.return
}
