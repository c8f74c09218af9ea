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
