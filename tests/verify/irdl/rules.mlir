irdl.dialect @shop {
  irdl.type @empty
  irdl.attribute @blank {}
  irdl.type @box {
    %0 = irdl.base "!builtin.integer"
    irdl.parameters(item: %0)
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %0 = irdl.any
    %1 = irdl.region with size 2
    irdl.operands(first: %0, rest: variadic %0)
    irdl.results(out: optional %0)
    irdl.attributes {"a" = %0}
    irdl.regions(body: %1)
  }
}

// -----

irdl.dialect @shop {
  irdl.type @empty
  irdl.attribute @blank {}
  irdl.type @box {
    %0 = irdl.base "builtin.integer"
//                 ^^^^^^^^^^^^^^^^^ invalid-attribute: "builtin.integer" must start with ! or #
    irdl.parameters(item: %0)
  }
}

// -----

irdl.dialect @shop {
  irdl.type @empty
  irdl.attribute @blank {}
  irdl.type @box {
    %0 = irdl.base
//       ^^^^^^^^^ invalid-attribute: a base is either a symbol or a name
    irdl.parameters(item: %0)
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %0 = irdl.any
    %1 = irdl.region with size 2
    irdl.operands(first: %0, first: variadic %0)
//               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the name "first" is given twice
    irdl.results(out: optional %0)
    irdl.attributes {"a" = %0}
    irdl.regions(body: %1)
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %0 = irdl.any
    %1 = irdl.region with size 0
//                             ^ invalid-attribute: a region has at least 1 block, not 0
    irdl.operands(first: %0, rest: variadic %0)
    irdl.results(out: optional %0)
    irdl.attributes {"a" = %0}
    irdl.regions(body: %1)
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %0 = irdl.any
    %1 = irdl.region with size 2
    irdl.operands(first: %0, rest: many %0)
//                                 ^^^^ syntax-error: expected a value such as `%name`, but found `many`
    irdl.results(out: optional %0)
    irdl.attributes {"a" = %0}
    irdl.regions(body: %1)
  }
}

// -----

irdl.dialect @shop2 {
  irdl.type @"!box_" {
    %any = irdl.any
    irdl.parameters(held: %any)
  }
  irdl.attribute @"#tag"
  irdl.operation @pack {
    %any = irdl.any
    %box = irdl.parametric @shop2::@"!box_"<%any>
    %tag = irdl.base @shop2::@"#tag"
    irdl.operands(item: %any)
    irdl.results(box: %box)
    irdl.attributes {"item" = %tag}
  }
}

// -----

irdl.dialect @Shop
//           ^^^^^ invalid-attribute: a name is words of lower-case letters and digits, with one `_` between them, unlike "Shop"

// -----

irdl.dialect @"2shop"
//           ^^^^^^^^ invalid-attribute: a dialect's name cannot start with a digit

// -----

irdl.dialect @shop {
  irdl.operation @pack__all
//               ^^^^^^^^^^ invalid-attribute: a name is words of lower-case letters and digits, with one `_` between them, unlike "pack__all"
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %any = irdl.any
    irdl.operands(_item: %any)
//               ^^^^^^^^^^^^^ invalid-attribute: a name is words of lower-case letters and digits, with one `_` between them, unlike "_item"
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
//^^^^^^^^^^^^^^ invalid-region: both irdl.operands and irdl.results have the name "item"
    %any = irdl.any
    irdl.operands(item: %any)
    irdl.results(item: %any)
  }
}

// -----

irdl.dialect @shop {
  irdl.type @box {
//^^^^^^^^^ invalid-region: this has a second irdl.parameters
    irdl.parameters()
    irdl.parameters()
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %any = irdl.any
    "irdl.operands"(%any) <{names = ["item"], variadicity = #irdl<variadicity_array[single, single]>}> : (!irdl.attribute) -> ()
//                                                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this has 1 value, but a variadicity for 2
  }
}

// -----

irdl.dialect @shop {
  irdl.type @box
  irdl.operation @pack {
    %box = irdl.base @box
//                   ^^^^ undefined-symbol: a base is named with its dialect, as in @shop::@box
  }
}

// -----

irdl.dialect @shop {
  irdl.operation @pack {
    %box = irdl.parametric @shop::@pack<>
//                         ^^^^^^^^^^^^ invalid-symbol: @pack is a irdl.operation, but irdl.parametric needs a irdl.type or irdl.attribute
  }
}
