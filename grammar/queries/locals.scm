; The arguments in an op's header are left out: only the op's syntax tells them from its operands.

(region) @local.scope

(result) @local.definition
(block_label (parentheses (value) @local.definition))

(value) @local.reference
