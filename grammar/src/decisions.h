// The two decisions that MLIR's parser takes from each op's own syntax: where an op ends, and
// whether `{` opens a region.
//
// No decision looks further ahead than the start of the third segment after the current one.
// Reparsing after an edit relies on that.

#ifndef MLIR_DECISIONS_H
#define MLIR_DECISIONS_H

#include "op_words.h"
#include "tokens.h"

// Passes white space and comments, up to the end of a section. Returns whether a line ended.
static bool pass_trivia(TSLexer *lexer) {
  for (bool newline = false;;) {
    if (is_space(lexer->lookahead)) {
      newline |= is_newline(lexer->lookahead);
      advance(lexer);
    } else if (accept(lexer, '/')) {
      if (!accept(lexer, '/') || read_comment(lexer)) return newline;
    } else {
      return newline;
    }
  }
}

static void pass_blanks(TSLexer *lexer) {
  while (lexer->lookahead == ' ' || lexer->lookahead == '\t') advance(lexer);
}

// A name that can only be an op's: dotted, well known, or a string before `(`.
static bool at_certain_op_name(TSLexer *lexer) {
  Word word = {0};
  if (lexer->lookahead == '"') {
    read_string(lexer, &word.dotted);
    pass_trivia(lexer);
    return lexer->lookahead == '(';
  }
  if (!starts_word(lexer->lookahead)) return false;
  read_word(lexer, &word);
  return word.dotted || is_listed(word.text, BARE_OPS);
}

// `%a, %b:2 = name`. Where an op is `likely` to start, a half-typed or mistyped list counts too.
static bool at_results(TSLexer *lexer, bool likely, bool may_wrap) {
  bool wrapped = false;
  while (accept(lexer, '%')) {
    read_suffix(lexer);
    pass_blanks(lexer);
    if (accept(lexer, ':')) {
      pass_blanks(lexer);
      if (!is_digit(lexer->lookahead) && lexer->lookahead != '=') return false;
      read_suffix(lexer);
      pass_blanks(lexer);
    }
    wrapped = may_wrap && pass_trivia(lexer);
    if (accept(lexer, ',')) {
      wrapped = false;
      may_wrap ? (void)pass_trivia(lexer) : pass_blanks(lexer);
    } else if (!likely || wrapped) {
      break;
    }
  }
  if (!accept(lexer, '=')) return likely && !wrapped && at_certain_op_name(lexer);
  wrapped = pass_trivia(lexer);
  if (likely && (wrapped || starts_word(lexer->lookahead) || lexer->lookahead == '"')) return true;
  return at_certain_op_name(lexer);
}

// `^name:` or `^name(...):`, as opposed to a branch target.
static bool at_label(TSLexer *lexer, bool likely) {
  advance(lexer);
  read_suffix(lexer);
  pass_blanks(lexer);
  if (lexer->lookahead == '(') {
    unsigned depth = 0;
    do {
      int32_t c = lexer->lookahead;
      if (is_one_of(c, "\r\n{}\"^") || at_end(lexer)) return likely;
      depth += (c == '(') - (c == ')');
      advance(lexer);
    } while (depth);
    pass_blanks(lexer);
  }
  return lexer->lookahead == ':';
}

// Inside brackets a dotted name is a key, as `!llvm.ptr = ...` is in a data layout.
static bool at_alias_definition(const State *state, TSLexer *lexer) {
  advance(lexer);
  if (state->depth && starts_word(lexer->lookahead)) {
    Word word;
    read_word(lexer, &word);
    if (word.dotted) return false;
  }
  read_suffix(lexer);
  pass_trivia(lexer);
  return accept(lexer, '=') && lexer->lookahead != '=';
}

// Whether an entry starts here, in braces that a dialect reads itself, as in `<{ #key = 1 }>`.
static bool at_key(const State *state) {
  bool separated = state->previous == AFTER_OPERATOR || state->previous == AFTER_COMMA;
  return separated && state->depth > 1 && innermost_is(state, BRACE);
}

static bool at_op_word(const State *state, TSLexer *lexer, bool line_start) {
  Word word;
  read_word(lexer, &word);
  if (!word.dotted) {
    if (!is_listed(word.text, line_start ? BARE_OPS : COMMON_BARE_OPS)) return false;
    pass_blanks(lexer);
    if (lexer->lookahead == '(' || lexer->lookahead == '=') return false;
    if (state->depth && !strcmp(word.text, LENGTH_WORD)) return false;
  }
  if (!state->depth) return true;
  pass_trivia(lexer);
  if (lexer->lookahead == '}') return !distance_to(state, BRACE);
  return !is_one_of(lexer->lookahead, "=,:<>)]");
}

static bool at_generic_op(TSLexer *lexer, bool line_start, bool likely) {
  bool dotted = false;
  if (!read_string(lexer, &dotted)) return likely;
  pass_trivia(lexer);
  if (!accept(lexer, '(') || !(dotted || (line_start && likely))) return false;
  // Types between the parentheses mark the custom syntax of an op that takes a string.
  while (is_one_of(lexer->lookahead, "%#, \t") || in_word(lexer->lookahead)) advance(lexer);
  return lexer->lookahead != ':';
}

enum Decision { CONTINUES, CONTINUES_AFTER_LOOKING, ENDS };

// Whether the open segment ends before the next token. Inside brackets it ends only at a line that
// is certainly something new, which is how an unclosed bracket is survived.
static enum Decision decide_end(const State *state, TSLexer *lexer, bool line_start) {
  int32_t c = lexer->lookahead;
  enum Previous previous = state->previous;
  if (at_end(lexer)) return ENDS;
  if (state->segment == METADATA) return CONTINUES;
  if (c == '}') return distance_to(state, BRACE) ? CONTINUES : ENDS;
  bool may_end = previous == AFTER_COMPLETE || (previous == AFTER_KEYWORD && c == '%');
  if (!line_start && (state->depth || !may_end || !state->named)) return CONTINUES;

  bool likely = line_start && !state->depth && previous != AFTER_COMMA && previous != AFTER_LEAD_IN;
  bool ends;
  if (c == '%') {
    if (!state->named && previous == AFTER_COMMA) return CONTINUES;
    ends = at_results(lexer, likely, previous != AFTER_COMMA);
  } else if (c == '^') {
    if (previous == AFTER_UNWIND_KEYWORD) return CONTINUES;
    ends = at_label(lexer, likely && previous != AFTER_OPERATOR && previous != AFTER_COLON);
  } else if (c == '#' || c == '!') {
    if (previous == AFTER_COLON || at_key(state)) return CONTINUES;
    ends = at_alias_definition(state, lexer);
  } else if (c == '{' && line_start) {
    ends = accept(lexer, '{') && accept(lexer, '-') && accept(lexer, '#');
  } else if (c == '"' && state->named && previous != AFTER_LEAD_IN) {
    ends = at_generic_op(lexer, line_start, likely);
  } else if (starts_word(c) && state->named) {
    ends = at_op_word(state, lexer, line_start);
  } else {
    return CONTINUES;
  }
  return ends ? ENDS : CONTINUES_AFTER_LOOKING;
}

static bool names_terminator(const Word *word) {
  const char *dot = strrchr(word->text, '.');
  return is_listed(dot ? dot + 1 : word->text, TERMINATOR_ENDINGS);
}

// Whether the `{` just read opens a region. `{}` and `{name}` can be either; when they are left as
// plain tokens, the op's parser still accepts them as a region.
static bool opens_region(const State *state, TSLexer *lexer) {
  // What looks like an alias may be a line in an op's own braces, as in `#key if(%a: i1) {`.
  bool keyed = state->segment == ALIAS && !state->depth && state->previous == AFTER_COMPLETE;
  if (state->segment != OPERATION && state->segment != CLOSING && !keyed) return false;
  // Whatever follows `<{` or `{a = {`, it is the next op only because the rest is not typed yet.
  bool in_attribute = innermost_is(state, ANGLE) || innermost_is(state, BRACE);
  if (in_attribute && state->previous == AFTER_OPERATOR) return false;
  bool may_be_region = state->previous != AFTER_ATTRIBUTES_KEYWORD &&
                       !distance_to(state, ANGLE) && !distance_to(state, BRACE);
  bool spaced = is_space(lexer->lookahead);
  bool wrapped = pass_trivia(lexer);
  bool likely = may_be_region && wrapped;
  int32_t c = lexer->lookahead;
  Word word = {0};

  if (c == '^') return true;
  // In brackets, `{` may open a list of values, or follow an argument's type with its attributes.
  if (c == '%') return (likely && !state->depth) || at_results(lexer, may_be_region, true);
  bool annotates = state->depth && state->previous == AFTER_COMPLETE;
  if (c == '"') {
    if (!read_string(lexer, &word.dotted)) return likely;
    pass_trivia(lexer);
    if (lexer->lookahead == '(') return true;
    return likely && !is_one_of(lexer->lookahead, "=,:}");
  }
  if (starts_word(c)) {
    read_word(lexer, &word);
    pass_trivia(lexer);
    if (is_one_of(lexer->lookahead, "=,")) return false;
    if (lexer->lookahead == ':') return likely || (may_be_region && word.dotted);
    if (lexer->lookahead != '}') {
      bool certain = word.dotted || is_listed(word.text, BARE_OPS);
      return likely || (certain && (may_be_region || wrapped));
    }
    if (annotates) return false;
    bool follows_signature = state->segment == OPERATION && state->previous == AFTER_COMPLETE;
    if (!spaced) {
      if (!may_be_region || !follows_signature || strcmp(word.text, TIGHT_OP)) return false;
      advance(lexer);
      pass_blanks(lexer);
      return lexer->lookahead != ':';
    }
    if (may_be_region && names_terminator(&word)) return true;
    if (!word.dotted) return false;
  } else if (c != '}') {
    return likely && !is_one_of(c, "[(-0123456789");
  }
  if (!likely) return false;
  // A dictionary is told by what follows it: the op's types, or a linalg op's operands.
  advance(lexer);
  pass_trivia(lexer);
  read_word(lexer, &word);
  return word.length ? strcmp(word.text, OPERANDS_WORD) : lexer->lookahead != ':';
}

#endif
