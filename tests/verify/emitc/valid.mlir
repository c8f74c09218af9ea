emitc.func @twice(%a: i32) -> i32 attributes {specifiers = ["static"]} {
  %b = add %a, %a : (i32, i32) -> i32
  return %b : i32
}
emitc.include <"stdio.h">
emitc.include "own.h"
emitc.declare_func @twice
emitc.func private @outside(i32) attributes {specifiers = ["extern"]}
emitc.global extern @text : !emitc.ptr<!emitc.opaque<"char">> = #emitc.opaque<"NULL">

// -----

emitc.global static @count : i32 = 1
emitc.global const @table : !emitc.array<2xf32> = dense<[1.0, 2.0]>
emitc.func @twice(%a: i32) -> i32 attributes {specifiers = ["static"]} {
  %b = add %a, %a : (i32, i32) -> i32
  return %b : i32
}
func.func @f(%n: i32) {
  %a = emitc.get_global @count : !emitc.lvalue<i32>
  %b = emitc.get_global @table : !emitc.array<2xf32>
  %r = emitc.call @twice(%n) : (i32) -> i32
  emitc.assign %r : i32 to %a : !emitc.lvalue<i32>
  %q = emitc.cast %b : !emitc.array<2xf32> to !emitc.ptr<f32>
  %z = "emitc.constant"() <{value = 1 : index}> : () -> !emitc.size_t
  return
}

// -----

func.func @f(%n: i32, %x: index, %p: !emitc.ptr<i32>, %t: !emitc.array<2x3xi32>) {
  %a = emitc.subscript %t[%n, %x] : (!emitc.array<2x3xi32>, i32, index) -> !emitc.lvalue<i32>
  %q = emitc.address_of %a : !emitc.lvalue<i32>
  %d = emitc.sub %p, %q : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptrdiff_t
  %r = emitc.add %n, %p : (i32, !emitc.ptr<i32>) -> !emitc.ptr<i32>
  %l = emitc.dereference %r : !emitc.ptr<i32>
  emitc.verbatim "{{ {} }" args %n : i32
  emitc.verbatim "{"
  return
}

// -----

func.func @f(%n: i32, %c: i1, %x: index) {
  emitc.for %i = %n to %n step %n : i32 {
    emitc.if %c {
      emitc.call_opaque "f"(%i) : (i32) -> ()
    } else {
      emitc.verbatim "// no"
    }
  }
  emitc.switch %x : index
  case 1 {
    emitc.verbatim "// one"
    emitc.yield
  }
  default {
    emitc.verbatim "// other"
  }
  emitc.do {
    emitc.verbatim "// again"
  } while {
    %e = emitc.expression %n : (i32) -> i1 {
      %a = cmp lt, %n, %n : (i32, i32) -> i1
      yield %a : i1
    }
    emitc.yield %e : i1
  }
  return
}

// -----

func.func @f(%n: i32) {
  %a = emitc.literal "M" : i32
  %e = emitc.expression %n noinline : (i32) -> i32 {
    %a = unary_minus %n : (i32) -> i32
    %b = mul %a, %a : (i32, i32) -> i32
    yield %b : i32
  }
  return
}

// -----

emitc.class @Box {
  emitc.field @size : i32 = 4
  emitc.func @get() {
    %a = get_field @size : i32
    return
  }
}
