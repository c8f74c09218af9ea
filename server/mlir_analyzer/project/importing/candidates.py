"""The formats that projects most often write out in C++, the likeliest first."""

FOR_OPS = (
    "operands attr-dict `:` type(operands) `->` type(results)",
    "operands attr-dict `:` functional-type(operands, results)",
    "`(` operands `)` attr-dict `:` functional-type(operands, results)",
    "operands attr-dict `:` type(operands)",
    "attr-dict `:` type(results)",
    "function-syntax",
)

# By the kinds of a directive's arguments.
FOR_DIRECTIVES = {
    ("attr-dict",): ("$0",),
    ("visibility",): ("visibility($0)",),
    ("attribute",): ("$0",),
    ("types",): ("$0", "`(` $0 `)`"),
    ("types", "operands"): ("sized-types($0, $1)", "sized-types($0, $-1)"),
    ("types", "types", "operands"): ("sized-types($0, $-1)",),
    ("types", "operands", "attribute"): ("sized-types($0, $1)",),
    ("reference", "types", "operands", "types", "operands", "attribute"): (
        "sized-types($1, $2) `->` sized-types($3, $4)",
    ),
    ("regions",): ("$0",),
}
