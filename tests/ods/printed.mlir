// A use of each kind of format element, and of each thing that only the generic form spells out.

module @empty {}

memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}

func.func private @pair(i32) -> (i32, f32)

func.func @scalars(%a: i32, %x: f32, %p: !llvm.ptr) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one overflow<nsw> {note = [1, 2.0, "three"]} : i32 loc("sum.py":1:2)
  %less = arith.cmpi ult, %sum, %a : i32
  %half = arith.truncf %x to_nearest_even fastmath<nnan,ninf> : f32 to f16
  %both:2 = call @pair(%sum) : (i32) -> (i32, f32)
  %wrap = llvm.mul %both#0, %a overflow<nsw, nuw> : i32
  %next = llvm.getelementptr inbounds %p[%a, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i8>
  llvm.store volatile %wrap, %next {alignment = 4} : i32, !llvm.ptr
  %any = "my.op"(%both#1) <{kept = 1}> ({
  ^start(%arg: f32):
    "my.jump"()[^bb0] : () -> ()
  ^bb0:
    "my.end"() <7> : () -> ()
  }, {}) {other} : (f32) -> i32
  cf.cond_br %less weights([3, 1]), ^pick, ^done(%any : i32)
^pick:
  cf.switch %a : i32, [
    default: ^done(%one : i32),
    4: ^done(%sum : i32),
    5: ^pick
  ]
^done(%result: i32):
  return %result : i32
}

func.func @loops(%m: memref<?x8xf32>, %n: index, %c: i1, %mask: vector<8xi1>) {
  %zero = arith.constant 0.0 : f32
  %buffer = memref.alloc(%n) : memref<?xf32, 3>
  %row = memref.subview %m[%n, 0] [1, 8] [1, 1] : memref<?x8xf32> to memref<8xf32, strided<[1], offset: ?>>
  %total = scf.for %i = %n to %n step %n iter_args(%acc = %zero) -> (f32) {
    scf.if %c {
      "my.effect"() : () -> ()
    }
    scf.yield %acc : f32
  }
  scf.forall (%j) in (4) {
    scf.forall.in_parallel {}
  }
  scf.forall (%j) in (4) {
    "my.effect"() : () -> ()
  }
  %v = vector.mask %mask { vector.transfer_read %m[%n, %n], %zero : memref<?x8xf32>, vector<8xf32> } : vector<8xi1> -> vector<8xf32>
  %shuffled = vector.shuffle %v, %v [0, 9] : vector<8xf32>, vector<8xf32>
  vector.print %total : f32 punctuation <open>
  vector.print str "a \"quoted\" 100%"
  %id = gpu.thread_id y
  return
}

func.func @tiles(%m: memref<64x64xf16>, %i: index) {
  %tile = xegpu.create_nd_tdesc %m : memref<64x64xf16> -> !xegpu.tensor_desc<16x16xf16>
  %data = xegpu.load_nd %tile[%i, 16] <{l1_hint = #xegpu.cache_hint<cached>, packed}> {note}
    : !xegpu.tensor_desc<16x16xf16> -> vector<8x16x2xf16>
  xegpu.fence memory_kind = global, fence_scope = workgroup
  return
}
