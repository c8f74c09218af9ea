// The scanner's state, and the reading of characters and words.

#ifndef MLIR_TOKENS_H
#define MLIR_TOKENS_H

#include <string.h>

#include "tree_sitter/parser.h"

// In the order of `externals` in grammar.js.
enum Symbol {
  OUTLINE,
  OPERATION_END, OPENING_END, CLOSING_END, REOPENING_END, LABEL_END, ALIAS_END, METADATA_END,
  PART, PAUSE, SECTION_MARKER, COMMENT,
  OPERATION_START, LABEL_START, ALIAS_START, END, UNCLOSED,
  REGION_OPEN, REGION_CLOSE, PROPERTIES_OPEN, METADATA_OPEN, METADATA_CLOSE,
  OPEN_PAREN, CLOSE_PAREN, OPEN_SQUARE, CLOSE_SQUARE, OPEN_ANGLE, CLOSE_ANGLE,
  OPEN_BRACE, CLOSE_BRACE, EQUALS, COMMA, COLON, ARROW, LOC,
  RESULT, OP_NAME, VALUE, SYMBOL, BLOCK_NAME, TYPE_NAME, BUILTIN_TYPE_NAME,
  ATTRIBUTE_NAME, BUILTIN_ATTRIBUTE_NAME, KEYWORD, STRING, NUMBER, DIMENSION, PUNCTUATION,
};

// A segment runs from one boundary to the next. Its first character gives its kind, and no state
// outlives it, so that scanning can restart at any segment.
enum Segment { NO_SEGMENT, OPERATION, CLOSING, LABEL, ALIAS, METADATA };

enum Previous {
  AFTER_NOTHING,
  AFTER_COMMA,
  AFTER_COLON,
  AFTER_OPERATOR,
  AFTER_KEYWORD,
  AFTER_ATTRIBUTES_KEYWORD,
  AFTER_UNWIND_KEYWORD,
  AFTER_COMPLETE,  // A token with which an op may end: a type, a name, a closing bracket.
};

enum Bracket { PAREN, SQUARE, ANGLE, BRACE };

#define TRACKED_BRACKETS 32

typedef struct {
  uint64_t brackets;  // The innermost open brackets, two bits each.
  uint32_t depth;
  uint8_t segment;
  uint8_t previous;
  bool outline;
  bool named;      // The op's name has been read.
  bool continues;  // The next token is known to belong to this segment.
  bool finished;   // The segment's last token has been read.
} State;

typedef struct {
  char text[32];
  unsigned length;
  bool dotted;
} Word;

static inline void advance(TSLexer *lexer) { lexer->advance(lexer, false); }

static inline bool at_end(TSLexer *lexer) { return !lexer->lookahead && lexer->eof(lexer); }

static inline bool accept(TSLexer *lexer, int32_t c) {
  if (lexer->lookahead != c) return false;
  advance(lexer);
  return true;
}

static inline bool is_newline(int32_t c) { return c == '\n' || c == '\r'; }

static inline bool is_space(int32_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

static inline bool is_digit(int32_t c) { return c >= '0' && c <= '9'; }

static inline bool starts_word(int32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline bool in_word(int32_t c) {
  return starts_word(c) || is_digit(c) || c == '.' || c == '$';
}

static inline bool is_one_of(int32_t c, const char *set) {
  return c > 0 && c < 128 && strchr(set, (int)c);
}

static inline bool is_listed(const char *word, const char *const *list) {
  for (; *list; list++) {
    if (**list == *word && !strcmp(*list, word)) return true;
  }
  return false;
}

// A word too long for the buffer keeps its start, which matches no listed word.
static inline void read_word(TSLexer *lexer, Word *word) {
  word->length = 0;
  word->dotted = false;
  for (int32_t c; in_word(c = lexer->lookahead); advance(lexer)) {
    if (c == '.') word->dotted = true;
    if (word->length < sizeof word->text - 1) word->text[word->length++] = (char)c;
  }
  word->text[word->length] = 0;
}

// What follows `%`, `^`, `#` or `!`.
static inline void read_suffix(TSLexer *lexer) {
  bool numeric = is_digit(lexer->lookahead);
  for (int32_t c; c = lexer->lookahead, numeric ? is_digit(c) : in_word(c) || c == '-';) {
    advance(lexer);
  }
}

// An unclosed string ends with its line. Returns whether it was closed.
static inline bool read_string(TSLexer *lexer, bool *dotted) {
  advance(lexer);
  for (bool escaped = false;; advance(lexer)) {
    int32_t c = lexer->lookahead;
    if (c == '"' && !escaped) return accept(lexer, '"');
    if (is_newline(c) || at_end(lexer)) return false;
    if (c == '.') *dotted = true;
    escaped = c == '\\' && !escaped;
  }
}

// Reads on from just after `//`. Returns whether the comment divides the file into sections.
static inline bool read_comment(TSLexer *lexer) {
  char start[16] = {0};
  unsigned length = 0, trimmed = 0;
  for (int32_t c; !is_newline(c = lexer->lookahead) && !at_end(lexer); advance(lexer)) {
    if (length < sizeof start) start[length] = c < 128 ? (char)c : '?';
    length++;
    if (!is_space(c)) trimmed = length;
  }
  if (!memcmp(start, " -----", 6)) return trimmed == 6 || !memcmp(start + 6, "// IR Dump", 10);
  return !memcmp(start, " *** IR Dump", 12);
}

static inline bool innermost_is(const State *state, enum Bracket bracket) {
  return state->depth && (state->brackets & 3) == bracket;
}

// How many brackets must close to close the innermost of this kind, or 0 if none is open.
static inline unsigned distance_to(const State *state, enum Bracket bracket) {
  for (unsigned i = 0; i < state->depth && i < TRACKED_BRACKETS; i++) {
    if ((state->brackets >> 2 * i & 3) == bracket) return i + 1;
  }
  return 0;
}

#endif
