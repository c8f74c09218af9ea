// Drives the grammar's scanner over a text in memory, for its segments alone. They are a flat list,
// so tree-sitter's parser and its tree would only add to the time.

#ifndef MLIR_OUTLINE_H
#define MLIR_OUTLINE_H

#include "tokens.h"

bool tree_sitter_mlir_external_scanner_scan(void *state, TSLexer *lexer, const bool *valid);

typedef struct {
  TSLexer lexer;  // First, so that the scanner's pointer to it is one to the whole.
  State state;
  const unsigned char *text;
  size_t length, at, token_start, token_end;
} Outline;

// `kind` counts from OPERATION_END.
typedef struct {
  int kind;
  size_t start, end;
} Extent;

static void go_to(Outline *outline, size_t at) {
  outline->at = at;
  outline->lexer.lookahead = at < outline->length ? outline->text[at] : 0;
}

static void outline_advance(TSLexer *lexer, bool skip) {
  Outline *outline = (Outline *)lexer;
  if (outline->at < outline->length) go_to(outline, outline->at + 1);
  if (skip) outline->token_start = outline->at;
}

static void outline_mark_end(TSLexer *lexer) {
  Outline *outline = (Outline *)lexer;
  outline->token_end = outline->at;
}

static bool outline_eof(const TSLexer *lexer) {
  const Outline *outline = (const Outline *)lexer;
  return outline->at == outline->length;
}

static Outline outline_of(const char *text, size_t length) {
  return (Outline){
      .lexer = {.advance = outline_advance, .mark_end = outline_mark_end, .eof = outline_eof},
      .state = {.outline = true},
      .text = (const unsigned char *)text,
      .length = length,
  };
}

// As in tree-sitter, each token is scanned from the end of the one before.
static bool next_segment(Outline *outline, Extent *found) {
  static const bool NONE_VALID[PART] = {0};
  for (bool first = true;; first = false) {
    go_to(outline, outline->token_end);
    outline->token_start = outline->at;
    bool scanned =
        tree_sitter_mlir_external_scanner_scan(&outline->state, &outline->lexer, NONE_VALID);
    TSSymbol symbol = outline->lexer.result_symbol;
    if (!scanned || symbol == COMMENT) return false;
    if (first) found->start = outline->token_start;
    if (symbol != PART && symbol != PAUSE) {
      found->kind = (symbol == SECTION_MARKER ? MARKER_END : symbol) - OPERATION_END;
      found->end = outline->token_end;
      return true;
    }
  }
}

#endif
