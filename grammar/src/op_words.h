// All that the scanner knows of particular ops. Each word settles text that reads two ways, and
// that MLIR tells apart only by running the op's own parser. An op needs no entry otherwise.

#ifndef MLIR_OP_WORDS_H
#define MLIR_OP_WORDS_H

#include <stddef.h>

// Ops that are written without their dialect and may have no results, so that nothing else marks
// their start. Only the first list is trusted in the middle of a line.
static const char *const COMMON_BARE_OPS[] = {"return", "module", NULL};
static const char *const BARE_OPS[] = {
    "return", "module", "call", "call_indirect", "func", "unrealized_conversion_cast",
    "yield", "for", "if", "switch", "assign", "verbatim", "call_opaque", "include",
    "rewrite", "replace", "erase", "apply_native_constraint", "apply_native_rewrite",
    "annotate", "apply_cse", "apply_dce", "apply_licm", "apply_patterns", "named_sequence",
    "apply_conversion_patterns", "sequence", "with_pdl_patterns", "await_all", "declare_func", NULL,
};

// Words that cannot end an op, and whose next token would otherwise look like a new op or block.
static const char *const LEAD_INS[] = {
    "affine.for", "scf.for", "emitc.for", "for", "unsigned", "to", "cf.br", "llvm.br",
    "spirv.Branch", "pdl_interp.branch", "llvm.call_intrinsic", "emitc.call_opaque", "call_opaque",
    NULL,
};

// The endings of op names that may be all of a one-line region, as in `{ scf.yield }`.
static const char *const TERMINATOR_ENDINGS[] = {
    "yield", "return", "terminator", "unreachable", "reduce", "Return", "Unreachable", "merge",
    "barrier", "finalize", NULL,
};

// The braces in `linalg.map { arith.cmpf {...} }` name an op, but are not a region.
static const char *const PAYLOAD_OPS[] = {"linalg.map", "linalg.reduce", NULL};

// MLIR prints a unit attribute with no spaces, but people also write `func.func @f() {return}`.
#define TIGHT_OP "return"
// In brackets it starts no op but gives a length, as in `%a[%offset for %length]`.
#define LENGTH_WORD "for"
// Braces before a linalg op's operands are a dictionary.
#define OPERANDS_WORD "ins"
// In `llvm.invoke ... unwind ^pad : ...`, what follows it is a target and not a label.
#define UNWIND_WORD "unwind"

#endif
