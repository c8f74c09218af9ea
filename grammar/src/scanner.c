// Every token comes from here, since the decisions in decisions.h need to have seen them all.

#include "decisions.h"
#include "tree_sitter/alloc.h"

static const char *const BUILTIN_TYPES[] = {
    "index", "none", "tensor", "memref", "vector", "complex", "tuple", "bf16", "tf32", NULL,
};
static const char *const PAYLOAD_OPS[] = {"linalg.map", "linalg.reduce", NULL};
static const char *const BUILTIN_ATTRIBUTES[] = {
    "affine_map", "affine_set", "array", "dense", "dense_resource", "distinct", "false",
    "sparse", "strided", "true", "unit", NULL,
};

static bool is_builtin_type(const Word *word) {
  const char *text = word->text;
  if (text[0] == 's' || text[0] == 'u') {
    if (text[1] == 'i' && is_digit(text[2])) return true;
  }
  if ((text[0] == 'i' || text[0] == 'f') && is_digit(text[1])) return true;
  return is_listed(text, BUILTIN_TYPES);
}

static enum Symbol after(State *state, enum Previous previous, enum Symbol symbol) {
  state->previous = previous;
  return symbol;
}

static enum Symbol open_bracket(State *state, enum Bracket bracket, enum Symbol symbol) {
  if (state->depth < TRACKED_BRACKETS) state->brackets |= (uint64_t)bracket << 2 * state->depth;
  state->depth++;
  return after(state, AFTER_OPERATOR, symbol);
}

static enum Symbol close_bracket(State *state, enum Bracket bracket, enum Symbol symbol) {
  state->depth -= distance_to(state, bracket);
  if (state->depth < TRACKED_BRACKETS) state->brackets &= ((uint64_t)1 << 2 * state->depth) - 1;
  return after(state, AFTER_COMPLETE, symbol);
}

static enum Symbol lex_word(State *state, TSLexer *lexer, bool names_op) {
  Word word;
  read_word(lexer, &word);
  // The braces in `linalg.map { arith.cmpf {...} }` name an op, but are not a region.
  bool payload = names_op && is_listed(word.text, PAYLOAD_OPS);
  bool leads = !state->depth && is_listed(word.text, LEAD_INS);
  enum Previous plain = leads ? AFTER_LEAD_IN : AFTER_KEYWORD;
  if (names_op) return after(state, payload ? AFTER_ATTRIBUTES_KEYWORD : plain, OP_NAME);
  if (is_builtin_type(&word)) return after(state, AFTER_COMPLETE, BUILTIN_TYPE_NAME);
  if (is_listed(word.text, BUILTIN_ATTRIBUTES)) {
    return after(state, AFTER_COMPLETE, BUILTIN_ATTRIBUTE_NAME);
  }
  if (!strcmp(word.text, "attributes")) return after(state, AFTER_ATTRIBUTES_KEYWORD, KEYWORD);
  if (!strcmp(word.text, "unwind")) return after(state, AFTER_UNWIND_KEYWORD, KEYWORD);
  bool location = lexer->lookahead == '(' && !strcmp(word.text, "loc");
  return after(state, plain, location ? LOC : KEYWORD);
}

static enum Symbol lex_number(State *state, TSLexer *lexer) {
  bool zero = lexer->lookahead == '0';
  read_suffix(lexer);
  if (!zero && accept(lexer, 'x')) return after(state, AFTER_OPERATOR, DIMENSION);
  for (int32_t c; in_word(c = lexer->lookahead);) {
    advance(lexer);
    if ((c == 'e' || c == 'E') && !accept(lexer, '-')) accept(lexer, '+');
  }
  return after(state, AFTER_COMPLETE, NUMBER);
}

// Reads one token of the open segment. `{` is returned as OPEN_BRACE and not yet entered.
static enum Symbol lex(State *state, TSLexer *lexer) {
  int32_t c = lexer->lookahead;
  bool in_results = !state->named, dotted = false;
  if (c != '%' && c != ',' && c != '=' && c != ':' && !is_digit(c)) state->named = true;

  if (c == 'x' && innermost_is(state, ANGLE) && state->previous == AFTER_COMPLETE) {
    advance(lexer);
    return after(state, AFTER_OPERATOR, DIMENSION);
  }
  if (starts_word(c)) return lex_word(state, lexer, in_results);
  if (is_digit(c)) return lex_number(state, lexer);
  if (c == '"') {
    read_string(lexer, &dotted);
    return in_results ? after(state, AFTER_KEYWORD, OP_NAME) : after(state, AFTER_COMPLETE, STRING);
  }

  advance(lexer);
  switch (c) {
    case '%':
      read_suffix(lexer);
      if (accept(lexer, '#')) read_suffix(lexer);
      return after(state, AFTER_COMPLETE, in_results ? RESULT : VALUE);
    case '@':
      lexer->lookahead == '"' ? (void)read_string(lexer, &dotted) : read_suffix(lexer);
      return after(state, AFTER_COMPLETE, SYMBOL);
    case '^':
      read_suffix(lexer);
      return after(state, AFTER_COMPLETE, BLOCK_NAME);
    case '!':
      read_suffix(lexer);
      return after(state, AFTER_COMPLETE, TYPE_NAME);
    case '#':
      if (state->segment == METADATA && accept(lexer, '-') && accept(lexer, '}')) {
        state->finished = true;
        return METADATA_CLOSE;
      }
      read_suffix(lexer);
      return after(state, AFTER_COMPLETE, ATTRIBUTE_NAME);
    case '(': return open_bracket(state, PAREN, OPEN_PAREN);
    case '[': return open_bracket(state, SQUARE, OPEN_SQUARE);
    case '{': return OPEN_BRACE;
    case ')': return close_bracket(state, PAREN, CLOSE_PAREN);
    case ']': return close_bracket(state, SQUARE, CLOSE_SQUARE);
    case '}': return close_bracket(state, BRACE, CLOSE_BRACE);
    case '<':
      if (accept(lexer, '=')) break;
      bool properties = lexer->lookahead == '{' && !state->depth;
      return open_bracket(state, ANGLE, properties ? PROPERTIES_OPEN : OPEN_ANGLE);
    case '>':
      if (innermost_is(state, ANGLE)) return close_bracket(state, ANGLE, CLOSE_ANGLE);
      accept(lexer, '=');
      break;
    case '-':
      if (accept(lexer, '>')) return after(state, AFTER_OPERATOR, ARROW);
      break;
    case '?':
    case '*':
      if (accept(lexer, 'x')) return after(state, AFTER_OPERATOR, DIMENSION);
      break;
    case '=': return after(state, AFTER_OPERATOR, EQUALS);
    case ',': return after(state, AFTER_COMMA, COMMA);
    case ':':
      state->finished = state->segment == LABEL && !state->depth;
      return after(state, AFTER_COLON, COLON);
  }
  return after(state, AFTER_OPERATOR, PUNCTUATION);
}

static bool emit(TSLexer *lexer, enum Symbol symbol) {
  lexer->result_symbol = symbol;
  return true;
}

static bool emit_to_here(TSLexer *lexer, enum Symbol symbol) {
  lexer->mark_end(lexer);
  return emit(lexer, symbol);
}

static void begin_segment(State *state, enum Segment segment) {
  *state = (State){
      .outline = state->outline,
      .segment = segment,
      .named = segment != OPERATION,
      .continues = segment != NO_SEGMENT,
  };
}

// For the tokens that follow a character which was read before its meaning was known.
static void resume_segment(State *state, enum Segment segment, enum Previous previous) {
  begin_segment(state, segment);
  state->named = true;
  state->continues = false;
  state->previous = previous;
}

static bool end_segment(State *state, TSLexer *lexer, const bool *valid) {
  static const enum Symbol ENDS_OF[] = {
      [OPERATION] = OPERATION_END, [CLOSING] = CLOSING_END,   [LABEL] = LABEL_END,
      [ALIAS] = ALIAS_END,         [METADATA] = METADATA_END,
  };
  if (!state->outline && !valid[END]) return emit(lexer, UNCLOSED);
  enum Symbol symbol = state->outline ? ENDS_OF[state->segment] : END;
  begin_segment(state, NO_SEGMENT);
  return emit(lexer, symbol);
}

static bool finish_brace(State *state, TSLexer *lexer) {
  lexer->mark_end(lexer);
  if (!opens_region(state, lexer)) {
    open_bracket(state, BRACE, OPEN_BRACE);
    return emit(lexer, state->outline ? PART : OPEN_BRACE);
  }
  enum Symbol end = state->segment == CLOSING ? REOPENING_END : OPENING_END;
  begin_segment(state, NO_SEGMENT);
  return emit(lexer, state->outline ? end : REGION_OPEN);
}

// Reads on in the open segment: one token for the full tree, and as many as it can for an outline.
// `begun` says that the token being built already has text.
static bool scan_in_segment(State *state, TSLexer *lexer, const bool *valid, bool begun) {
  for (;; begun = true) {
    lexer->mark_end(lexer);
    if (state->finished) return end_segment(state, lexer, valid);

    bool line_start = false, commented = false, slash = false;
    while (!slash) {
      int32_t c = lexer->lookahead;
      if (is_space(c)) {
        line_start |= is_newline(c);
        lexer->advance(lexer, !begun);
      } else if (!accept(lexer, '/')) {
        break;
      } else if (!accept(lexer, '/')) {
        slash = true;
      } else if (read_comment(lexer)) {
        return end_segment(state, lexer, valid);
      } else if (state->continues && !state->outline) {
        return emit_to_here(lexer, COMMENT);
      } else {
        commented = true;
      }
    }

    if (!state->continues) {
      enum Decision decision = slash ? CONTINUES : decide_end(state, lexer, line_start);
      if (decision == ENDS) return end_segment(state, lexer, valid);
      if (decision == CONTINUES_AFTER_LOOKING || (commented && !state->outline)) {
        // The lexer cannot step back, but it restarts from the end of the last token.
        state->continues = true;
        return emit(lexer, begun ? PART : PAUSE);
      }
    }
    state->continues = false;

    enum Symbol symbol = slash ? after(state, AFTER_OPERATOR, PUNCTUATION) : lex(state, lexer);
    if (symbol == OPEN_BRACE) return finish_brace(state, lexer);
    if (!state->outline) return emit_to_here(lexer, valid[symbol] ? symbol : PUNCTUATION);
  }
}

static bool scan_between_segments(State *state, TSLexer *lexer, const bool *valid) {
  int32_t c;
  for (bool commented = false;; commented = true) {
    while (is_space(c = lexer->lookahead)) lexer->advance(lexer, true);
    lexer->mark_end(lexer);
    if (at_end(lexer)) {
      // With no token here, the last comments would be read again from each one of them.
      if (commented) return emit(lexer, COMMENT);
      if (!valid[REGION_CLOSE]) return false;
      resume_segment(state, CLOSING, AFTER_COMPLETE);
      return emit(lexer, UNCLOSED);
    }
    if (!accept(lexer, '/') || !accept(lexer, '/')) break;
    if (read_comment(lexer)) return emit_to_here(lexer, SECTION_MARKER);
    if (!state->outline) return emit_to_here(lexer, COMMENT);
  }

  if (c == '{' && accept(lexer, '{') && accept(lexer, '-') && accept(lexer, '#')) {
    resume_segment(state, METADATA, AFTER_NOTHING);
    if (!state->outline) return emit_to_here(lexer, METADATA_OPEN);
  } else if (c == '}' && (state->outline || valid[REGION_CLOSE])) {
    advance(lexer);
    resume_segment(state, CLOSING, AFTER_COMPLETE);
    if (!state->outline) return emit_to_here(lexer, REGION_CLOSE);
  } else {
    enum Segment segment = c == '^' ? LABEL : c == '#' || c == '!' ? ALIAS : OPERATION;
    begin_segment(state, segment);
    if (!state->outline) {
      return emit(lexer, c == '^' ? LABEL_START : segment == ALIAS ? ALIAS_START : OPERATION_START);
    }
    if (c == '/' || c == '{') resume_segment(state, OPERATION, AFTER_OPERATOR);
    if (c == '{') return finish_brace(state, lexer);
    return scan_in_segment(state, lexer, valid, c == '/');
  }
  return scan_in_segment(state, lexer, valid, true);
}

bool tree_sitter_mlir_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  State *state = payload;
  if (state->segment == NO_SEGMENT) return scan_between_segments(state, lexer, valid);
  return scan_in_segment(state, lexer, valid, false);
}

void *tree_sitter_mlir_external_scanner_create(void) { return ts_calloc(1, sizeof(State)); }

void tree_sitter_mlir_external_scanner_destroy(void *payload) { ts_free(payload); }

unsigned tree_sitter_mlir_external_scanner_serialize(void *payload, char *buffer) {
  const State *state = payload;
  const uint8_t flags[] = {
      state->segment, state->previous, state->named, state->continues, state->finished,
  };
  memcpy(buffer, &state->brackets, 8);
  memcpy(buffer + 8, &state->depth, 4);
  memcpy(buffer + 12, flags, sizeof flags);
  return 12 + sizeof flags;
}

void tree_sitter_mlir_external_scanner_deserialize(void *payload, const char *buffer,
                                                   unsigned length) {
  State *state = payload;
  *state = (State){0};
  if (!length) return;
  memcpy(&state->brackets, buffer, 8);
  memcpy(&state->depth, buffer + 8, 4);
  state->segment = (uint8_t)buffer[12];
  state->previous = (uint8_t)buffer[13];
  state->named = buffer[14];
  state->continues = buffer[15];
  state->finished = buffer[16];
}
