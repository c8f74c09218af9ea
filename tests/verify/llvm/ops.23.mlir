llvm.func @f(%p: !llvm.ptr, %x: f32, %bytes: !llvm.array<2 x byte<8>>) attributes {function_entry_count = 42} {
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.byte<64>
  %1 = llvm.ptrtoaddr %p : !llvm.ptr to i64
  %2 = llvm.atomicrmw fminimumnum %p, %x monotonic : !llvm.ptr, f32
  %3 = llvm.mlir.none : token
  %4 = llvm.extractvalue %bytes[1] : !llvm.array<2 x byte<8>>
  llvm.return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr) {
    %0 = llvm.ptrtoaddr %p : !llvm.ptr to i32
    llvm.return
  }
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = llvm.ptrtoaddr %p : !llvm.ptr to i32
//                                      ^^^ invalid-cast: with no dlti.dl_spec, an address has 64 bits, but this is i32
  return
}

// -----

module {
  llvm.mlir.alias external @a : !llvm.func<void ()> {
    %0 = llvm.mlir.addressof @f : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @f() {
    llvm.call @a() : () -> ()
    llvm.return
  }
}

// -----

llvm.func @f(%n: i32) {
  llvm.call @f() : () -> ()
// error count-mismatch: there are 0 arguments, but @f takes 1
  llvm.return
}

// -----

func.func private @f(!llvm.byte<0>)
//                              ^ invalid-type: a byte type has from 1 to 8388607 bits, not 0

// -----

func.func private @f(!llvm.token)
//                   ^^^^^^^^^^^ unknown-type: the llvm dialect has no type called token

// -----

func.func private @f(!llvm.struct<(token)>)
//                                 ^^^^^ invalid-type: token cannot be a struct's member

// -----

llvm.module_flags [#llvm.mlir.module_flag<max, "a", ["x", "y"]>, #llvm.mlir.module_flag<require, "a", 1>, #llvm.mlir.module_flag<max, "b", #rocdl.buffer_oob_mode<any>>, #rocdl.buffer_oob_mode_flag<any>]

// -----

llvm.module_flags [#llvm.mlir.module_flag<max, "a", [1]>]
//                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the flag "a" takes an integer or a string, or a list of strings, not [1 : i64]

// -----

llvm.module_flags [#llvm.mlir.module_flag<max, "a", 1>, #llvm.mlir.module_flag<max, "a", 2>]
//                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the flag "a" is set twice

// -----

llvm.module_flags [#llvm.zero]
//                ^^^^^^^^^^^^ invalid-attribute: #llvm.zero is not a #llvm.mlir.module_flag

// -----

module attributes {my.type = #llvm.di_derived_type<tag = DW_TAG_member, extraData = "x">} {}
//                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: extraData is a debug info node or an integer, not "x"
