wasmssa.import_global "base" from "env" as @base : i32
wasmssa.import_global "top" from "env" as @top mutable : i32
wasmssa.global exported @start i32 mutable : {
  %0 = wasmssa.global_get @base : i32
  wasmssa.return %0 : i32
}
wasmssa.func @elsewhere(!wasmssa<local ref to f32>)
wasmssa.func exported @pick(%flag: !wasmssa<local ref to i32>) -> i32 {
  %set = wasmssa.local_get %flag : ref to i32
  %spare = wasmssa.local of type i32
  %kept = wasmssa.local_tee %spare : ref to i32 to %set : i32
  %low = wasmssa.extend 8 low bits from %kept : i32
  %bits = wasmssa.reinterpret %low : i32 as f32
  wasmssa.if %set : {
    wasmssa.block_return %low : i32
  } else {
    wasmssa.block_return %kept : i32
  } > ^done
^done(%picked: i32):
  wasmssa.if %set : {
    wasmssa.block_return
  } > ^end
^end:
  wasmssa.return %picked : i32
}

// -----

wasmssa.func @f(%n: i32) {
//                  ^^^ invalid-type: an argument is a local such as !wasmssa<local ref to i32>, not i32
  wasmssa.return
}

// -----

"wasmssa.func"() <{sym_name = "f", functionType = (i32) -> ()}> ({
// error type-mismatch: the entry block argument is !wasmssa<local ref to i64>, but @f takes !wasmssa<local ref to i32>
^bb0(%n: !wasmssa<local ref to i64>):
  wasmssa.return
}) : () -> ()

// -----

wasmssa.global @g i32 : {
// error invalid-region: an initializer must be constant, but this holds wasmssa.add
  %0 = wasmssa.const 1 : i32
  %1 = wasmssa.add %0 %0 : i32
  wasmssa.return %1 : i32
}

// -----

wasmssa.import_global "top" from "env" as @top mutable : i32
wasmssa.global @g i32 : {
  %0 = wasmssa.global_get @top : i32
//                        ^^^^ invalid-symbol: an initializer must be constant, but @top is mutable
  wasmssa.return %0 : i32
}

// -----

wasmssa.global @g i32 : {
  %0 = wasmssa.global_get @top : i32
//                        ^^^^ undefined-symbol: @top is not defined
  wasmssa.return %0 : i32
}

// -----

wasmssa.import_global "top" in "env" as @top : i32
//                          ^^ syntax-error: expected `from`, but found `in`

// -----

wasmssa.func @f(%slot: !wasmssa<local ref to i32>) {
  %0 = wasmssa.const 1 : i64
  wasmssa.local_set %slot : ref to i32 to %0 : i64
//                                        ^^ type-mismatch: the value is i64, but the local holds i32
  wasmssa.return
}

// -----

wasmssa.func @f(%slot: !wasmssa<local ref to i32>) {
  %0 = wasmssa.local_get %slot : ref to i32
  wasmssa.return %0 : i64
//               ^^ type-mismatch: %0 is i32, but this use needs i64
}

// -----

%0 = wasmssa.const 1 : i32
%1 = wasmssa.extend 4 low bits from %0 : i32
//                  ^ invalid-attribute: this can extend 8, 16 or 32 bits, not 4

// -----

%0 = wasmssa.const 1 : i32
%1 = wasmssa.extend 32 low bits from %0 : i32
//                  ^^ invalid-attribute: i32 has no bits above its low 32

// -----

%0 = wasmssa.const 1 : i32
%1 = wasmssa.reinterpret %0 : i32 as i32
//                                   ^^^ invalid-cast: the input is already i32

// -----

%0 = wasmssa.const 1 : i32
%1 = wasmssa.reinterpret %0 : i32 as f64
//                                   ^^^ invalid-cast: i32 has 32 bits, but f64 has 64
