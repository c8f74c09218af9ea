llvm.func @unwinder(...) -> i32
llvm.func @risky(i32) -> i32
llvm.func @guarded(%n: i32) -> i32 attributes {personality = @unwinder} {
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.undef : !llvm.array<0 x ptr>
  %0 = llvm.invoke @risky(%n) to ^done(%n : i32) unwind ^pad : (i32) -> i32
^done(%result: i32):
  llvm.return %result : i32
^pad:
  %1 = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : i64
  llvm.resume %1 : i64
}

// -----

llvm.func @plain() {
  %0 = llvm.landingpad cleanup : i64
//     ^^^^^^^^^^^^^^^ missing-attribute: a landing pad needs @plain to have a personality
  llvm.return
}

// -----

llvm.func @idle() attributes {personality = @idle} {
  %0 = llvm.landingpad : i64
//     ^^^^^^^^^^^^^^^ count-mismatch: a landing pad needs a clause or `cleanup`
  llvm.return
}

// -----

llvm.func @varying(%p: !llvm.ptr) attributes {personality = @varying} {
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : i64
//                            ^^ invalid-operand: a global's address or a bitcast of that address
  llvm.return
}

// -----

llvm.func @mixed(%n: i32) attributes {personality = @mixed} {
// error type-mismatch: this function's exceptions are both i64 and i32
  %0 = llvm.landingpad cleanup : i64
  llvm.resume %n : i32
}

// -----

llvm.func @padless() {
  llvm.invoke @padless() to ^done unwind ^done : () -> ()
//                                       ^^^^^ invalid-successor: ^done must start with llvm.landingpad
^done:
  llvm.return
}
