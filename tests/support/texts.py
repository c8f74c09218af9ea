"""Builds large and deeply nested texts."""


def function(body, arguments="%a: i32"):
    return f"func.func @f({arguments}) {{\n{body}\nreturn\n}}\n"


def with_attribute(attribute):
    return f'"a.b"() {{x = {attribute}}} : () -> ()\n'


def with_type(type_):
    return function("", f"%a: {type_}")


def many(pattern, count, separator="\n"):
    """In each copy, N stands for its number and M for the next."""
    return separator.join(
        pattern.replace("N", str(number)).replace("M", str(number + 1)) for number in range(count)
    )


def nested(opener, middle, closer, depth):
    return opener * depth + middle + closer * depth


def doubling(first, each, count):
    """Aliases `a0` to `a<count>`, where `each` names the one before as `aN`."""
    sigil = "!" if "!" in each else "#"
    return f"{sigil}a0 = {first}\n{many(f'{sigil}aM = {each}', count)}\n"


NESTED = {
    "regions": lambda n: function(nested("scf.execute_region {\n", "", "scf.yield\n}\n", n)),
    "types": lambda n: with_type(nested("tuple<", "i32", ">", n)),
    "function types": lambda n: with_type(nested("(", "i32", ") -> i32", n)),
    "llvm types": lambda n: with_type("!llvm." + nested("array<2 x ", "i32", ">", n)),
    "spirv types": lambda n: with_type(nested("!spirv.array<2 x ", "i32", ">", n)),
    "arrays": lambda n: with_attribute(nested("[", "1", "]", n)),
    "dictionaries": lambda n: with_attribute(nested("{a = ", "1", "}", n)),
    "elements": lambda n: with_attribute(
        f"dense<{nested('[', '1', ']', n)}> : tensor<{'1x' * n}i1>"
    ),
    "locations": lambda n: "module {} loc(" + nested('callsite("a" at ', '"b"', ")", n) + ")",
    "affine": lambda n: with_attribute(f"affine_map<(i) -> ({nested('(', 'i', ' mod 2)', n)})>"),
}  # fmt: skip
